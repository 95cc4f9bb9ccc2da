package runner

import (
	"context"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/cucumber/godog"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/steps/internal/feature"
	"example.com/tabletop/steps/internal/world"
)

// Filter chooses scenarios. An empty field chooses all.
type Filter struct {
	Game string
	Rule string // an ID, with or without its game; it takes in the rules under it
}

func (f Filter) keeps(r *plan) bool {
	// A scenario too broken to name its game might be one of the wanted ones.
	if f.Game != "" && r.Game != f.Game && (r.Game != "" || r.Failure == nil) {
		return false
	}
	return f.Rule == "" || slices.ContainsFunc(r.rules(), func(rule string) bool {
		return strings.HasPrefix(rule+".", f.Rule+".") || strings.HasPrefix(rule+".", r.Game+"."+f.Rule+".")
	})
}

// Run runs the chosen scenarios of one file. A fault in the file is reported whatever the filter,
// since it may hide a chosen scenario. readFile serves the line `cards FILE`.
func (l *Library) Run(file *feature.File, filter Filter, readFile func(string) (string, error)) (results []*Result) {
	runs, game := map[string]*run{}, ""
	for _, scenario := range file.Scenarios {
		p := l.plan(file, scenario)
		if game == "" {
			game = p.Game
		}
		if !filter.keeps(p) {
			continue
		}
		results = append(results, p.Result)
		if p.Failure == nil {
			runs[scenario.ID] = &run{plan: p, world: &world.World{Match: engine.NewMatch(l.games)}}
			runs[scenario.ID].world.Match.ReadFile = readFile
		}
	}
	if len(runs) > 0 {
		runInGodog(file, runs)
	}
	var faults []*Result
	for _, failure := range l.faults(file, game) {
		faults = append(faults, &Result{Game: game, File: file.Path, Line: failure.Line, InFile: true, Failure: failure})
	}
	return append(faults, results...)
}

// run is a scenario under way.
type run struct {
	*plan
	world *world.World
	done  int // steps
}

// godog's own formatters know nothing of rules, so the results are gathered by hooks.
type silent struct{ *godog.BaseFmt }

func (silent) Summary() {}

var silentFormat = sync.OnceValue(func() string {
	godog.Format("silent", "Prints nothing.", func(suite string, out io.Writer) godog.Formatter {
		return silent{godog.NewBaseFmt(suite, out)}
	})
	return "silent"
})

func runInGodog(file *feature.File, runs map[string]*run) {
	godog.TestSuite{
		ScenarioInitializer: func(scenario *godog.ScenarioContext) {
			scenario.Before(func(ctx context.Context, pickle *godog.Scenario) (context.Context, error) {
				r := runs[pickle.Id]
				if r == nil {
					return ctx, godog.ErrSkip
				}
				r.register(scenario, pickle)
				return ctx, nil
			})
		},
		Options: &godog.Options{
			Strict: true, Format: silentFormat(), Output: io.Discard,
			FeatureContents: []godog.Feature{{Name: file.Path, Contents: []byte(file.Gherkin)}},
		},
	}.Run()
	// godog's exit status also counts the skipped scenarios. One passes only if its every step did.
	for _, r := range runs {
		if r.Failure == nil && r.done < len(r.steps) {
			r.fail(text.Error{Text: msgNotRun})
		}
	}
}

// register gives godog this scenario's own steps and no others. So a phrase may mean one thing in
// each game, and godog need not try every pattern on every step.
func (r *run) register(scenario *godog.ScenarioContext, pickle *godog.Scenario) {
	var known []*regexp.Regexp
	for i, c := range r.calls {
		pickle.Steps[i].Text = r.steps[i].Text
		if !slices.Contains(known, c.Pattern) {
			known = append(known, c.Pattern)
			scenario.Step(c.Pattern, r.next)
		}
	}
	scenario.StepContext().After(func(ctx context.Context, _ *godog.Step, _ godog.StepResultStatus, err error) (context.Context, error) {
		if err != nil && r.Failure == nil {
			r.fail(err)
		}
		return ctx, nil
	})
}

func (r *run) next() error {
	step, c := r.steps[r.done], r.calls[r.done]
	r.world.Doc, r.world.Rows = strings.Join(step.Doc, "\n"), step.Rows
	err := c.Call(r.world, c.args)
	if world.AsRefusal(err) != nil && r.done+1 < len(r.calls) && r.calls[r.done+1].AssertsRefusal {
		err = nil
	}
	if err == nil {
		r.done++
	}
	return err
}

func (r *run) fail(err error) {
	step := r.steps[min(r.done, len(r.steps)-1)]
	r.Failure = &Failure{Cause: Failed, Line: step.Line, Step: step.Typed}
	if inDoc, ok := errors.AsType[*world.DocError](err); ok {
		r.Failure.Line, r.Failure.Step, err = step.DocLine+inDoc.Index, step.Doc[inDoc.Index], inDoc.Err
	}
	if mismatch, ok := errors.AsType[*world.Mismatch](err); ok {
		r.Failure.Expected, r.Failure.Happened = mismatch.Expected, mismatch.Happened
	} else {
		r.Failure.Problem = text.Explain(err)
	}
	if position := r.world.Match.Position(); position.Exists() {
		r.Failure.Table = position.Picture()
	}
}
