package masters

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/position"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

type phase uint8

const (
	phaseDraw phase = iota
	phaseMain
	phaseBattle
	phaseEnd
)

var phaseTerms = [...]*words.Term{termDraw, termMain, termBattle, termEnd}

// In implements text.Text.
func (p phase) In(lang text.Lang) string { return phaseTerms[p].In(lang) }

// actor is who makes a move, and on which table. Its moves imply nothing.
type actor struct {
	t    *table
	seat int
}

func (t *table) actorOr(line *words.Line, usual int) actor {
	if line.Speaker != words.Nobody {
		return actor{t, line.Speaker}
	}
	return actor{t, usual}
}

func (t *table) defenderUnlessNamed(line *words.Line) actor { return t.actorOr(line, t.defender()) }

func (a actor) Player() int                      { return a.seat }
func (a actor) Imply(*core.Report) (bool, error) { return false, nil }
func (a actor) who() *words.Seat                 { return a.t.seats[a.seat] }
func (a actor) own() *player                     { return &a.t.players[a.seat] }
func (a actor) hasTurn() bool                    { return a.seat == a.t.mover() }

func (a actor) outOfTurn() *core.Refusal {
	t := a.t
	refusal := core.Refuse(ruleTurnOrder, msgOutOfTurn.With(t.seats[t.mover()], a.who())).Instead(t.untilTheirTurn())
	if t.shieldBroken {
		return refusal.Also(ruleShieldChoice)
	}
	return refusal
}

// turnAction is a move that only the turn player makes, and only when nothing is waited for.
type turnAction struct{ actor }

func (t *table) turnAction(line *words.Line) turnAction {
	return turnAction{t.actorOr(line, t.mover())}
}

func (a turnAction) Imply(r *core.Report) (bool, error) { return a.hasTurn() && a.t.takeUsual(r), nil }

// begin refuses the move if its player is not free to act. Timing is the rule for when it is made.
func (a turnAction) begin(timing core.RuleID) error {
	t := a.t
	switch {
	case !a.hasTurn():
		return a.outOfTurn()
	case t.shieldBroken:
		return t.shieldComesFirst()
	case t.attack.waits():
		return core.Refuse(ruleEffectsOpponent, msgAnswerFirst.With(t.seats[t.defender()])).Also(timing).Instead(msgOKFirst.With(typed("ok")))
	case t.phase == phaseDraw:
		return a.drawComesFirst(timing)
	}
	t.acted = true
	return nil
}

// advance moves on to the phase that a move belongs to.
func (t *table) advance(r *core.Report, to phase, rule core.RuleID) {
	if t.phase < to {
		t.phase = to
		r.Tell(eventPhase, rule, t.mover(), msgEntersPhase.With(t.seats[t.mover()], to)).Implied = true
	}
}

// changePhase is `phase battle`.
type changePhase struct {
	turnAction
	to phase
}

func parsePhase(t *table, line *words.Line) (core.Move, error) {
	term, err := line.OneOf(phaseTerms[:]...)
	return &changePhase{t.turnAction(line), phase(slices.Index(phaseTerms[:], term))}, err
}

func (m *changePhase) Imply(r *core.Report) (bool, error) {
	if m.to <= m.t.phase {
		return false, nil
	}
	return m.turnAction.Imply(r)
}

func (m *changePhase) Make(r *core.Report) error {
	t := m.t
	switch {
	case !m.hasTurn():
		return m.outOfTurn()
	case m.to < t.phase:
		return core.Refuse(ruleTurnPhases, msgNoWayBack.With(t.phase, m.to))
	case m.to == t.phase:
		r.Tell(eventPhase, ruleTurnPhases, m.seat, msgInPhase.With(m.who(), m.to))
		return nil
	}
	if err := m.begin(ruleTurnPhases); err != nil {
		return err
	}
	t.phase = m.to
	r.Tell(eventPhase, ruleTurnPhases, m.seat, msgEntersPhase.With(m.who(), m.to))
	if other := t.seats[t.defender()]; m.to == phaseEnd && t.jokerMayAnswer() {
		r.Tell(eventNote, ruleEffectsOpponent, t.defender(), msgEndWindow.With(other, typed(other.Spelled+": joker draw")))
	}
	return nil
}

func (m *changePhase) Spell() string { return "phase " + phaseTerms[m.to].Name }

// endTurn is `end`.
type endTurn struct{ turnAction }

func parseEnd(t *table, line *words.Line) (core.Move, error) {
	if verbPhase.Matches(line.Peek()) {
		return nil, words.Fail(words.CodeAmbiguous, msgEndWhat.With(typed("phase end"), typed("end")))
	}
	line.Take(position.Turn)
	return &endTurn{t.turnAction(line)}, nil
}

func (m *endTurn) Make(r *core.Report) error {
	t := m.t
	r.Idle = !t.acted
	if err := m.begin(ruleTurnPhases); err != nil {
		return err
	}
	t.turn++
	t.turnRecord = turnRecord{phase: phaseDraw}
	r.Tell(eventTurn, ruleTurnOrder, m.seat, msgEndsTurn.With(m.who(), text.Num(t.turn), t.seats[t.mover()]))
	if own := m.own(); own.rights > 0 {
		r.Tell(eventLapse, ruleSummonReset, m.seat, msgRightsLapse.With(m.who(), text.Num(own.rights))).Count = own.rights
		own.rights = 0
	}
	if t.reshuffle && t.deck == 0 {
		t.reshuffleGraveyards(r)
	}
	next := &t.players[t.mover()]
	banked := next.rights
	next.rights += rightsPerTurn
	if banked > 0 {
		r.Tell(eventRight, ruleJokerBanked, t.mover(), msgBankedPaid.With(t.seats[t.mover()], text.Num(next.rights), text.Num(banked)))
	}
	return nil
}

func (m *endTurn) Spell() string { return "end" }
