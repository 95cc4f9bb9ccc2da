package ochanoma

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

const eventSell = "sell"

// sell turns cards into half their PRICE in Niro.
type sell struct {
	mainMove
	cards pile
}

func (a actor) parseSell(line *words.Line) (core.Move, error) {
	cards, err := a.readPile(line, nil)
	return &sell{mainMove{a}, cards}, err
}

func (m *sell) Make(r *core.Report) error {
	if err := m.beginStep(stepSell); err != nil {
		return err
	}
	for _, l := range m.cards {
		switch {
		case l.kind == niro:
			return core.Refuse(ruleSell, msgNiroNotSold.With(l.card)).Instead(msgNiroBuys.With(m.typed(m.seat), l.typed()))
		case l.kind == avatar:
			return core.Refuse(ruleSell, msgAvatarNotSold)
		case l.price == 0:
			return core.Refuse(ruleSell, msgNoPrice.With(l.card))
		}
	}
	if err := m.pay(r, m.cards); err != nil {
		return err
	}
	wanted := m.cards.sum(func(c *card) int { return c.price / 2 })
	drawn := m.draw(m.seat, niro, wanted)
	r.Tell(eventSell, ruleSell, m.seat,
		msgSells.With(m.name(), m.cards, text.Num(m.cards.sum(priceOf)), niro.counted(drawn)), m.cards.names()...).Count = drawn
	if m.cards.first(func(c *card) bool { return c.price%2 == 1 }) != nil {
		r.Tell("rounding", ruleRounding, m.seat, msgRoundedDown)
	}
	m.tellShort(r, m.seat, niro, wanted, drawn)
	return nil
}

func (m *sell) Spell() string { return "sell " + m.cards.spell() }
