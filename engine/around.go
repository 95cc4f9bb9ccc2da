package engine

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

func (m *Match) tie(c *change, _ *Verdict) error {
	if err := m.stillPlaying(); err != nil {
		return err
	}
	const line = "all: tie"
	switch rule := m.now.def.TieRule; {
	case m.line.Speaker >= 0:
		return core.Refuse(rule, msgAllMustAgree.With(m.now.say(line)))
	case m.line.Speaker != words.Everyone:
		return &words.Error{Code: words.CodeAmbiguous, Message: msgAllMustAgree.With(m.now.say(line)), Nearest: line}
	default:
		m.onCopy(c).End(rule, words.Nobody)
		c.step.line = line
		m.report.Tell("drawn-game", rule, words.Nobody, msgAgreedDraw)
		return nil
	}
}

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
	c.to.table.Open(&m.report)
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

func (m *Match) join(c *change, v *Verdict) error {
	def, setup := m.now.def, *m.now.setup
	switch {
	case m.line.Done():
		return m.line.Missing(msgAName)
	case def.Join == nil || len(setup.Seats) == def.MaxPlayers:
		return words.Fail(words.CodeBadPlayers, msgTableIsFull.With(text.Num(def.MaxPlayers)))
	}
	var names []words.Word
	for _, name := range setup.Seats.Names() {
		names = append(names, words.New(name))
	}
	seats, err := words.NewSeats(def.Vocabulary, append(names, m.line.Next()))
	if err = cmp.Or(err, m.stillPlaying()); err != nil {
		return err
	}
	newcomer := seats[len(names)]
	setup.Seats, m.report.Seats, v.Player = seats, seats, newcomer.Name
	c.to.setup = &setup
	def.Join(m.onCopy(c), &setup, &m.report)
	c.step.line, c.step.seat, c.step.movers = "join "+newcomer.Spelled, len(names), 1<<len(names)
	return nil
}

// note is a remark, which stands after the steps that had been typed by then.
type note struct {
	text   string
	serial int
}

func (m *Match) note(c *change, _ *Verdict) error {
	remark := strings.TrimSpace(strings.TrimLeft(strings.TrimSpace(m.rest), ":："))
	if quoted, isQuoted := words.Unquote(remark); isQuoted {
		remark = quoted
	}
	switch {
	case !utf8.ValidString(remark):
		return words.Fail(words.CodeBadText, msgNoteIsNoText)
	case strings.TrimSpace(remark) == "":
		return words.Missing(msgARemark)
	}
	c.history.notes = append(c.history.notes, note{remark, c.history.typed})
	c.spell = oneLine("note " + words.Quote(remark))
	m.report.Tell("note", "", words.Nobody, msgNoted.With(text.Raw(words.Clip(remark))))
	return nil
}

var (
	msgAllMustAgree = text.Define("A drawn game takes everyone's agreement: “{0}”.", "引き分けには全員の合意が必要です:「{0}」")
	msgAgreedDraw   = text.Define("The players agree to a drawn game.", "全員の合意により、引き分けです。")
	msgNotOverYet   = text.Define("A rematch follows a game that is over, and this one is not.", "再戦できるのは決着がついてからです。")
	msgHowToFinish  = text.Define("“NAME: concede” or “all: tie” ends it.", "「名前: 投了」か「全員: 引き分け」で終えられます。")
	msgRematch      = text.Define("Game {0}: {1} leads. The score is {2}.", "第{0}戦は{1}から始めます。ここまでの成績は{2}です。")
	msgWins         = text.Define("{0} {1}", "{0} {1}勝")
	msgDraws        = text.Define("drawn {0}", "引き分け{0}")
	msgComma        = text.Define(", ", "、")
	msgAName        = text.Define("the new player's name", "参加する人の名前")
	msgTableIsFull  = text.Define("Nobody can join: the game is for {0} players at most.", "このゲームは{0}人までなので、途中参加はできません。")
	msgARemark      = text.Define("the remark to keep", "メモの内容")
	msgNoteIsNoText = text.Define("The note holds bytes that are not text.", "メモに文字ではないバイトが含まれています。")
	msgNoted        = text.Define("Noted: {0}", "メモしました: {0}")
)
