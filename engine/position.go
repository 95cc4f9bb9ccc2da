package engine

import (
	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Position is one moment of a game. It stays as it is while the match goes on. The zero Position
// is no game at all: its lists and texts are empty, and State is an error.
type Position struct {
	def   *core.Definition
	setup *core.Setup
	table core.Table
	cards *cards.Book // a snapshot, since the setup's own book goes on changing; nil for a fixed pack
}

// Exists reports whether a game has been chosen.
func (p Position) Exists() bool { return p.def != nil }

// Game is the game being played.
func (p Position) Game() Game { return Game{p.def} }

// The methods that every line needs take a pointer, since a Position is too large for registers.
func (p *Position) seats() words.Seats {
	if p.def == nil {
		return nil
	}
	return p.setup.Seats
}

func (p *Position) status() core.Status {
	if p.def == nil {
		return core.Status{Phase: &words.Term{}}
	}
	return p.table.Status()
}

// frozenSetup knows only the cards that had been declared at this moment.
func (p Position) frozenSetup() *core.Setup {
	if p.cards == nil {
		return p.setup
	}
	setup := *p.setup
	setup.Cards = p.cards
	return &setup
}

func (p Position) tableCopy() core.Table {
	table := p.table.Clone()
	if p.cards != nil {
		table.UseSetup(p.frozenSetup())
	}
	return table
}

// Players lists the names in seating order.
func (p Position) Players() []string { return p.seats().Names() }

// Options lists the options in force.
func (p Position) Options() []Option {
	if !p.Exists() {
		return nil
	}
	return p.Game().optionsAt(p.setup.Options)
}

// Turn counts from 1.
func (p Position) Turn() int { return p.status().Turn }

// Phase is the phase's name. Its English is the one in State.
func (p Position) Phase() text.Text { return p.status().Phase }

// Over reports whether the game has ended.
func (p Position) Over() bool { return p.status().Over }

func (p Position) inPlay() bool { return p.Exists() && !p.Over() }

// Winner is a name, or "" while playing and in a drawn game.
func (p Position) Winner() string {
	if status := p.status(); status.Over && status.Winner >= 0 {
		return p.setup.Seats[status.Winner].Name
	}
	return ""
}

// Ending is the rule that ended the game.
func (p Position) Ending() RuleID {
	if !p.Exists() {
		return ""
	}
	return p.table.Ending()
}

// HasUsualAnswer reports whether `ok` has something to do.
func (p Position) HasUsualAnswer() bool { return p.inPlay() && p.table.HasUsual() }

// AfterUsualAnswers is where `ok` would lead, or the zero Position if it would do nothing.
func (p Position) AfterUsualAnswers() Position {
	if !p.HasUsualAnswer() {
		return Position{}
	}
	p.table = p.tableCopy()
	report := core.Report{Seats: p.setup.Seats}
	if took, err := p.table.TakeUsual(&report); err != nil || report.Fault != nil || !took {
		return Position{}
	}
	return p
}

// Waiting lists those who must act next.
func (p Position) Waiting() []string {
	if !p.inPlay() {
		return []string{}
	}
	return p.setup.Seats.At(p.table.Waiting()).Names()
}

// Pending says what is waited for and what happens if nobody answers, or is nil.
func (p Position) Pending() text.Text {
	if !p.inPlay() {
		return nil
	}
	return p.def.Pending(p.tableCopy())
}

// Standing says in a sentence who has won, or where the game stands.
func (p Position) Standing() text.Text {
	switch status := p.status(); {
	case !p.Exists():
		return text.Raw("")
	case !status.Over:
		return msgStanding.With(text.Num(status.Turn), status.Phase, p.setup.Seats.At(p.table.Waiting()))
	case status.Winner < 0:
		return msgDrawn.With(text.Num(status.Turn))
	default:
		return msgWon.With(p.setup.Seats[status.Winner], text.Num(status.Turn))
	}
}

// Picture draws the table in 80 columns.
func (p Position) Picture() text.Text {
	if !p.Exists() {
		return text.Raw("")
	}
	return text.Lazy(func(lang text.Lang) string { return p.def.Picture(p.tableCopy(), lang) })
}

// State is the table as a JSON object.
func (p Position) State() ([]byte, error) {
	if !p.Exists() {
		return nil, text.Error{Text: msgNoState}
	}
	return p.def.State(p.tableCopy())
}

// Opening announces the start of this game.
func (p Position) Opening() Verdict {
	if !p.Exists() {
		return Verdict{}
	}
	report := core.Report{Seats: p.setup.Seats}
	p.table.Open(&report)
	report.Events = append(report.Events, p.beginning()...)
	return Verdict{Kind: Legal, Verb: "game", Role: StartsGame, Events: report.Events, cited: report.Rules, After: p}
}

// SetupLines spells the game, its players, every option and its house rules: how a log of it starts.
func (p Position) SetupLines() []string {
	if !p.Exists() {
		return nil
	}
	lines := []string{"game " + p.def.Name.Name, p.playersLine()}
	if len(p.def.Options) > 0 {
		lines = append(lines, p.optionLine())
	}
	return append(lines, p.houseLines()...)
}

// CardLines spells every declared card.
func (p Position) CardLines() (lines []string) {
	for _, card := range p.declared() {
		lines = append(lines, card.Line())
	}
	return lines
}

func (p *Position) lexicon() words.Lexicon {
	switch {
	case p.def == nil:
		return words.Lexicon{Vocabulary: words.General}
	case p.setup.Cards == nil:
		return words.Lexicon{Vocabulary: p.def.Vocabulary, Seats: p.setup.Seats}
	}
	return words.Lexicon{Vocabulary: p.def.Vocabulary, Seats: p.setup.Seats, Names: p.setup.Cards}
}

var msgNoState = text.Define("No game has started, so there is no state.", "ゲームが始まっていないため、状態はありません。")

var (
	msgStanding = text.Define("Turn {0}, {1} phase: {2} to act.", "第{0}ターンの{1}フェイズ、{2}の行動待ちです。")
	msgDrawn    = text.Define("It is a drawn game, on turn {0}.", "第{0}ターンで引き分けです。")
	msgWon      = text.Define("{0} wins, on turn {1}.", "第{1}ターンで{0}の勝ちです。")
)
