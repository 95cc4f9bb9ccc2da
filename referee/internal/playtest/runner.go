package playtest

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
)

// maxLinesATurn stops a game whose turn never ends, which a turn cap alone would not.
const maxLinesATurn = 5000

// runner plays one set-up's games, on one core.
type runner struct {
	*Plan
	match   *engine.Match
	opening string
	lines   []byte // of the latest game, if games are saved
}

func newRunners(plan *Plan) ([]*runner, error) {
	var runners []*runner
	for _, setup := range plan.Setups {
		match, lines := engine.NewMatch(games.All()), setup.Lines()
		for _, line := range lines {
			if v := match.Do(line); v.Refused() {
				return nil, text.Error{Text: v.Message}
			}
		}
		runners = append(runners, &runner{Plan: plan, match: match, opening: strings.Join(lines, "\n")})
	}
	return runners, nil
}

// playDeal plays all the games of a deal. It saves those in the plan's own seats, and any that shows a fault.
func playDeal(ctx context.Context, runners []*runner, seed uint64) (deal dealResult, err error) {
	for _, r := range runners {
		var games seatings
		games.outcome, err = r.dealAndPlay(ctx, r.dealing(seed, false))
		deal.saved = append(deal.saved, r.lines...)
		if err != nil {
			return deal, err
		}
		if r.Decks != nil {
			games.swapped, err = r.dealAndPlay(ctx, r.dealing(seed, true))
		}
		if err == nil && r == runners[0] {
			deal.netWins, err = r.netWins(ctx, seed, games)
		}
		if err != nil {
			deal.saved = append(deal.saved, r.lines...)
			return deal, err
		}
		deal.bySetup = append(deal.bySetup, games)
	}
	return deal, nil
}

func (r *runner) dealing(seed uint64, swapDecks bool) engine.Dealing {
	dealing := engine.Dealing{Seed: seed, Styles: r.Styles, Decks: r.Decks}
	if swapDecks {
		dealing.Decks = []engine.Deck{r.Decks[1], r.Decks[0]}
	}
	return dealing
}

func (r *runner) dealAndPlay(ctx context.Context, dealing engine.Dealing) (outcome, error) {
	r.lines = r.lines[:0]
	game, err := r.match.DealAs(dealing)
	if err != nil {
		return outcome{}, err
	}
	return r.play(ctx, dealing.Seed, outcome{game: game, cited: make(map[engine.RuleID]int, 48)})
}

// play finishes an outcome that has only its game, and a map if the rules cited are wanted.
func (r *runner) play(ctx context.Context, seed uint64, o outcome) (outcome, error) {
	r.lines, o.winner = r.lines[:0], -1
	if ctx.Err() != nil {
		return o, ctx.Err()
	}
	if r.Save != nil {
		r.lines = fmt.Appendf(r.lines, "\n# seed %d\n%s\n", seed, r.opening)
	}
	now, turn, lines := r.match.Position(), 0, 0
	for ; !now.Over(); now = r.match.Position() {
		if next := now.Turn(); next != turn {
			turn, lines = next, 0
		}
		o.turns = min(turn, r.TurnCap)
		if lines++; turn > r.TurnCap || lines > maxLinesATurn {
			return o, nil
		}
		line, v, err := o.game.Step()
		switch v.Code {
		case "limit": // the clauses have set off a chain that does not end
			return o, nil
		case "unknown-card": // they make a token of nothing
			return o, err
		}
		if r.Save != nil {
			r.lines = append(append(r.lines, line...), '\n')
		}
		if err != nil {
			return o, text.Error{Text: msgFault.With(text.Raw(fmt.Sprint(seed)), text.Num(turn), text.Explain(err))}
		}
		if o.cited != nil {
			for _, rule := range v.Rules() {
				o.cited[rule]++
			}
		}
	}
	o.winner, o.turns, o.ending = slices.Index(now.Players(), now.Winner()), now.Turn(), now.Ending()
	return o, nil
}
