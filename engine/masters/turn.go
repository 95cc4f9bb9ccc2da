package masters

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

const (
	phaseDraw kit.Phase = iota
	phaseMain
	phaseBattle
	phaseEnd
)

var phases = kit.Phases{termDraw, termMain, termBattle, termEnd}

// actor is who makes a move, and on which table.
type actor struct{ kit.Actor[*table] }

func (t *table) actor(seat int) actor { return actor{kit.Actor[*table]{Table: t, Seat: seat}} }

func (t *table) defenderUnlessNamed(line *words.Line) actor {
	return t.actor(kit.Speaker(line, t.defender()))
}

func (a actor) own() *player { return &a.Table.players[a.Seat] }

func (a actor) outOfTurn() *core.Refusal {
	t := a.Table
	refusal := core.Refuse(ruleTurnOrder, msgOutOfTurn.With(t.Seats[t.Active], a.Name())).Instead(t.untilTheirTurn())
	if t.shieldBroken {
		return refusal.Also(ruleShieldChoice)
	}
	return refusal
}

// turnAction is a move that only the turn player makes, and only when nothing is waited for.
type turnAction struct{ actor }

func (t *table) turnAction(line *words.Line) turnAction {
	return turnAction{t.actor(kit.Speaker(line, t.Active))}
}

func (a turnAction) Imply(r *core.Report) (bool, error) {
	return a.HasTurn() && a.Table.takeUsual(r), nil
}

// begin refuses the move if its player is not free to act. Timing is the rule for when it is made.
func (a turnAction) begin(timing core.RuleID) error {
	t := a.Table
	switch {
	case !a.HasTurn():
		return a.outOfTurn()
	case t.shieldBroken:
		return t.shieldComesFirst()
	case t.attack.waits():
		return core.Refuse(ruleEffectsOpponent, msgAnswerFirst.With(t.Seats[t.defender()])).Also(timing).Instead(msgOKFirst.With(quoteLine("ok")))
	case t.Phase == phaseDraw:
		return a.drawComesFirst(timing)
	}
	t.acted = true
	return nil
}

// advance moves on to the phase that a move belongs to.
func (t *table) advance(r *core.Report, to kit.Phase, rule core.RuleID) {
	if t.Phase < to {
		t.Phase = to
		r.Tell(eventPhase, rule, t.Active, msgEntersPhase.With(t.Seats[t.Active], phases[to])).Implied = true
	}
}

// untilTheirTurn is for a player who made a move that only the turn player may.
func (t *table) untilTheirTurn() text.Text {
	if answer := t.pendingAnswer(); answer != nil {
		return answer
	}
	return msgEndFirst.With(t.Seats[t.Active], quoteLine("end"))
}

var (
	msgOutOfTurn = text.Define(
		"It is {0}'s turn, so {1} cannot do that.",
		"今は{0}のターンなので、{1}はその行動をできません。")
	msgAnswerFirst = text.Define("An attack is still waiting for {0}'s answer.", "攻撃に対する{0}の応答がまだです。")
	msgEndFirst    = text.Define(
		"If {0} has finished, type {1} first.",
		"{0}の手番が済んでいるなら、先に{1}と入力してください。")
)
