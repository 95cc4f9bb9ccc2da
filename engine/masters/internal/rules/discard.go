package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

var verbDiscard = Vocabulary.Verb("discard", "捨てる", words.Verb{Usages: []words.Usage{
	words.NewUsage(FormDiscard, helpDiscard, `house six "when summon 6: discard 1 opponent"`+"\nsummon 6H", "discard 9S", "♠9を捨てる"),
}})

// discard gives up the cards that a house rule takes.
type discard struct {
	kit.Answering[*Table]
	cards []pack.Card
}

var (
	slotDiscarded = &talk.Slot{Name: "cards", Asks: msgACard, Takes: talk.ACard, Side: talk.Own, Many: true}
	saysDiscard   = &talk.Move{Verb: verbDiscard, Slots: []*talk.Slot{slotDiscarded}, Terse: `discard {cards}`, Answers: `
		discard {cards}; [from [{my}] hand]
		[send] {cards} [go] to [{my}] graveyard
		[手札 から/の]; {cards} を; (捨てる|墓地 に [送る])`,
	}
)

func readDiscard(t *Table, said *talk.Said) (core.Move, error) {
	cards, err := cardsIn(said, slotDiscarded)
	// The same words put a broken shield in the graveyard.
	if err == nil && !t.DiscardWaits() && t.shieldWaits() && len(cards) == 1 {
		return &shieldChoice{Actor: t.defenderUnlessNamed(said), choice: termGrave, cards: cards}, nil
	}
	debtor := t.Actor(kit.AfterUsual(t).Debtor(said.Speaker, t.Active))
	return &discard{kit.Answering[*Table]{Actor: debtor.Actor}, cards}, err
}

func (m *discard) Make(r *core.Report) error {
	t := m.Table
	if _, err := kit.Pay(t, r, m.Seat, len(m.cards)); err != nil {
		return err
	}
	if impossible := t.Actor(m.Seat).takeFromHand(m.cards...); impossible != nil {
		return impossible
	}
	r.Tell(EventDiscard, ruleClauseDiscard, m.Seat, msgDiscards.With(m.Name(), text.And(m.cards...)), pack.Names(m.cards)...).Count = len(m.cards)
	for _, card := range m.cards {
		t.toGraveyard(r, m.Seat, pack.StackOf(card))
		kit.Queue(t, r, kit.Deed{Event: onDiscard, Seat: m.Seat, Card: inHand(m.Seat, card)})
	}
	t.drawForAces(r)
	return nil
}

func (m *discard) Spell() string { return "discard " + SpellCards(m.cards) }

var (
	FormDiscard = text.Define("discard CARD…", "捨てる <カード>…")
	helpDiscard = text.Define("Give up the cards that a house rule takes.", "ハウスルールの指示で手札を捨てる。")
	msgDiscards = text.Define("{0} puts {1} from the hand in the graveyard.", "{0}は手札の{1}を墓地に置きます。")
)
