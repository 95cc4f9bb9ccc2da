package engine

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Position is one moment of a game. It stays as it is while the match goes on. The zero Position
// is no game at all: ask Exists before anything else.
type Position struct {
	def   *core.Definition
	setup *core.Setup
	table core.Table
}

// Exists reports whether a game has been chosen.
func (p Position) Exists() bool { return p.def != nil }

// Game is the game being played.
func (p Position) Game() Game { return Game{p.def} }

// Players lists the names in seating order.
func (p Position) Players() []string { return p.setup.Seats.Names() }

// Options lists the options in force.
func (p Position) Options() []Option { return p.Game().optionsAt(p.setup.Options) }

// Turn counts from 1.
func (p Position) Turn() int { return p.table.Status().Turn }

// Phase is the phase's name. Its English is the one in State.
func (p Position) Phase() text.Text { return p.table.Status().Phase }

// Over reports whether the game has ended.
func (p Position) Over() bool { return p.table.Status().Over }

// Winner is a name, or "" while playing and in a drawn game.
func (p Position) Winner() string {
	if status := p.table.Status(); status.Over && status.Winner >= 0 {
		return p.setup.Seats[status.Winner].Name
	}
	return ""
}

// Ending is the rule that ended the game.
func (p Position) Ending() RuleID { return p.table.Status().Ending }

// HasUsualAnswer reports whether `ok` has something to do.
func (p Position) HasUsualAnswer() bool { return !p.Over() && p.table.HasUsual() }

// AfterUsualAnswers is where `ok` would lead, or the zero Position if it would do nothing.
func (p Position) AfterUsualAnswers() Position {
	if !p.HasUsualAnswer() {
		return Position{}
	}
	p.table = p.table.Clone()
	if took, err := p.table.TakeUsual(&core.Report{Seats: p.setup.Seats}); err != nil || !took {
		return Position{}
	}
	return p
}

// Waiting lists those who must act next.
func (p Position) Waiting() []string {
	names := []string{}
	if !p.Over() {
		for _, seat := range p.table.Waiting() {
			names = append(names, p.setup.Seats[seat].Name)
		}
	}
	return names
}

// Pending says what is waited for and what happens if nobody answers, or is nil.
func (p Position) Pending() text.Text {
	if p.Over() {
		return nil
	}
	return p.def.Pending(p.table)
}

// Standing says in a sentence who has won, or where the game stands.
func (p Position) Standing() text.Text {
	status := p.table.Status()
	switch {
	case !status.Over:
		var waiting words.Seats
		for _, seat := range p.table.Waiting() {
			waiting = append(waiting, p.setup.Seats[seat])
		}
		return msgStanding.With(text.Num(status.Turn), status.Phase, text.And(waiting...))
	case status.Winner < 0:
		return msgDrawn.With(text.Num(status.Turn))
	}
	return msgWon.With(p.setup.Seats[status.Winner], text.Num(status.Turn))
}

// Picture draws the table in 80 columns.
func (p Position) Picture() text.Text {
	return text.Lazy(func(lang text.Lang) string { return p.def.Picture(p.table, lang) })
}

// State is the table as a JSON object.
func (p Position) State() ([]byte, error) { return p.def.State(p.table) }

// Opening announces the start of this game, and suggests a first line.
func (p Position) Opening() Verdict {
	report := core.Report{Seats: p.setup.Seats}
	p.table.Open(&report)
	return Verdict{Kind: Legal, Verb: "game", Role: StartsGame, Events: report.Events, cited: report.Rules, After: p}
}

// SetupLines spells the game, its players and every option: how a log of it starts.
func (p Position) SetupLines() []string {
	return []string{"game " + p.def.Name.Name, p.playersLine(), p.optionLine()}
}

// CardLines spells every declared card.
func (p Position) CardLines() []string {
	var lines []string
	if p.setup.Cards != nil {
		for _, card := range p.setup.Cards.All() {
			lines = append(lines, card.Line())
		}
	}
	return lines
}

func (p Position) lexicon() words.Lexicon {
	if !p.Exists() {
		return words.Lexicon{Vocabulary: words.General}
	}
	lexicon := words.Lexicon{Vocabulary: p.def.Vocabulary, Seats: p.setup.Seats}
	if p.setup.Cards != nil {
		lexicon.Names = p.setup.Cards
	}
	return lexicon
}
