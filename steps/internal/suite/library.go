// Package suite gives godog the steps, hooks that let nothing pass by accident, and a formatter that
// knows the rules.
package suite

import (
	"context"
	"reflect"
	"regexp"
	"slices"

	"github.com/cucumber/godog"

	"example.com/tabletop/steps/internal/world"
)

// Library is every step that a scenario may use.
type Library struct {
	steps   []*world.Definition
	phrases []phrase
}

// phrase is what godog is given: one for all the games that word a step alike.
type phrase struct {
	pattern *regexp.Regexp
	handler reflect.Value
}

// NewLibrary compiles the steps.
func NewLibrary(sets []world.Set) (*Library, error) {
	l, byPhrase := &Library{}, map[string][]*world.Definition{}
	for _, set := range sets {
		definitions, err := set.Compile()
		if err != nil {
			return nil, err
		}
		for _, d := range definitions {
			l.steps, byPhrase[d.Phrase] = append(l.steps, d), append(byPhrase[d.Phrase], d)
		}
	}
	for _, d := range l.steps {
		if meanings := byPhrase[d.Phrase]; d == meanings[0] {
			pattern, err := world.SharedPattern(meanings)
			if err != nil {
				return nil, err
			}
			l.phrases = append(l.phrases, phrase{pattern, handler(meanings)})
		}
	}
	return l, nil
}

// handler makes a function with a parameter for each of a phrase's slots, as godog wants it.
func handler(meanings []*world.Definition) reflect.Value {
	in := []reflect.Type{reflect.TypeFor[context.Context]()}
	in = append(in, slices.Repeat([]reflect.Type{reflect.TypeFor[string]()}, len(meanings[0].Slots))...)
	kind := reflect.FuncOf(in, []reflect.Type{reflect.TypeFor[error]()}, false)
	return reflect.MakeFunc(kind, func(values []reflect.Value) []reflect.Value {
		var args world.Args
		for _, value := range values[1:] {
			args = append(args, value.String())
		}
		err := scenarioIn(values[0].Interface().(context.Context)).run(meanings, args)
		return []reflect.Value{reflect.ValueOf(&err).Elem()}
	})
}

// Initialize registers the hooks and the steps.
func (l *Library) Initialize(sc *godog.ScenarioContext) {
	sc.Before(l.beforeScenario)
	sc.StepContext().Before(beforeStep)
	sc.StepContext().After(afterStep)
	for _, p := range l.phrases {
		sc.Step(p.pattern, p.handler.Interface())
	}
}

// Steps lists the general steps and one game's own, or with no game every step.
func (l *Library) Steps(game string) []*world.Definition {
	return slices.DeleteFunc(slices.Clone(l.steps), func(d *world.Definition) bool { return game != "" && !d.Serves(game) })
}
