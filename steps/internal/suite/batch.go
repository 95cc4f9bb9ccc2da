package suite

import (
	"context"
	"strconv"
	"time"

	"github.com/cucumber/godog"
	messages "github.com/cucumber/messages/go/v34"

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

func (b *batch) document() *document {
	d := &document{path: "batch"}
	for i, scenario := range b.scenarios {
		pickle := &godog.Scenario{Name: strconv.Itoa(i), Tags: scenario.Tags, Location: &messages.Location{Line: int64(scenario.Line)}}
		for _, step := range scenario.Steps {
			pickle.Steps = append(pickle.Steps, step.PickleStep)
		}
		d.pickles = append(d.pickles, pickle)
	}
	return d
}

// runBatch fills in the batch's results.
func (l *Library) runBatch(b *batch, in setting) {
	if len(b.scenarios) == 0 {
		return
	}
	unread := map[*godog.Step]engine.Verdict{}
	initialize := func(sc *godog.ScenarioContext) {
		began := time.Now()
		l.Initialize(sc)
		sc.Before(func(ctx context.Context, pickle *godog.Scenario) (context.Context, error) {
			s := scenarioIn(ctx)
			s.Match.ReadFile, s.written, s.unread = in.ReadBeside, b.of(pickle).Steps, unread
			s.House, s.Revision, s.BuiltIn = in.house, in.revision, in.BuiltIn
			return ctx, nil
		})
		sc.After(func(ctx context.Context, pickle *godog.Scenario, _ error) (context.Context, error) {
			b.of(pickle).Took = time.Since(began)
			return ctx, nil
		})
	}
	runGodog([]*document{b.document()}, initialize, &formatter{listener: newListener(), library: l, batch: b, unread: unread})
	for _, scenario := range b.scenarios {
		scenario.Failure.PutIntoWords()
	}
}
