package bot

import (
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/ochanoma/internal/rules"
)

// answerClause gives the cards, the target or the consent that an effect waits for.
func (d *dealer) answerClause(t *rules.Table) play {
	debt := t.Owed(words.Nobody)
	if debt == nil {
		f := t.Asking()
		style := d.Styles[f.Me()]
		if f.Event == onUse && f.Self.Card != nil && d.viewOf(t, f.Me()).usesFreely(rules.CardOf(f.Self.Card)) {
			style = core.Sensible // either style makes such a use only for what it gains
		}
		return play{seat: f.Me(), line: d.judge.Answer(t, style, d.Choose)}
	}
	p := &d.players[debt.Seat]
	hand, move := p.cards.Minus(p.cards.Only(rules.IsFromSupply)...), play{seat: debt.Seat}
	if debt.Only != nil {
		hand = hand.Only(rules.Is(rules.KindOf(debt.Only)))
	}
	if debt.Action == clause.Steal {
		move.paid, move.trade = random{d.Shuffle}.anyOf(hand, debt.Count), &swap{partner: debt.Thief()}
	} else {
		move.paid = p.discard(d.viewOf(t, debt.Seat), hand, debt.Count)
	}
	move.line = "discard " + move.paid.Spell()
	return move
}

func (r random) discard(_ seatView, hand rules.Pile, count int) rules.Pile {
	return r.anyOf(hand, count)
}

// anyOf gives each copy the same chance, unless so many must go that drawing them singly would be slow.
func (r random) anyOf(hand rules.Pile, count int) (given rules.Pile) {
	const mostSingly = 100
	if count > mostSingly {
		return firstOf(r.shuffled(hand), count)
	}
	for ; count > 0 && len(hand) > 0; count-- {
		upTo := firstOf(hand, 1+r.IntN(hand.Size()))
		one := upTo[len(upTo)-1].Times(1)
		given, hand = given.Plus(one), hand.Minus(one)
	}
	return given
}

func (sensible) discard(v seatView, hand rules.Pile, count int) rules.Pile {
	goal := v.goal()
	return firstOf(sortedBy(hand, func(c *rules.Card) float64 { return v.copyWorth(c, hand.CopiesOf(c), goal) }), count)
}

func firstOf(cards rules.Pile, count int) rules.Pile {
	first, _ := covering(cards, count, func(*rules.Card) int { return 1 })
	return first
}
