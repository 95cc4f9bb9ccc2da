package rules

import (
	"cmp"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbEnd = Vocabulary.Verb("end", "ターンエンド たーんえんど エンド ターン終了 終了 終わり done", words.Verb{Everyone: true, Usages: []words.Usage{
	words.NewUsage(named(formEnd), helpEnd, givenMain, "Aki: end", "Aki: ターンエンド"),
	words.NewUsage(formEndAll, helpEndAll, givenMain, "all: end", "全員ターンエンド"),
}})

// end is one player, or all, being done with the main phase.
type end struct{ mainMove }

var saysEnd = &talk.Move{Verb: verbEnd, Terse: `end`, Says: `
	(end|[be] done with) [{my}] main [phase]
	メイン [フェイズ] を; 終了` + kit.SaysEnd,
	Answers: `
	idle
	pass | [be] ready [for battle] | [be] good
	パス | idle | 準備 (完了|ok)`,
	Extras: `[idle]; [[on] to battle [phase] | go [on] to battle [phase] | let's (fight|battle) | [because] バトル [フェイズ] に [go]]`,
}

func readEnd(a Actor, _ *talk.Said) (core.Move, error) { return &end{mainMove{a}}, nil }

func (m *end) Make(r *core.Report) error {
	if m.Seat == words.Everyone {
		return m.endAll(r)
	}
	r.Idle = !m.Own().acted
	if refusal := cmp.Or(m.cannotAct(), m.untimely()); refusal != nil {
		return refusal
	}
	m.Own().Ended, m.Own().acted = true, true
	message := msgEnds.With(m.Name())
	if waiting := m.Table.Waiting(); len(waiting) > 0 {
		message = text.Sentences(message, msgWaitingToEnd.With(m.Table.Seats.At(waiting)))
	}
	r.Tell("end", ruleTogether, m.Seat, message)
	m.Table.MoveOn(r)
	return nil
}

func (m *end) endAll(r *core.Report) error {
	if refusal := cmp.Or(m.Table.checkPhase(), m.Table.checkSeated(m.Table.Order()...)); refusal != nil {
		return refusal
	}
	r.Idle = m.Table.FirstWho(func(p *Player) bool { return p.acted }) == words.Nobody
	waiting := m.Table.AllWho(hasNotEnded)
	for _, seat := range waiting {
		m.Table.Players[seat].Ended = true
	}
	r.Tell("end", ruleTogether, words.Nobody, msgAllEnd.With(m.Table.Seats.At(waiting)))
	m.Table.MoveOn(r)
	return nil
}

func (m *end) Spell() string { return "end" }

var (
	formEnd         = text.Define("end", "ターンエンド")
	helpEnd         = text.Define("Be done with the main phase.", "メインフェイズを終えます。")
	formEndAll      = text.Define("all: end", "全員: ターンエンド")
	helpEndAll      = text.Define("End it for everyone who has not.", "まだの人全員のメインフェイズを終えます。")
	msgEnds         = text.Define("{0} ends the main phase.", "{0}はターンエンドです。")
	msgWaitingToEnd = text.Define("Still to end: {0}.", "まだの人: {0}。")
	msgAllEnd       = text.Define("The main phase ends for {0}.", "{0}がターンエンドです。")
)
