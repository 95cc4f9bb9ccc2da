package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbEquip = Vocabulary.Verb("equip", "装備 そうび", words.Verb{Usages: []words.Usage{
	words.NewUsage(named(formEquip), helpEquip, givenGoods, "Aki: equip Sword Shield", "Akiが鉄の剣と木の盾を装備"),
}})

// equip replaces what the avatar wears.
type equip struct {
	mainMove
	cards Pile
}

var (
	saysEquip = &talk.Move{Verb: verbEquip, Slots: []*talk.Slot{slotCards, slotNone}, Terse: `equip ({none}|{cards})`, Says: `
		equip ({none}|{cards}) [on]
		put {cards=equipment} on | (switch|change) [equipment] to {cards=equipment}
		{cards} を/に; 装備
		装備 を {none} [に]
		装備 を {cards} に; [変える]`,
	}
	saysEquipToo = &talk.Move{Verb: verbEquip, Slots: []*talk.Slot{slotCards}, Says: `
		equip {cards}; also
		{cards} も; 装備`,
	}
	saysUnequip = &talk.Move{Verb: verbEquip, Slots: []*talk.Slot{slotCards}, Says: `
		unequip ({cards} | everything | all [[of] [{my}] equipment] | [{my}] equipment)
		take ({cards}|everything) off
		({cards} [の 装備]|装備) を; [全部|すべて|全て]; 外す`,
	}
)

func readEquip(a Actor, said *talk.Said) (core.Move, error) {
	cards, worn := pileIn(said, slotCards), a.Own().Equipped
	switch {
	case said.Move == saysEquipToo:
		cards = worn.Plus(cards...)
	case said.Move != saysUnequip || cards == nil:
	case len(cards.Minus(worn...)) > 0:
		return nil, talk.Untrue(said.One(slotCards), msgWornIs.With(a.Name(), worn))
	default:
		cards = worn.Minus(cards...)
	}
	return &equip{mainMove{a}, cards}, nil
}

func (m *equip) Make(r *core.Report) error {
	m.waiveFor(r, m.cards)
	if err := m.begin(r, ruleEquipTiming); err != nil {
		return err
	}
	p := m.Own()
	problem := notEquipment(m.cards)
	if excess := m.Table.tooMuchEquipment(m.cards); problem == nil && excess != nil && !r.Waives(RuleEquip) {
		problem = excess
	}
	if problem != nil {
		return core.Refuse(RuleEquip, problem).Instead(m.equipmentChoices())
	}
	for _, l := range m.cards {
		if p.Cards.CopiesOf(l.Card) < l.Copies {
			return core.Refuse(RuleEquip, m.Table.lacks(m.Seat, l)).Also(ruleHidden).Instead(m.equipmentChoices())
		}
	}
	attempt, err := m.Table.attempt(r, func() []kit.Deed { return m.withCards(onEquip, m.cards.Minus(p.Equipped...)) })
	if err != nil {
		return err
	}
	removed := p.Equipped.Minus(m.cards...)
	p.wear(m.cards)
	m.Table.noteLimits(p)
	message := msgEquips.With(m.Name(), m.cards)
	if len(m.cards) == 0 {
		message = msgEquipsNothing.With(m.Name())
	}
	if len(removed) > 0 {
		message = text.Sentences(message, msgBackToHand.With(removed))
	}
	r.Tell("equip", RuleEquip, m.Seat, message, m.cards.names()...)
	return attempt.finish(r)
}

// notEquipment and tooMuchEquipment say why these cards cannot be worn, or are nil.
func notEquipment(cards Pile) text.Text {
	if other := cards.First(IsNot(Equipment)); other != nil {
		return msgNotEquipment.With(other)
	}
	return nil
}

func (t *Table) tooMuchEquipment(cards Pile) text.Text {
	if size := cards.Size(); size > t.Slots {
		return msgTooMuchEquipment.With(text.Num(size), text.Num(t.Slots))
	}
	return nil
}

func (m *equip) equipmentChoices() text.Text {
	return msgWardrobe.With(m.Name(), m.Own().Cards.Only(Is(Equipment)))
}

func (m *equip) Spell() string { return "equip " + m.cards.Spell() }

// mostOutfits bounds the work where there are many slots.
const mostOutfits = 2000

// Outfits lists the ways to equip some cards, starting with none.
func (t *Table) Outfits(cards Pile) []Pile {
	all := []Pile{nil}
	var extend func(outfit, gear Pile)
	extend = func(outfit, gear Pile) {
		for i, l := range gear {
			if outfit.Size() == t.Slots || len(all) == mostOutfits {
				return
			}
			if outfit.CopiesOf(l.Card) < l.Copies {
				larger := outfit.Plus(Lot{l.Card, 1})
				all = append(all, larger)
				extend(larger, gear[i:])
			}
		}
	}
	extend(nil, cards.Only(Is(Equipment)))
	return all
}

var (
	formEquip           = text.Define("equip CARDS|none", "装備 カード…|なし")
	helpEquip           = text.Define("Replace what is equipped.", "装備を付け替えます。")
	msgWornIs           = text.Define("{0} has {1} equipped.", "{0}の装備は{1}です。")
	msgEquips           = text.Define("{0} equips {1}.", "{0}は{1}を装備します。")
	msgEquipsNothing    = text.Define("{0} equips nothing.", "{0}は何も装備しません。")
	msgBackToHand       = text.Define("Back to the hand: {0}.", "{0}は手札に戻します。")
	msgNotEquipment     = text.Define("{0} is not equipment.", "{0}は装備カードではありません。")
	msgTooMuchEquipment = text.Define("An avatar wears {1} {1|piece|pieces} of equipment at most, not {0}.", "装備できるのは{1}枚までで、{0}枚は付けられません。")
	msgWardrobe         = text.Define("{0} can choose from: {1}.", "{0}が持っている装備: {1}")
)
