package masters

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

// waitingAttack holds top cards. With no target, it is aimed at a shield or the player.
type waitingAttack struct{ attacker, target pack.Card }

func (a waitingAttack) waits() bool { return a.attacker != pack.None }

// attack declares an attack.
type attack struct {
	turnAction
	attacker, target name
	aim              *words.Term // termShields or termDirect, if the line said which
	declared         waitingAttack
}

func parseAttack(t *table, line *words.Line) (core.Move, error) {
	m := &attack{turnAction: t.turnAction(line)}
	err := m.readPart(line, &m.attacker)
	switch {
	case err != nil:
	case line.Take(termWith): // what came first was the target
		m.target = m.attacker
		m.attacker, err = m.t.readStack(line)
	case !m.attacker.given():
		m.attacker, err = m.t.readStack(line)
	case !line.Done():
		err = m.readPart(line, &m.target)
	}
	if line.Verb == verbDirect && err == nil {
		if m.target.given() || m.aim == termShields {
			return nil, words.Fail(words.CodeAmbiguous, msgDirectHasNoTarget)
		}
		m.aim = termDirect
	}
	return m, err
}

// readPart reads a card, or else a word for what is attacked when no card is.
func (m *attack) readPart(line *words.Line, card *name) (err error) {
	opponent := line.Seats.Find(line.Peek()) == 1-m.seat
	switch {
	case termWith.Matches(line.Peek()):
		return nil
	case opponent && line.Ahead(1).IsMark("/") && termShields.Matches(line.Ahead(2)): // ベンのシールド
		skip(line, 2)
	case opponent && !ownerComesNext(line) && (line.Peek().Quoted || !vocabulary.Token(line.Peek().Key)):
		line.Next()
		m.aim = line.TakeAny(termShields, termDirect)
		return nil
	}
	if m.aim = line.TakeAny(termShields, termDirect); m.aim == nil {
		*card, err = m.t.readStack(line)
	}
	return err
}

func (m *attack) Make(r *core.Report) error {
	t := m.t
	if err := m.begin(ruleTurnPhases); err != nil {
		return err
	}
	switch {
	case t.turn == 1:
		return core.Refuse(ruleFirstTurn, msgNoFirstAttack.With(m.who())).Instead(msgSummonOrEnd.With(typed("end")))
	case t.phase == phaseEnd:
		return core.Refuse(ruleTurnPhases, msgAttackTooLate).Also(ruleSummonEndPhase).Instead(msgAttackFirst.With(typed("undo")))
	}
	attacker, err := m.findAttacker()
	if err != nil {
		return err
	}
	target, err := m.findTarget(attacker)
	if err != nil {
		return err
	}
	t.advance(r, phaseBattle, ruleTurnPhases)
	m.declared = waitingAttack{attacker.Top(), target.Top()}
	t.attack, t.attacked = m.declared, t.attacked.With(attacker.Top())
	m.announce(r, attacker, target)
	if t.arrived.Has(attacker.Top()) {
		r.Cite(ruleAttackFresh)
	}
	t.resolveUnlessAnswerable(r)
	return nil
}

func (m *attack) announce(r *core.Report, attacker, target pack.Stack) {
	t, top := m.t, attacker.Top().String()
	defender := t.seats[t.defender()]
	switch {
	case target.Top() != pack.None:
		r.Tell(eventAttack, ruleAttackTarget, m.seat, msgAttacksCard.With(m.who(), attacker, target), top, target.Top().String())
	case t.players[t.defender()].shields > 0:
		r.Tell(eventAttack, ruleAttackTarget, m.seat, msgAttacksShield.With(m.who(), attacker, defender), top)
	default:
		r.Tell(eventAttack, ruleAttackTarget, m.seat, msgAttacksPlayer.With(m.who(), attacker, defender), top)
	}
}

// ready is the turn player's top cards that have yet to attack.
func (t *table) ready() pack.Set { return t.players[t.mover()].field.Tops() &^ t.attacked }

func (m *attack) findAttacker() (pack.Stack, error) {
	t := m.t
	owner, stack, err := t.findStack(m.attacker, t.ready())
	spent := t.attacked.Has(stack.Top())
	if owner == words.Nobody && m.attacker.card == pack.None {
		spent = t.attacked&pack.OfRank(m.attacker.rank) != 0
	}
	switch {
	case err != nil:
		return stack, err
	case spent:
		return stack, core.Refuse(ruleAttackOnce, msgHasAttacked.With(m.attacker)).Instead(m.whoIsReady())
	case owner != m.seat:
		return stack, core.Refuse(ruleAttackTarget, msgNotOnField.With(m.attacker, m.who())).Instead(m.whoIsReady())
	}
	return stack, nil
}

func (m *attack) whoIsReady() text.Text {
	var ready []pack.Stack
	for stack := range m.own().field.Stacks() {
		if m.t.ready().Has(stack.Top()) {
			ready = append(ready, stack)
		}
	}
	if ready == nil {
		return msgNobodyReady.With(m.who())
	}
	return msgStillReady.With(text.And(ready...))
}

func (m *attack) findTarget(attacker pack.Stack) (pack.Stack, error) {
	t := m.t
	other, defender := &t.players[t.defender()], t.seats[t.defender()]
	var objection text.Text
	switch {
	case m.target.given():
		owner, stack, err := t.findStack(m.target, other.field.Tops())
		if err != nil || owner == t.defender() {
			return stack, err
		}
		objection = msgNotOnField.With(m.target, defender)
	case !other.field.Empty():
		objection = msgGuarded.With(defender)
	case m.aim == termDirect && other.shields > 0:
		objection = msgShielded.With(defender, text.Num(other.shields))
	case m.aim == termShields && other.shields == 0:
		objection = msgNoShieldLeft.With(defender)
	default:
		return pack.Stack{}, nil
	}
	var lines []text.Text
	for _, line := range t.attackLines(attacker.Top()) {
		lines = append(lines, typed(line))
	}
	return pack.Stack{}, core.Refuse(ruleAttackTarget, objection).Instead(msgThisWouldDo.With(text.Or(lines...)))
}

// attackLines spells each attack that a card could make.
func (t *table) attackLines(attacker pack.Card) (lines []string) {
	for target := range t.players[t.defender()].field.Stacks() {
		lines = append(lines, waitingAttack{attacker, target.Top()}.spell())
	}
	if lines == nil {
		lines = append(lines, waitingAttack{attacker: attacker}.spell())
	}
	return lines
}

func (a waitingAttack) spell() string {
	if a.target == pack.None {
		return "attack " + a.attacker.String()
	}
	return "attack " + a.attacker.String() + " " + a.target.String()
}

func (m *attack) Spell() string { return m.declared.spell() }
