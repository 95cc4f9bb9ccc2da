// Package engine referees card games. A Match takes typed lines and returns verdicts; it does no
// I/O, and builds no sentence until one is read. The games are listed in package games.
package engine

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/options"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Game is a set of rules that a Match can referee. The zero Game has no name and no options.
type Game struct{ def *core.Definition }

func (g Game) about() *core.About {
	if g.def == nil {
		return &core.About{Name: &words.Term{}, Title: text.Raw("")}
	}
	return &g.def.About
}

// NewGame is for the game packages under engine/, which alone can write a definition.
func NewGame(def *core.Definition) Game { return Game{def} }

// Name is the game's name on the command line, and the first part of its rule IDs.
func (g Game) Name() string { return g.about().Name.Name }

// Title is the game's full name.
func (g Game) Title() text.Text { return g.about().Title }

// Answers reports whether typed is the game's name, in either language.
func (g Game) Answers(typed string) bool { return g.about().Name.Matches(words.New(typed)) }

// Players is how many can play.
func (g Game) Players() (least, most int) { return g.about().MinPlayers, g.about().MaxPlayers }

// HasCards reports whether the game's cards are declared, rather than a fixed pack.
func (g Game) HasCards() bool { return g.about().Cards != nil }

// Option is a ruling or a setting that the players can choose.
type Option struct {
	Name     string
	Value    string   // the default, or from a Position the value in force
	Choices  []string // nil for a number or a list
	Min, Max int      // of a number, or of the length of a list
	Rule     RuleID
	Meaning  text.Text
	Question text.Text // to put before a game, with the choices by number; nil for most
	IsList   bool      // its value is words with commas between them
}

// Options lists the game's options at their defaults.
func (g Game) Options() []Option { return g.optionsAt(options.Defaults(g.about().Options)) }

func (g Game) optionsAt(values options.Values) []Option {
	list := make([]Option, len(g.about().Options))
	for i, o := range g.about().Options {
		list[i] = Option{Name: o.Name.Name, Value: values.Value(o), Min: o.Min, Max: o.Max, Rule: RuleID(o.Rule), Meaning: o.Meaning, Question: o.Question}
		list[i].IsList = o.List != nil
		for _, choice := range o.Choices {
			list[i].Choices = append(list[i].Choices, choice.Name)
		}
	}
	return list
}

// Quote writes a name or a file name so that a line reads it as one word, whatever it holds.
func Quote(name string) string { return words.General.Spell(name) }
