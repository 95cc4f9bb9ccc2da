package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbEnd = Vocabulary.Verb("end", "ターンエンド エンド ターン終了 終了 たーんえんど えんど", words.Verb{Usages: []words.Usage{
	words.NewUsage(formEnd, helpEnd, "", "end", "ターンエンド"),
}})

// endTurn is `end`.
type endTurn struct{ turnAction }

var saysEnd = &talk.Move{Verb: verbEnd, Terse: `end`, Says: kit.SaysEnd, Extras: kit.WithEnd}

func readEnd(t *Table, said *talk.Said) (core.Move, error) { return &endTurn{t.turnAction(said)}, nil }

func (m *endTurn) Make(r *core.Report) error {
	t := m.Table
	r.Idle = !t.acted
	if !m.HasTurn() {
		return m.outOfTurn()
	}
	if err := m.moveOn(r); err != nil {
		return err
	}
	if !t.HasClauses() {
		t.handOver(r)
		return nil
	}
	kit.Queue(t, r, kit.Deed{Event: onTurnEnd, Seat: m.Seat})
	t.Phase, t.ending = PhaseEnd, true // Follow does the rest
	return nil
}

// handOver starts the other player's turn.
func (t *Table) handOver(r *core.Report) {
	last := t.Actor(t.Active)
	t.NextTurn()
	t.Phase, t.turnRecord = PhaseDraw, turnRecord{}
	message := msgEndsTurn.With(last.Name(), text.Num(t.Turn), t.Seats[t.Active])
	if t.drawIsRoutine() {
		message = text.Abridged{Text: message, Short: msgNextDraws.With(text.Num(t.Turn), t.Seats[t.Active], t.sayTurnDraw())}
	}
	r.Tell(eventTurn, ruleTurnOrder, last.Seat, message)
	if own := last.Own(); own.Rights > 0 && !kit.Waives(t, r, ruleSummonReset, last.Seat, kit.Piece{}) {
		r.Tell(eventLapse, ruleSummonReset, last.Seat, core.Routine(msgRightsLapse.With(last.Name(), text.Num(own.Rights)))).Count = own.Rights
		own.Rights = 0
	}
	if t.Reshuffle && t.Deck == 0 {
		t.reshuffleGraveyards(r)
	}
	next := &t.Players[t.Active]
	banked := next.Rights
	next.Rights += t.rightsPerTurn
	if banked > 0 {
		r.Tell(eventRight, ruleJokerBanked, t.Active, msgBankedPaid.With(t.Seats[t.Active], text.Num(next.Rights), text.Num(banked)))
	}
	kit.Queue(t, r, kit.Deed{Event: onTurnStart, Seat: t.Active})
}

func (m *endTurn) Spell() string { return "end" }

var (
	formEnd     = text.Define("end", "ターンエンド")
	helpEnd     = text.Define("End the turn, from any phase.", "どのフェイズからでもターンを終える。")
	msgEndsTurn = text.Define(
		"{0} ends the turn. Turn {1} is {2}'s.",
		"{0}はターンを終了します。ターン{1}は{2}の番です。")
	msgNextDraws   = text.Define("Turn {0} is {1}'s, who draws {2}.", "ターン{0}は{1}の番です。{2}引きます。")
	msgRightsLapse = text.Define("{0}'s {1} unused {1|right lapses|rights lapse}.", "{0}の残りの召喚権（{1}）は消えます。")
	msgBankedPaid  = text.Define(
		"{0} starts with {1} summon {1|right|rights}, {2} of them banked.",
		"{0}の召喚権は、取っておいた{2}を加えて{1}です。")
)
