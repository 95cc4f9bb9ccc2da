package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// step is a part of one player's main phase. They come in this order.
type step uint8

const (
	StepGather step = iota
	StepSell
	stepCraft
)

// In implements text.Text.
func (s step) In(lang text.Lang) string {
	return [...]text.Text{msgStepGather, msgStepSell, msgStepCraft}[s].In(lang)
}

// mainMove is what the moves of the main phase share.
type mainMove struct{ Actor }

// Imply settles a waiting battle only if a main phase would follow it.
func (m mainMove) Imply(r *core.Report) (bool, error) {
	if m.Table.Battle == nil || m.Table.Phase == phaseBattle && m.Table.AttackerAfterBattle() != words.Nobody {
		return false, nil
	}
	return m.Table.TakeUsual(r)
}

// checkPhase refuses a move outside the main phase. The move's own rules of timing come first.
func (t *Table) checkPhase(timing ...core.RuleID) *core.Refusal {
	switch t.Phase {
	case PhaseSetup:
		return t.stillSettingUp().Also(timing...)
	case phaseBattle:
		rules := append(append([]core.RuleID{}, timing...), RulePhases, ruleTogether)
		return core.Refuse(rules[0], msgMainIsOver.With(text.Num(t.Turn))).Also(rules[1:]...).Instead(t.Pending())
	}
	return nil
}

// cannotAct is the refusal for a player who is not in play at all, or nil.
func (m mainMove) cannotAct(timing ...core.RuleID) *core.Refusal {
	switch t := m.Table; {
	case t.IsOut(m.Seat):
		return t.refuseOut(m.Seat)
	case t.Phase == PhaseSetup:
		return t.checkPhase(timing...)
	}
	return m.Table.checkSeated(m.Seat)
}

// untimely is the refusal for a player whose main phase is over, or nil.
func (m mainMove) untimely(timing ...core.RuleID) *core.Refusal {
	if refusal := m.Table.checkPhase(timing...); refusal != nil || !m.Own().Ended {
		return refusal
	}
	return core.Refuse(ruleTogether, msgHasEnded.With(m.Name())).Also(timing...).Instead(msgWaitingToEnd.With(m.Table.Seats.At(m.Table.Waiting())))
}

// begin checks that the player may act in the main phase now.
func (m mainMove) begin(r *core.Report, timing ...core.RuleID) error {
	if refusal := m.cannotAct(timing...); refusal != nil {
		return refusal
	}
	m.Own().acted = true
	return r.Enforce(m.untimely(timing...))
}

// beginStep is begin for the moves that have a place in the order of steps.
func (m mainMove) beginStep(r *core.Report, s step) error {
	if err := m.begin(r); err != nil {
		return err
	}
	p := m.Own()
	if p.Step > s && !r.Waives(RuleMainOrder) {
		return core.Refuse(RuleMainOrder, msgStepPassed.With(m.Name(), p.Step, s)).Instead(msgUndoOrWait)
	}
	p.Step = max(p.Step, s)
	return nil
}

// pay spends cards in the main phase.
func (m mainMove) pay(r *core.Report, cards Pile) error {
	if len(cards) > 0 {
		r.Cite(ruleReturn)
	}
	return m.Table.spend(r, m.Seat, cards, nil)
}

var (
	msgStepGather = text.Define("gathering", "採取・採掘")
	msgStepSell   = text.Define("selling", "売却")
	msgStepCraft  = text.Define("crafting", "購入・製造")
	msgMainIsOver = text.Define("The main phase of turn {0} is over, and the battles are not.", "第{0}ターンのメインフェイズは終わり、いまはバトルフェイズです。")
	msgHasEnded   = text.Define("{0} has ended the main phase, and can do no more in it.", "{0}はターンエンドを宣言したので、このメインフェイズではもう行動できません。")
	msgStepPassed = text.Define("{0} has gone on to {1}, so it is too late for {2}. The order is gather, sell, then buy and craft.", "{0}はすでに{1}に進んでいるので、{2}には戻れません。順番は採取・採掘→売却→購入・製造です。")
	msgUndoOrWait = text.Define("It can be done next turn, or now with “allow” if the table agrees.", "次のターンに行うか、全員が認めるなら「許可」と入力してください。")
)
