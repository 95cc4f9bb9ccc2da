// Package kit has the stock parts that a game is built from: turns, who acts, zones and counters.
// A game declares each once, and the kit makes its `set` forms, its state keys and its picture rows.
package kit

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Table is a game's own table, which embeds Turns.
type Table interface {
	core.Table
	turns() *Turns
}

// Game joins a game's rules, view and bots.
type Game[T Table] struct {
	core.About

	// NewTable is the table before the first move. An error refuses the players or options.
	NewTable func(*core.Setup) (T, error)
	Moves    []Move[T] // in the order that help lists them
	Layout   *Layout[T]
	// Phrases and Pack are those of talk.NewGrammar. Either may be left out.
	Phrases string
	Pack    talk.Pack

	// Picture draws the table in 80 columns. Without it, the layout's rows are drawn side by side.
	Picture func(T, text.Lang) string
	// State and PlayerState give the keys that the layout does not. Either may be nil.
	State       func(T) []Field
	PlayerState func(t T, seat int) []Field
	// Pending and Candidates are those of core.Definition. Pending may be nil.
	Pending    func(T) text.Text
	Candidates func(T) (lines []string, patterns []text.Text)

	// Begin raises the start of turn 1, if NewTable is already in it. Follow carries out what is left of
	// a move's triggers, in a game that queues them. Either may be nil.
	Begin, Follow func(T, *core.Report)

	// Named and Join are those of core.Definition. Either may be nil.
	Named func(t T, seat int) []core.NamedCard
	Join  func(T, *core.Setup, *core.Report)

	// Shorthand and Fates are those of core.Definition. Either may be nil.
	Shorthand func(line string) (rest string, declarations []string)
	Fates     func(T, []core.Event) []text.Text

	Deal func(T, *core.Deal) (Dealer[T], error)
}

// Move is a row of the game's table of sentences, and how to make a move of what was said.
type Move[T Table] struct {
	*talk.Move
	Read  func(T, *talk.Said) (core.Move, error)
	Waits func(T) bool     // whether its short answers have a decision to answer; nil for always
	Stage func(Staging[T]) // what a supposition of it needs; may be nil
}

// Dealer is a core.Dealer that is given the game's own table.
type Dealer[T Table] interface {
	Next(T) string
	Follow(T, []core.Event) error
	Audit(T) error
}

// Definition is the game as the match sees it.
func (g Game[T]) Definition() *core.Definition {
	var verbs []*words.Verb
	var rows []*talk.Move
	for _, move := range g.Moves {
		if rows = append(rows, move.Move); !slices.Contains(verbs, move.Verb) {
			verbs = append(verbs, move.Verb)
		}
	}
	g.Vocabulary.Leading(verbs...)
	if g.Picture == nil {
		g.Picture = func(t T, lang text.Lang) string {
			return text.Columns(Width, SideBySide(t, g.Layout.Rows(Names[T](msgActive)), lang))
		}
	}
	if g.State == nil {
		g.State = func(T) []Field { return nil }
	}
	if g.PlayerState == nil {
		g.PlayerState = func(T, int) []Field { return nil }
	}
	if g.Pending == nil {
		g.Pending = func(T) text.Text { return nil }
	}
	if g.Named == nil {
		g.Named = func(T, int) []core.NamedCard { return nil }
	}
	if g.Shorthand == nil {
		g.Shorthand = func(line string) (string, []string) { return line, nil }
	}
	if g.Fates == nil {
		g.Fates = func(T, []core.Event) []text.Text { return nil }
	}
	if g.Clauses != nil {
		g.Clauses.Counts = append(g.Layout.amounts(), g.Clauses.Counts...)
		g.Clauses.Ready()
	}
	var join func(core.Table, *core.Setup, *core.Report)
	if g.Join != nil {
		join = func(t core.Table, setup *core.Setup, r *core.Report) { g.Join(t.(T), setup, r) }
	}
	return &core.Definition{
		About:    g.About,
		SetForms: g.Layout.usages(),
		NewTable: func(setup *core.Setup) (core.Table, error) { return g.NewTable(setup) },
		Begin: func(t core.Table, r *core.Report) {
			if g.Begin != nil {
				g.Begin(t.(T), r)
			}
		},
		Grammar: talk.NewGrammar(g.Vocabulary, g.Pack, g.Phrases, rows),
		Read: func(t core.Table, said *talk.Said) (core.Move, error) {
			table := t.(T)
			table.turns().settle(said)
			move, err := g.Moves[slices.Index(rows, said.Move)].Read(table, said)
			if err != nil {
				return nil, err
			}
			return underClauses(table, move, g.Follow), nil
		},
		Waits: func(t core.Table, row *talk.Move) bool {
			waits := g.Moves[slices.Index(rows, row)].Waits
			return waits == nil || waits(t.(T))
		},
		Set: func(t core.Table, line *words.Line, r *core.Report) (string, error) {
			return g.Layout.set(t.(T), line, r)
		},
		Picture: func(t core.Table, lang text.Lang) string { return g.Picture(t.(T), lang) },
		State:   func(t core.Table) ([]byte, error) { return g.state(t.(T)).MarshalJSON() },
		Pending: func(t core.Table) text.Text { return g.Pending(t.(T)) },
		Candidates: func(t core.Table) ([]string, []text.Text) {
			lines, patterns := g.Candidates(t.(T))
			return append(lines, t.(T).turns().consentLines()...), patterns
		},
		Differences: func(from, to core.Table) []text.Text { return g.Layout.differences(from.(T), to.(T)) },
		Named:       func(t core.Table, seat int) []core.NamedCard { return g.Named(t.(T), seat) },
		Holds:       func(t core.Table, seat int, part string) ([]string, bool) { return g.Layout.holds(t.(T), seat, part) },
		Join:        join,
		Stage: func(t core.Table, s *core.Staging) {
			if stage := g.Moves[slices.Index(rows, s.Said.Move)].Stage; stage != nil {
				stage(Staging[T]{s, t.(T)})
			}
		},
		Shorthand: g.Shorthand,
		Fates:     func(t core.Table, events []core.Event) []text.Text { return g.Fates(t.(T), events) },
		Deal: func(t core.Table, deal *core.Deal) (core.Dealer, error) {
			own, err := g.Deal(t.(T), deal)
			return dealer[T]{own}, err
		},
	}
}

type dealer[T Table] struct{ own Dealer[T] }

func (d dealer[T]) Next(t core.Table) string { return d.own.Next(t.(T)) }
func (d dealer[T]) Follow(t core.Table, events []core.Event) error {
	return d.own.Follow(t.(T), events)
}
func (d dealer[T]) Audit(t core.Table) error { return d.own.Audit(t.(T)) }
