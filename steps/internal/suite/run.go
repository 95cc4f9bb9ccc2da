package suite

import (
	"cmp"
	"context"
	"io"
	"slices"

	"github.com/cucumber/godog"

	"example.com/tabletop/engine"
	"example.com/tabletop/steps/internal/feature"
	"example.com/tabletop/steps/internal/report"
)

// Run has godog run the chosen scenarios of one file. A fault in the file is reported whatever the
// filter, since it may hide a chosen scenario. readFile serves the line `cards FILE`.
func (l *Library) Run(file *feature.File, filter Filter, readFile func(string) (string, error)) []*report.Result {
	var results, faults []*report.Result
	chosen, firstGame := batch{}, ""
	for _, scenario := range file.Scenarios {
		scenario.Game = gameOf(scenario.Tags, scenario.Steps)
		_, scenario.Rule = ruleOf(scenario.Tags)
		firstGame = cmp.Or(firstGame, scenario.Game)
		if filter.keeps(scenario) {
			// It counts as failed until godog says that its last step passed.
			scenario.Failure = &report.Failure{Cause: report.Failed, Line: scenario.Line, Problem: msgNotRun}
			chosen[scenario.Line], results = scenario, append(results, scenario.Result)
		}
	}
	if len(chosen) > 0 {
		l.runBatch(file, chosen, readFile)
	}
	// A scenario of no game counts as the wanted game's only if it is miswritten.
	results = slices.DeleteFunc(results, func(r *report.Result) bool {
		return filter.Game != "" && r.Game == "" && (r.Failure == nil || r.Failure.Cause == report.Failed)
	})
	for _, failure := range l.faults(file, firstGame) {
		faults = append(faults, &report.Result{Game: firstGame, File: file.Path, Line: failure.Line, InFile: true, Failure: failure})
	}
	return append(faults, results...)
}

// batch is the scenarios of one run of godog, by their lines.
type batch map[int]*feature.Scenario

func (b batch) of(pickle *godog.Scenario) *feature.Scenario { return b[int(pickle.Location.Line)] }

func (l *Library) runBatch(file *feature.File, chosen batch, readFile func(string) (string, error)) {
	unread := map[*godog.Step]engine.Verdict{}
	name, done := (&formatter{library: l, batch: chosen, unread: unread}).offer()
	defer done()
	content := file.Standard(func(line int) bool { return chosen[line] != nil })
	godog.TestSuite{
		Name: name,
		ScenarioInitializer: func(sc *godog.ScenarioContext) {
			l.Initialize(sc)
			sc.Before(func(ctx context.Context, pickle *godog.Scenario) (context.Context, error) {
				s := scenarioIn(ctx)
				s.Match.ReadFile, s.places, s.unread = readFile, fillIn(pickle, chosen.of(pickle)), unread
				return ctx, nil
			})
		},
		Options: &godog.Options{
			Strict: true, Format: formatName(), Output: io.Discard,
			FeatureContents: []godog.Feature{{Name: file.Path, Contents: content}},
		},
	}.Run()
}

// fillIn gives godog's steps the long text that its parser could not take, and returns their places.
func fillIn(pickle *godog.Scenario, scenario *feature.Scenario) map[*godog.Step]feature.Step {
	places := map[*godog.Step]feature.Step{}
	for i, step := range pickle.Steps {
		written := scenario.Steps[i]
		step.Text, step.Argument, places[step] = written.Text, written.Argument, written
	}
	return places
}
