// Package suite gives godog the steps, hooks that let nothing pass by accident, and a formatter that
// knows the rules.
package suite

import (
	"context"
	"reflect"
	"regexp"
	"slices"
	"sync"

	"github.com/cucumber/godog"

	"example.com/tabletop/steps/internal/world"
)

// Library is every step that a scenario may use.
type Library struct {
	steps    []*world.Definition
	english  []phrase
	japanese func() []phrase
}

// phrase is what godog is given: one for all the games that word a step alike.
type phrase struct {
	pattern *regexp.Regexp
	handler reflect.Value
}

// NewLibrary groups the steps that several games word alike.
func NewLibrary(steps []*world.Definition) *Library {
	l, byPhrase := &Library{steps: steps}, map[string][]*world.Definition{}
	for _, d := range steps {
		byPhrase[d.Phrase] = append(byPhrase[d.Phrase], d)
	}
	var groups [][]*world.Definition
	for _, d := range steps {
		if meanings := byPhrase[d.Phrase]; d == meanings[0] {
			groups = append(groups, meanings)
			l.english = append(l.english, phrase{d.Pattern, handler(meanings, func(args []string) world.Args { return args })})
		}
	}
	l.japanese = sync.OnceValue(func() (phrases []phrase) {
		for _, meanings := range groups {
			phrases = append(phrases, phrase{meanings[0].JapanesePattern(), handler(meanings, meanings[0].FromJapanese)})
		}
		return phrases
	})
	return l
}

// handler makes a function with a parameter for each of a phrase's slots, as godog wants it.
func handler(meanings []*world.Definition, toArgs func([]string) world.Args) reflect.Value {
	in := []reflect.Type{reflect.TypeFor[context.Context]()}
	in = append(in, slices.Repeat([]reflect.Type{reflect.TypeFor[string]()}, len(meanings[0].Slots))...)
	kind := reflect.FuncOf(in, []reflect.Type{reflect.TypeFor[error]()}, false)
	return reflect.MakeFunc(kind, func(values []reflect.Value) []reflect.Value {
		var groups []string
		for _, value := range values[1:] {
			groups = append(groups, value.String())
		}
		err := scenarioIn(values[0].Interface().(context.Context)).run(meanings, toArgs(groups))
		return []reflect.Value{reflect.ValueOf(&err).Elem()}
	})
}

// Initialize registers the hooks and the steps.
func (l *Library) Initialize(sc *godog.ScenarioContext) {
	register := func(phrases []phrase) {
		for _, p := range phrases {
			sc.Step(p.pattern, p.handler.Interface())
		}
	}
	sc.Before(l.beforeScenario)
	sc.StepContext().Before(func(ctx context.Context, step *godog.Step) (context.Context, error) {
		s := scenarioIn(ctx)
		s.begin(step)
		// godog tries every pattern on every step, so these wait until a scenario needs them.
		if !s.japanese && world.IsJapanese(step.Text) {
			s.japanese = true
			register(l.japanese())
		}
		register(s.asLine())
		return ctx, nil
	})
	sc.StepContext().After(afterStep)
	register(l.english)
}

// Steps lists the general steps and one game's own, or with no game every step.
func (l *Library) Steps(game string) []*world.Definition {
	return slices.DeleteFunc(slices.Clone(l.steps), func(d *world.Definition) bool { return game != "" && !d.Serves(game) })
}
