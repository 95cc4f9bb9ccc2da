package gates

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// discard is the move `discard CARD...`.
type discard struct {
	actor
	cards []run
}

// excess is how far the turn player's hand is over the limit.
func (t *table) excess() int { return t.players[t.active()].hand - t.Options.Number(optionHandLimit) }

func (t *table) parseDiscard(line *words.Line) (core.Move, error) {
	if line.Done() {
		return nil, line.Missing(msgCardsToDiscard)
	}
	cards, err := readRuns(line, func() (*card, error) { return t.readDeclared(line) })
	return &discard{t.actorIn(phaseEnd, line), cards}, err
}

func (m *discard) Imply(r *core.Report) (bool, error) {
	t := m.table
	arrived := t.step == stepClosing || t.phase == phaseEnd && t.calm() && t.excess() <= 0
	return m.seat == t.active() && !arrived && t.takeOneUsual(r), nil
}

func (m *discard) Make(r *core.Report) error {
	t := m.table
	if err := m.check(); err != nil {
		return err
	}
	m.act()
	for _, discarded := range m.cards {
		t.bury(m.seat, discarded.card, discarded.count)
	}
	count := t.excess()
	m.player().hand -= count
	message := msgDiscards.With(m.name(), text.And(m.cards...), text.Num(m.player().hand))
	r.Tell("discard", ruleEndDiscard, m.seat, message, runNames(m.cards)...).Count = count
	if t.ending {
		t.finishTurn(r)
	} else {
		t.ending = true
	}
	return nil
}

func (m *discard) check() error {
	t := m.table
	if m.seat != t.active() {
		return core.Refuse(ruleTurnOrder, msgOnlyActiveDiscards.With(t.Seats[t.active()])).Also(ruleEndDiscard)
	}
	hand, limit := text.Num(m.player().hand), text.Num(t.Options.Number(optionHandLimit))
	if refusal := t.blockedByWaiting(); refusal != nil && t.step != stepClosing {
		return refusal.Also(ruleEndDiscard)
	}
	switch named := countRuns(m.cards); {
	case t.excess() <= 0:
		return core.Refuse(ruleEndDiscard, msgNothingToDiscard.With(m.name(), hand, limit))
	case t.step != stepClosing:
		return core.Refuse(ruleEndDiscard, msgDiscardNotYet).Also(ruleTurnPhases, ruleEndOrder).Instead(msgLeaveOutNow)
	case named != t.excess():
		return core.Refuse(ruleEndDiscard, msgWrongDiscard.With(m.name(), hand, limit, text.Num(t.excess()), text.Num(named)))
	}
	return nil
}

func (m *discard) Spell() string { return verbDiscard.Name + spellRuns(m.cards) }
