package suite

import (
	"cmp"
	"errors"
	"io"
	"regexp"
	"slices"
	"time"

	"github.com/cucumber/godog"
	messages "github.com/cucumber/messages/go/v34"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/steps/internal/feature"
	"example.com/tabletop/steps/internal/report"
)

// Replay has one of godog's formatters tell a run that is over. Batches finish in any order, and our
// verdicts go beyond godog's, so it runs once more with steps that only end as they did.
func Replay(sources []Source, run report.Run, format string, out io.Writer, lang text.Lang) error {
	r := &replay{listener: newListener(), lang: lang, rowIDs: format == "cucumber"}
	if run.Problem != nil { // CI servers show a report with no tests as green
		failure := &report.Failure{Line: 1, Problem: run.Problem}
		sources, run.Results = []Source{{Path: report.Name}}, []*report.Result{{File: report.Name, Line: 1, InFile: true, Failure: failure}}
	}
	byFile := map[string][]*report.Result{}
	for _, result := range run.Results {
		byFile[result.File] = append(byFile[result.File], result)
	}
	var documents []*document
	for _, source := range sources {
		if results := byFile[source.Path]; results != nil {
			d, err := r.document(source, results)
			if err != nil {
				return err
			}
			documents = append(documents, d)
		}
	}
	anyStep := regexp.MustCompile("")
	runGodog(documents, func(sc *godog.ScenarioContext) { sc.Step(anyStep, r.step) }, r, godog.FindFmt(format)(report.Name, out))
	return nil
}

// replay is the steps of a run that is over, and a formatter that puts their true times in godog's storage.
type replay struct {
	listener
	lang     text.Lang
	rowIDs   bool
	outcomes []outcome // of the steps still to come
	clock    time.Time
}

type outcome struct {
	err  error
	took time.Duration
}

func (r *replay) document(source Source, results []*report.Result) (*document, error) {
	file, err := feature.Read(source.Path, source.Content)
	if err != nil {
		return nil, err
	}
	d := &document{path: source.Path, content: source.Content, feature: file.Heading()}
	add := func(scenario *feature.Scenario) {
		if len(scenario.Steps) == 0 { // godog can fail only a step
			scenario.Steps = []feature.Step{file.StandIn(scenario.Line)}
			scenario.Name = cmp.Or(scenario.Name, scenario.Steps[0].Text)
		}
		node, pickle := scenario.Flatten(r.rowIDs)
		d.feature.Children, d.pickles = append(d.feature.Children, &messages.FeatureChild{Scenario: node}), append(d.pickles, pickle)
		r.outcomes = append(r.outcomes, outcomes(scenario, r.lang)...)
	}
	ran := map[int]*report.Result{}
	for _, result := range results {
		if result.InFile {
			add(&feature.Scenario{Result: new(*result)})
		} else {
			ran[result.Line] = result
		}
	}
	for scenario := range file.Scenarios() {
		if result := ran[scenario.Line]; result != nil {
			scenario.Result = new(*result)
			add(scenario)
		}
	}
	return d, nil
}

// outcomes fails one step, whatever the cause: godog's `events` passes a run that has an undefined one.
func outcomes(scenario *feature.Scenario, lang text.Lang) []outcome {
	all, rest := make([]outcome, len(scenario.Steps)), scenario.Took
	for i, took := range scenario.Passes {
		all[i].took, rest = took, rest-took
	}
	failure := scenario.Failure
	if failure == nil {
		return all
	}
	stopped, message := min(len(scenario.Passes), len(all)-1), failure.Brief(lang)
	// A refusal is noticed a step late.
	at := slices.IndexFunc(scenario.Steps[:stopped+1], func(step feature.Step) bool { return step.Line == failure.Line })
	if at < 0 {
		at, message = stopped, scenario.Place(lang)+"\n"+message
	}
	all[at].err = errors.New(message)
	all[stopped].took += max(rest, 0)
	return all
}

func (r *replay) step() error { return r.outcomes[0].err }

func (r *replay) TestRunStarted() {
	started := r.Storage.MustGetTestRunStarted()
	for _, o := range r.outcomes {
		started.StartedAt = started.StartedAt.Add(-o.took)
	}
	r.clock = started.StartedAt
	r.Storage.MustInsertTestRunStarted(started)
}

func (r *replay) Pickle(pickle *godog.Scenario) {
	result := r.Storage.MustGetPickleResult(pickle.Id)
	result.StartedAt = r.clock
	r.Storage.MustInsertPickleResult(result)
}

func (r *replay) Passed(_ *godog.Scenario, step *godog.Step, _ *godog.StepDefinition) { r.finish(step) }

func (r *replay) Skipped(_ *godog.Scenario, step *godog.Step, _ *godog.StepDefinition) {
	r.finish(step)
}

func (r *replay) Failed(_ *godog.Scenario, step *godog.Step, _ *godog.StepDefinition, _ error) {
	r.finish(step)
}

// finish also drops the step's definition, whose Go name `pretty` would print on every line.
func (r *replay) finish(step *godog.Step) {
	r.clock, r.outcomes = r.clock.Add(r.outcomes[0].took), r.outcomes[1:]
	result := r.Storage.MustGetPickleStepResult(step.Id)
	result.FinishedAt, result.Def = r.clock, nil
	r.Storage.MustInsertPickleStepResult(result)
}
