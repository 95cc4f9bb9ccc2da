package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbPhase = Vocabulary.Verb("phase", "フェイズ フェーズ ふぇいず", words.Verb{Usages: []words.Usage{
	words.NewUsage(formPhase, helpPhase, "", "phase end", "エンドフェイズ"),
}})

// changePhase is `phase battle`.
type changePhase struct {
	turnAction
	to kit.Phase
}

var (
	slotPhase = Phases.Slot()
	saysPhase = &talk.Move{Verb: verbPhase, Slots: []*talk.Slot{slotPhase}, Terse: `phase {phase}`, Says: kit.SaysPhase}
)

func readPhase(t *Table, said *talk.Said) (core.Move, error) {
	return &changePhase{t.turnAction(said), Phases.Of(said.Term(slotPhase))}, nil
}

func (m *changePhase) Imply(r *core.Report) (bool, error) {
	if m.to <= m.Table.Phase {
		return false, nil
	}
	return m.turnAction.Imply(r)
}

func (m *changePhase) Make(r *core.Report) error {
	t := m.Table
	switch {
	case !m.HasTurn():
		return m.outOfTurn()
	case m.to < t.Phase && !r.Waives(ruleTurnPhases):
		return core.Refuse(ruleTurnPhases, msgNoWayBack.With(t.PhaseName(), Phases[m.to]))
	case m.to == t.Phase:
		r.Tell(eventPhase, ruleTurnPhases, m.Seat, msgInPhase.With(m.Name(), Phases[m.to]))
		return nil
	}
	if err := m.moveOn(r); err != nil {
		return err
	}
	t.Phase = m.to
	r.Tell(eventPhase, ruleTurnPhases, m.Seat, msgEntersPhase.With(m.Name(), Phases[m.to]))
	if other := t.Seats[t.Defender()]; m.to == PhaseEnd && t.JokerMayAnswer() {
		r.Tell(eventNote, ruleEffectsOpponent, t.Defender(), msgEndWindow.With(other, quoteLine(other.Spelled+": joker draw")))
	}
	return nil
}

func (m *changePhase) Spell() string { return "phase " + Phases[m.to].Name }

var (
	formPhase = text.Define("phase battle|end", "フェイズ バトル|エンド")
	helpPhase = text.Define(
		"Move on. The end phase lets the other player use a joker.",
		"フェイズを進める。エンドフェイズには相手もジョーカーを使える。")
	msgNoWayBack = text.Define(
		"The turn has reached the {0} phase, and cannot go back to the {1} phase.",
		"すでに{0}フェイズなので、{1}フェイズには戻れません。")
	msgInPhase     = text.Define("{0} is in the {1} phase.", "{0}の{1}フェイズです。")
	msgEntersPhase = text.Define("{0} moves to the {1} phase.", "{0}は{1}フェイズに進みます。")
	msgEndWindow   = text.Define("{0} may play a joker now, as in {1}.", "{0}も今ならジョーカーを使えます（例: {1}）。")
)
