package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/text"
)

// nextStep follows two passes over an empty stack during an attack.
func (t *Table) nextStep(r *core.Report) {
	switch t.Step {
	case StepAttacker:
		t.leaveAttackerStep(r)
	case StepDefender:
		t.Step = StepDamage
		t.dealFightDamage(r)
		t.settle(0, r)
	case StepDamage:
		t.attackEndStep(r)
	default:
		t.Step, t.Fight = stepOpen, fight{}
	}
}

func (t *Table) leaveAttackerStep(r *core.Report) {
	switch intended := t.Fight.Target; {
	case !t.present(t.Fight.Attacker):
		t.Fight.Target = Target{}
		t.tellNoDamage(t.Fight.Attacker, r)
		t.attackEndStep(r)
	case t.present(intended) && !t.guarded(intended):
		t.declareTarget(r)
	default:
		t.Step, t.Fight.Target = StepChooseTarget, Target{}
	}
}

func (t *Table) declareTarget(r *core.Report) {
	attacker := t.Fight.Attacker
	message := msgDeclaresTarget.With(t.NameOf(attacker), t.NameOf(t.Fight.Target))
	r.Tell("target", ruleAttackTarget, attacker.Seat, message, attacker.Card.Name)
	t.defenderStep(r)
}

func (t *Table) defenderStep(r *core.Report) {
	t.Step = StepDefender
	t.givePriority(t.Active)
	r.Cite(ruleAttackTarget)
	aim := t.Fight.Target
	if aim.Kind == APlayer {
		r.Cite(ruleAttackPlayer)
		return
	}
	if t.Find(aim.ID).place == Back {
		r.Cite(ruleAttackFront)
	}
	t.trigger(aim, onDefend, onFight)
	t.settle(0, r)
}

func (t *Table) attackEndStep(r *core.Report) {
	t.Step = StepAttackEnd
	for _, fighter := range []Target{t.Fight.Attacker, t.Fight.Target} {
		if t.Find(fighter.ID) != nil {
			t.trigger(fighter, onFightEnd)
		}
	}
	t.settle(0, r)
}

var msgDeclaresTarget = text.Define("{0} attacks {1}.", "{0}が{1}を攻撃します。")
