package engine

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

func (m *Match) rematch(c *change, v *Verdict) error {
	def, setup := m.now.def, *m.now.setup
	if !m.now.Over() {
		return core.Refuse(def.RematchRule, msgNotOverYet).Instead(msgHowToFinish)
	}
	v.Player, c.winners = "", append(slices.Clip(m.winners), m.now.Winner())
	setup.Seats = slices.Concat(setup.Seats[1:], setup.Seats[:1])
	if setup.Cards != nil {
		setup.Cards = setup.Cards.Fresh()
	}
	if err := m.setTable(c, setup); err != nil {
		return err
	}
	c.spell, c.history.notes = oneLine("rematch"), nil
	m.report.Tell("rematch", def.RematchRule, 0, msgRematch.With(text.Num(len(c.winners)+1), setup.Seats[0], sayScore(c.winners, setup.Seats)))
	opening := len(m.report.Events)
	c.to.table.Open(&m.report)
	for i, event := range m.report.Events[opening:] {
		if event.Type == "notice" { // the players heard it before their first game
			m.report.Events[opening+i].Message = core.Routine(event.Message)
		}
	}
	m.report.Events = append(m.report.Events, c.to.beginning()...)
	return nil
}

func sayScore(winners []string, seats words.Seats) text.Text {
	results := map[string]int{}
	for _, name := range winners {
		results[name]++
	}
	var parts []text.Text
	for _, seat := range seats {
		parts = append(parts, msgWins.With(seat, text.Num(results[seat.Name])))
	}
	if drawn := results[""]; drawn > 0 {
		parts = append(parts, msgDraws.With(text.Num(drawn)))
	}
	return text.Lazy(func(lang text.Lang) string { return text.Join(msgComma.In(lang), parts...).In(lang) })
}

var (
	msgNotOverYet  = text.Define("A rematch follows a game that is over, and this one is not.", "再戦できるのは決着がついてからです。")
	msgHowToFinish = text.Define("“NAME: concede” or “all: tie” ends it.", "「名前: 投了」か「全員: 引き分け」で終えられます。")
	msgRematch     = text.Define("Game {0}: {1} leads. The score is {2}.", "第{0}戦は{1}から始めます。ここまでの成績は{2}です。")
	msgWins        = text.Define("{0} {1}", "{0} {1}勝")
	msgDraws       = text.Define("drawn {0}", "引き分け{0}")
	msgComma       = text.Define(", ", "、")
)
