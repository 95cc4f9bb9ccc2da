package rules

import (
	"cmp"
	"slices"

	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbTarget = Vocabulary.Verb("target", "攻撃対象 攻撃先 狙う ねらう ターゲット", words.Verb{
	Usages: []words.Usage{words.NewUsage(formTarget, helpTarget, givenField+"\nattack Lancer", "target Ben", "攻撃対象 Ben")},
})

// chooseTarget is the move `target TARGET`.
type chooseTarget struct {
	Actor
	target reference
}

// attacked is what may be attacked.
const attacked = `({target} [in [{your}] {row} [row]] | {target=player} {direct} | [{your}] {direct})`

var (
	slotDirect = &talk.Slot{Name: "direct", Terms: []*words.Term{termDirect}}
	saysTarget = &talk.Move{Verb: verbTarget, Slots: []*talk.Slot{slotTarget, slotDirect, slotRow}, Terse: `target ({target}|{direct})`, Says: `
		aim attack at ` + attacked + `
		[attack] target [at|be] ` + attacked + `
		(攻撃対象|攻撃先|攻撃 の 対象) [が] ` + attacked + ` [に|で]
		` + attacked + ` を; (攻撃対象 に [選ぶ]|狙う)`,
		Answers: `
		[attack|go|choose] [at|for] ` + attacked + `
		` + attacked + ` を/に/で; [攻撃|選ぶ|対象 [に] [取る]]
		対象 が ` + attacked + ` [に|で]`,
		Extras: `[{direct}]`,
	}
)

func (t *Table) targetWaits() bool {
	return t.Step == StepChooseTarget || t.Step == StepAttacker && t.Fight.Target.Kind == 0 && !t.aimWaits()
}

func readChooseTarget(t *Table, said *talk.Said) (_ core.Move, err error) {
	m := &chooseTarget{Actor: t.Actor(kit.Speaker(said, t.attacker()))}
	m.target, err = m.readAttacked(said)
	return m, err
}

func (m *chooseTarget) Imply(r *core.Report) (bool, error) {
	t := m.Table
	if m.Seat != t.attacker() || t.Step != StepAttacker {
		return false, nil
	}
	t.Fight.Target = Target{} // this line replaces any target that was only intended
	return t.takeOneUsual(r), nil
}

func (m *chooseTarget) Make(r *core.Report) (err error) {
	t := m.Table
	if refusal := m.checkTurn(); refusal != nil && m.Seat != t.attacker() {
		return refusal
	}
	switch refusal := t.BlockedByChoice(); {
	case t.Step == StepChooseTarget && m.Seat == t.attacker():
	case refusal != nil:
		return refusal.Also(ruleAttackTarget)
	case t.Step == StepAttacker:
		return core.Refuse(ruleBattleSteps, msgAttackerStepGoesOn).Also(ruleAttackTarget, ruleStack).Instead(msgLeaveOutNow)
	case t.Attacking() && !t.present(t.Fight.Attacker):
		return core.Refuse(ruleAttackTarget, msgAttackerGone.With(t.NameOf(t.Fight.Attacker))).Also(ruleDamageEdges, ruleBattleSteps)
	case t.Attacking():
		return core.Refuse(ruleAttackTarget, msgTargetIsFixed.With(t.NameOf(t.Fight.Target))).Also(ruleBattleSteps)
	default:
		return core.Refuse(ruleAttackTarget, msgNoAttacker).Also(ruleBattleSteps, RuleAttackDeclare)
	}
	if t.Fight.Target, err = m.checkTarget(r, m.target); err != nil {
		return err
	}
	t.declareTarget(r)
	return nil
}

func (m *chooseTarget) Spell() string {
	return verbTarget.Name + " " + m.Table.spellReference(m.target, m.Seat)
}

func (a Actor) readAttacked(said *talk.Said) (reference, error) {
	if target := said.One(slotTarget); target != nil && target.Place == nil {
		target.Place = said.Term(slotRow)
	}
	return a.readTarget(said, kit.Other(a.Seat))
}

func (a Actor) checkTarget(r *core.Report, ref reference) (Target, error) {
	t := a.Table
	aim, err := t.resolve(ref, ruleAttackTarget)
	switch {
	case err != nil && ref.seat == words.Nobody && t.Nth(a.Seat, ref.label.Card, ref.label.N) != nil && ref.seen == 0:
		own := fullName{a.Name(), ref.label}
		return aim, core.Refuse(ruleAttackTarget, text.Sentences(msgOwnSide.With(own), text.Text(msgOneAttacker))).Also(ruleBattleSteps).Instead(t.openTargets())
	case err != nil:
		return aim, err
	case aim.Seat == a.Seat:
		return aim, core.Refuse(ruleAttackTarget, msgOwnSide.With(t.NameOf(aim))).Instead(t.openTargets())
	case aim.Kind == anAlter:
		return aim, core.Refuse(ruleZonesKinds, msgAlterNotAttacked.With(t.NameOf(aim))).Also(ruleAttackTarget).Instead(t.openTargets())
	case !t.guarded(aim):
	case aim.Kind == APlayer && !r.Waives(ruleAttackPlayer):
		return aim, core.Refuse(ruleAttackPlayer, msgPlayerGuarded.With(t.NameOf(aim), t.guard(aim.Seat).Label())).Also(ruleAttackFront).Instead(t.pastTheGuard())
	case aim.Kind != APlayer && !r.Waives(ruleAttackFront):
		return aim, core.Refuse(ruleAttackFront, msgBackRowGuarded.With(t.NameOf(aim), t.guard(aim.Seat).Label())).Instead(t.pastTheGuard())
	}
	return aim, r.Enforce(t.objectionTo(t.Find(t.Fight.Attacker.ID), aim))
}

// Piece implements kit.Carded.
func (m *chooseTarget) Piece() kit.Piece { return m.Table.Find(m.Table.Fight.Attacker.ID).Piece() }

// objectionTo is what a clause has against that target for that attacker, or nil.
func (t *Table) objectionTo(attacker *Permanent, aim Target) *core.Refusal {
	if attacker == nil || !t.HasClauses() {
		return nil
	}
	deeds := attacker.against(aim)
	return cmp.Or(kit.Objection(t, deeds[0]), kit.Objection(t, deeds[1]))
}

func (t *Table) isOpenTo(attacker *Permanent, aim Target) bool {
	return (!t.guarded(aim) || t.passesGuard(attacker, aim)) && t.objectionTo(attacker, aim) == nil
}

func (t *Table) passesGuard(attacker *Permanent, aim Target) bool {
	if aim.Kind == APlayer {
		return kit.Waived(t, ruleAttackPlayer, kit.Other(aim.Seat), attacker.Piece())
	}
	return kit.Waived(t, ruleAttackFront, kit.Other(aim.Seat), attacker.Piece())
}

// guard is a risen creature in a player's front row, or nil.
func (t *Table) guard(seat int) *Permanent {
	for i := range t.Field {
		if p := &t.Field[i]; p.Owner == seat && p.place == Front && !p.Tumbled {
			return p
		}
	}
	return nil
}

func (t *Table) guarded(aim Target) bool { return t.behindGuard(aim) && t.guard(aim.Seat) != nil }

// behindGuard reports whether a guard, if its side has one, would shield a target.
func (t *Table) behindGuard(aim Target) bool {
	if aim.Kind == APlayer {
		return t.Options.Is(optionGuard, choicePlayer)
	}
	return t.Find(aim.ID).place == Back
}

// AttackTargets lists what the attack under way could go to.
func (t *Table) AttackTargets() []Target { return t.TargetsFor(t.Find(t.Fight.Attacker.ID)) }

// TargetsFor lists what a creature could attack, or with nil a plain one of the attacking player's.
func (t *Table) TargetsFor(attacker *Permanent) (open []Target) {
	seat := kit.Other(t.attacker())
	if attacker != nil {
		seat = kit.Other(attacker.Owner)
	}
	hasGuard := t.guard(seat) != nil
	offer := func(aim Target) {
		if (!hasGuard || !t.behindGuard(aim) || t.passesGuard(attacker, aim)) && t.objectionTo(attacker, aim) == nil {
			open = append(open, aim)
		}
	}
	offer(playerTarget(seat))
	for i := range t.Field {
		if p := &t.Field[i]; p.Owner == seat && p.IsCreature() {
			offer(p.Target())
		}
	}
	return open
}

func (t *Table) howToTarget() text.Text {
	return msgTypeOneOf.With(t.listTargets(t.AttackTargets(), "target ", t.attacker()))
}

func (t *Table) openTargets() text.Text {
	return msgOpenTargets.With(t.listTargets(t.AttackTargets(), "", t.attacker()))
}

// pastTheGuard adds that an attacker's own trigger might yet remove the guard.
func (t *Table) pastTheGuard() text.Text {
	c := t.Fight.Attacker.Card
	if t.Attacking() || !slices.ContainsFunc(slices.Concat(c.Triggers(onAttack), c.Triggers(onFight)), (*clause.Clause).TakesTarget) {
		return t.openTargets()
	}
	attacker := t.Find(t.Fight.Attacker.ID).Label()
	return text.Sentences(t.openTargets(), msgTriggerFirst.With(attacker, t.say("attack "+attacker.Spell(), c)))
}

var (
	formTarget            = text.Define("target TARGET", "攻撃対象 名前")
	helpTarget            = text.Define("Choose what that attacker attacks.", "その攻撃の対象を選びます。")
	msgAttackerStepGoesOn = text.Define("The attacker step lasts until both players have passed.", "両者がパスするまでは、攻撃クリーチャー宣言ステップが続きます。")
	msgAttackerGone       = text.Define(
		"{0} is off the field by then, so the attack has no target to choose.",
		"その時には{0}が場を離れているため、攻撃対象は選びません。")
	msgTargetIsFixed = text.Define("The attack is on {0}, and its target cannot be changed.", "攻撃対象はすでに{0}に決まっており、変更できません。")
	msgNoAttacker    = text.Define(
		"No attacker is waiting for a target. An attack starts with “attack CREATURE”.",
		"攻撃対象を待っているクリーチャーはいません。攻撃は「攻撃 クリーチャー名」で始めます。")
	msgOwnSide          = text.Define("{0} is on the attacker's own side.", "{0}は攻撃側なので、攻撃対象にできません。")
	msgOneAttacker      = text.Define("Creatures attack one at a time.", "攻撃は1体ずつ行います。")
	msgAlterNotAttacked = text.Define("{0} is an alter, and cannot be attacked.", "{0}はオルターなので、攻撃対象にできません。")
	msgPlayerGuarded    = text.Define(
		"Under guard=player, {0} is safe while {1} stands risen in the front row.",
		"guard=player では、前衛の{1}がライズ状態の間は{0}を攻撃できません。")
	msgBackRowGuarded = text.Define(
		"{0} is in the back row, and is safe while {1} stands risen in the front row.",
		"{0}は後衛にいます。前衛の{1}がライズ状態の間は攻撃できません。")
	msgOpenTargets  = text.Define("The target could be {0}.", "攻撃できるのは{0}です。")
	msgTriggerFirst = text.Define(
		"If the trigger of {0} is to clear the way, type “{1}” alone, and name the target afterwards.",
		"{0}の能力で前衛を崩すなら、「{1}」だけを入力し、攻撃対象は後から選んでください。")
)
