package gates

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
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
		return decideAttackTarget, t.active()
	case t.step != stepClosing:
		return decidePriority, t.priority
	case t.excess() > 0:
		return decideDiscard, t.active()
	}
	return decideNothing, t.active()
}

// isReal reports whether the decision has no usual answer.
func (d decision) isReal() bool {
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
		t.priority, t.passed = other(t.priority), true
		return
	}
	t.givePriority(t.active())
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
	case waited.isReal():
		return false
	case waited == decideOrder:
		t.keepOrder(seat, r)
	case waited == decideNothing:
		t.finishTurn(r)
	case t.passed && t.calm() && t.phase == phaseEnd && !t.ending && t.excess() <= 0:
		return false // that pass would hand the turn over
	default:
		if t.passed && !t.calm() && !slices.ContainsFunc(r.Events, func(e core.Event) bool { return e.Type == "pass" }) {
			r.Tell("pass", ruleStack, words.Nobody, msgNobodyResponds)
		}
		t.pass(r)
	}
	return true
}

// hasUsual reports whether `ok` has anything to do.
func (t *table) hasUsual() bool {
	waited, _ := t.decision()
	return !t.over() && !waited.isReal() && (!t.calm() || t.ending || t.phase == phaseKeep)
}

// TakeUsual implements core.Table. Where it carries `end` on, it stops as `end` does for a keep ability.
func (t *table) TakeUsual(r *core.Report) (bool, error) {
	took, turn := t.hasUsual(), t.turn
	err := t.runWhile(r, func() bool { return t.hasUsual() && t.turn == turn })
	if took && len(r.Events) == 0 {
		r.Tell("pass", ruleStack, words.Nobody, msgNobodyResponds)
	}
	return took, err
}

// runWhile takes usual answers for as long as the condition holds, and there are any.
func (t *table) runWhile(r *core.Report, holds func() bool) error {
	for !t.over() && holds() && t.takeOneUsual(r) {
		if err := r.Work(); err != nil {
			return err
		}
	}
	return nil
}

// passing is the move `pass`.
type passing struct{ actor }

func (t *table) parsePass(line *words.Line) core.Move {
	if line.Speaker != words.Nobody {
		return &passing{actor{t, line.Speaker}}
	}
	return &passing{actor{t, t.priority}}
}

// Imply never lets the other player's pass alone move the phase on.
func (m *passing) Imply(r *core.Report) (bool, error) {
	if t := m.table; t.calm() && m.seat != t.active() && !t.ending || t.step == stepClosing && m.seat == t.active() {
		return false, nil
	}
	return m.reachPriority(r), nil
}

func (m *passing) Make(r *core.Report) error {
	t := m.table
	waited, seat := t.decision()
	if waited == decidePriority && seat != m.seat && t.calm() && m.seat != t.active() {
		return core.Refuse(ruleTurnOrder, msgCannotMovePhase.With(t.Seats[seat], t.Seats[m.seat])).Also(ruleStack, ruleTurnPhases)
	}
	if waited != decideNothing {
		if err := m.checkPriority(); err != nil {
			return err
		}
	}
	m.act()
	r.Tell("pass", ruleStack, m.seat, msgPasses.With(t.Seats[m.seat]))
	if waited == decideNothing {
		t.finishTurn(r)
		return nil
	}
	if t.passed && t.calm() && t.phase == phaseEnd {
		t.ending = true
	}
	t.pass(r)
	return nil
}

func (*passing) Spell() string { return verbPass.Name }
