package feature

import (
	"iter"
	"slices"

	gherkin "github.com/cucumber/gherkin/go/v42"
	messages "github.com/cucumber/messages/go/v34"

	"example.com/tabletop/features"
	"example.com/tabletop/steps/internal/report"
)

// Scenario is a scenario, or one row of an outline.
type Scenario struct {
	*report.Result // its name and place; a run fills in the rest
	Tags           []*messages.PickleTag
	Steps          []Step
	Written        *messages.Scenario // an outline keeps its <blanks>, and has only this row

	ruleTags []*messages.Tag
}

// Scenarios makes each scenario only when it is wanted, since an outline may have many thousand rows.
func (f *File) Scenarios() iter.Seq[*Scenario] {
	return func(yield func(*Scenario) bool) {
		if f.feature == nil {
			return
		}
		sections := f.sections()
		for i, section := range sections {
			above, title := []*messages.Rule{sections[0], section}[:min(i+1, 2)], report.InWords(features.Title(section))
			houseRule := f.houseRule(section)
			for _, child := range section.Children {
				for one := range eachRow(child.Scenario) {
					scenario := f.compile(above, one, title)
					if scenario.Rule = houseRule; !yield(scenario) {
						return
					}
				}
			}
		}
	}
}

// eachRow yields an outline once for each of its rows, and a plain scenario as it is.
func eachRow(scenario *messages.Scenario) iter.Seq[*messages.Scenario] {
	return func(yield func(*messages.Scenario) bool) {
		if scenario == nil || len(scenario.Examples) == 0 && !yield(scenario) {
			return
		}
		for _, examples := range scenario.Examples {
			for row := range slices.Chunk(examples.TableBody, 1) {
				outline, table := *scenario, *examples
				table.TableBody, outline.Examples = row, []*messages.Examples{&table}
				if !yield(&outline) {
					return
				}
			}
		}
	}
}

// compile has Gherkin fill one scenario in, with the tags and backgrounds of the sections above it.
func (f *File) compile(above []*messages.Rule, node *messages.Scenario, title report.Wording) *Scenario {
	alone := &messages.Feature{}
	for _, section := range above {
		if alone.Tags = append(alone.Tags, section.Tags...); len(section.Children) > 0 {
			alone.Children = append(alone.Children, &messages.FeatureChild{Background: section.Children[0].Background})
		}
	}
	alone.Children = append(alone.Children, &messages.FeatureChild{Scenario: node})
	pickle := gherkin.Pickles(messages.GherkinDocument{Feature: alone}, f.Path, func() string { return "" })[0]
	place := &report.Result{Title: title, Name: pickle.Name, File: f.Path, Line: int(pickle.Location.Line)}
	scenario := &Scenario{Result: place, Tags: pickle.Tags, Written: node}
	if len(above) > 1 {
		scenario.ruleTags = above[1].Tags
	}
	if len(node.Examples) > 0 {
		scenario.Row = Tidy(f.lines[scenario.Line-1])
	}
	for _, filled := range pickle.Steps {
		step := f.steps[filled.AstNodeIds[0]]
		step.PickleStep, filled.Text = filled, Tidy(filled.Text)
		scenario.Steps = append(scenario.Steps, step)
	}
	return scenario
}
