// Package playtest has programs play whole games against each other, and reports what happened.
package playtest

import (
	"context"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"sync"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
)

// Plan is a playtest.
type Plan struct {
	// Setups holds the game as it is set up and then, for a comparison, under the other options.
	Setups         []engine.Position
	House          features.House // the files that its house rules came from
	Styles         []engine.Style
	Games, TurnCap int
	Seed           uint64
	Save           io.Writer      // takes the games as lines; may be nil
	Progress       func(more int) // may be nil
}

// batchSize is small enough for Ctrl-C to be prompt, and large enough that handing out work is free.
const batchSize = 16

// maxLinesATurn stops a game whose turn never ends, which a turn cap alone would not.
const maxLinesATurn = 5000

// seedOf gives each deal a seed of its own, so that `--seed THAT --games 1` plays it again.
func (p *Plan) seedOf(deal int) uint64 { return p.Seed + uint64(deal)*0x9E3779B97F4A7C15 }

// batch is some deals in a row. Batches are played in any order and counted in their own, so the
// results do not depend on the number of cores.
type batch struct {
	first, count int
	deals        [][]outcome // of each deal played, under each set-up
	saved        []byte
	err          error
	done         chan struct{}
}

// Run plays the games on every core. If the context ends first, the results are of the deals so far.
func Run(ctx context.Context, plan *Plan) (*Results, error) {
	ctx, stop := context.WithCancel(ctx)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer stop()

	cores := runtime.GOMAXPROCS(0)
	toPlay, toCount := make(chan *batch, 4*cores), make(chan *batch, 4*cores)
	workers.Go(func() { handOut(ctx, plan, toPlay, toCount) })
	for range cores {
		workers.Go(func() { work(ctx, plan, toPlay) })
	}

	total := newResults(plan)
	for b := range toCount {
		<-b.done
		if plan.Save != nil {
			if _, err := plan.Save.Write(b.saved); err != nil {
				return nil, err
			}
		}
		if b.err != nil {
			return nil, b.err
		}
		for _, outcomes := range b.deals {
			total.add(outcomes)
		}
		if plan.Progress != nil {
			plan.Progress(len(b.deals))
		}
		if len(b.deals) < b.count {
			break
		}
	}
	return total, nil
}

func handOut(ctx context.Context, plan *Plan, toPlay, toCount chan<- *batch) {
	defer close(toPlay)
	defer close(toCount)
	for first := 0; first < plan.Games; first += batchSize {
		b := &batch{first: first, count: min(batchSize, plan.Games-first), done: make(chan struct{})}
		select {
		case toCount <- b:
			toPlay <- b
		case <-ctx.Done():
			return
		}
	}
}

func work(ctx context.Context, plan *Plan, toPlay <-chan *batch) {
	runners, err := newRunners(plan)
	for b := range toPlay {
		b.err = err
		for deal := b.first; deal < b.first+b.count && b.err == nil && ctx.Err() == nil; deal++ {
			outcomes := make([]outcome, len(runners))
			for i := 0; i < len(runners) && b.err == nil; i++ {
				outcomes[i], b.err = runners[i].play(plan.seedOf(deal), b)
			}
			b.deals = append(b.deals, outcomes)
		}
		close(b.done)
	}
}

// runner plays one set-up's games, on one core.
type runner struct {
	*Plan
	match   *engine.Match
	opening string
}

func newRunners(plan *Plan) ([]*runner, error) {
	var runners []*runner
	for _, setup := range plan.Setups {
		match, lines := engine.NewMatch(games.All()), append(setup.SetupLines(), setup.CardLines()...)
		for _, line := range lines {
			if v := match.Do(line); v.Refused() {
				return nil, text.Error{Text: v.Message}
			}
		}
		runners = append(runners, &runner{plan, match, strings.Join(lines, "\n")})
	}
	return runners, nil
}

func (r *runner) play(seed uint64, b *batch) (outcome, error) {
	self, err := r.match.Deal(seed, r.Styles)
	if err != nil {
		return outcome{}, err
	}
	if r.Save != nil {
		b.saved = fmt.Appendf(b.saved, "\n# seed %d\n%s\n", seed, r.opening)
	}
	cited := make(map[engine.RuleID]int, 48)
	now, turn, lines := r.match.Position(), 0, 0
	for ; !now.Over(); now = r.match.Position() {
		if next := now.Turn(); next != turn {
			turn, lines = next, 0
		}
		if lines++; turn > r.TurnCap || lines > maxLinesATurn {
			return outcome{winner: -1, turns: min(turn, r.TurnCap), cited: cited}, nil
		}
		line, v, err := self.Step()
		if v.Code == "limit" { // the clauses have set off a chain that does not end
			return outcome{winner: -1, turns: turn, cited: cited}, nil
		}
		if r.Save != nil {
			b.saved = append(append(b.saved, line...), '\n')
		}
		if err != nil {
			return outcome{}, text.Error{Text: msgFault.With(text.Raw(fmt.Sprint(seed)), text.Num(turn), text.Explain(err))}
		}
		for _, rule := range v.Rules() {
			cited[rule]++
		}
	}
	return outcome{slices.Index(now.Players(), now.Winner()), now.Turn(), now.Ending(), cited}, nil
}
