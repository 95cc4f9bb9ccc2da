package book

import (
	"maps"
	"slices"
	"strings"

	"example.com/tabletop/features"
)

// Coverage is how much of an original rulebook the rules cite. Its fields are its JSON.
type Coverage struct {
	Game    string       `json:"game"`
	File    string       `json:"file"`
	Lines   int          `json:"lines"` // that are not blank
	Uncited []SourceLine `json:"uncited"`
	PastEnd []int        `json:"cited_past_end"` // any of these means that the file is not the one that the rules cite
}

// SourceLine is one line of an original rulebook.
type SourceLine struct {
	Number int    `json:"line"`
	Text   string `json:"text"`
}

// Cover compares a game's rules with the text of its original rulebook, which has \n line ends.
func Cover(game, file, source string) Coverage {
	cited := map[int]bool{}
	for _, r := range features.Rules(game) {
		for _, number := range r.SourceLines() {
			cited[number] = true
		}
	}
	c, number := Coverage{Game: game, File: file, Uncited: []SourceLine{}}, 0
	for line := range strings.Lines(source) {
		number++
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		if c.Lines++; !cited[number] {
			c.Uncited = append(c.Uncited, SourceLine{number, line})
		}
	}
	c.PastEnd = only(slices.Sorted(maps.Keys(cited)), func(n int) bool { return n > number })
	return c
}
