package runner

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"example.com/tabletop/engine"
	"example.com/tabletop/steps/internal/world"
)

// Library is every step that a scenario may use.
type Library struct {
	games []engine.Game
	rules []string
	steps []*world.Definition
}

// NewLibrary gathers the games, the rule IDs that steps may name, and the steps.
func NewLibrary(games []engine.Game, rules []string, sets []world.Set) (*Library, error) {
	library := &Library{games: games, rules: rules}
	for _, set := range sets {
		definitions, err := set.Compile()
		if err != nil {
			return nil, err
		}
		library.steps = append(library.steps, definitions...)
	}
	return library, nil
}

// Game returns the name of the game that was typed, in either language, or "".
func (l *Library) Game(typed string) string {
	for _, game := range l.games {
		if game.Answers(typed) {
			return game.Name()
		}
	}
	return ""
}

// Steps lists the general steps and one game's own, or with no game every step.
func (l *Library) Steps(game string) []*world.Definition {
	return slices.DeleteFunc(slices.Clone(l.steps), func(d *world.Definition) bool { return game != "" && !d.Serves(game) })
}

// call is a step's definition with the arguments that its text gives.
type call struct {
	*world.Definition
	args world.Args
}

func matches(step string, among []*world.Definition) (calls []call) {
	for _, definition := range among {
		if args, ok := definition.Match(step); ok {
			calls = append(calls, call{definition, args})
		}
	}
	return calls
}

// slot returns the argument in a named slot.
func (c call) slot(name string) (string, bool) {
	if at := slices.Index(c.Slots, name); at >= 0 && c.args[at] != "" {
		return c.args[at], true
	}
	return "", false
}

// ruleOf picks the tag that is a rule ID. A user's own IDs count, if they start with a game's name.
func (l *Library) ruleOf(tags []string) (game, rule string) {
	for _, tag := range slices.Backward(tags) {
		if first, _, dotted := strings.Cut(tag, "."); dotted && l.Game(first) == first {
			return first, tag
		}
	}
	return "", ""
}

// NearestRule returns the known rule ID most like the one typed.
func (l *Library) NearestRule(typed string) (nearest string) {
	typed, least := typed[:min(len(typed), 100)], 0
	for _, rule := range l.rules {
		_, short, _ := strings.Cut(rule, ".")
		distance := min(levenshtein.ComputeDistance(typed, rule), levenshtein.ComputeDistance(typed, short))
		if nearest == "" || distance < least {
			nearest, least = rule, distance
		}
	}
	return nearest
}
