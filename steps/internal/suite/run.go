package suite

import (
	"cmp"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"example.com/tabletop/steps/internal/feature"
	"example.com/tabletop/steps/internal/report"
)

// Run has godog run the chosen scenarios of one file. A fault in the file is reported whatever the
// filter, since it may hide a chosen scenario. readFile serves the line `cards FILE`.
func (l *Library) Run(file *feature.File, filter Filter, readFile func(string) (string, error)) []*report.Result {
	var results, faults []*report.Result
	var running errgroup.Group
	running.SetLimit(runtime.GOMAXPROCS(0))
	chosen, firstGame := &batch{}, ""
	start := func(b *batch) { running.Go(func() error { l.runBatch(b, readFile); return nil }) }
	for scenario := range file.Scenarios() {
		scenario.Game = gameOf(scenario.Tags, scenario.Steps)
		_, scenario.Rule = ruleOf(scenario.Tags)
		firstGame = cmp.Or(firstGame, scenario.Game)
		if filter.keeps(scenario) {
			// It counts as failed until godog says that its last step passed.
			scenario.Failure = &report.Failure{Cause: report.Failed, Line: scenario.Line, Problem: msgNotRun}
			if results = append(results, scenario.Result); chosen.add(scenario) {
				start(chosen)
				chosen = &batch{}
			}
		}
	}
	start(chosen)
	_ = running.Wait() // failures are in the results
	// A scenario of no game counts as the wanted game's only if it is miswritten.
	results = slices.DeleteFunc(results, func(r *report.Result) bool {
		return filter.Game != "" && r.Game == "" && (r.Failure == nil || r.Failure.Cause == report.Failed)
	})
	for _, failure := range l.faults(file, firstGame) {
		faults = append(faults, &report.Result{Game: firstGame, File: file.Path, Line: failure.Line, InFile: true, Failure: failure})
	}
	return append(faults, results...)
}
