package rules

import (
	"cmp"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbDiscard = Vocabulary.Verb("discard", "捨てる すてる 捨て札 ディスカード", words.Verb{
	Usages: []words.Usage{words.NewUsage(formDiscard, helpDiscard, "cards starter\nset Aki hand 9\nend", "discard Pup Spark", "子犬と火花を捨てる")},
})

// discard is the move `discard CARD...`.
type discard struct {
	Actor
	cards Runs
}

// Excess is how far the turn player's hand is over the limit, unless a clause lets them keep it.
func (t *Table) Excess() int {
	excess := t.overLimit()
	if excess > 0 && kit.Waived(t, ruleEndDiscard, t.Active, kit.Piece{}) {
		return 0
	}
	return excess
}

func (t *Table) overLimit() int { return t.Players[t.Active].Hand - t.Options.Number(optionHandLimit) }

var (
	slotDiscarded = &talk.Slot{Name: "cards", Asks: msgCardsToDiscard, Takes: talk.ACard, Side: talk.Own, Unseen: true, Many: true, CountsFollow: true}
	slotLimit     = &talk.Slot{Name: "limit", Takes: talk.ANumber}
	saysDiscard   = &talk.Move{Verb: verbDiscard, Slots: []*talk.Slot{slotDiscarded, slotLimit}, Terse: `discard {cards}`, Says: `
		discard {cards} [away]
		[send] {cards} [go] to [{my}] graveyard
		{cards} を; 捨てる
		{cards} を; 墓地 に [送る]`,
		Answers: `
		[drop] {cards}
		{cards} を!/で!`,
		Extras: `[from [{my}] hand]; [[be] limit-passed]; [[get] [down] (to|for) (hand (size|limit)|{limit})]; [手札 から/の]; [手札 [が] (制限|上限|調整|オーバー|あふれる|多い) [because]]`,
	}
)

func (t *Table) discardWaits() bool {
	waited, _ := t.Decision()
	return waited == DecideDiscard
}

func (t *Table) anyDiscardWaits() bool { return t.discardWaits() || t.DiscardWaits() }

func readDiscard(t *Table, said *talk.Said) (_ core.Move, err error) {
	m := &discard{Actor: t.actorIn(phaseEnd, said)}
	for thing := range said.All(slotDiscarded) {
		m.cards = m.cards.With(Run{Card: Compiled(thing.Card), Count: thing.Copies()})
	}
	if seat, isOwed := t.owesSoon(); isOwed {
		return &giveUp{t.Actor(kit.Speaker(said, seat)), m.cards}, m.cards.CheckSize()
	}
	return m, cmp.Or(m.cards.CheckSize(), said.CheckNumber(slotLimit, t.Options.Number(optionHandLimit), msgLimitIs))
}

func (m *discard) Imply(r *core.Report) (bool, error) {
	t := m.Table
	r.SkipsTurn = r.SkipsTurn || !t.TurnEnded && t.Phase < phaseEnd
	arrived := t.Step == StepClosing || t.Phase == phaseEnd && t.NothingWaits() && t.Excess() <= 0
	atWill := r.Allowing && t.Excess() <= 0 // such a discard is no reason to end the turn
	return m.HasTurn() && !arrived && !atWill && t.takeOneUsual(r), nil
}

func (m *discard) Make(r *core.Report) error {
	t := m.Table
	count, due := m.cards.Count(), m.HasTurn() && t.Step == StepClosing
	if refusal := m.check(); refusal != nil && (count > m.Own().Hand || r.Enforce(refusal) != nil) {
		return refusal
	}
	m.act()
	for _, discarded := range m.cards {
		t.bury(m.Seat, discarded.Card, discarded.Count)
	}
	from := len(t.Stack)
	m.discarded(m.cards, ruleEndDiscard, r)
	switch t.settle(from, r); {
	case !due || t.Over():
	case len(t.Stack) > from:
		t.openForResponses(t.Active)
	case t.TurnEnded || t.Excess() > 0:
		t.finishTurn(r)
	default:
		t.TurnEnded = true
	}
	return nil
}

// discarded follows cards from the hand that have been buried. A call to settle must follow.
func (a Actor) discarded(cards Runs, rule core.RuleID, r *core.Report) {
	a.Own().Hand -= cards.Count()
	message := msgDiscards.With(a.Name(), text.And(cards...), text.Num(a.Own().Hand))
	r.Tell("discard", rule, a.Seat, message, cards.Names()...).Count = cards.Count()
	for _, run := range cards {
		for n := 0; n < run.Count && (a.Table.Hooks()|run.Card.Own)&onDiscard.Watched() != 0 && r.Fault == nil; n++ {
			a.Table.raise(r, kit.Deed{Event: onDiscard, Seat: a.Seat, Card: run.Card.InHand(a.Seat)})
		}
	}
}

func (m *discard) check() *core.Refusal {
	t := m.Table
	if !m.HasTurn() {
		return core.Refuse(RuleTurnOrder, msgOnlyActiveDiscards.With(t.Seats[t.Active])).Also(ruleEndDiscard)
	}
	hand, limit := text.Num(m.Own().Hand), text.Num(t.Options.Number(optionHandLimit))
	if refusal := t.blockedByWaiting(); refusal != nil && t.Step != StepClosing {
		return refusal.Also(ruleEndDiscard)
	}
	switch named := m.cards.Count(); {
	case t.Excess() <= 0:
		return core.Refuse(ruleEndDiscard, msgNothingToDiscard.With(m.Name(), hand, limit))
	case t.Step != StepClosing:
		return core.Refuse(ruleEndDiscard, msgDiscardNotYet).Also(RuleTurnPhases, ruleEndOrder).Instead(msgLeaveOutNow)
	case named != t.Excess():
		return core.Refuse(ruleEndDiscard, msgWrongDiscard.With(m.Name(), hand, limit, text.Num(t.Excess()), text.Num(named)))
	}
	return nil
}

func (m *discard) Spell() string { return verbDiscard.Name + " " + m.cards.Spell() }

var (
	formDiscard           = text.Define("discard CARD…", "捨てる カード…")
	helpDiscard           = text.Define("Discard down to the hand limit, or for an effect.", "手札を上限まで、または効果の指示で捨てます。")
	msgCardsToDiscard     = text.Define("the names of the cards to discard", "捨てるカードの名前")
	msgLimitIs            = text.Define("the hand limit is {0}.", "手札の上限は{0}枚です。")
	msgDiscards           = text.Define("{0} discards {1}, and holds {2}.", "{0}は{1}を墓地へ送ります（手札{2}枚）。")
	msgOnlyActiveDiscards = text.Define("Only the turn player, {0}, discards.", "手札を捨てるのは、ターンプレイヤーの{0}だけです。")
	msgNothingToDiscard   = text.Define(
		"{0} holds {1} and the limit is {2}, so nothing is discarded.",
		"{0}の手札は{1}枚で上限は{2}枚なので、捨てることはできません。")
	msgDiscardNotYet = text.Define("The discard comes in the end phase, once both players have passed.", "手札を捨てるのは、エンドフェイズに両者がパスした後です。")
	msgWrongDiscard  = text.Define(
		"{0} holds {1} and the limit is {2}, so exactly {3} must go, not {4}.",
		"{0}の手札は{1}枚で上限は{2}枚なので、捨てるのは{4}枚ではなくちょうど{3}枚です。")
)
