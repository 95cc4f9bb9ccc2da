package ochanoma

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var (
	verbEquip = vocabulary.Verb("equip", "装備 そうび", words.Verb{Usages: []words.Usage{
		words.NewUsage(named(formEquip), helpEquip, givenGoods, "Aki: equip Sword Shield", "Akiが鉄の剣と木の盾を装備"),
	}})
)

// equip replaces what the avatar wears.
type equip struct {
	mainMove
	cards pile
}

func readEquip(a actor, line *words.Line) (core.Move, error) {
	cards, err := a.Table.readPileOrNone(line, nil)
	return &equip{mainMove{a}, cards}, err
}

func (m *equip) Make(r *core.Report) error {
	if err := m.begin(ruleEquipTiming); err != nil {
		return err
	}
	p := m.own()
	if problem := cannotBeWorn(m.cards); problem != nil {
		return core.Refuse(ruleEquip, problem).Instead(m.equipmentChoices())
	}
	for _, l := range m.cards {
		if p.cards.copiesOf(l.card) < l.copies {
			return core.Refuse(ruleEquip, m.Table.lacks(m.Seat, l)).Also(ruleHidden).Instead(m.equipmentChoices())
		}
	}
	removed := p.worn().minus(m.cards...)
	p.wear(m.cards)
	p.noteLimits()
	message := msgEquips.With(m.Name(), m.cards)
	if len(m.cards) == 0 {
		message = msgEquipsNothing.With(m.Name())
	}
	if len(removed) > 0 {
		message = text.Sentences(message, msgBackToHand.With(removed))
	}
	r.Tell("equip", ruleEquip, m.Seat, message, m.cards.names()...)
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

func (m *equip) equipmentChoices() text.Text {
	return msgWardrobe.With(m.Name(), m.own().cards.only(is(equipment)))
}

func (m *equip) Spell() string { return "equip " + m.cards.Spell() }

// outfits lists every way to equip some cards, starting with none.
func outfits(cards pile) []pile {
	all, gear := []pile{nil}, cards.only(is(equipment))
	for i, first := range gear {
		all = append(all, pile{{first.card, 1}})
		if first.copies > 1 {
			all = append(all, pile{{first.card, 2}})
		}
		for _, second := range gear[i+1:] {
			all = append(all, pile{{first.card, 1}, {second.card, 1}})
		}
	}
	return all
}

var (
	formEquip           = text.Define("equip CARD [CARD]|none", "装備 カード [カード]|なし")
	helpEquip           = text.Define("Replace what is equipped.", "装備を付け替えます。")
	msgEquips           = text.Define("{0} equips {1}.", "{0}は{1}を装備します。")
	msgEquipsNothing    = text.Define("{0} equips nothing.", "{0}は何も装備しません。")
	msgBackToHand       = text.Define("Back to the hand: {0}.", "{0}は手札に戻します。")
	msgNotEquipment     = text.Define("{0} is not equipment.", "{0}は装備カードではありません。")
	msgTooMuchEquipment = text.Define("An avatar wears two pieces of equipment at most, not {0}.", "装備できるのは2つまでで、{0}つは付けられません。")
	msgWardrobe         = text.Define("{0} can choose from: {1}.", "{0}が持っている装備: {1}")
)
