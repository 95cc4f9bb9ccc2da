package gates

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// attack is the move `attack CREATURE [TARGET]`, also written `attack TARGET with CREATURE`.
type attack struct {
	actor
	attacker, target reference
}

func (t *table) parseAttack(line *words.Line) (core.Move, error) {
	m := &attack{actor: t.actorIn(phaseBattle, line)}
	var err error
	if namesTargetFirst(line) {
		if m.target, err = m.readAttacked(line); err != nil {
			return nil, err
		}
	}
	line.Take(termWith)
	if word := line.Peek(); line.Seats.Find(word) != words.Nobody && !line.Names.Knows(word.Key) && !line.Ahead(1).IsMark("/") {
		return nil, words.Fail(words.CodeIncomplete, msgAttackerFirst.With(word))
	}
	if m.attacker, err = t.readCard(line, m.seat, m.seat); err == nil && !m.target.given && !line.Done() {
		line.Take(termOn)
		m.target, err = m.readAttacked(line)
	}
	return m, err
}

func (a actor) readAttacked(line *words.Line) (reference, error) {
	if word := line.Peek(); !line.Names.Knows(word.Key) && line.Seats.Find(word) == words.Nobody && line.Take(termDirect) {
		return reference{given: true, seat: other(a.seat)}, nil
	}
	return a.table.readTarget(line, a.seat, other(a.seat))
}

func namesTargetFirst(line *words.Line) bool {
	for n := 1; line.Ahead(n+1) != (words.Word{}); n++ {
		if termWith.Matches(line.Ahead(n)) {
			return true
		}
	}
	return false
}

func (m *attack) Imply(r *core.Report) (bool, error) { return m.reach(phaseBattle, r), nil }

func (m *attack) Make(r *core.Report) error {
	t := m.table
	p, err := m.checkAttacker()
	if err != nil {
		return err
	}
	t.fight = fight{attacker: p.target()}
	if m.target.given {
		if t.fight.target, err = m.checkTarget(m.target); err != nil {
			return err
		}
	}
	if r.Cite(ruleBattleSteps); t.attacked {
		r.Cite(ruleBattleRepeat)
	}
	m.act()
	p.tumbled, t.step, t.attacked, t.ending = true, stepAttacker, true, false
	if p.fresh {
		r.Cite(rulePlayEntry)
	}
	t.trigger(t.fight.attacker, onAttack, onFight)
	if m.target.given && len(t.stack) == 0 {
		r.Tell("attack", ruleAttackDeclare, m.seat, msgAttacks.With(m.name(), t.label(p), t.nameOf(t.fight.target)), p.card.Name)
		t.defenderStep(r)
		return nil
	}
	r.Tell("attack", ruleAttackDeclare, m.seat, msgDeclaresAttacker.With(m.name(), t.label(p)), p.card.Name)
	if t.settle(0, r); m.target.given {
		return t.runToDefenderStep(r)
	}
	return nil
}

// runToDefenderStep resolves the attacker's triggers, unless they would end the game unanswered.
func (t *table) runToDefenderStep(r *core.Report) error {
	before, events, rules := t.clone(), len(r.Events), len(r.Rules)
	err := t.runWhile(r, func() bool { return t.step == stepAttacker })
	if t.over() {
		*t, r.Events, r.Rules = *before, r.Events[:events], r.Rules[:rules]
	}
	return err
}

func (m *attack) checkAttacker() (*permanent, error) {
	t := m.table
	if err := m.checkPhase(phaseBattle); err != nil {
		return nil, err
	}
	p, err := t.resolveOwn(m.attacker, m.seat, ruleAttackDeclare)
	switch {
	case err != nil:
		return nil, err
	case !p.isCreature():
		return nil, core.Refuse(ruleZonesKinds, msgAlterCannotAttack.With(t.label(p))).Also(ruleAttackDeclare)
	case p.tumbled:
		return nil, core.Refuse(ruleAttackDeclare, msgTumbledCannotAttack.With(t.label(p))).Instead(t.risenTwin(p))
	case t.tooFresh(p):
		return nil, core.Refuse(rulePlayEntry, msgTooFresh.With(t.label(p))).Also(ruleAttackDeclare)
	}
	return p, nil
}

func (t *table) tooFresh(p *permanent) bool {
	return p.fresh && t.Options.Is(optionFreshAttack, words.No)
}

func (a actor) checkTarget(ref reference) (target, error) {
	t := a.table
	aim, err := t.resolve(ref, ruleAttackTarget)
	switch {
	case err != nil && ref.seat == words.Nobody && t.nth(a.seat, ref.label.card, ref.label.n) != nil && ref.seen == 0:
		own := fullName{a.name(), ref.label}
		return aim, core.Refuse(ruleAttackTarget, text.Sentences(msgOwnSide.With(own), text.Text(msgOneAttacker))).Also(ruleBattleSteps).Instead(t.openTargets())
	case err != nil:
		return aim, err
	case aim.seat == a.seat:
		return aim, core.Refuse(ruleAttackTarget, msgOwnSide.With(t.nameOf(aim))).Instead(t.openTargets())
	case aim.sort == anAlter:
		return aim, core.Refuse(ruleZonesKinds, msgAlterNotAttacked.With(t.nameOf(aim))).Also(ruleAttackTarget).Instead(t.openTargets())
	case !t.guarded(aim):
		return aim, nil
	case aim.sort == aPlayer:
		return aim, core.Refuse(ruleAttackPlayer, msgPlayerGuarded.With(t.nameOf(aim), t.label(t.guard(aim.seat)))).Also(ruleAttackFront).Instead(t.pastTheGuard())
	}
	return aim, core.Refuse(ruleAttackFront, msgBackRowGuarded.With(t.nameOf(aim), t.label(t.guard(aim.seat)))).Instead(t.pastTheGuard())
}

// guard is a risen creature in a player's front row, or nil.
func (t *table) guard(seat int) *permanent {
	for i := range t.field {
		if p := &t.field[i]; p.owner == seat && p.zone == front && !p.tumbled {
			return p
		}
	}
	return nil
}

func (t *table) guarded(aim target) bool {
	if aim.sort == aPlayer {
		return t.Options.Is(optionGuard, choicePlayer) && t.guard(aim.seat) != nil
	}
	return t.find(aim.id).zone == back && t.guard(aim.seat) != nil
}

// attackTargets lists what the turn player could attack.
func (t *table) attackTargets() []target {
	return slices.DeleteFunc(t.targets(aPlayer|aCreature), func(aim target) bool { return aim.seat == t.active() || t.guarded(aim) })
}

func (m *attack) Spell() string {
	spelled := verbAttack.Name + " " + m.table.spellReference(m.attacker, m.seat)
	if m.target.given {
		spelled += " " + m.table.spellReference(m.target, m.seat)
	}
	return spelled
}

// chooseTarget is the move `target TARGET`.
type chooseTarget struct {
	actor
	target reference
}

func (t *table) parseAttackTarget(line *words.Line) (core.Move, error) {
	m := &chooseTarget{actor: t.actorIn(phaseEnd, line)}
	var err error
	m.target, err = m.readAttacked(line)
	return m, err
}

func (m *chooseTarget) Imply(r *core.Report) (bool, error) {
	t := m.table
	if m.seat != t.active() || t.step != stepAttacker {
		return false, nil
	}
	t.fight.target = target{} // this line replaces any target that was only intended
	return t.takeOneUsual(r), nil
}

func (m *chooseTarget) Make(r *core.Report) (err error) {
	t := m.table
	if refusal := m.checkTurn(); refusal != nil {
		return refusal
	}
	switch refusal := t.blockedByChoice(); {
	case t.step == stepChooseTarget:
	case refusal != nil:
		return refusal.Also(ruleAttackTarget)
	case t.step == stepAttacker:
		return core.Refuse(ruleBattleSteps, msgAttackerStepGoesOn).Also(ruleAttackTarget, ruleStack).Instead(msgLeaveOutNow)
	case t.attacking() && !t.present(t.fight.attacker):
		return core.Refuse(ruleAttackTarget, msgAttackerGone.With(t.nameOf(t.fight.attacker))).Also(ruleDamageEdges, ruleBattleSteps)
	case t.attacking():
		return core.Refuse(ruleAttackTarget, msgTargetIsFixed.With(t.nameOf(t.fight.target))).Also(ruleBattleSteps)
	default:
		return core.Refuse(ruleAttackTarget, msgNoAttacker).Also(ruleBattleSteps, ruleAttackDeclare)
	}
	if t.fight.target, err = m.checkTarget(m.target); err != nil {
		return err
	}
	t.declareTarget(r)
	return nil
}

func (m *chooseTarget) Spell() string {
	return verbTarget.Name + " " + m.table.spellReference(m.target, m.seat)
}
