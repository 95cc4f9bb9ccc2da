// Package core is the contract between the match and a game. The match does what every game
// needs (set-up lines, usual answers, try, undo, logs); a game supplies a table and its moves.
package core

import (
	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/options"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// RuleID names a rule or a ruling, and is the tag of its `Rule:` in the feature files.
type RuleID string

// About is what can be said of a game without a table.
type About struct {
	Name                   *words.Term
	Title                  text.Text
	MinPlayers, MaxPlayers int
	Vocabulary             *words.Vocabulary
	Options                []*options.Option
	Cards                  *cards.Schema // nil for a game with a fixed pack
	Clauses                *Clauses      // nil for a game that takes no house rules
	// Audit finds what is odd about the declared cards taken together. It may be nil.
	Audit func(*Setup) []cards.Warning

	// FirstMove is what a newcomer could type first; its Given lines come before it.
	FirstMove words.Usage
	// SampleSupposition is lines to suppose, for help. It may be nil.
	SampleSupposition text.Text
	// SetupRule is cited by set-up lines, and OverRule against a move in a finished game.
	SetupRule, OverRule RuleID
	// The game's rulings on `fix` and its like, `allow`, `tie` and `rematch`.
	RepairRule, AllowRule, TieRule, RematchRule RuleID

	Signposts []Signpost

	// Dealt lists the cards that a playtest reports on. It may be nil.
	Dealt func(*Setup) []DealtCard
	// DeckSize is nil for a game whose players have no decks of their own.
	DeckSize func(*Setup) int
}

// Clauses is a game's part of the clause language, and its rulings on how clauses work.
type Clauses struct {
	*clause.Language
	// Sample is a house rule's clause, for help.
	Sample text.Text

	HouseRule, LimitRule, BanRule, WaiveRule, WhenRule, AlwaysRule RuleID
	// EffectRule is cited for what a card does, TargetRule for choosing what to, and DiscardRule for what it makes a player give up.
	EffectRule, TargetRule, DiscardRule RuleID
}

// Signpost is the hint for a line that was not understood, but has a word of one line of the thesaurus.
type Signpost struct {
	Word string
	Hint text.Text
}

// Definition is a game. Package kit makes one.
type Definition struct {
	About
	SetForms []words.Usage

	NewTable func(*Setup) (Table, error)
	// Begin lets the house rules act on a new table, as its first turn starts.
	Begin func(Table, *Report)
	// Grammar is the game's sentences, and Read makes a move of one. Waits is that of talk.Scene.
	Grammar *talk.Grammar
	Read    func(Table, *talk.Said) (Move, error)
	Waits   func(Table, *talk.Move) bool
	// Set applies a `set` line, and returns what follows "set " in its one spelling.
	Set func(Table, *words.Line, *Report) (string, error)

	Picture func(Table, text.Lang) string
	State   func(Table) ([]byte, error)
	// Pending says what is waited for and what happens if nobody answers. It is nil when a player
	// is simply free to move.
	Pending func(Table) text.Text
	// Candidates lists lines worth trying, of which `moves` shows the legal ones, and patterns
	// for the moves that need a hidden card or have too many forms.
	Candidates func(Table) (lines []string, patterns []text.Text)

	// Differences says what to do with the real cards to turn one table into another.
	Differences func(from, to Table) []text.Text
	// Named lists a player's cards that a later line could name again, in order of arrival.
	Named func(t Table, seat int) []NamedCard
	// Holds names the cards in the part that a `set` line names so, and reports whether the line lists its contents.
	Holds func(t Table, seat int, part string) (cards []string, isZone bool)
	// Join seats the last player of a new setup. It is nil for a game that nobody can join late.
	Join func(Table, *Setup, *Report)

	// Stage works out what a position lacks for a supposed move. Shorthand takes out of its line the
	// cards that it declares in passing. Fates sums up what the events did.
	Stage     func(Table, *Staging)
	Shorthand func(line string) (rest string, declarations []string)
	Fates     func(Table, []Event) []text.Text

	// Deal shuffles real cards for a new table.
	Deal func(Table, *Deal) (Dealer, error)
}

// MostMoves keeps `moves` to a fixed amount of work, and to a list that can be read.
const MostMoves = 500

// NamedCard is a card as a line names it.
type NamedCard struct {
	Card    *cards.Card
	Code    int    // in place of Card, in a game with a fixed pack
	Nth     int    // among its owner's cards of that name, from 1; 0 where copies are not told apart
	Spelled string // with its number, if it needs one
}

// Setup is what stays fixed while a game is played. Every copy of a table shares it.
type Setup struct {
	Seats   words.Seats
	Options options.Values
	Cards   *cards.Book // nil for a game with a fixed pack
	House   clause.House
	// AwaitsCard is set while a house rule cannot act at the start of turn 1, for want of a declared card.
	AwaitsCard bool
}

// Table is one moment of a game. The match changes only a fresh Clone, and drops it on any error,
// so a method may fail half way.
type Table interface {
	Clone() Table
	UseSetup(*Setup)
	Status() Status
	// Ending is the rule that ended the game, or "" while it goes on.
	Ending() RuleID
	// Waiting lists the seats that must act next. It is not asked once the game is over.
	Waiting() []int

	// Open announces the start of the game, without changing the table.
	Open(*Report)
	// HasUsual reports whether `ok` has an answer to take, and TakeUsual takes them, if any.
	HasUsual() bool
	TakeUsual(*Report) (took bool, err error)
	Concede(seat int, r *Report) error
	// End ends the game under a rule. The winner is words.Nobody in a drawn game.
	End(rule RuleID, winner int)
}

// Status is where a game stands. Every line asks for it, and at four fields it stays in registers.
type Status struct {
	Turn   int
	Phase  *words.Term
	Over   bool
	Winner int // a seat, or words.Nobody while playing and in a drawn game
}

// Move is a line that was understood, bound to the table that parsed it.
type Move interface {
	// Player is who makes it: a seat or words.Everyone.
	Player() int
	// Imply takes one usual answer if the move could only be made later, and reports whether it
	// did. The match repeats it until it does not, and skips it under `now`.
	Imply(*Report) (bool, error)
	// Make judges the move as the table stands, and carries it out.
	Make(*Report) error
	// Spell is the move's one spelling, without the player. It is asked only after Make succeeds.
	Spell() string
}
