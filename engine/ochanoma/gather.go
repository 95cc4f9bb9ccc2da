package ochanoma

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/ochanoma/internal/capped"
	"example.com/tabletop/engine/text"
)

const eventGather = "gather"

// gatherCost is the ATK for one card of each deck.
var gatherCost = [deckCount]int{plant: 1, mineral: 2, niroim: 1}

// gather pays ATK to draw from a deck.
type gather struct {
	mainMove
	deck    kind
	payment pile
}

func (a actor) parseGather(line *words.Line) (core.Move, error) {
	m := &gather{mainMove: mainMove{a}, deck: mineral}
	if line.Verb == verbMine {
		line.Take(termMineral)
	} else {
		deck, err := line.OneOf(termPlant, termMineral, termNiroim)
		if err != nil {
			return nil, err
		}
		m.deck = kind(slices.Index(kindTerms, deck))
	}
	var err error
	m.payment, err = a.readPayment(line)
	return m, err
}

func (m *gather) Make(r *core.Report) error {
	if err := m.beginStep(stepGather); err != nil {
		return err
	}
	p, cost, paid := m.self(), gatherCost[m.deck], m.payment.sum(atkOf)
	if p.gathered[m.deck] && m.gatherOnce {
		return core.Refuse(ruleGatherRepeat, msgGatheredAlready.With(m.name())).Instead(msgPayAllAtOnce)
	}
	if other := m.payment.first(func(c *card) bool { return !c.kind.paysATK() }); other != nil {
		return core.Refuse(ruleGatherSource, msgPaysNoATK.With(other))
	}
	if paid < cost {
		return core.Refuse(ruleGatherCost, msgTooLittleATK.With(m.deck.counted(1), text.Num(cost), m.payment, text.Num(paid))).
			Instead(msgAddATK.With(text.Num(cost - paid)))
	}
	if err := m.pay(r, m.payment); err != nil {
		return err
	}
	if p.gathered[m.deck] {
		r.Cite(ruleGatherRepeat)
	}
	p.gathered[m.deck] = true

	effects := p.effects()
	bonus := effects.extra[m.deck]
	wanted := capped.Add(paid/cost, bonus)
	drawn := m.draw(m.seat, m.deck, wanted)
	r.Tell(eventGather, ruleGatherCost, m.seat,
		msgGathers.With(m.name(), m.payment, text.Num(paid), m.deck.counted(drawn)), m.payment.names()...).Count = drawn
	if bonus > 0 {
		r.Tell("bonus", ruleGatherBonus, m.seat, msgBonus.With(text.Num(bonus), text.Num(paid/cost))).Count = bonus
	}
	m.tellShort(r, m.seat, m.deck, wanted, drawn)
	tellOverpaid(r, m.seat, statATK, paid%cost)
	if hasRareLimit(m.deck) && drawn > 0 {
		r.Tell("rarity", ruleRarity, m.seat, msgRedrawAbove.With(text.Num(effects.rareLimit(m.deck))))
	}
	return nil
}

func (m *gather) Spell() string {
	return "gather " + kindTerms[m.deck].Name + " with " + m.payment.spell()
}

func tellOverpaid(r *core.Report, seat, stat, excess int) {
	if excess > 0 {
		r.Tell("overpaid", ruleNoChange, seat, msgNoChange.With(statNames[stat], text.Num(excess))).Count = excess
	}
}
