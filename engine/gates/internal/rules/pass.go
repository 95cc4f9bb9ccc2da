package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbPass = Vocabulary.Verb("pass", "パス ぱす 対応なし 優先権放棄", words.Verb{
	Bare: true, Usages: []words.Usage{words.NewUsage(formPass, helpPass, "", "pass", "パス")},
})

// passMove is the move `pass`.
type passMove struct{ Actor }

func readPass(t *Table, line *words.Line) (core.Move, error) {
	return &passMove{t.Actor(kit.Speaker(line, t.priority))}, nil
}

// Imply never lets the other player's pass alone move the phase on.
func (m *passMove) Imply(r *core.Report) (bool, error) {
	if t := m.Table; t.NothingWaits() && !m.HasTurn() && !t.TurnEnded || t.Step == StepClosing && m.HasTurn() {
		return false, nil
	}
	return m.reachPriority(r), nil
}

func (m *passMove) Make(r *core.Report) error {
	t := m.Table
	waited, seat := t.Decision()
	if waited == DecidePriority && seat != m.Seat && t.NothingWaits() && !m.HasTurn() {
		return core.Refuse(ruleTurnOrder, msgCannotMovePhase.With(t.Seats[seat], t.Seats[m.Seat])).Also(ruleStack, ruleTurnPhases)
	}
	if waited != DecideNothing {
		if err := m.checkPriority(); err != nil {
			return err
		}
	}
	m.act()
	r.Tell("pass", ruleStack, m.Seat, msgPasses.With(t.Seats[m.Seat]))
	if waited == DecideNothing {
		t.finishTurn(r)
		return nil
	}
	if t.Passed && t.NothingWaits() && t.Phase == phaseEnd {
		t.TurnEnded = true
	}
	t.pass(r)
	return nil
}

func (*passMove) Spell() string { return verbPass.Name }

var (
	formPass           = text.Define("pass", "パス")
	helpPass           = text.Define("Pass priority once.", "優先権を1回パスします。")
	msgCannotMovePhase = text.Define(
		"{0} has priority, and a pass by {1} alone cannot move {0}'s turn on.",
		"優先権は{0}にあります。{1}のパスだけで{0}のフェイズを進めることはできません。")
	msgPasses = text.Define("{0} passes.", "{0}はパスします。")
)
