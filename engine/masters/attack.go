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
	if err := m.readParts(line); err != nil {
		return nil, err
	}
	if line.Verb == verbDirect {
		if m.target.given() || m.aim == termShields {
			return nil, words.Fail(words.CodeAmbiguous, msgDirectHasNoTarget)
		}
		m.aim = termDirect
	}
	return m, nil
}

// readParts reads "9 5", or "5 with 9".
func (m *attack) readParts(line *words.Line) error {
	if run := pack.ParseRun(line.Peek().Key); len(run) == 2 && line.Ahead(1) == (words.Word{}) {
		line.Next()
		m.attacker, m.target = nameOf(run[0]), nameOf(run[1])
		return nil
	}
	err := m.readPart(line, &m.attacker)
	switch {
	case err != nil:
	case line.Take(termWith) || !m.attacker.given():
		m.target = m.attacker
		if m.attacker, err = m.t.readStack(line); err == nil && vocabulary.Token(line.Peek().Key) {
			return words.Fail(words.CodeUnexpected, msgOneAttacker)
		}
		if m.aim == nil && !m.target.given() { // 9でシールドブレイク
			m.aim = line.TakeAny(termShields, termDirect)
		}
	case !line.Done():
		err = m.readPart(line, &m.target)
	}
	return err
}

// readPart reads a card, or else a word for what is attacked when no card is.
func (m *attack) readPart(line *words.Line, card *name) (err error) {
	if termWith.Matches(line.Peek()) {
		return nil
	}
	next := line.Peek()
	named := line.Seats.Find(next) == 1-m.seat && (ownerComesNext(line) || next.Quoted || !vocabulary.Token(next.Key))
	theirs := named || termOpponent.Matches(next)
	if theirs {
		line.Next()
	}
	owns := theirs && (line.TakeMark("/") || !named && vocabulary.Token(line.Peek().Key)) // Ben/5, 相手の5
	if m.aim = line.TakeAny(termShields, termDirect); m.aim != nil || theirs && !owns {
		return nil
	}
	if *card, err = m.t.readStack(line); owns {
		card.owned, card.owner = true, int8(1-m.seat)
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
		return afterImpliedBattle(r, err)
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
		return stack, core.Refuse(ruleAttackTarget, msgNotOnField.With(m.attacker, m.who())).Instead(m.otherAttacker())
	}
	return stack, nil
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
