package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbPhase = Vocabulary.Verb("phase", "フェイズ フェーズ", words.Verb{
	Usages: []words.Usage{words.NewUsage(formPhase, helpPhase, "", "phase battle", "バトルフェイズ")},
})

// changePhase is the move `phase NAME`.
type changePhase struct {
	Actor
	to kit.Phase
}

var (
	slotPhase = phases.Slot()
	saysPhase = &talk.Move{Verb: verbPhase, Slots: []*talk.Slot{slotPhase}, Terse: `phase {phase}`, Says: kit.SaysPhase}
)

func readPhase(t *Table, said *talk.Said) (core.Move, error) {
	to := phases.Of(said.Term(slotPhase))
	return &changePhase{t.actorIn(to, said), to}, nil
}

// Imply clears whatever waits, as far as the phase before. The last two passes are the move itself.
func (m *changePhase) Imply(r *core.Report) (bool, error) {
	t := m.Table
	if !m.HasTurn() {
		// The next player's main phase comes of itself, unless a keep ability stops the turn.
		return m.reach(m.to, r), nil
	}
	return t.Phase < m.to && (!t.NothingWaits() || max(t.Phase+1, PhaseMain) < m.to) && t.takeOneUsual(r), nil
}

func (m *changePhase) Make(r *core.Report) error {
	t := m.Table
	if refusal := m.checkTurn(); refusal != nil {
		return refusal
	}
	switch {
	case m.to < t.Phase && (m.to < PhaseMain || !r.Waives(RuleTurnPhases)):
		return t.phaseIsOver(m.to)
	case m.to < t.Phase:
		r.Tell("reopen", RuleTurnPhases, m.Seat, reopen(t, m.to, r))
		t.Phase = m.to
		return nil
	case m.to == t.Phase && len(r.Events) == 0:
		return core.Refuse(RuleTurnPhases, msgAlreadyInPhase.With(phases[m.to]))
	case m.to < PhaseMain:
		return core.Refuse(RuleTurnPhases, msgNoStopInPhase.With(phases[m.to]))
	}
	if refusal := t.blockedByWaiting(); refusal != nil {
		return refusal
	}
	m.act()
	err := t.RunWhile(r, func() bool { return t.Phase < m.to })
	if r.EndsUnanswered = t.Over(); m.to == PhaseMain && !t.Over() {
		t.enterPhase(PhaseMain, r)
	}
	return err
}

func (m *changePhase) Spell() string { return verbPhase.Name + " " + phases[m.to].Name }

var (
	formPhase         = text.Define("phase battle|end", "フェイズ バトル|エンド")
	helpPhase         = text.Define("Move on to that phase, and stop there.", "そのフェイズまで進んで止まります。")
	msgAlreadyInPhase = text.Define("This is the {0} phase already.", "すでに{0}フェイズです。")
	msgNoStopInPhase  = text.Define("Play does not stop in the {0} phase: nobody has priority there.", "{0}フェイズには優先権がないため、そこでは止まれません。")
)
