package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Decision is what the game is waiting for.
type Decision uint8

const (
	DecidePriority Decision = iota // usual answer: pass
	DecideOrder                    // usual answer: oldest card first
	DecideAim
	DecideAttackTarget
	DecideDiscard
	DecideOwed    // a discard that an effect calls for
	DecideNothing // the discard is behind, and only handing the turn over is left
)

// Decision says what is waited for, and from whom.
func (t *Table) Decision() (Decision, int) {
	if debt := t.Owed(words.Nobody); debt != nil {
		return DecideOwed, debt.Seat
	}
	if at := t.Undecided(); at >= 0 {
		if t.Stack[at].unordered {
			return DecideOrder, t.Stack[at].Seat()
		}
		return DecideAim, t.Stack[at].Seat()
	}
	switch {
	case t.Step == StepChooseTarget:
		return DecideAttackTarget, t.attacker()
	case t.Step != StepClosing:
		return DecidePriority, t.priority
	case t.Excess() > 0:
		return DecideDiscard, t.Active
	}
	return DecideNothing, t.Active
}

// NeedsAnswer reports whether the decision has no usual answer.
func (d Decision) NeedsAnswer() bool {
	return d == DecideAim || d == DecideAttackTarget || d == DecideDiscard || d == DecideOwed
}

// Waiting implements core.Table.
func (t *Table) Waiting() []int {
	_, seat := t.Decision()
	return []int{seat}
}

func (t *Table) givePriority(seat int) { t.priority, t.Passed = seat, false }

// openForResponses gives priority after something was put on the stack, even in a step that had none.
func (t *Table) openForResponses(seat int) {
	switch t.givePriority(seat); t.Step {
	case StepChooseTarget:
		t.Step = StepAttacker
	case StepClosing:
		t.Step = stepOpen
	}
}

// pass passes priority once. The second pass in a row resolves the top of the stack, or ends the step.
func (t *Table) pass(r *core.Report) {
	if !t.Passed {
		t.priority, t.Passed = kit.Other(t.priority), true
		return
	}
	t.givePriority(t.Active)
	switch {
	case len(t.Stack) > 0:
		t.resolveTop(r)
	case t.Attacking():
		t.nextStep(r)
	default:
		t.nextPhase(r)
	}
}

// takeOneUsual takes the usual answer to what is waited for, and reports whether there is one.
func (t *Table) takeOneUsual(r *core.Report) bool {
	switch waited, seat := t.Decision(); {
	case waited.NeedsAnswer(), r.Enforce(r.Pause) != nil:
		return false
	case waited == DecideOrder:
		t.keepOrder(seat, r)
	case waited == DecideNothing:
		t.finishTurn(r)
	case t.Passed && t.NothingWaits() && t.Phase == phaseEnd && !t.TurnEnded && t.Excess() <= 0:
		return false // that pass would hand the turn over
	default:
		if t.Passed && !t.NothingWaits() && !r.Told("pass") {
			r.Tell("pass", ruleStack, words.Nobody, msgNobodyResponds)
		}
		t.pass(r)
	}
	return true
}

// HasUsual implements core.Table.
func (t *Table) HasUsual() bool {
	waited, _ := t.Decision()
	return !t.Over() && !waited.NeedsAnswer() && (!t.NothingWaits() || t.TurnEnded || t.Phase == PhaseKeep)
}

// TakeUsual implements core.Table. Where it carries `end` on, it stops as `end` does for a keep ability.
func (t *Table) TakeUsual(r *core.Report) (bool, error) {
	took, turn := t.HasUsual(), t.Turn
	err := t.RunWhile(r, func() bool { return t.HasUsual() && t.Turn == turn })
	if took && len(r.Events) == 0 {
		r.Tell("pass", ruleStack, words.Nobody, msgNobodyResponds)
	}
	return took, err
}

// RunWhile takes usual answers for as long as the condition holds, and there are any.
func (t *Table) RunWhile(r *core.Report, holds func() bool) error {
	for !t.Over() && holds() && t.takeOneUsual(r) {
		if err := r.Work(); err != nil {
			return err
		}
	}
	return nil
}

var msgNobodyResponds = core.Routine(text.Define("Nobody responds.", "どちらも対応しません。"))
