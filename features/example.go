package features

import (
	"slices"
	"strings"

	gherkin "github.com/cucumber/gherkin/go/v42"
	messages "github.com/cucumber/messages/go/v34"
)

// Step is one step of a worked example.
type Step struct {
	Text  string   // with its keyword
	Lines []string // its doc string, or the rows of its data table
}

// Example is the rule's first scenario after its backgrounds, with an outline's first row filled in.
// It has no steps if the rule has no scenario.
func (r *Rule) Example() (name string, steps []Step) {
	feature, _, _ := parse(r.file, keyworded{newTree()})
	if feature == nil {
		return "", nil
	}
	feature.Children = slices.DeleteFunc(feature.Children, func(child *messages.FeatureChild) bool {
		return child.Background == nil && (child.Rule == nil || int(child.Rule.Location.Line) != r.line)
	})
	pickles := gherkin.Pickles(messages.GherkinDocument{Feature: feature}, "", func() string { return "" })
	if len(pickles) == 0 {
		return "", nil
	}
	moved := false
	for i, step := range pickles[0].Steps {
		said := step.Text
		moved = moved || strings.HasPrefix(said, "When ")
		if rest, given := strings.CutPrefix(said, "Given "); given && i > 0 && !moved {
			said = "And " + rest // it goes on from a background
		}
		steps = append(steps, Step{said, linesUnder(step.Argument)})
	}
	return pickles[0].Name, steps
}

// keyworded keeps each step's keyword in its text, since Gherkin drops it as it fills a scenario in.
type keyworded struct{ gherkin.AstBuilder }

func (b keyworded) Build(token *gherkin.Token) (bool, error) {
	if token.Type == gherkin.TokenTypeStepLine {
		token.Text = token.Keyword + token.Text
	}
	return b.AstBuilder.Build(token)
}

func linesUnder(step *messages.PickleStepArgument) (lines []string) {
	if step == nil {
		return nil
	}
	if step.DocString != nil {
		return strings.Split(step.DocString.Content, "\n")
	}
	for _, row := range step.DataTable.Rows {
		var cells []string
		for _, cell := range row.Cells {
			cells = append(cells, cell.Value)
		}
		lines = append(lines, strings.Join(cells, " | "))
	}
	return lines
}
