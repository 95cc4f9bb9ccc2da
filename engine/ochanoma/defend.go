package ochanoma

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
)

// defend is the defender's answer to an attack.
type defend struct {
	actor
	commitment
}

func (t *table) parseDefend(line *words.Line) (core.Move, error) {
	m := &defend{actor: actor{t, line.Speaker}}
	if m.seat == words.Nobody && t.battle != nil {
		m.seat = t.battle.sides[defending].seat
	}
	var err error
	if !line.Take(words.None) {
		m.commitment, err = t.readCommitment(line)
	}
	return m, err
}

func (m *defend) Imply(*core.Report) (bool, error) { return false, nil }

func (m *defend) Make(r *core.Report) error {
	if err := m.checkBattlePhase(ruleBattleOrder); err != nil {
		return err
	}
	if m.battle == nil {
		return core.Refuse(ruleBattleOrder, msgNoAttackWaits).Instead(m.Pending())
	}
	switch defender := m.battle.sides[defending].seat; {
	case m.seat != defender:
		return core.Refuse(ruleBattleOrder, msgNotTheDefender.With(m.name(), m.Seats[defender]))
	case m.battle.stage != stageDefence:
		return core.Refuse(ruleBattleOrder, msgHasDefended.With(m.name())).Instead(m.Pending())
	}
	m.editBattle().stage = stageAttackerColour
	message := msgDefends.With(m.name())
	if m.isEmpty() {
		message = msgAddsNothing.With(m.name())
	}
	r.Tell("defend", ruleBattleOrder, m.seat, message)
	return m.commit(r, defending, &m.commitment)
}

func (m *defend) Spell() string { return "defend" + m.spell() }
