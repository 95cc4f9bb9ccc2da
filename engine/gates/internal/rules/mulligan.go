package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbMulligan = Vocabulary.Verb("mulligan", "マリガン 引き直す 引き直し", words.Verb{
	Usages: []words.Usage{words.NewUsage(formMulligan, helpMulligan, "option mulligans=1", "Ben: mulligan", "Benは手札を引き直す")},
})

// mulligan is the move `mulligan`.
type mulligan struct{ Actor }

var saysMulligan = &talk.Move{Verb: verbMulligan, Terse: `mulligan`, Says: `
	mulligan [[{my}] [opening] hand]
	take/declare mulligan
	draw new hand
	shuffle [{my}] [opening] hand (back|in|back in) [to [{my}] deck]; [mulligan|draw [new hand]]
	[[opening] 手札 を]; マリガン
	手札 を; [山札 に] 戻す; マリガン`,
}

func readMulligan(t *Table, said *talk.Said) (core.Move, error) {
	return &mulligan{t.Actor(kit.Speaker(said, 0))}, nil
}

// MayMulligan reports whether the actor could take a mulligan now.
func (a Actor) MayMulligan() bool { return a.mulligansLeft() > 0 && !a.Table.underWay() }

func (a Actor) mulligansLeft() int {
	return max(0, a.Table.Options.Number(optionMulligans)-a.Own().mulligans)
}

// underWay is also true of a position that was set to a later moment.
func (t *Table) underWay() bool { return t.begun || t.Turn > 1 || t.Phase != PhaseMain }

func (m *mulligan) Make(r *core.Report) error {
	if err := r.Enforce(m.check()); err != nil {
		return err
	}
	p := m.Own()
	p.mulligans++
	message := msgMulligan.With(m.Name(), text.Num(p.Hand), text.Num(m.mulligansLeft()))
	r.Tell("mulligan", ruleMulligan, m.Seat, message).Count = p.Hand
	return nil
}

func (m *mulligan) check() *core.Refusal {
	switch allowed := m.Table.Options.Number(optionMulligans); {
	case allowed == 0:
		return core.Refuse(ruleMulligan, msgNoMulligans).Instead(msgHowToAllowMulligans)
	case m.Table.underWay():
		return core.Refuse(ruleMulligan, msgMulliganTooLate)
	case m.mulligansLeft() == 0:
		return core.Refuse(ruleMulligan, msgMulligansUsed.With(m.Name(), text.Num(allowed)))
	}
	return nil
}

func (*mulligan) Spell() string { return verbMulligan.Name }

var (
	formMulligan = text.Define("mulligan", "マリガン")
	helpMulligan = text.Define("Redraw the opening hand, if the option mulligans allows it.", "最初の手札を引き直します（オプション mulligans が必要）。")
	msgMulligan  = text.Define(
		"{0} shuffles their hand back and draws {1}, with {2} {2|mulligan|mulligans} left.",
		"{0}は手札をデッキに戻して切り、{1}枚引き直します（マリガンは残り{2}回）。")
	msgNoMulligans         = text.Define("This game is played without mulligans.", "このゲームではマリガンはできません。")
	msgHowToAllowMulligans = text.Define(
		"“option mulligans=1”, before the first move, gives each player one.",
		"最初の行動の前に「オプション mulligans=1」と入力すると、各自1回できます。")
	msgMulliganTooLate = text.Define("A mulligan comes before the game's first other move.", "マリガンができるのは、ゲームの最初の行動より前だけです。")
	msgMulligansUsed   = text.Define(
		"Each player may take {1} {1|mulligan|mulligans}, and {0} has none left.",
		"マリガンは各自{1}回までで、{0}はもう使い切っています。")
)
