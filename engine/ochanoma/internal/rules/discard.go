package rules

import (
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbDiscard = Vocabulary.Verb("discard", "捨てる", words.Verb{Usages: []words.Usage{
	words.NewUsage(named(FormDiscard), helpDiscard, `house toll "when sell: discard 1 me"`+"\n"+givenGoods+"\nAki: sell Iron", "Aki: discard Wood", "Akiが木を捨てる"),
}})

// The events of a card that an effect takes from a hand. The player is the one who loses it.
const (
	EventDiscard = "discard"
	EventSteal   = "steal"
)

// discard names the cards that an effect takes from a hand.
type discard struct {
	answer
	cards Pile
}

var (
	saysDiscard = &talk.Move{Verb: verbDiscard, Slots: []*talk.Slot{slotCards}, Terse: `discard {cards}`, Answers: `
		(discard|return|give [up]|lose|hand over) {cards}; [from [{my}] hand]
		[手札 から/の]; {cards} を; (捨てる|[山札 に] 戻す|渡す)`,
	}
	saysSteal = &talk.Move{Verb: verbDiscard, Slots: []*talk.Slot{slotTaken}, Answers: `
		(steal|take|get) {taken}
		{taken} を; (奪う|盗む|取る|もらう)`,
	}
)

func (t *Table) stealWaits() bool {
	debt := kit.AfterUsual(t).Owed(words.Nobody)
	return debt != nil && debt.Action == clause.Steal
}

func readDiscard(t *Table, said *talk.Said) (core.Move, error) {
	ahead := kit.AfterUsual(t)
	if said.Move == saysSteal {
		debt := ahead.Owed(words.Nobody)
		if debt == nil || kit.Speaker(said, debt.Thief()) != debt.Thief() {
			return nil, words.Unexpected(said.One(slotTaken).Word)
		}
		return &discard{answer{Actor: t.Actor(debt.Seat).Actor}, pileIn(said, slotTaken)}, nil
	}
	if said.Speaker == words.Nobody && len(ahead.WaitedFor()) != 1 {
		return nil, ahead.needsName(said)
	}
	return &discard{answer{Actor: t.Actor(ahead.Debtor(said.Speaker, t.Order()[0])).Actor}, pileIn(said, slotCards)}, nil
}

func (m *discard) Make(r *core.Report) error {
	t := m.Table
	debt, err := kit.Pay(t, r, m.Seat, m.cards.Size())
	if err != nil {
		return err
	}
	if c := m.cards.First(IsFromSupply); c != nil {
		return core.Refuse(ruleClauseDiscard, msgNotInHand.With(c))
	}
	if debt.Only != nil && m.cards.First(IsNot(KindOf(debt.Only))) != nil {
		return debt.Refusal(t)
	}
	if err := t.spend(r, m.Seat, m.cards, nil); err != nil {
		return err
	}
	if debt.Action == clause.Steal {
		thief := t.Actor(debt.Thief())
		thief.Own().Cards = thief.Own().Cards.Plus(m.cards...)
		r.Tell(EventSteal, ruleClauseDiscard, m.Seat, msgSteals.With(thief.Name(), m.cards, m.Name()), m.cards.names()...)
		return nil
	}
	r.Tell(EventDiscard, ruleClauseDiscard, m.Seat, msgDiscards.With(m.Name(), m.cards), m.cards.names()...)
	t.Actor(m.Seat).lose(r, onDiscard, m.cards)
	return nil
}

func (m *discard) Spell() string { return "discard " + m.cards.Spell() }

var (
	FormDiscard  = text.Define("discard CARDS", "捨てる カード…")
	helpDiscard  = text.Define("Name the cards that an effect takes from your hand.", "効果で手札から失うカードを伝えます。")
	msgNotInHand = text.Define("Effects take only Niro, Niroim, plants and minerals from a hand, and {0} is none of those.", "効果で手札から失うのはニロ・ニロイム・植物・鉱物だけで、{0}は違います。")
	msgSteals    = text.Define("{0} takes {1} from {2}.", "{0}は{2}から{1}を奪います。")
	msgDiscards  = text.Define("{0} returns {1} to the decks.", "{0}は{1}を山札に戻します。")
)
