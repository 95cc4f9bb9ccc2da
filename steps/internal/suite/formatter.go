package suite

import (
	"errors"
	"slices"
	"time"

	"github.com/cucumber/godog"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/steps/internal/report"
)

// formatter fills in a batch's results from what godog reports. godog's own formatters drop the rules.
type formatter struct {
	listener
	library   *Library
	batch     *batch
	unread    map[*godog.Step]engine.Verdict
	stepBegan time.Time
}

func (f *formatter) Pickle(pickle *godog.Scenario) {
	f.stepBegan = time.Now()
	if s := f.batch.of(pickle); len(pickle.Steps) == 0 {
		s.Failure = &report.Failure{Cause: report.Empty, Line: s.Line, Problem: msgNoSteps}
	}
}

func (f *formatter) Passed(pickle *godog.Scenario, step *godog.Step, _ *godog.StepDefinition) {
	s, now := f.batch.of(pickle), time.Now()
	s.Passes, f.stepBegan = append(s.Passes, now.Sub(f.stepBegan)), now
	if step == pickle.Steps[len(pickle.Steps)-1] {
		s.Failure = nil
	}
}

func (f *formatter) Failed(pickle *godog.Scenario, step *godog.Step, _ *godog.StepDefinition, err error) {
	s := f.batch.of(pickle)
	failure, ours := errors.AsType[*report.Failure](err)
	if !ours { // a panic
		failure = s.Steps[slices.Index(pickle.Steps, step)].Fails(report.Failed, text.Explain(err))
	}
	s.Failure = failure
}

// Undefined also comes after a step has failed, and is then the more useful thing to know.
func (f *formatter) Undefined(pickle *godog.Scenario, step *godog.Step, _ *godog.StepDefinition) {
	if s := f.batch.of(pickle); s.Failure.Cause == report.Failed {
		at := slices.Index(pickle.Steps, step)
		s.Failure = f.library.undefined(s.Steps[at], gameOf(s.Tags, s.Steps[:at]), f.unread[step])
	}
}

func (f *formatter) Ambiguous(pickle *godog.Scenario, step *godog.Step, _ *godog.StepDefinition, _ error) {
	var phrases []text.Text
	for _, d := range matching(step.Text, f.library.steps) {
		phrases = append(phrases, msgQuoted.With(text.Raw(d.Phrase)))
	}
	s := f.batch.of(pickle)
	s.Failure = s.Steps[slices.Index(pickle.Steps, step)].Fails(report.Ambiguous, msgAmbiguous.With(text.And(phrases...)))
}
