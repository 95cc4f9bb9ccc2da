package ochanoma

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

const eventBuy = "buy"

// buy pays PRICE for Niroim.
type buy struct {
	mainMove
	payment pile
}

// parseBuy takes `buy CARD` as crafting, since the rulebook makes no difference between the two.
func (a actor) parseBuy(line *words.Line) (core.Move, error) {
	if line.Take(termNiroim) {
		payment, err := a.readPayment(line)
		return &buy{mainMove{a}, payment}, err
	}
	if !knowsCard(line, line.Peek()) {
		return nil, line.Expected(msgNiroimOrCard, append(words.Forms(termNiroim), a.Cards.Names()...))
	}
	return a.parseCraft(line)
}

func (m *buy) Make(r *core.Report) error {
	if err := m.beginStep(stepCraft); err != nil {
		return err
	}
	if other := m.payment.first(isNot(niro)); other != nil {
		return core.Refuse(ruleBuy, msgPaysNoPrice.With(other))
	}
	paid := m.payment.sum(priceOf)
	if paid == 0 {
		return core.Refuse(ruleBuy, msgNoPriceToPay.With(m.payment))
	}
	if err := m.pay(r, m.payment); err != nil {
		return err
	}
	drawn := m.draw(m.seat, niroim, paid)
	r.Tell(eventBuy, ruleBuy, m.seat,
		msgBuys.With(m.name(), m.payment, text.Num(paid), niroim.counted(drawn)), m.payment.names()...).Count = drawn
	m.tellShort(r, m.seat, niroim, paid, drawn)
	return nil
}

func (m *buy) Spell() string { return "buy niroim with " + m.payment.spell() }
