// Package book lays a game's rules out as a rulebook or a player aid, as one table plays it.
package book

import (
	"fmt"
	"slices"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
	"example.com/tabletop/referee/internal/lookup"
)

// Book is a whole rulebook in one language. Its fields are its JSON, and hold plain text with no control characters.
type Book struct {
	heading
	Chapters   []chapter `json:"chapters"`
	HouseRules []rule    `json:"house_rules"`
	Cards      []card    `json:"cards"`
	Options    []option  `json:"options"`

	needsCards bool
}

type heading struct {
	Game    string `json:"game"`
	Title   string `json:"title"`
	Lang    string `json:"lang"`
	Summary string `json:"summary"`

	lang text.Lang
}

type chapter struct {
	Number int    `json:"number"`
	Title  string `json:"title"`
	Rules  []rule `json:"rules"`
}

// New is the rulebook of a game that has been set up. files says more about the house rules that came from one.
func New(now engine.Position, files features.House, lang text.Lang) Book {
	ed := newEdition(now, files, lang)
	b := Book{heading: ed.heading(), HouseRules: ed.houseRules(), Cards: ed.cards(), Options: ed.options()}
	b.needsCards = now.Game().HasCards() && len(b.Cards) == 0
	for i, part := range ed.guide.arrange(features.Rules(b.Game)) {
		c := chapter{Number: i + 1, Title: part.title.In(lang)}
		for j, written := range part.rules {
			c.Rules = append(c.Rules, ed.rule(written, fmt.Sprintf("%d.%d", c.Number, j+1)))
		}
		b.Chapters = append(b.Chapters, c)
	}
	return b
}

// edition is how one table plays a game, and the language that it reads.
type edition struct {
	now   engine.Position
	house []*features.Rule
	guide guide
	aid   []topic
	lang  text.Lang
}

func newEdition(now engine.Position, files features.House, lang text.Lang) edition {
	g := guideTo(now.Game())
	return edition{now, lookup.HouseRules(now, files), g, g.aid(now.Options()), lang}
}

func (ed edition) heading() heading {
	game := ed.now.Game()
	return heading{game.Name(), game.Title().In(ed.lang), msgLang.In(ed.lang), ed.guide.summary.In(ed.lang), ed.lang}
}

// say is for whatever a user may have had a hand in.
func (ed edition) say(said text.Text) string { return plain(said.In(ed.lang)) }

func plain(s string) string { return text.Raw(s).In(text.English) }

// only keeps the items that fit. JSON shows none as an empty array.
func only[T any](items []T, fits func(T) bool) []T {
	return slices.DeleteFunc(append([]T{}, items...), func(item T) bool { return !fits(item) })
}

var msgLang = text.Define("en", "ja")
