package ochanoma

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// attackTurn is what `attack` and `skip` share: each uses up a player's attack.
type attackTurn struct {
	actor
	settled bool // a waiting battle was settled for it
}

// nextUp gives a line without a name to the player whose attack is next.
func (t *table) nextUp(seat int) attackTurn {
	if seat == words.Nobody {
		seat = t.attackerAfterBattle()
	}
	if seat == words.Nobody {
		seat = t.firstWho(anyone)
	}
	return attackTurn{actor: actor{t, seat}}
}

func (m *attackTurn) Imply(r *core.Report) (bool, error) {
	took, err := m.TakeUsual(r)
	m.settled = m.settled || took
	return took, err
}

func (m *attackTurn) begin() error {
	p := m.self()
	switch {
	case p.out && m.settled:
		return core.Refuse(ruleOutAtOnce, msgOutBeforeAttack.With(m.name())).Also(ruleWin, ruleBattleOrder).Instead(msgSettleFirst)
	case p.out:
		return m.isOut(m.seat).Also(ruleBattleOrder)
	case m.phase == termMain && m.settled:
		return core.Refuse(ruleBattleOrder, msgAllHaveAttacked).Also(rulePhases, ruleTogether).Instead(msgSettleFirst)
	case m.phase != termBattle:
		return m.checkBattlePhase(ruleBattleOrder)
	case m.battle != nil:
		return core.Refuse(ruleBattleOrder, msgBattleWaits).Instead(m.Pending())
	}
	next := m.firstWho(hasAttackDue)
	switch {
	case p.attacked:
		return core.Refuse(ruleBattleOrder, msgHasAttacked.With(m.name(), m.Seats[next]))
	case next != m.seat:
		return core.Refuse(ruleBattleOrder, msgNotYourAttack.With(m.name(), m.Seats[next], m.names(m.order())))
	}
	p.attacked = true
	return nil
}

// attack opens a battle.
type attack struct {
	attackTurn
	victim int // Nobody if it was left out
	commitment
}

func (t *table) parseAttack(line *words.Line) (core.Move, error) {
	m := &attack{attackTurn: t.nextUp(line.Speaker), victim: words.Nobody}
	var err error
	if next := line.Peek(); !line.Done() && !startsPart(line) && (t.Seats.Find(next) != words.Nobody || !knowsCard(line, next) && !next.IsNumber()) {
		if m.victim, err = line.Player(); err != nil {
			return nil, err
		}
	}
	m.commitment, err = t.readCommitment(line)
	return m, err
}

func (m *attack) Make(r *core.Report) error {
	if err := m.begin(); err != nil {
		return err
	}
	if err := m.checkVictim(); err != nil {
		return err
	}
	m.battle = &battle{sides: [2]side{attacking: {seat: m.seat}, defending: {seat: m.victim}}}
	r.Tell("attack", ruleBattleOrder, m.seat, msgAttacks.With(m.name(), m.Seats[m.victim]))
	return m.commit(r, attacking, &m.commitment)
}

func (m *attack) checkVictim() error {
	if m.victim != words.Nobody && m.victim != m.seat && !m.players[m.victim].out {
		return nil
	}
	opponents := m.opponentsOf(m.seat)
	if m.victim == words.Nobody && len(opponents) == 1 {
		m.victim = opponents[0]
		return nil
	}
	lines := make([]text.Text, len(opponents))
	for i, seat := range opponents {
		lines[i] = msgAttackLine.With(m.typed(seat))
	}
	switch choices := msgChooseAmong.With(text.Or(lines...)); m.victim {
	case words.Nobody:
		return words.Fail(words.CodeAmbiguous, text.Sentences(msgWhomToAttack.With(m.name()), choices))
	case m.seat:
		return core.Refuse(ruleBattleOrder, msgAttackSelf.With(m.name())).Instead(choices)
	default:
		return core.Refuse(ruleBattleOrder, msgVictimIsOut.With(m.Seats[m.victim])).Also(ruleWin, ruleOutAtOnce).Instead(choices)
	}
}

func (m *attack) Spell() string { return "attack " + m.Seats[m.victim].Spelled + m.spell() }

// skip passes up an attack.
type skip struct{ attackTurn }

func (m *skip) Make(r *core.Report) error {
	if !m.maySkip && (m.phase == termBattle || m.settled) {
		return core.Refuse(ruleMustAttack, msgMustAttack).Instead(msgBareAttack)
	}
	if err := m.begin(); err != nil {
		return err
	}
	r.Tell("skip", ruleMustAttack, m.seat, msgSkips.With(m.name()))
	m.moveOn(r)
	return nil
}

func (m *skip) Spell() string { return "skip" }
