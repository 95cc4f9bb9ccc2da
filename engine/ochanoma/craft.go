package ochanoma

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// craft buys, builds, learns or makes a card from the supply.
type craft struct {
	mainMove
	product *card
	payment pile
}

func (a actor) parseCraft(line *words.Line) (core.Move, error) {
	product, copies, err := readRepeated(line, a.readCard)
	if err != nil {
		return nil, err
	}
	if copies > 1 {
		return nil, words.Fail(words.CodeUnexpected, msgOneCraftALine)
	}
	m := &craft{mainMove: mainMove{a}, product: product}
	if line.Done() {
		return m, nil
	}
	// Without its word, the payment could be a second card to make, as in 盾とかごを作る.
	if !line.Take(termWith) {
		return nil, &words.Error{Code: words.CodeAmbiguous, Message: msgMadeOrPaid.With(line.Peek()), Nearest: line.Replacing(0, termWith.Name)}
	}
	m.payment, err = a.readPileOrNone(line, nil)
	return m, err
}

func (m *craft) Make(r *core.Report) error {
	if err := m.beginStep(stepCraft); err != nil {
		return err
	}
	if m.product.needs == nil {
		return core.Refuse(ruleMaterials, msgNotCraftable.With(m.product))
	}
	b, err := m.billFor(m.product)
	if err != nil {
		return err
	}
	if err := m.checkKept(b); err != nil {
		return err
	}
	spent := m.payment.minus(b.kept...)
	shared, err := b.shareOut(spent)
	if err != nil {
		return err
	}
	if err := m.pay(r, spent); err != nil {
		return err
	}
	if err := m.checkSupply(m.product); err != nil {
		return err
	}
	m.announce(r, b, spent, shared)
	m.receive(r)
	return nil
}

// checkKept makes sure of the techs and the avatar that are needed but not paid.
func (m *craft) checkKept(b bill) error {
	p := m.self()
	for _, l := range b.kept {
		m.Cards.Use(l.Card)
		if l.kind == avatar && l.card != p.avatar {
			return core.Refuse(ruleMaterials, msgNeedsAvatar.With(m.product, l.card, m.name(), p.avatar)).Also(ruleCraftAvatar)
		}
		if l.kind == tech && p.cards.copiesOf(l.card) < l.copies {
			return core.Refuse(ruleTech, msgNeedsTech.With(m.product, l, m.name())).Also(ruleMaterials).Instead(m.howToCraft(l.card))
		}
	}
	return nil
}

func (m *craft) announce(r *core.Report, b bill, spent pile, shared sharing) {
	message := msgCraftsWith.With(m.name(), m.product, spent)
	if len(spent) == 0 {
		message = msgCrafts.With(m.name(), m.product)
	}
	r.Tell("craft", ruleMaterials, m.seat, message, m.product.Name)
	if len(shared.cards) > 0 {
		rule := ruleMaterials
		if min(b.stats[statATK], b.stats[statPrice]) > 0 {
			rule = ruleOneStat
		}
		r.Tell("payment", rule, m.seat, shared, shared.cards.names()...)
	}
	for stat, need := range b.stats {
		tellOverpaid(r, m.seat, stat, shared.Paid[stat]-need)
	}
	if techs := b.kept.only(is(tech)); techs != nil {
		r.Tell("tech", ruleTech, m.seat, msgTechStays.With(m.name(), techs), techs.names()...)
	}
	if m.product.kind == item || spent.first(is(item)) != nil {
		r.Cite(ruleItem)
	}
}

func (m *craft) receive(r *core.Report) {
	p, c := m.self(), m.product
	if c.kind == avatar {
		r.Tell("avatar", ruleCraftAvatar, m.seat, msgNewAvatar.With(describeAvatar(c), p.avatar), c.Name)
		p.become(c)
	} else {
		p.cards = p.cards.plus(lot{c, 1})
	}
	if c.kind == equipment {
		if p.putOn(c) {
			r.Tell("equip", ruleEquip, m.seat, msgEquipsAtOnce.With(m.name(), c), c.Name)
		} else {
			r.Tell("spare", ruleEquip, m.seat, msgSlotsFull.With(c, p.worn()), c.Name)
		}
	}
	p.noteLimits()
	remind(r, m.seat, c)
}

// howToCraft says what a card needs, or is nil if it cannot be crafted.
func (t *table) howToCraft(c *card) text.Text {
	if c.needs == nil {
		return nil
	}
	b, err := t.billFor(c)
	if err != nil {
		return nil
	}
	return msgItNeeds.With(c, b)
}

func (m *craft) Spell() string {
	if len(m.payment) == 0 {
		return "craft " + m.product.Spelled
	}
	return "craft " + m.product.Spelled + " with " + m.payment.spell()
}
