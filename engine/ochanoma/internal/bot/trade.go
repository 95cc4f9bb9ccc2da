package bot

import (
	"sync"

	"example.com/tabletop/engine/internal/appraise"
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/ochanoma/internal/rules"
)

// agreement is a player's answer when asked to give some cards and get others. It is all that a
// partner learns of their hand.
type agreement func(gives, gets rules.Pile) bool

// trade is a swap that a player offers and another agrees to.
func (d *dealer) trade(t *rules.Table, seat int) (play, bool) {
	v, kind := d.viewOf(t, seat), repeated{event: onTrade}
	if !v.Own().Effects().Trades && t.Hooks()&clause.HasWaiver == 0 || !v.mayRepeat(kind, appraise.Few) {
		return play{}, false
	}
	others := t.OpponentsOf(seat)
	d.Choose.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
	for _, partner := range others {
		if !v.mayTrade(partner) {
			continue
		}
		agrees := d.players[partner].agreement(d.viewOf(t, partner), seat)
		if given, taken := d.players[seat].offer(v, partner, agrees); len(given)+len(taken) > 0 {
			line := "trade " + t.Seats[partner].Spelled + " give " + given.Spell() + " for " + taken.Spell()
			return v.making(kind, appraise.Few, play{seat: seat, line: line, paid: given, trade: &swap{partner, taken}})
		}
	}
	return play{}, false
}

func (v seatView) mayTrade(partner int) bool {
	other, alone := &v.Table.Players[partner], v.waives(rules.RuleTradeBoth, kit.Piece{})
	switch own, theirs := v.Own().Effects().Trades, other.Effects().Trades; {
	case other.Ended && !alone:
		return false
	case own || theirs:
		return own && theirs || alone
	}
	return v.waives(rules.RuleTrade, kit.Piece{})
}

// offer asks for some of the cards that the partner is seen to have, or for any card of a deck.
func (r random) offer(v seatView, partner int, agrees agreement) (given, taken rules.Pile) {
	const eagerness = 3 // one time in so many
	if r.IntN(eagerness) > 0 {
		return nil, nil
	}
	given, taken = r.some(v.hand), r.some(v.Table.Players[partner].Cards)
	if c := rules.CardOf(pick(r, v.Table.Cards.All())); c.Kind.Drawn() {
		taken = taken.Plus(c.Times(1))
	}
	if !agrees(taken, given) {
		return nil, nil
	}
	return given, taken
}

func (r random) agreement(v seatView, _ int) agreement {
	return func(gives, _ rules.Pile) bool { return v.holds(gives) && r.IntN(2) == 0 }
}

// offer tries the cheapest card first, for one that the next card to craft lacks or for what a trade sets off.
func (sensible) offer(v seatView, partner int, agrees agreement) (given, taken rules.Pile) {
	g := v.goal()
	wanted := []rules.Pile{nil}
	if g.next != nil {
		for _, l := range g.next.Materials.Minus(v.hand...) {
			wanted = append(wanted, rules.Pile{l.Times(1)})
		}
	}
	if len(wanted) == 1 && v.Table.Hooks()&onTrade.Watched() == 0 {
		return nil, nil
	}
	cheapest := sortedBy(v.hand, func(c *rules.Card) float64 { return v.copyWorth(c, v.copiesOf(c), g) })
	for _, taken := range wanted {
		for _, l := range cheapest {
			if given := (rules.Pile{l.Times(1)}); v.tradeGain(g, partner, given, taken) > 0 && agrees(taken, given) {
				return given, taken
			}
		}
	}
	return nil, nil
}

func (sensible) agreement(v seatView, partner int) agreement {
	goal := sync.OnceValue(v.goal)
	return func(gives, gets rules.Pile) bool {
		return v.holds(gives) && v.tradeGain(goal(), partner, gives, gets) > 0
	}
}

// tradeGain values each lot by its last copy.
func (v seatView) tradeGain(g goal, partner int, gives, gets rules.Pile) (gain float64) {
	for _, l := range gets {
		gain += float64(l.Copies) * v.copyWorth(l.Card, v.copiesOf(l.Card)+l.Copies, g)
	}
	for _, l := range gives {
		gain -= float64(l.Copies) * v.copyWorth(l.Card, v.copiesOf(l.Card)-l.Copies+1, g)
	}
	if all := gives.Plus(gets...); len(all) > 0 && v.Table.Hooks()&onTrade.Watched() != 0 {
		for _, sides := range [...][2]int{{v.Seat, partner}, {partner, v.Seat}} {
			card := v.Table.Actor(sides[0]).PieceOf(all[0].Card, false)
			gain += v.judge.Triggers(v.Table, v.Seat, kit.Deed{Event: onTrade, Seat: sides[0], Card: card, Foe: kit.Player(sides[1])})
		}
	}
	return gain
}
