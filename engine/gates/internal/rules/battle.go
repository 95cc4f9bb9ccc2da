package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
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
	case t.present(intended) && t.isOpenTo(t.Find(t.Fight.Attacker.ID), intended):
		t.declareTarget(r)
	case t.HasClauses() && len(t.AttackTargets()) == 0:
		t.Fight.Target = Target{}
		r.Tell("no-damage", ruleForbid, t.attacker(), msgNothingToAttack.With(t.NameOf(t.Fight.Attacker)))
		t.attackEndStep(r)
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
	attacker, aim := t.Find(t.Fight.Attacker.ID), t.Fight.Target
	if aim.Kind == APlayer {
		r.Cite(ruleAttackPlayer)
	} else if t.Find(aim.ID).place == Back {
		r.Cite(ruleAttackFront)
	}
	for _, d := range attacker.against(aim) {
		kit.Count(t, d)
		t.raiseAttack(r, d)
	}
	t.settle(0, r)
}

// against is the deeds of aiming an attack.
func (p *Permanent) against(aim Target) [2]kit.Deed {
	return [2]kit.Deed{p.attacking(kit.Aimed, aim), {Event: onAttacked, Seat: aim.Seat, Card: aim.Piece(), Foe: p.Piece()}}
}

func (t *Table) attackEndStep(r *core.Report) {
	t.Step = StepAttackEnd
	fighters := [2]Target{t.Fight.Attacker, t.Fight.Target}
	for i, fighter := range fighters {
		if p := t.Find(fighter.ID); p != nil {
			t.raise(r, kit.Deed{Event: onFightEnd, Seat: p.Owner, Card: p.Piece(), Foe: fighters[1-i].Piece()})
		}
	}
	t.settle(0, r)
}

var (
	msgDeclaresTarget  = text.Define("{0} attacks {1}.", "{0}が{1}を攻撃します。")
	msgNothingToAttack = text.Define("Nothing is left that {0} may attack.", "{0}が攻撃できる相手がいません。")
)
