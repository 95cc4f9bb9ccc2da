package gates

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
)

// changeRow is the move `move CREATURE`, which may also name the row that it goes to.
type changeRow struct {
	actor
	creature reference
	to       *words.Term
}

func (t *table) parseRowChange(line *words.Line) (core.Move, error) {
	m := &changeRow{actor: t.actorIn(phaseMain, line)}
	var err error
	if m.creature, err = t.readCard(line, m.seat, m.seat); err == nil {
		m.to = takeRow(line)
	}
	return m, err
}

func (m *changeRow) Imply(r *core.Report) (bool, error) { return m.reach(phaseMain, r), nil }

func (m *changeRow) Make(r *core.Report) error {
	t := m.table
	if err := m.checkPhase(phaseMain); err != nil {
		return err
	}
	p, err := t.resolveOwn(m.creature, m.seat, ruleMove)
	switch {
	case err != nil:
		return err
	case !p.isCreature():
		return core.Refuse(ruleZonesKinds, msgAlterCannotMove.With(t.label(p))).Also(ruleMove, ruleZones)
	case p.moved && p.tumbled:
		return core.Refuse(ruleMoveOnce, msgMovedAlready.With(t.label(p))).Also(ruleMove).Instead(t.risenTwin(p))
	case p.moved:
		return core.Refuse(ruleMoveOnce, msgMovedAlready.With(t.label(p)))
	case p.tumbled:
		return core.Refuse(ruleMove, msgTumbledCannotMove.With(t.label(p))).Instead(t.risenTwin(p))
	case m.to == zoneTerms[p.zone]:
		return core.Refuse(ruleMove, msgAlreadyInRow.With(t.label(p), p.zone))
	}
	m.act()
	p.zone, p.placed, p.tumbled, p.moved = back-p.zone, t.tick(), true, true
	r.Tell("move", ruleMove, m.seat, msgMoves.With(m.name(), t.label(p), p.zone), p.card.Name)
	r.Cite(ruleMain)
	return nil
}

func (m *changeRow) Spell() string {
	return verbMove.Name + " " + m.table.spellReference(m.creature, m.seat)
}
