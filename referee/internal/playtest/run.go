// Package playtest has programs play whole games against each other, and reports what happened.
package playtest

import (
	"context"
	"fmt"
	"io"
	"runtime"
	"sync"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
)

// Plan is a playtest.
type Plan struct {
	// Tables holds the game as it is set up and then, for a comparison, under the other options.
	Tables         []engine.Position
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
	results      *Results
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
		total.merge(b.results)
		if plan.Progress != nil {
			plan.Progress(b.results.Games())
		}
		if b.results.Games() < b.count {
			break
		}
	}
	return total, nil
}

func handOut(ctx context.Context, plan *Plan, toPlay, toCount chan<- *batch) {
	defer close(toPlay)
	defer close(toCount)
	for first := 0; first < plan.Games; first += batchSize {
		b := &batch{first: first, count: min(batchSize, plan.Games-first), results: newResults(plan), done: make(chan struct{})}
		select {
		case toCount <- b:
			toPlay <- b
		case <-ctx.Done():
			return
		}
	}
}

func work(ctx context.Context, plan *Plan, toPlay <-chan *batch) {
	tables, err := newTables(plan)
	outcomes := make([]outcome, len(tables))
	for b := range toPlay {
		b.err = err
		for deal := b.first; deal < b.first+b.count && b.err == nil && ctx.Err() == nil; deal++ {
			for i := 0; i < len(tables) && b.err == nil; i++ {
				outcomes[i], b.err = tables[i].play(plan.seedOf(deal), b, b.results.tallies[i])
			}
			if b.err == nil {
				b.results.add(outcomes)
			}
		}
		close(b.done)
	}
}

// table is one core's own copy of a set-up game.
type table struct {
	*Plan
	match   *engine.Match
	players []string
	opening []byte
}

func newTables(plan *Plan) ([]*table, error) {
	var tables []*table
	for _, position := range plan.Tables {
		t := &table{Plan: plan, match: engine.NewMatch(games.All()), players: position.Players()}
		for _, line := range append(position.SetupLines(), position.CardLines()...) {
			if v := t.match.Do(line); v.Refused() {
				return nil, text.Error{Text: v.Message}
			}
			t.opening = append(append(t.opening, line...), '\n')
		}
		tables = append(tables, t)
	}
	return tables, nil
}

func (t *table) play(seed uint64, b *batch, counts *tally) (outcome, error) {
	self, err := t.match.Deal(seed, t.Styles)
	if err != nil {
		return outcome{}, err
	}
	if t.Save != nil {
		b.saved = append(fmt.Appendf(b.saved, "\n# seed %d\n", seed), t.opening...)
	}
	now, turn, lines := t.match.Position(), 0, 0
	for ; !now.Over(); now = t.match.Position() {
		if next := now.Turn(); next != turn {
			turn, lines = next, 0
		}
		if lines++; turn > t.TurnCap || lines > maxLinesATurn {
			break
		}
		line, v, err := self.Step()
		if t.Save != nil {
			b.saved = append(append(b.saved, line...), '\n')
		}
		if err != nil {
			return outcome{}, text.Error{Text: msgFault.With(text.Raw(fmt.Sprint(seed)), text.Num(turn), text.Explain(err))}
		}
		counts.cite(v.Rules())
	}
	return outcomeOf(now, t.players, t.TurnCap), nil
}
