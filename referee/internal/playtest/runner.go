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
		var s sitting
		s.outcome, err = r.play(ctx, r.dealing(seed, false), nil)
		if deal.saved = append(deal.saved, r.lines...); err != nil {
			return deal, err
		}
		if r.Decks != nil {
			s.swapped, err = r.play(ctx, r.dealing(seed, true), nil)
		}
		if err == nil && r == runners[0] {
			deal.edges, err = r.edges(ctx, seed, s)
		}
		if deal.sittings = append(deal.sittings, s); err != nil {
			deal.saved = append(deal.saved, r.lines...)
			return deal, err
		}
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

// play deals a game and plays it out. With a toggle, untoggled is how the deal went without that.
func (r *runner) play(ctx context.Context, dealing engine.Dealing, untoggled *outcome) (outcome, error) {
	if r.lines = r.lines[:0]; ctx.Err() != nil {
		return outcome{}, ctx.Err()
	}
	self, err := r.match.DealAs(dealing)
	if err != nil {
		return outcome{}, err
	} else if untoggled != nil && self.Repeats(untoggled.game) {
		return *untoggled, nil
	}
	if r.Save != nil {
		r.lines = fmt.Appendf(r.lines, "\n# seed %d\n%s\n", dealing.Seed, r.opening)
	}
	o := outcome{winner: -1, game: self}
	if untoggled == nil { // of a rating's games, only the winner is wanted
		o.cited = make(map[engine.RuleID]int, 48)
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
		line, v, err := self.Step()
		if v.Code == "limit" { // the clauses have set off a chain that does not end
			return o, nil
		}
		if r.Save != nil {
			r.lines = append(append(r.lines, line...), '\n')
		}
		if err != nil {
			return o, text.Error{Text: msgFault.With(text.Raw(fmt.Sprint(dealing.Seed)), text.Num(turn), text.Explain(err))}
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
