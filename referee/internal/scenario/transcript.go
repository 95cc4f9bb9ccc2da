// Package scenario saves the game so far, and its last verdict, as a feature file.
package scenario

import (
	"slices"
	"strings"

	"example.com/tabletop/engine"
)

// Transcript follows a match. The zero value is ready to use.
type Transcript struct {
	// The lines before the disputed one: those that open the game, then the rest.
	game, players, options string
	earlier                spool

	latest   []string // the lines of the latest accepted one, which may yet be the disputed one
	unjudged bool     // no verdict has claimed them

	typed   string
	verdict engine.Verdict // Blank if nothing has been judged since the game last changed
}

// Record takes the lines that Match.Record gives.
func (t *Transcript) Record(lines []string) {
	t.settle()
	t.latest, t.unjudged, t.verdict.Kind = append(t.latest, lines...), true, engine.Blank
}

// Judged takes each typed line with its verdict. Questions leave the last verdict standing.
func (t *Transcript) Judged(typed string, v *engine.Verdict) {
	switch {
	case v.Kind == engine.Blank || v.Kind == engine.Info || asksNothingOfTheRules(v.Verb):
		return
	case v.Applied && v.Verb == "game":
		t.settle()
		return
	case v.Verb == "cards":
		// The file will not travel with the scenario, so its last card stands in for it.
		if !v.Applied || !t.unjudged || len(t.latest) == 0 {
			return
		}
		typed = t.latest[len(t.latest)-1]
		t.latest = t.latest[:len(t.latest)-1]
		t.settle()
		t.latest = append(t.latest, typed)
	case !v.Applied || !t.unjudged:
		t.settle()
	}
	t.typed, t.verdict, t.unjudged = typed, *v, false
}

func asksNothingOfTheRules(verb string) bool {
	return slices.Contains([]string{"scenario", "why", "rule", "help", "state", "moves", "quit", "format"}, verb)
}

// settle makes the latest lines part of the past.
func (t *Transcript) settle() {
	for _, line := range t.latest {
		verb, rest, _ := strings.Cut(line, " ")
		switch {
		case verb == "game":
			t.game = rest
			t.earlier.reset()
		case verb == "players" && t.earlier.empty():
			t.players = rest
		case verb == "option" && t.earlier.empty():
			t.options = rest
		default:
			t.earlier.add(line)
		}
	}
	t.latest = t.latest[:0]
}

// Close frees the temporary file of a long game.
func (t *Transcript) Close() { t.earlier.reset() }
