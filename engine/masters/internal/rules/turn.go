package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/text"
)

const (
	PhaseDraw kit.Phase = iota
	PhaseMain
	phaseBattle
	PhaseEnd
)

var Phases = kit.Phases{TermDraw, termMain, termBattle, termEnd}

// Actor is who makes a move, and on which table.
type Actor struct{ kit.Actor[*Table] }

func (t *Table) Actor(seat int) Actor { return Actor{kit.Actor[*Table]{Table: t, Seat: seat}} }

func (t *Table) defenderUnlessNamed(said *talk.Said) Actor {
	return t.Actor(kit.Speaker(said, t.Defender()))
}

func (a Actor) Own() *Player { return &a.Table.Players[a.Seat] }

func (a Actor) defends() bool { return a.Seat == a.Table.Defender() }

func (a Actor) outOfTurn() *core.Refusal {
	t := a.Table
	refusal := core.Refuse(ruleTurnOrder, msgOutOfTurn.With(t.Seats[t.Active], a.Name())).Instead(t.untilTheirTurn())
	if t.ShieldBroken {
		return refusal.Also(ruleShieldChoice)
	}
	return refusal
}

// turnAction is a move that only the turn player makes, and only when nothing is waited for.
type turnAction struct{ Actor }

func (t *Table) turnAction(said *talk.Said) turnAction {
	return turnAction{t.Actor(kit.Speaker(said, t.Active))}
}

func (a turnAction) Imply(r *core.Report) (bool, error) {
	return a.HasTurn() && a.Table.TakeOneUsual(r), nil
}

// untimely is the refusal if the player is not free to act, or nil. Timing is the move's own rule for that.
func (a turnAction) untimely(timing core.RuleID) *core.Refusal {
	t := a.Table
	switch {
	case !a.HasTurn():
		return a.outOfTurn()
	case t.ShieldBroken:
		return t.shieldComesFirst()
	case t.Attack.Waits():
		return core.Refuse(ruleEffectsOpponent, msgAnswerFirst.With(t.Seats[t.Defender()])).Also(timing).Instead(msgOKFirst.With(quoteLine("ok")))
	case t.Phase == PhaseDraw:
		return a.drawComesFirst(timing)
	}
	return nil
}

func (a turnAction) begin(r *core.Report, timing core.RuleID) error {
	a.Table.acted = a.Table.acted || a.HasTurn()
	return r.Enforce(a.untimely(timing))
}

// moveOn is begin for a move that leaves any earlier attack behind, which must therefore be settled.
func (a turnAction) moveOn(r *core.Report) error {
	if a.Table.awaitsAnswer() {
		return a.untimely(ruleTurnPhases)
	}
	return a.begin(r, ruleTurnPhases)
}

// advance moves on to the phase that a move belongs to.
func (a Actor) advance(r *core.Report, to kit.Phase, rule core.RuleID) {
	if t := a.Table; t.Phase < to && a.HasTurn() {
		message := msgEntersPhase.With(a.Name(), Phases[to])
		if t.Phase = to; to == phaseBattle {
			message = core.Routine(message)
		}
		r.Tell(eventPhase, rule, a.Seat, message).Implied = true
	}
}

// untilTheirTurn is for a player who made a move that only the turn player may.
func (t *Table) untilTheirTurn() text.Text {
	if answer := t.pendingAnswer(); answer != nil {
		return answer
	}
	return msgEndFirst.With(t.Seats[t.Active], quoteLine("end"))
}

var (
	msgOutOfTurn = text.Define(
		"It is {0}'s turn, so {1} cannot do that.",
		"今は{0}のターンなので、{1}はその行動ができません。")
	msgAnswerFirst = text.Define("An attack is still waiting for {0}'s answer.", "攻撃に対する{0}の応答がまだです。")
	msgEndFirst    = text.Define(
		"If {0} has finished, type {1} first.",
		"{0}の手番が済んでいるなら、先に{1}と入力してください。")
)
