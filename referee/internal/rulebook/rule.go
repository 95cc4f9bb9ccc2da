// Package rulebook reads the rules out of the embedded feature files, the one place where their
// text lives. Nothing is read until it is asked for.
package rulebook

import (
	"io/fs"
	"slices"
	"strings"
	"sync"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
)

// Wording is the same thing said in English and in Japanese.
type Wording [2]string

// In implements text.Text.
func (w Wording) In(lang text.Lang) string { return w[lang] }

// Rule is one `Rule:` of a feature file.
type Rule struct {
	Marks
	ID        engine.RuleID
	Game      string
	Title     Wording
	Text      Wording
	Reason    Wording // for a ruling
	Keywords  Wording // separated by commas
	Section   string  // the original rulebook's heading
	Related   []engine.RuleID
	Scenarios []string // their names

	opening, source string // its file up to the first rule, and its own part of the file
}

// GameOf is the name of the game that a rule belongs to.
func GameOf(id engine.RuleID) string {
	game, _, _ := strings.Cut(string(id), ".")
	return game
}

// shelf holds one game's files, and what has been read from them.
type shelf struct {
	game  string
	marks func() map[engine.RuleID]Marks
	rules func() []*Rule
}

var shelves = sync.OnceValue(func() []shelf {
	var all []shelf
	// Embedded files cannot fail to open, and a test fails on one that does not parse.
	folders, _ := fs.ReadDir(features.Files, ".")
	for _, folder := range folders {
		game := folder.Name()
		all = append(all, shelf{
			game:  game,
			marks: sync.OnceValue(func() map[engine.RuleID]Marks { return scanMarks(features.Files, game) }),
			rules: sync.OnceValue(func() []*Rule {
				rules, _ := read(features.Files, game)
				return rules
			}),
		})
	}
	return all
})

func shelfOf(game string) (shelf, bool) {
	at := slices.IndexFunc(shelves(), func(s shelf) bool { return s.game == game })
	if at < 0 {
		return shelf{}, false
	}
	return shelves()[at], true
}

// Of lists a game's rules in the order of their IDs. The caller must not change them.
func Of(game string) []*Rule {
	if s, ok := shelfOf(game); ok {
		return s.rules()
	}
	return nil
}

// All lists the rules of every game in the order of their IDs.
func All() []*Rule {
	var rules []*Rule
	for _, s := range shelves() {
		rules = append(rules, s.rules()...)
	}
	return rules
}

// Find returns the rule with that ID, or nil.
func Find(id engine.RuleID) *Rule {
	for _, rule := range Of(GameOf(id)) {
		if rule.ID == id {
			return rule
		}
	}
	return nil
}

// FindAll returns the rules with those IDs, leaving out any that do not exist.
func FindAll(ids []engine.RuleID) []*Rule {
	var rules []*Rule
	for _, id := range ids {
		if rule := Find(id); rule != nil {
			rules = append(rules, rule)
		}
	}
	return rules
}
