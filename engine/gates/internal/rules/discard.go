package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbDiscard = Vocabulary.Verb("discard", "捨てる すてる 捨て札 ディスカード 墓地へ送る 墓地に送る", words.Verb{
	Usages: []words.Usage{words.NewUsage(formDiscard, helpDiscard, "cards starter\nset Aki hand 9\nend", "discard Pup Spark", "子犬と火花を捨てる")},
})

// discard is the move `discard CARD...`.
type discard struct {
	Actor
	cards Runs
}

// Excess is how far the turn player's hand is over the limit.
func (t *Table) Excess() int { return t.Players[t.Active].Hand - t.Options.Number(optionHandLimit) }

func readDiscard(t *Table, line *words.Line) (core.Move, error) {
	if line.Done() {
		return nil, line.Missing(msgCardsToDiscard)
	}
	cards, err := kit.ReadRuns(line, func() (*Card, error) { return t.readDeclared(line) })
	return &discard{t.actorIn(phaseEnd, line), cards}, err
}

func (m *discard) Imply(r *core.Report) (bool, error) {
	t := m.Table
	arrived := t.Step == StepClosing || t.Phase == phaseEnd && t.NothingWaits() && t.Excess() <= 0
	return m.HasTurn() && !arrived && t.takeOneUsual(r), nil
}

func (m *discard) Make(r *core.Report) error {
	t := m.Table
	if err := m.check(); err != nil {
		return err
	}
	m.act()
	for _, discarded := range m.cards {
		t.bury(m.Seat, discarded.Card, discarded.Count)
	}
	count := t.Excess()
	m.Own().Hand -= count
	message := msgDiscards.With(m.Name(), text.And(m.cards...), text.Num(m.Own().Hand))
	r.Tell("discard", ruleEndDiscard, m.Seat, message, m.cards.Names()...).Count = count
	if t.TurnEnded {
		t.finishTurn(r)
	} else {
		t.TurnEnded = true
	}
	return nil
}

func (m *discard) check() error {
	t := m.Table
	if !m.HasTurn() {
		return core.Refuse(ruleTurnOrder, msgOnlyActiveDiscards.With(t.Seats[t.Active])).Also(ruleEndDiscard)
	}
	hand, limit := text.Num(m.Own().Hand), text.Num(t.Options.Number(optionHandLimit))
	if refusal := t.blockedByWaiting(); refusal != nil && t.Step != StepClosing {
		return refusal.Also(ruleEndDiscard)
	}
	switch named := m.cards.Count(); {
	case t.Excess() <= 0:
		return core.Refuse(ruleEndDiscard, msgNothingToDiscard.With(m.Name(), hand, limit))
	case t.Step != StepClosing:
		return core.Refuse(ruleEndDiscard, msgDiscardNotYet).Also(ruleTurnPhases, ruleEndOrder).Instead(msgLeaveOutNow)
	case named != t.Excess():
		return core.Refuse(ruleEndDiscard, msgWrongDiscard.With(m.Name(), hand, limit, text.Num(t.Excess()), text.Num(named)))
	}
	return nil
}

func (m *discard) Spell() string { return verbDiscard.Name + " " + m.cards.Spell() }

var (
	formDiscard           = text.Define("discard CARD…", "捨てる カード…")
	helpDiscard           = text.Define("Discard down to the hand limit.", "手札を上限まで捨てます。")
	msgCardsToDiscard     = text.Define("the names of the cards to discard", "捨てるカードの名前")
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
