package gates

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// decision is what the game is waiting for.
type decision uint8

const (
	decidePriority decision = iota // usual answer: pass
	decideOrder                    // usual answer: oldest card first
	decideAim
	decideAttackTarget
	decideDiscard
	decideNothing // the discard is behind, and only handing the turn over is left
)

// decision says what is waited for, and from whom.
func (t *table) decision() (decision, int) {
	if at := t.undecided(); at >= 0 {
		if t.stack[at].unordered {
			return decideOrder, t.stack[at].seat()
		}
		return decideAim, t.stack[at].seat()
	}
	switch {
	case t.step == stepChooseTarget:
		return decideAttackTarget, t.Active
	case t.step != stepClosing:
		return decidePriority, t.priority
	case t.excess() > 0:
		return decideDiscard, t.Active
	}
	return decideNothing, t.Active
}

// needsAnswer reports whether the decision has no usual answer.
func (d decision) needsAnswer() bool {
	return d == decideAim || d == decideAttackTarget || d == decideDiscard
}

// Waiting implements core.Table.
func (t *table) Waiting() []int {
	_, seat := t.decision()
	return []int{seat}
}

func (t *table) givePriority(seat int) { t.priority, t.passed = seat, false }

// pass passes priority once. The second pass in a row resolves the top of the stack, or ends the step.
func (t *table) pass(r *core.Report) {
	if !t.passed {
		t.priority, t.passed = kit.Other(t.priority), true
		return
	}
	t.givePriority(t.Active)
	switch {
	case len(t.stack) > 0:
		t.resolveTop(r)
	case t.attacking():
		t.nextStep(r)
	default:
		t.nextPhase(r)
	}
}

// takeOneUsual takes the usual answer to what is waited for, and reports whether there is one.
func (t *table) takeOneUsual(r *core.Report) bool {
	switch waited, seat := t.decision(); {
	case waited.needsAnswer():
		return false
	case waited == decideOrder:
		t.keepOrder(seat, r)
	case waited == decideNothing:
		t.finishTurn(r)
	case t.passed && t.nothingWaits() && t.Phase == phaseEnd && !t.turnEnded && t.excess() <= 0:
		return false // that pass would hand the turn over
	default:
		if t.passed && !t.nothingWaits() && !slices.ContainsFunc(r.Events, func(e core.Event) bool { return e.Type == "pass" }) {
			r.Tell("pass", ruleStack, words.Nobody, msgNobodyResponds)
		}
		t.pass(r)
	}
	return true
}

// HasUsual implements core.Table.
func (t *table) HasUsual() bool {
	waited, _ := t.decision()
	return !t.Over() && !waited.needsAnswer() && (!t.nothingWaits() || t.turnEnded || t.Phase == phaseKeep)
}

// TakeUsual implements core.Table. Where it carries `end` on, it stops as `end` does for a keep ability.
func (t *table) TakeUsual(r *core.Report) (bool, error) {
	took, turn := t.HasUsual(), t.Turn
	err := t.runWhile(r, func() bool { return t.HasUsual() && t.Turn == turn })
	if took && len(r.Events) == 0 {
		r.Tell("pass", ruleStack, words.Nobody, msgNobodyResponds)
	}
	return took, err
}

// runWhile takes usual answers for as long as the condition holds, and there are any.
func (t *table) runWhile(r *core.Report, holds func() bool) error {
	for !t.Over() && holds() && t.takeOneUsual(r) {
		if err := r.Work(); err != nil {
			return err
		}
	}
	return nil
}

var msgNobodyResponds = text.Define("Nobody responds.", "どちらも対応しません。")
