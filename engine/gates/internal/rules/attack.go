package rules

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbAttack = Vocabulary.Verb("attack", "攻撃 こうげき アタック 殴る", words.Verb{
	Usages: []words.Usage{
		words.NewUsage(formAttack, helpAttack, givenField, "attack Lancer Sentry", "槍兵で番兵を攻撃"),
		words.NewUsage(formDeclare, helpDeclare, givenField, "attack Lancer", "槍兵で攻撃"),
	},
})

// attack is the move `attack CREATURE [TARGET]`.
type attack struct {
	Actor
	attacker, target reference
	said             *talk.Said
}

var (
	slotAttacker = fieldSlot("attacker", msgTheAttacker, talk.ACard, talk.InPlay, func(m *talk.Meaning) bool { return m.Card.Kind == KindCreature })
	saysAttack   = &talk.Move{Verb: verbAttack, Slots: []*talk.Slot{slotAttacker, slotTarget, slotDirect, slotRow, slotDamage}, Terse: `
		attack {attacker} [,] [[on] ({target}|{direct})]
		attack with {attacker} [on] ({target}|{direct})
		attack ({target}|{direct}) with {attacker}`,
		Says: `
		attack [in] [at|for] [` + attacked + `]; with {attacker}
		{attacker} attack [in] [at|for] [` + attacked + `]
		{attacker=creature} (go [at|for]|at) ` + attacked + `
		{attacker=creature} (destroy|take|target) {target} | (destroy|target) {target} with {attacker=creature}
		attack [at] ` + attacked + `
		(attack|send|use|run|tumble) {attacker} (at|attack [at]) ` + attacked + `
		(use|send|tumble) {attacker} attack
		declare {attacker} as [{my}] attacker | declare attacker [be] {attacker}
		{attacker} で/が; [` + attacked + ` を/に]; 攻撃
		` + attacked + ` を/に; 攻撃
		{attacker=creature} で!; ({target} を (破壊|取る|狙う) | ` + attacked + ` に! [go] | {direct} | go)
		{attacker=creature} pause ` + attacked + ` に!/を! 攻撃
		{attacker} を!; 攻撃 クリーチャー に [選ぶ]
		{attacker} を tumble; [` + attacked + ` を/に]; 攻撃`,
		Extras: `[{direct}]; [for {damage} [damage]]`,
		Supposed: `
		{attacker=creature} meet {target}
		{attacker=creature} 対 {target}
		{attacker=creature} で!; {target} を; やる`,
	}
)

func readAttack(t *Table, said *talk.Said) (_ core.Move, err error) {
	m := &attack{Actor: t.actorIn(PhaseBattle, said), said: said}
	if m.attacker, err = t.refer(said.One(slotAttacker), m.Seat, m.Seat); err != nil {
		return nil, err
	}
	m.target, err = m.readAttacked(said)
	return m, err
}

// onlyAttacker is the one creature that could attack, for a line that names none.
func (m *attack) onlyAttacker() (reference, error) {
	ready := slices.DeleteFunc(m.Table.Owned(m.Seat), func(p *Permanent) bool { return !m.Table.MayAttack(p) })
	if len(ready) != 1 {
		return reference{}, words.Missing(msgTheAttacker)
	}
	return reference{given: true, label: ready[0].Label(), seat: words.Nobody, side: m.Seat}, nil
}

func (m *attack) Imply(r *core.Report) (bool, error) { return m.reach(PhaseBattle, r), nil }

func (m *attack) Make(r *core.Report) error {
	t := m.Table
	p, err := m.checkAttacker(r)
	if err != nil {
		return err
	}
	declared := p.attacking(kit.Declared, Target{})
	levels, err := kit.Attempt(t, r, declared)
	if err != nil {
		return err
	}
	t.Fight = fight{Attacker: p.Target()}
	if m.target.given {
		t.Fight.Target, err = m.checkTarget(r, m.target)
	} else if objection := t.objectionTo(p, playerTarget(kit.Other(m.Seat))); objection != nil && len(t.AttackTargets()) == 0 {
		err = r.Enforce(objection)
	}
	if err != nil {
		return err
	}
	if r.Cite(ruleBattleSteps); t.attacked {
		r.Cite(ruleBattleRepeat)
	}
	m.act()
	t.givePriority(t.Active)
	p.Tumbled, t.Step, t.attacked, t.TurnEnded = true, StepAttacker, true, false
	if p.fresh {
		r.Cite(rulePlayEntry)
	}
	if err := levels.Check(t, r); err != nil {
		return err
	}
	t.raiseAttack(r, declared)
	if m.target.given && len(t.Stack) == 0 {
		r.Tell("attack", RuleAttackDeclare, m.Seat, msgAttacks.With(m.Name(), p.Label(), t.NameOf(t.Fight.Target)), p.Card.Name)
		t.defenderStep(r)
		return nil
	}
	r.Tell("attack", RuleAttackDeclare, m.Seat, msgDeclaresAttacker.With(m.Name(), p.Label()), p.Card.Name)
	if t.settle(0, r); m.target.given {
		return t.runToDefenderStep(r)
	}
	return nil
}

// runToDefenderStep resolves the attacker's triggers, unless they would end the game unanswered.
func (t *Table) runToDefenderStep(r *core.Report) error {
	before, events, rules := t.Detached(), len(r.Events), len(r.Rules)
	err := t.RunWhile(r, func() bool { return t.Step == StepAttacker })
	if t.Over() {
		*t, r.Events, r.Rules = *before, r.Events[:events], r.Rules[:rules]
	}
	return err
}

func (m *attack) checkAttacker(r *core.Report) (_ *Permanent, err error) {
	t := m.Table
	busy := t.Step != stepOpen || len(t.Stack) > 0 // no attack can be fitted in, allowed or not
	if refusal := m.checkPhase(PhaseBattle); refusal != nil && (busy || r.Enforce(refusal) != nil) {
		return nil, refusal
	}
	if !m.attacker.given {
		if m.attacker, err = m.onlyAttacker(); err != nil {
			return nil, err
		}
	}
	p, err := t.resolveOwn(m.attacker, m.Seat, RuleAttackDeclare)
	switch {
	case err != nil:
		return nil, err
	case !p.IsCreature():
		return nil, core.Refuse(ruleZonesKinds, msgAlterCannotAttack.With(p.Label())).Also(RuleAttackDeclare)
	case p.Tumbled && !r.Waives(RuleAttackDeclare):
		return nil, core.Refuse(RuleAttackDeclare, msgTumbledCannotAttack.With(p.Label())).Instead(t.risenTwin(p))
	case t.TooFresh(p) && !r.Waives(rulePlayEntry):
		return nil, core.Refuse(rulePlayEntry, msgTooFresh.With(p.Label())).Also(RuleAttackDeclare)
	}
	return p, m.said.CheckNumber(slotDamage, t.StatsOf(p).Power, msgDamageIs, p.Card)
}

// Piece implements kit.Carded.
func (m *attack) Piece() kit.Piece { return m.Table.pieceOf(m.attacker) }

func (t *Table) pieceOf(ref reference) kit.Piece {
	p, _ := t.matches(ref)
	return p.Piece()
}

// MayAttack reports whether a card could be declared as an attacker in its battle phase.
func (t *Table) MayAttack(p *Permanent) bool {
	waived := func(rule core.RuleID) bool { return kit.Waived(t, rule, p.Owner, p.Piece()) }
	return p.IsCreature() && (!p.Tumbled || waived(RuleAttackDeclare)) && (!t.TooFresh(p) || waived(rulePlayEntry)) &&
		kit.Objection(t, p.attacking(kit.Declared, Target{})) == nil
}

func (p *Permanent) attacking(stage kit.Stage, aim Target) kit.Deed {
	return kit.Deed{Event: onAttack, Seat: p.Owner, Card: p.Piece(), Foe: aim.Piece(), Stage: stage}
}

// raiseAttack raises an attack, or a defence, and the fight that it also is.
func (t *Table) raiseAttack(r *core.Report, d kit.Deed) {
	if t.raise(r, d); d.Card.Kind != APlayer {
		d.Event = onFight
		t.raise(r, d)
	}
}

func (t *Table) TooFresh(p *Permanent) bool {
	return p.fresh && t.Options.Is(optionFreshAttack, words.No)
}

func (m *attack) Spell() string {
	spelled := verbAttack.Name + " " + m.Table.spellReference(m.attacker, m.Seat)
	if m.target.given {
		spelled += " " + m.Table.spellReference(m.target, m.Seat)
	}
	return spelled
}

var (
	formAttack = text.Define("attack CREATURE TARGET", "攻撃 クリーチャー 相手")
	helpAttack = text.Define(
		"Attack a creature or the player. Wolf.2 is a second Wolf.",
		"クリーチャーかプレイヤーを攻撃します。同名の2枚目は「名前.2」です。")
	formDeclare            = text.Define("attack CREATURE", "攻撃 クリーチャー")
	helpDeclare            = text.Define("Declare the attacker, and stop in the attacker step.", "攻撃クリーチャーだけを宣言し、そのステップで止まります。")
	msgTheAttacker         = text.Define("the creature that attacks", "攻撃するクリーチャー")
	msgAttacks             = text.Define("{0} tumbles {1} and attacks {2}.", "{0}は{1}をタンブルし、{2}を攻撃します。")
	msgDeclaresAttacker    = text.Define("{0} tumbles {1} to attack.", "{0}は{1}をタンブルし、攻撃を宣言します。")
	msgAlterCannotAttack   = text.Define("{0} is an alter, and only a creature can attack.", "{0}はオルターです。攻撃できるのはクリーチャーだけです。")
	msgTumbledCannotAttack = text.Define(
		"{0} is tumbled, and only a risen creature can attack.",
		"{0}はタンブル状態です。攻撃できるのはライズ状態のクリーチャーだけです。")
	msgTooFresh = text.Define(
		"{0} entered the field in this turn, and under fresh-attack=no it cannot attack yet.",
		"{0}はこのターンに場に出たため、fresh-attack=no ではまだ攻撃できません。")
)
