package bot

import (
	"slices"

	"example.com/tabletop/engine/internal/appraise"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/ochanoma/internal/rules"
)

// usable is the player's cards that the move `use` would take, and that they have not used too often.
func (v seatView) usable() (cards rules.Pile) {
	if !v.Table.HasClauses() {
		return nil
	}
	add := func(c *rules.Card) {
		if v.judge.worthOf(c).usable && v.MayUse(c) && v.mayRepeat(v.useBound(c)) {
			cards = append(cards, c.Times(1))
		}
	}
	add(v.Own().Avatar)
	for _, l := range v.hand {
		add(l.Card)
	}
	return cards
}

func (v seatView) usesFreely(c *rules.Card) bool {
	return !c.Kind.Drawn() && (v.waives(rules.RuleUse, v.PieceOf(c, false)) || slices.ContainsFunc(c.Clauses, allowsMoreUses))
}

// useBound is the move as it is counted, and how often it may be made in a turn.
func (v seatView) useBound(c *rules.Card) (repeated, int) {
	if v.usesFreely(c) {
		return repeated{event: onUse, card: c}, appraise.Few
	}
	return repeated{event: onUse, card: c}, appraise.Many
}

// using leaves any target for the effect to ask for.
func (v seatView) using(c *rules.Card) play {
	move := play{seat: v.Seat, line: "use " + c.Spelled}
	if c.Kind.Drawn() {
		move.paid = rules.Pile{c.Times(1)}
	}
	return move
}

// useGain is what using a card would gain the player now.
func (v seatView) useGain(c *rules.Card) float64 {
	gain := v.judge.Triggers(v.Table, v.Seat, kit.Deed{Event: onUse, Seat: v.Seat, Card: v.PieceOf(c, !c.Kind.Drawn())})
	if w := v.judge.worthOf(c); w.spent {
		return gain - min(w.used/2, worthWanted) // it may do more later
	}
	return gain
}

// bestUse keeps a card that the goal needs, unless its use is worth as much as the goal.
func (v seatView) bestUse(g goal) (play, bool) {
	var best *rules.Card
	most := 0.0
	for _, l := range v.usable() {
		gain := v.useGain(l.Card)
		if v.judge.worthOf(l.Card).spent && v.copiesOf(l.Card) <= g.needs(l.Card) {
			gain -= v.gain(g.final)
		}
		if gain > most && (!v.wasRefused() || v.permits(v.using(l.Card).line)) {
			best, most = l.Card, gain
		}
	}
	if best == nil {
		return play{}, false
	}
	kind, bound := v.useBound(best)
	return v.making(kind, bound, v.using(best))
}

// use takes any card now and then. One that is free to use again is used only where it gains, and
// for as long as it brings a win nearer.
func (r random) use(v seatView) (play, bool) {
	usable := v.usable()
	if len(usable) == 0 {
		return play{}, false
	}
	c := usable.First(func(c *rules.Card) bool {
		kind, _ := v.useBound(c)
		return v.usesFreely(c) && v.mind().repeats.IsWinning(kind, v.distance)
	})
	if c == nil && r.IntN(4) == 0 {
		c = pick(r, usable).Card
	}
	if c == nil || v.usesFreely(c) && v.useGain(c) <= 0 {
		return play{}, false
	}
	kind, bound := v.useBound(c)
	if v.usesFreely(c) {
		bound = 1 // so that it knows at once whether to go on
	}
	return v.making(kind, bound, v.using(c))
}
