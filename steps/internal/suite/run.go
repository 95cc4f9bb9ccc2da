package suite

import (
	"cmp"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"example.com/tabletop/features"
	"example.com/tabletop/steps/internal/feature"
	"example.com/tabletop/steps/internal/report"
)

// Source is a feature file's text.
type Source struct {
	Path, Content string
	BuiltIn       bool
	ReadBeside    func(name string) (string, error) // for `cards FILE`; nil in a built-in file
	Lines         []int                             // that were named, as in FILE:LINE
	OnlyLines     bool                              // the file was not also named whole
}

// setting is what the scenarios of one file run in.
type setting struct {
	Source
	house, revision features.House
}

// RunAll reads and runs files on every core, and returns their results in order. Files and their
// batches share the cores, which is what bounds the memory.
// Every scenario runs under the revision, if there is one.
func (l *Library) RunAll(sources []Source, filter Filter, revision features.House) ([]*report.Result, error) {
	var cores errgroup.Group
	cores.SetLimit(runtime.GOMAXPROCS(0))
	results, errs := make([][]*report.Result, len(sources)), make([]error, len(sources))
	for i, source := range sources {
		cores.Go(func() error {
			file, err := feature.Read(source.Path, source.Content)
			if err == nil {
				results[i] = l.run(file, filter, setting{source, file.House, revision}, &cores)
				err = checkLines(file, source.Lines, results[i])
			}
			errs[i] = err
			return nil
		})
	}
	_ = cores.Wait() // it would give the quickest file's error, and errs gives the first file's
	return slices.Concat(results...), cmp.Or(errs...)
}

// run has godog run the chosen scenarios of one file.
func (l *Library) run(file *feature.File, filter Filter, in setting, cores *errgroup.Group) []*report.Result {
	houseGame := gameOfHouse(file, filter)
	if file.TryHouse(houseGame); file.HouseFault != nil { // no scenario runs under half of its rules
		return []*report.Result{{Game: houseGame, File: file.Path, Line: file.HouseFault.Line, InFile: true, Failure: file.HouseFault}}
	}
	var results, faults []*report.Result
	var running sync.WaitGroup
	start := func(b *batch) {
		running.Add(1)
		work := func() { defer running.Done(); l.runBatch(b, in) }
		if !cores.TryGo(func() error { work(); return nil }) {
			work()
		}
	}
	chosen, firstGame, named := &batch{}, houseGame, spansAt(file, in.Lines)
	for scenario := range file.Scenarios() {
		scenario.Game = gameOf(scenario.Tags, scenario.Steps)
		_, tagged := ruleOf(scenario.Tags)
		scenario.Rule = cmp.Or(scenario.Rule, houseTag(scenario.Tags), tagged)
		firstGame = cmp.Or(firstGame, scenario.Game)
		if filter.keeps(scenario) && (!in.OnlyLines || named.have(scenario.Line)) {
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
		if filter.keepsFault(file, failure) {
			faults = append(faults, &report.Result{Game: firstGame, File: file.Path, Line: failure.Line, InFile: true, Failure: failure})
		}
	}
	return slices.Concat(faults, results, untested(file, houseGame, filter))
}
