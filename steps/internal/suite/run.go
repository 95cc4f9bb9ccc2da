package suite

import (
	"cmp"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"example.com/tabletop/steps/internal/feature"
	"example.com/tabletop/steps/internal/report"
)

// Source is a feature file's text.
type Source struct {
	Path, Content string
	ReadBeside    func(name string) (string, error) // for `cards FILE`; nil in a built-in file
}

// RunAll reads and runs files on every core, and returns their results in order. Files and their
// batches share the cores, which is what bounds the memory.
func (l *Library) RunAll(sources []Source, filter Filter) ([]*report.Result, error) {
	var cores errgroup.Group
	cores.SetLimit(runtime.GOMAXPROCS(0))
	results, errs := make([][]*report.Result, len(sources)), make([]error, len(sources))
	for i, source := range sources {
		cores.Go(func() error {
			file, err := feature.Read(source.Path, source.Content)
			if err == nil {
				results[i] = l.run(file, filter, source.ReadBeside, &cores)
			}
			errs[i] = err
			return nil
		})
	}
	_ = cores.Wait() // it would give the quickest file's error, and errs gives the first file's
	return slices.Concat(results...), cmp.Or(errs...)
}

// run has godog run the chosen scenarios of one file. A fault in the file is reported whatever the
// filter, since it may hide a chosen scenario.
func (l *Library) run(file *feature.File, filter Filter, readFile func(string) (string, error), cores *errgroup.Group) []*report.Result {
	var results, faults []*report.Result
	var running sync.WaitGroup
	start := func(b *batch) {
		running.Add(1)
		work := func() { defer running.Done(); l.runBatch(b, readFile) }
		if !cores.TryGo(func() error { work(); return nil }) {
			work()
		}
	}
	chosen, firstGame := &batch{}, ""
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
	running.Wait()
	// A scenario of no game counts as the wanted game's only if it is miswritten.
	results = slices.DeleteFunc(results, func(r *report.Result) bool {
		return filter.Game != "" && r.Game == "" && (r.Failure == nil || r.Failure.Cause == report.Failed)
	})
	for _, failure := range l.faults(file, firstGame) {
		faults = append(faults, &report.Result{Game: firstGame, File: file.Path, Line: failure.Line, InFile: true, Failure: failure})
	}
	return append(faults, results...)
}
