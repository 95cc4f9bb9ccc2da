package ochanoma

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// equip replaces what the avatar wears.
type equip struct {
	mainMove
	cards pile
}

func (a actor) parseEquip(line *words.Line) (core.Move, error) {
	cards, err := a.readPileOrNone(line, nil)
	return &equip{mainMove{a}, cards}, err
}

func (m *equip) Make(r *core.Report) error {
	if err := m.begin(ruleEquipTiming); err != nil {
		return err
	}
	p := m.self()
	if problem := cannotBeWorn(m.cards); problem != nil {
		return core.Refuse(ruleEquip, problem).Instead(m.wardrobe())
	}
	for _, l := range m.cards {
		if p.cards.copiesOf(l.card) < l.copies {
			return core.Refuse(ruleEquip, m.lacks(m.seat, l)).Also(ruleHidden).Instead(m.wardrobe())
		}
	}
	removed := p.worn().minus(m.cards...)
	p.wear(m.cards)
	p.noteLimits()
	message := msgEquips.With(m.name(), m.cards)
	if len(m.cards) == 0 {
		message = msgEquipsNothing.With(m.name())
	}
	if len(removed) > 0 {
		message = text.Sentences(message, msgBackToHand.With(removed))
	}
	r.Tell("equip", ruleEquip, m.seat, message, m.cards.names()...)
	return nil
}

// cannotBeWorn says why nobody could have these cards equipped, or is nil.
func cannotBeWorn(cards pile) text.Text {
	if other := cards.first(isNot(equipment)); other != nil {
		return msgNotEquipment.With(other)
	}
	if size := cards.size(); size > equipmentSlots {
		return msgTooMuchEquipment.With(text.Num(size))
	}
	return nil
}

func (m *equip) wardrobe() text.Text {
	return msgWardrobe.With(m.name(), m.self().cards.only(is(equipment)))
}

func (m *equip) Spell() string { return "equip " + m.cards.spell() }
