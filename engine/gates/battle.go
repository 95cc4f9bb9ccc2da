package gates

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/text"
)

// nextStep follows two passes over an empty stack during an attack.
func (t *table) nextStep(r *core.Report) {
	switch t.step {
	case stepAttacker:
		t.leaveAttackerStep(r)
	case stepDefender:
		t.step = stepDamage
		t.dealFightDamage(r)
		t.settle(0, r)
	case stepDamage:
		t.attackEndStep(r)
	default:
		t.step, t.fight = stepOpen, fight{}
	}
}

func (t *table) leaveAttackerStep(r *core.Report) {
	switch intended := t.fight.target; {
	case !t.present(t.fight.attacker):
		t.fight.target = target{}
		t.tellNoDamage(t.fight.attacker, r)
		t.attackEndStep(r)
	case t.present(intended) && !t.guarded(intended):
		t.declareTarget(r)
	default:
		t.step, t.fight.target = stepChooseTarget, target{}
	}
}

func (t *table) declareTarget(r *core.Report) {
	attacker := t.fight.attacker
	message := msgDeclaresTarget.With(t.nameOf(attacker), t.nameOf(t.fight.target))
	r.Tell("target", ruleAttackTarget, attacker.seat, message, attacker.card.Name)
	t.defenderStep(r)
}

func (t *table) defenderStep(r *core.Report) {
	t.step = stepDefender
	t.givePriority(t.Active)
	r.Cite(ruleAttackTarget)
	aim := t.fight.target
	if aim.kind == aPlayer {
		r.Cite(ruleAttackPlayer)
		return
	}
	if t.find(aim.id).zone == back {
		r.Cite(ruleAttackFront)
	}
	t.trigger(aim, onDefend, onFight)
	t.settle(0, r)
}

func (t *table) attackEndStep(r *core.Report) {
	t.step = stepAttackEnd
	for _, fighter := range []target{t.fight.attacker, t.fight.target} {
		if t.find(fighter.id) != nil {
			t.trigger(fighter, onFightEnd)
		}
	}
	t.settle(0, r)
}

var msgDeclaresTarget = text.Define("{0} attacks {1}.", "{0}が{1}を攻撃します。")
