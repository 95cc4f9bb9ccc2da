package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbPass = Vocabulary.Verb("pass", "パス ぱす 対応なし 優先権放棄", words.Verb{
	Everyone: true, Usages: []words.Usage{words.NewUsage(formPass, helpPass, "", "pass", "パス")},
})

// passMove is the move `pass`.
type passMove struct{ Actor }

var (
	saysPass = &talk.Move{Verb: verbPass, Terse: `pass`, Says: `
		pass [[{my}] priority] [back] [to {you}]
		[優先権 を]; (パス|放棄); [{you} に!]
		優先権 を 渡す
		no-response; (no-response)*; pass [priority]
		(no-response | 大丈夫) [because]; (no-response)*; [優先権 を] パス`,
		Extras: `[idle]`,
	}
	saysNoResponse = &talk.Move{Verb: verbPass, Answers: `
		(no-response | not defend); (no-response)*
		(no-response | 防御 [を!] ない | 大丈夫) [because]; (no-response)*`,
	}
)

func readPass(t *Table, said *talk.Said) (core.Move, error) {
	switch {
	case said.Speaker == words.Everyone:
		return &bothPass{t.Actor(words.Everyone), !said.Now}, nil
	case said.Move == saysNoResponse:
		return &passMove{t.Actor(kit.Speaker(said, t.responder()))}, nil
	}
	return &passMove{t.Actor(kit.Speaker(said, t.priority))}, nil
}

// bothPass is `all: pass`: two passes in a row, each by whoever has priority.
type bothPass struct {
	Actor
	implies bool
}

func (m *bothPass) Make(r *core.Report) error {
	for passes := 0; passes < 2 && !m.Table.Over(); passes++ {
		pass := passMove{m.Table.Actor(m.Table.priority)}
		for took := m.implies; took; {
			took, _ = pass.Imply(r)
		}
		if err := pass.Make(r); err != nil {
			return err
		}
	}
	return nil
}

func (*bothPass) Spell() string { return verbPass.Name }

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
		return core.Refuse(RuleTurnOrder, msgCannotMovePhase.With(t.Seats[seat], t.Seats[m.Seat])).Also(ruleStack, RuleTurnPhases)
	}
	if waited != DecideNothing {
		if refusal := m.checkPriority(); refusal != nil {
			return refusal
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
