package gates

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/position"
	"example.com/tabletop/engine/internal/words"
)

// changePhase is the move `phase NAME`.
type changePhase struct {
	actor
	to phase
}

func (t *table) parsePhase(line *words.Line) (core.Move, error) {
	term, err := line.OneOf(phaseTerms...)
	if err != nil {
		return nil, err
	}
	to := phase(slices.Index(phaseTerms, term))
	return &changePhase{t.actorIn(to, line), to}, nil
}

// Imply clears whatever waits, as far as the phase before. The last two passes are the move itself.
func (m *changePhase) Imply(r *core.Report) (bool, error) {
	t := m.table
	if m.seat != t.active() {
		// The next player's main phase comes of itself, unless a keep ability stops the turn.
		return m.reach(m.to, r), nil
	}
	return t.phase < m.to && (!t.calm() || max(t.phase+1, phaseMain) < m.to) && t.takeOneUsual(r), nil
}

func (m *changePhase) Make(r *core.Report) error {
	t := m.table
	if refusal := m.checkTurn(); refusal != nil {
		return refusal
	}
	switch {
	case m.to < t.phase:
		return t.phaseIsOver(m.to)
	case m.to == t.phase && len(r.Events) == 0:
		return core.Refuse(ruleTurnPhases, msgAlreadyInPhase.With(m.to))
	case m.to < phaseMain:
		return core.Refuse(ruleTurnPhases, msgNoStopInPhase.With(m.to))
	}
	if refusal := t.blockedByWaiting(); refusal != nil {
		return refusal
	}
	m.act()
	err := t.runWhile(r, func() bool { return t.phase < m.to })
	if m.to == phaseMain && !t.over() {
		t.enterPhase(phaseMain, r)
	}
	return err
}

func (m *changePhase) Spell() string { return verbPhase.Name + " " + phaseTerms[m.to].Name }

// endTurn is the move `end`.
type endTurn struct{ actor }

// parseEnd also reads `end main` and `end battle`, which go to the next phase and stop there.
func (t *table) parseEnd(line *words.Line) (core.Move, error) {
	ended := line.TakeAny(termMain, termBattle, position.Turn)
	isPhase := line.Take(verbPhase.Term)
	switch {
	case ended == termMain:
		return &changePhase{t.actorIn(phaseMain, line), phaseBattle}, nil
	case ended == termBattle:
		return &changePhase{t.actorIn(phaseBattle, line), phaseEnd}, nil
	case isPhase:
		return nil, words.Fail(words.CodeAmbiguous, msgWhichEnd)
	}
	return &endTurn{t.actorIn(phaseEnd, line)}, nil
}

func (m *endTurn) Imply(r *core.Report) (bool, error) {
	t := m.table
	if m.seat != t.active() {
		return m.reach(phaseMain, r), nil
	}
	return (!t.calm() || t.phase < phaseMain) && t.takeOneUsual(r), nil
}

// Make runs into the next main phase, and stops early for a discard or for anything on the stack.
func (m *endTurn) Make(r *core.Report) error {
	t := m.table
	if refusal := m.checkTurn(); refusal != nil {
		return refusal
	}
	if refusal := t.blockedByWaiting(); refusal != nil {
		return refusal
	}
	r.Idle = !t.acted
	m.act()
	t.ending = true
	r.Tell("end", ruleTurnPhases, m.seat, msgEndsTurn.With(m.name()))
	r.Cite(ruleEndOrder)
	return t.runWhile(r, func() bool { return t.ending && t.calm() })
}

func (*endTurn) Spell() string { return verbEnd.Name }
