package ochanoma

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// step is a part of one player's main phase. They come in this order.
type step uint8

const (
	stepGather step = iota
	stepSell
	stepCraft
)

// In implements text.Text.
func (s step) In(lang text.Lang) string {
	return [...]text.Text{msgStepGather, msgStepSell, msgStepCraft}[s].In(lang)
}

// mainMove is what the moves of the main phase share.
type mainMove struct{ actor }

// Imply settles a waiting battle only if the next turn's main phase would follow it.
func (m mainMove) Imply(r *core.Report) (bool, error) {
	if m.battle == nil || m.attackerAfterBattle() != words.Nobody {
		return false, nil
	}
	return m.TakeUsual(r)
}

// checkPhase refuses a move outside the main phase. The move's own rules of timing come first.
func (t *table) checkPhase(timing ...core.RuleID) *core.Refusal {
	switch t.phase {
	case termSetup:
		return t.stillSettingUp().Also(timing...)
	case termBattle:
		rules := append(append([]core.RuleID{}, timing...), rulePhases, ruleTogether)
		return core.Refuse(rules[0], msgMainIsOver.With(text.Num(t.turn))).Also(rules[1:]...).Instead(t.Pending())
	}
	return nil
}

// begin checks that the player may act in the main phase now.
func (m mainMove) begin(timing ...core.RuleID) error {
	p := m.self()
	if p.out {
		return m.isOut(m.seat)
	}
	if refusal := m.checkPhase(timing...); refusal != nil {
		return refusal
	}
	if p.ended {
		return core.Refuse(ruleTogether, msgHasEnded.With(m.name())).Also(timing...).Instead(msgWaitingToEnd.With(m.names(m.Waiting())))
	}
	p.acted = true
	return nil
}

// beginStep is begin for the moves that have a place in the order of steps.
func (m mainMove) beginStep(s step) error {
	if err := m.begin(); err != nil {
		return err
	}
	p := m.self()
	if p.step > s {
		return core.Refuse(ruleMainOrder, msgStepPassed.With(m.name(), p.step, s)).Instead(msgUndoOrWait)
	}
	p.step = s
	return nil
}

// pay spends cards in the main phase.
func (m mainMove) pay(r *core.Report, cards pile) error {
	if len(cards) > 0 {
		r.Cite(ruleReturn)
	}
	return m.spend(m.seat, cards, nil)
}

// end is one player, or all, being done with the main phase.
type end struct{ mainMove }

func (m *end) Make(r *core.Report) error {
	if m.seat == words.Everyone {
		return m.endAll(r)
	}
	r.Idle = !m.self().acted
	if err := m.begin(); err != nil {
		return err
	}
	m.self().ended = true
	message := msgEnds.With(m.name())
	if waiting := m.Waiting(); len(waiting) > 0 {
		message = text.Sentences(message, msgWaitingToEnd.With(m.names(waiting)))
	}
	r.Tell("end", ruleTogether, m.seat, message)
	m.moveOn(r)
	return nil
}

func (m *end) endAll(r *core.Report) error {
	if refusal := m.checkPhase(); refusal != nil {
		return refusal
	}
	r.Idle = m.firstWho(func(p *player) bool { return p.acted }) == words.Nobody
	waiting := m.Waiting()
	for _, seat := range waiting {
		m.players[seat].ended = true
	}
	r.Tell("end", ruleTogether, words.Nobody, msgAllEnd.With(m.names(waiting)))
	m.moveOn(r)
	return nil
}

func (m *end) Spell() string { return "end" }
