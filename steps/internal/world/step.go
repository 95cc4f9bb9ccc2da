package world

import (
	"regexp"
	"strings"
)

// Set is the steps of one game, or with no Game those of every game.
type Set struct {
	Game  string
	Slots Slots // for this set's phrases, beside the common ones
	Steps []Step
}

// Role is what a step is for.
type Role string

// The roles, by the keyword that suits each.
const (
	Setup Role = "Given"
	Move  Role = "When"
	Check Role = "Then"
)

// Run carries a step out.
type Run func(*World, Args) error

// Step is one phrase and its meaning.
//
// In a phrase, {name} is a slot and {this|that} a choice; each gives one argument. (Text) may be
// left out, and is/are is either word. A phrase that ends in a colon takes a doc string or a table.
type Step struct {
	Role   Role
	Phrase string
	Run    Run

	// AssertsRefusal excuses a refusal in the step before.
	AssertsRefusal bool
}

// Given defines a step that lays out a position.
func Given(phrase string, run Run) Step { return Step{Role: Setup, Phrase: phrase, Run: run} }

// When defines a step that makes a move.
func When(phrase string, run Run) Step { return Step{Role: Move, Phrase: phrase, Run: run} }

// Then defines a step that checks something and changes nothing.
func Then(phrase string, run Run) Step { return Step{Role: Check, Phrase: phrase, Run: run} }

// Types is a step that types lines. In them {0} is the first argument as it was written, and {0*}
// is that argument as a list, with spaces between its items.
func Types(lines ...string) Run {
	hole := regexp.MustCompile(`\{\d\*?\}`)
	return func(w *World, a Args) error {
		filled := make([]string, len(lines))
		for i, line := range lines {
			filled[i] = hole.ReplaceAllStringFunc(line, func(found string) string {
				n := int(found[1] - '0')
				if found[2] == '*' {
					return strings.Join(a.List(n), " ")
				}
				return a[n]
			})
		}
		return w.Type(filled...)
	}
}

// OnState is a step that checks the state, decoded into the game's own struct.
func OnState[S any](check func(S, Args) error) Run {
	return func(w *World, a Args) error {
		state, err := State[S](w)
		if err != nil {
			return err
		}
		return check(state, a)
	}
}

// OnPlayer is a step that checks the player whom its first argument names.
func OnPlayer[P any](check func(P, Args) error) Run {
	return func(w *World, a Args) error {
		player, err := Player[P](w, a[0])
		if err != nil {
			return err
		}
		return check(player, a)
	}
}
