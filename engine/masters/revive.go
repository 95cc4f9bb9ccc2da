package masters

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
)

// revive is the 4's effect.
type revive struct {
	turnAction
	named []name
	card  pack.Card
}

func parseRevive(t *table, line *words.Line) (core.Move, error) {
	m := &revive{turnAction: t.turnAction(line)}
	line.Take(termGraveyard) // 墓地から4を蘇生
	if termCards.Matches(line.Ahead(1)) {
		takeCount(line, 1)
	}
	if line.Done() {
		m.named = []name{{rank: reviver}}
		return m, nil
	}
	var err error
	m.named, err = readNames(line, readName, termFrom, termGraveyard)
	if err == nil && !line.Done() {
		line.Take(termFrom)
		_, err = line.OneOf(termGraveyard)
	}
	return m, err
}

func (m *revive) Make(r *core.Report) error {
	if !m.hasTurn() {
		return m.outOfTurn().Also(ruleFour, ruleFourTiming)
	}
	if err := m.begin(ruleFourTiming); err != nil {
		return err
	}
	if err := m.findCard(); err != nil {
		return err
	}
	t := m.t
	if t.revived != 0 {
		r.Cite(ruleFourLimit)
	}
	if t.phase > phaseMain {
		r.Cite(ruleFourTiming)
	}
	if t.phase == phaseBattle && !t.fourInBattle {
		t.advance(r, phaseEnd, ruleFourTiming)
	}
	t.revived = t.revived.With(m.card)
	m.own().graveyard.Remove(m.card)
	m.arrive(pack.StackOf(m.card))
	r.Tell(eventRevive, ruleFour, m.seat, msgRevives.With(m.who(), m.card), m.card.String())
	r.Cite(ruleSummonSpecial)
	return nil
}

func (m *revive) findCard() (err error) {
	t, n := m.t, m.named[0]
	switch {
	case len(m.named) > 1:
		return noSpecialStack()
	case n.rank != reviver:
		return core.Refuse(ruleFour, msgOnlyFours.With(n))
	case t.revived != 0 && !t.eachFour:
		return core.Refuse(ruleFourLimit, msgOneFourATurn.With(m.who(), t.revived.First())).Also(ruleFour)
	}
	graveyard := m.own().graveyard.Set()
	if m.card, err = n.among(graveyard &^ t.revived); err != nil || m.card != pack.None {
		return err
	}
	if again, several := n.among(graveyard); again != pack.None || several != nil {
		return core.Refuse(ruleFourLimit, msgEachFourOnce.With(n)).Also(ruleFour)
	}
	return core.Refuse(ruleFour, msgNotInGraveyard.With(n, m.who())).Instead(t.whereIs(n.card))
}

func (m *revive) Spell() string { return "revive " + m.card.String() }
