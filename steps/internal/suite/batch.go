package suite

import (
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/cucumber/godog"

	"example.com/tabletop/engine"
	"example.com/tabletop/steps/internal/feature"
)

// batchSteps bounds one run of godog, which keeps every step's result until it ends.
const batchSteps = 1000

// batch is the scenarios of one run of godog, which knows each by its index.
type batch struct {
	scenarios []*feature.Scenario
	steps     int
}

func (b *batch) add(scenario *feature.Scenario) (isFull bool) {
	b.scenarios, b.steps = append(b.scenarios, scenario), b.steps+1+len(scenario.Steps)
	return b.steps >= batchSteps
}

func (b *batch) of(pickle *godog.Scenario) *feature.Scenario {
	index, _ := strconv.Atoi(pickle.Name)
	return b.scenarios[index]
}

// outline is the batch as Gherkin with blank steps, for fillIn to complete. godog's own parser gives up
// on a line of 64 KiB, takes hours over a long doc string, and reads only standard Gherkin.
func (b *batch) outline() []byte {
	page := []byte("Feature:\n")
	for i, scenario := range b.scenarios {
		page = fmt.Appendf(page, "Scenario: %d\n%s", i, strings.Repeat("* step\n", len(scenario.Steps)))
	}
	return page
}

// fillIn gives godog's scenario what was written, and returns its steps' places.
func fillIn(pickle *godog.Scenario, scenario *feature.Scenario) map[*godog.Step]feature.Step {
	pickle.Tags, pickle.Location.Line = scenario.Tags, int64(scenario.Line)
	places := map[*godog.Step]feature.Step{}
	for i, step := range pickle.Steps {
		written := scenario.Steps[i]
		step.Text, step.Type, step.Argument, places[step] = written.Text, written.Type, written.Argument, written
	}
	return places
}

// runBatch fills in the batch's results.
func (l *Library) runBatch(b *batch, in setting) {
	if len(b.scenarios) == 0 {
		return
	}
	unread := map[*godog.Step]engine.Verdict{}
	name, done := (&formatter{library: l, batch: b, unread: unread}).offer()
	defer done()
	godog.TestSuite{
		Name: name,
		ScenarioInitializer: func(sc *godog.ScenarioContext) {
			began := time.Now()
			l.Initialize(sc)
			sc.Before(func(ctx context.Context, pickle *godog.Scenario) (context.Context, error) {
				s := scenarioIn(ctx)
				s.Match.ReadFile, s.places, s.unread = in.ReadBeside, fillIn(pickle, b.of(pickle)), unread
				s.House, s.Revision, s.BuiltIn = in.house, in.revision, in.BuiltIn
				return ctx, nil
			})
			sc.After(func(ctx context.Context, pickle *godog.Scenario, _ error) (context.Context, error) {
				b.of(pickle).Took = time.Since(began)
				return ctx, nil
			})
		},
		Options: &godog.Options{
			Strict: true, Format: formatName(), Output: io.Discard,
			FeatureContents: []godog.Feature{{Name: name, Contents: b.outline()}},
		},
	}.Run()
	for _, scenario := range b.scenarios {
		scenario.Failure.PutIntoWords()
	}
}
