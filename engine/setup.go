package engine

import (
	"strconv"
	"strings"
	"unicode"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/options"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// LogFormat is the version of the line language that logs are written in. A log starts with
// `format N`. A match judges the lines after it as that format did, and refuses a number above this one.
const LogFormat = 2

func (m *Match) nameFormat(c *change, _ *Verdict) error {
	n, err := m.line.Number()
	switch {
	case err != nil:
		return err
	case n == 0:
		return words.Fail(words.CodeBadNumber, msgFormatZero)
	case n > LogFormat:
		return words.Fail(words.CodeNewerFormat, msgNewerFormat.With(text.Num(n), text.Num(LogFormat)))
	}
	m.report.Tell("format", "", words.Nobody, msgFormat.With(text.Num(n))).Count = n
	if c.format = n; n != m.format {
		c.spell = oneLine("format " + strconv.Itoa(n))
	}
	return nil
}

func (m *Match) gameNames() (names []text.Raw, forms []string) {
	for _, game := range m.games {
		names, forms = append(names, text.Raw(game.Name())), append(forms, words.Forms(game.def.Name)...)
	}
	return names, forms
}

func (m *Match) noGame() error {
	names, _ := m.gameNames()
	return words.Fail(words.CodeNoGame, msgNoGame.With(text.Or(names...)))
}

func (m *Match) startGame(c *change, _ *Verdict) error {
	name := m.line.Peek()
	name.Quoted = false
	for _, game := range m.games {
		if game.def.Name.Matches(name) {
			m.line.Next()
			return m.start(c, game.def)
		}
	}
	names, forms := m.gameNames()
	if m.line.Done() {
		return m.line.Missing(text.Or(names...))
	}
	return m.line.Unknown(words.CodeUnknownGame, msgUnknownGame.With(name, text.And(names...)), forms)
}

func (m *Match) start(c *change, def *core.Definition) error {
	names := make([]words.Word, def.MinPlayers)
	for i := range names {
		names[i] = words.New("P" + strconv.Itoa(i+1))
	}
	seats, err := words.NewSeats(def.Vocabulary, names)
	if err != nil {
		return err
	}
	setup := core.Setup{Seats: seats, Options: options.Defaults(def.Options)}
	if def.Cards != nil {
		setup.Cards = cards.NewBook(def.Cards)
		setup.Cards.Follow(m.book())
	}
	c.to, c.history, c.winners = Position{def: def}, history{}, nil
	if err := m.setTable(c, setup); err != nil {
		return err
	}
	c.to.table.Open(&m.report)
	c.spell = c.to.SetupLines
	return nil
}

// setTable prepares a new table, before any move.
func (m *Match) setTable(c *change, setup core.Setup) (err error) {
	c.to.setup, m.report.Seats = &setup, setup.Seats
	c.to.table, err = c.to.firstTable()
	start := &step{setup: c.to.setup, table: c.to.table}
	c.history = history{last: start, opening: start, notes: c.history.notes, typed: c.history.typed}
	return err
}

func (m *Match) notStarted() error {
	if m.history.started() {
		return words.Fail(words.CodeTooLate, msgTooLate.With(m.line.Verb, m.now.def.Vocabulary.Say("game "+m.now.def.Name.Name)))
	}
	return nil
}

func (m *Match) seatPlayers(c *change, _ *Verdict) (err error) {
	if err := m.notStarted(); err != nil {
		return err
	}
	def, setup := m.now.def, *m.now.setup
	var names []words.Word
	for !m.line.Done() {
		switch name := m.line.Peek(); {
		case m.line.TakeMark(","):
		case (name.IsMark("and") || name.IsMark("&") || name.IsMark("と")) && names != nil && m.line.Ahead(1) != words.Word{}:
			m.line.Next()
		case name.IsMark(":") || name.IsMark("="):
			return words.Fail(words.CodeBadName, msgMarkInName.With(name))
		default:
			names = append(names, m.line.Next())
		}
	}
	if len(names) == 1 && !names[0].Quoted {
		names = splitAtTo(names[0])
	}
	if count := text.Num(len(names)); def.MinPlayers == def.MaxPlayers && len(names) != def.MinPlayers {
		return words.Fail(words.CodeBadPlayers, msgExactPlayers.With(text.Num(def.MinPlayers), count))
	} else if len(names) < def.MinPlayers || len(names) > def.MaxPlayers {
		return words.Fail(words.CodeBadPlayers, msgPlayerRange.With(text.Num(def.MinPlayers), text.Num(def.MaxPlayers), count))
	}
	if setup.Seats, err = words.NewSeats(def.Vocabulary, names); err != nil {
		return err
	}
	if err := m.setTable(c, setup); err != nil {
		return err
	}
	m.report.Tell("players", def.SetupRule, words.Nobody, msgSeated.With(text.And(setup.Seats...), setup.Seats[0]))
	c.spell = oneLine(c.to.playersLine())
	return nil
}

// splitAtTo finds the names in アキとベン. A と beside other hiragana may be part of a name, as in さとし.
func splitAtTo(run words.Word) (names []words.Word) {
	start, letters := 0, []rune(run.Raw)
	for i := 1; i < len(letters)-1; i++ {
		if letters[i] == 'と' && !unicode.Is(unicode.Hiragana, letters[i-1]) && !unicode.Is(unicode.Hiragana, letters[i+1]) {
			names, start = append(names, words.New(string(letters[start:i]))), i+1
		}
	}
	return append(names, words.New(string(letters[start:])))
}

func (m *Match) chooseOptions(c *change, _ *Verdict) error {
	if err := m.notStarted(); err != nil {
		return err
	}
	setup := *m.now.setup
	values, named, err := setup.Options.Read(&m.line)
	if err != nil {
		return err
	}
	setup.Options = values
	if err := m.setTable(c, setup); err != nil {
		return err
	}
	for _, option := range named {
		message := func(lang text.Lang) string { return msgOptionSet.With(text.Raw(setup.Options.Spell(option))).In(lang) }
		m.report.Tell("option", RuleID(option.Rule), words.Nobody, text.Lazy(message))
	}
	c.spell = func() []string { return []string{c.to.optionLine()} }
	return nil
}

func (p Position) playersLine() string {
	return "players " + strings.Join(p.setup.Seats.Spelled(), " ")
}

func (p Position) optionLine() string { return "option " + p.setup.Options.Spell() }

var termStarter = words.General.Term("starter", "スターター")

var (
	msgFormatZero   = text.Define("Formats are numbered from 1.", "形式の番号は1から始まります。")
	msgNewerFormat  = text.Define("This is format {0}, from a newer referee. This one reads up to format {1}.", "新しい版の形式{0}で書かれています。この版が読めるのは形式{1}までです。")
	msgFormat       = text.Define("The lines are in format {0}.", "形式{0}の記録です。")
	msgNoGame       = text.Define("No game has started. Type “game” and its name: {0}.", "ゲームが始まっていません。「ゲーム」に続けて{0}のどれかを入力してください。")
	msgUnknownGame  = text.Define("There is no game called “{0}”. The games are {1}.", "「{0}」というゲームはありません。あるのは{1}です。")
	msgTooLate      = text.Define("“{0}” comes before any move or “set”. Undo those, or start again with “{1}”.", "「{0}」は、行動や「設定」より前にしか使えません。すべて取り消すか、「{1}」で始め直してください。")
	msgMarkInName   = text.Define("A name that holds “{0}” goes in quotes.", "「{0}」を含む名前は引用符で囲んでください。")
	msgExactPlayers = text.Define("This game is for {0} players, and the line names {1}.", "このゲームは{0}人用ですが、{1}人が指定されています。")
	msgPlayerRange  = text.Define("This game is for {0} to {1} players, and the line names {2}.", "このゲームは{0}〜{1}人用ですが、{2}人が指定されています。")
	msgSeated       = text.Define("{0} are seated, and {1} goes first.", "{0}が席に着きました。最初は{1}です。")
	msgOptionSet    = text.Define("Now in force: {0}.", "{0} に設定しました。")
)
