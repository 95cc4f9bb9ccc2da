package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbEnd = Vocabulary.Verb("end", "ターンエンド ターン終了 エンド 終了 終わり おわり", words.Verb{
	Usages: []words.Usage{words.NewUsage(formEnd, helpEnd, "", "end", "ターンエンド")},
})

// endTurn is the move `end`.
type endTurn struct{ Actor }

var (
	saysEnd = &talk.Move{Verb: verbEnd, Terse: `end`, Says: kit.SaysEnd, Extras: kit.WithEnd}

	slotEnded    = kit.Phases{termMain, termBattle}.Slot()
	saysEndPhase = &talk.Move{Verb: verbEnd, Slots: []*talk.Slot{slotEnded}, Terse: `end {phase} [phase]`, Says: `
		(end|[be] done with) [{my}] {phase} [phase]
		{phase} [フェイズ] を; 終了`,
	}
)

func readEnd(t *Table, said *talk.Said) (core.Move, error) {
	return &endTurn{t.actorIn(phaseEnd, said)}, nil
}

// readEndPhase reads `end main` and `end battle`, which go to the next phase and stop there.
func readEndPhase(t *Table, said *talk.Said) (core.Move, error) {
	ended := phases.Of(said.Term(slotEnded))
	return &changePhase{t.actorIn(ended, said), ended + 1}, nil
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
	if t.discardWaits() && r.Waives(ruleEndDiscard) {
		t.finishTurn(r)
		return nil
	}
	if refusal := t.blockedByWaiting(); refusal != nil {
		return refusal
	}
	r.Idle = !t.acted
	m.act()
	t.TurnEnded = true
	r.Tell("end", RuleTurnPhases, m.Seat, core.Routine(msgEndsTurn.With(m.Name())))
	r.Cite(ruleEndOrder)
	err := t.RunWhile(r, func() bool { return t.TurnEnded && t.NothingWaits() })
	r.EndsUnanswered = t.Over()
	return err
}

func (*endTurn) Spell() string { return verbEnd.Name }

var (
	formEnd     = text.Define("end", "ターンエンド")
	helpEnd     = text.Define("End the turn, and run into the next main phase.", "ターンを終え、相手のメインフェイズまで進みます。")
	msgEndsTurn = text.Define("{0} ends the turn.", "{0}はターンの終了を宣言します。")
)
