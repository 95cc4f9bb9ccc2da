package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbEnd = Vocabulary.Verb("end", "ターンエンド ターン終了 エンド 終了 終わり おわり", words.Verb{
	Bare: true, Usages: []words.Usage{words.NewUsage(formEnd, helpEnd, "", "end", "ターンエンド")},
})

// endTurn is the move `end`.
type endTurn struct{ Actor }

// readEnd also reads `end main` and `end battle`, which go to the next phase and stop there.
func readEnd(t *Table, line *words.Line) (core.Move, error) {
	ended := line.TakeAny(termMain, termBattle, kit.TermTurn)
	isPhase := line.Take(verbPhase.Term)
	switch {
	case ended == termMain:
		return &changePhase{t.actorIn(PhaseMain, line), PhaseBattle}, nil
	case ended == termBattle:
		return &changePhase{t.actorIn(PhaseBattle, line), phaseEnd}, nil
	case isPhase:
		return nil, words.Fail(words.CodeAmbiguous, msgWhichEnd)
	}
	return &endTurn{t.actorIn(phaseEnd, line)}, nil
}

func (m *endTurn) Imply(r *core.Report) (bool, error) {
	t := m.Table
	if !m.HasTurn() {
		return m.reach(PhaseMain, r), nil
	}
	return (!t.NothingWaits() || t.Phase < PhaseMain) && t.takeOneUsual(r), nil
}

// Make runs into the next main phase, and stops early for a discard or for anything on the stack.
func (m *endTurn) Make(r *core.Report) error {
	t := m.Table
	if refusal := m.checkTurn(); refusal != nil {
		return refusal
	}
	if refusal := t.blockedByWaiting(); refusal != nil {
		return refusal
	}
	r.Idle = !t.acted
	m.act()
	t.TurnEnded = true
	r.Tell("end", ruleTurnPhases, m.Seat, msgEndsTurn.With(m.Name()))
	r.Cite(ruleEndOrder)
	return t.RunWhile(r, func() bool { return t.TurnEnded && t.NothingWaits() })
}

func (*endTurn) Spell() string { return verbEnd.Name }

var (
	formEnd     = text.Define("end", "ターンエンド")
	helpEnd     = text.Define("End the turn, and run into the next main phase.", "ターンを終え、相手のメインフェイズまで進みます。")
	msgWhichEnd = text.Define(
		"“phase end” goes to the end phase, “phase battle” to the battle phase, and “end” ends the turn.",
		"エンドフェイズへは「エンドフェイズ」、バトルフェイズへは「バトルフェイズ」、ターンを終えるなら「ターンエンド」と入力してください。")
	msgEndsTurn = text.Define("{0} ends the turn.", "{0}はターンの終了を宣言します。")
)
