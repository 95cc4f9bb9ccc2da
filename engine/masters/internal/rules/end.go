package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbEnd = Vocabulary.Verb("end", "ターンエンド エンド ターン終了 ターンを終了 ターンを終える 終了 たーんえんど えんど", words.Verb{Bare: true, Usages: []words.Usage{
	words.NewUsage(formEnd, helpEnd, "", "end", "ターンエンド"),
}})

// endTurn is `end`.
type endTurn struct{ turnAction }

func readEnd(t *Table, line *words.Line) (core.Move, error) {
	if verbPhase.Matches(line.Peek()) {
		return nil, words.Fail(words.CodeAmbiguous, msgEndWhat.With(quoteLine("phase end"), quoteLine("end")))
	}
	line.Take(kit.TermTurn)
	return &endTurn{t.turnAction(line)}, nil
}

func (m *endTurn) Make(r *core.Report) error {
	t := m.Table
	r.Idle = !t.acted
	if err := m.begin(ruleTurnPhases); err != nil {
		return err
	}
	t.NextTurn()
	t.Phase, t.turnRecord = PhaseDraw, turnRecord{}
	r.Tell(eventTurn, ruleTurnOrder, m.Seat, msgEndsTurn.With(m.Name(), text.Num(t.Turn), t.Seats[t.Active]))
	if own := m.Own(); own.Rights > 0 {
		r.Tell(eventLapse, ruleSummonReset, m.Seat, msgRightsLapse.With(m.Name(), text.Num(own.Rights))).Count = own.Rights
		own.Rights = 0
	}
	if t.Reshuffle && t.Deck == 0 {
		t.reshuffleGraveyards(r)
	}
	next := &t.Players[t.Active]
	banked := next.Rights
	next.Rights += rightsPerTurn
	if banked > 0 {
		r.Tell(eventRight, ruleJokerBanked, t.Active, msgBankedPaid.With(t.Seats[t.Active], text.Num(next.Rights), text.Num(banked)))
	}
	return nil
}

func (m *endTurn) Spell() string { return "end" }

var (
	formEnd    = text.Define("end", "ターンエンド")
	helpEnd    = text.Define("End the turn, from any phase.", "どのフェイズからでもターンを終える。")
	msgEndWhat = text.Define(
		"That could be {0}, which begins the end phase, or {1}, which ends the turn.",
		"エンドフェイズに入る{0}とも、ターンを終える{1}とも読めます。")
	msgEndsTurn = text.Define(
		"{0} ends the turn. Turn {1} is {2}'s.",
		"{0}はターンを終了します。ターン{1}は{2}の番です。")
	msgRightsLapse = text.Define("{0}'s {1} unused {1|right lapses|rights lapse}.", "{0}の残りの召喚権（{1}）は消えます。")
	msgBankedPaid  = text.Define(
		"{0} starts with {1} summon rights, {2} of them banked.",
		"{0}の召喚権は、取っておいた{2}つを加えて{1}です。")
)
