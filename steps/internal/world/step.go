package world

import (
	"cmp"
	"encoding/json"
	"regexp"
	"strings"
	"sync"

	"example.com/tabletop/engine/text"
)

// Set is the steps of one game, or with no Game those of every game. godog knows the steps of all games
// at once, so two games whose steps could match the same text must give them the very same phrase.
type Set struct {
	Game  string
	Slots Slots // for this set's phrases, beside the common ones
	Steps []Step

	// SpellCard, if it is set, rewrites each card of a {card}, {cards} or {target} before a step gets it.
	SpellCard func(string) string
	// Japanese has, for a slot that holds words of its own, each English word and then its Japanese.
	Japanese map[string][]string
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
// left out, and is/are is either word. A phrase that ends in a colon takes a doc string.
// The Japanese phrase has the same arguments by number: {0}, or {0:これ|あれ} for a choice.
type Step struct {
	Role             Role
	Phrase, Japanese string
	Run              Run

	// AssertsRefusal excuses a refusal in the step before.
	AssertsRefusal bool
	// AssertsMisread also makes the step before a line, however little of it is understood.
	AssertsMisread bool
}

// Given defines a step that lays out a position.
func Given(phrase, japanese string, run Run) Step {
	return Step{Role: Setup, Phrase: phrase, Japanese: japanese, Run: run}
}

// When defines a step that acts. A move needs none, since any line that can be typed is a step.
func When(phrase, japanese string, run Run) Step {
	return Step{Role: Move, Phrase: phrase, Japanese: japanese, Run: run}
}

// Then defines a step that checks something and changes nothing.
func Then(phrase, japanese string, run Run) Step {
	return Step{Role: Check, Phrase: phrase, Japanese: japanese, Run: run}
}

var hole = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{\d(\*\w*)?\}`) })

// Types is a step that types a line. In it {0} is the first argument as it was written, and {0*} is
// that argument as a list, with spaces between its items. {0*none} is "none" for an empty list.
func Types(line string) Run {
	return func(w *World, a Args) error {
		return w.Type(hole().ReplaceAllStringFunc(line, func(found string) string {
			n := int(found[1] - '0')
			if ifEmpty, isList := strings.CutPrefix(found[2:len(found)-1], "*"); isList {
				return cmp.Or(strings.Join(a.List(n), " "), ifEmpty)
			}
			return a[n]
		}))
	}
}

// InGame is a step that fails before a game has begun.
func InGame(run Run) Run {
	return func(w *World, a Args) error {
		if !w.Match.Position().Exists() {
			return text.Error{Text: msgNoGame}
		}
		return run(w, a)
	}
}

// WithState is a step that needs the JSON of `state`, decoded into the game's own struct.
func WithState[S any](run func(*World, S, Args) error) Run {
	return InGame(func(w *World, a Args) error {
		var state S
		data, err := w.Match.Position().State()
		if err == nil {
			err = json.Unmarshal(data, &state)
		}
		if err != nil {
			return err
		}
		return run(w, state, a)
	})
}

// OnState is a step that checks the state.
func OnState[S any](check func(S, Args) error) Run {
	return WithState(func(_ *World, state S, a Args) error { return check(state, a) })
}

// OnPlayer is a step that checks the player whom its first argument names.
func OnPlayer[P any](check func(P, Args) error) Run {
	return WithState(func(w *World, state struct{ Players []P }, a Args) error {
		seat, _, err := w.Player(a[0])
		if err != nil {
			return err
		}
		return check(state.Players[seat], a)
	})
}

// Count is a step that checks a number of a player's: its arguments are the player and the number.
func Count[P any](of func(P) int) Run {
	return OnPlayer(func(player P, a Args) error { return Equal(a.Int(1), of(player)) })
}
