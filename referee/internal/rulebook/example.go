package rulebook

import (
	"errors"
	"slices"
	"strings"

	gherkin "github.com/cucumber/gherkin/go/v42"
	messages "github.com/cucumber/messages/go/v34"
)

// Example is a scenario as a worked example.
type Example struct {
	Name  string
	Steps []Step
}

// Step is one step of an example, with its keyword.
type Step struct {
	Text  string
	Lines []string // its doc string or table
}

// Example is the rule's first scenario after its backgrounds, with an outline's first row filled in.
// It has no steps if the rule has no scenario.
func (r *Rule) Example() Example {
	feature, err := parse(r.opening + r.source)
	if err != nil {
		return Example{}
	}
	var given []*messages.Step
	for _, part := range feature.Children {
		if part.Background != nil {
			given = append(given, part.Background.Steps...)
		}
		if part.Rule == nil {
			continue
		}
		for _, child := range part.Rule.Children {
			if child.Scenario != nil {
				return newExample(given, child.Scenario)
			}
			given = append(given, child.Background.Steps...)
		}
	}
	return Example{}
}

func parse(source string) (*messages.Feature, error) {
	document, err := gherkin.ParseGherkinDocument(strings.NewReader(source), func() string { return "" })
	if err != nil {
		return nil, err
	}
	if document.Feature == nil {
		return nil, errors.New("no Feature")
	}
	return document.Feature, nil
}

func newExample(background []*messages.Step, scenario *messages.Scenario) Example {
	fill := firstRow(scenario)
	example := Example{Name: fill.Replace(scenario.Name)}
	for _, node := range background {
		example.add(node, strings.NewReplacer())
	}
	for _, node := range scenario.Steps {
		example.add(node, fill)
	}
	return example
}

func (e *Example) add(node *messages.Step, fill *strings.Replacer) {
	keyword := node.Keyword
	if keyword == "Given " && len(e.Steps) > 0 && !slices.ContainsFunc(e.Steps, isAction) { // it goes on from a background
		keyword = "And "
	}
	step := Step{Text: keyword + fill.Replace(node.Text)}
	if node.DocString != nil {
		step.Lines = strings.Split(fill.Replace(node.DocString.Content), "\n")
	}
	if node.DataTable != nil {
		for _, row := range node.DataTable.Rows {
			var cells []string
			for _, cell := range row.Cells {
				cells = append(cells, fill.Replace(cell.Value))
			}
			step.Lines = append(step.Lines, strings.Join(cells, " | "))
		}
	}
	e.Steps = append(e.Steps, step)
}

func isAction(step Step) bool { return strings.HasPrefix(step.Text, "When ") }

func firstRow(scenario *messages.Scenario) *strings.Replacer {
	var pairs []string
	if len(scenario.Examples) > 0 && len(scenario.Examples[0].TableBody) > 0 {
		table := scenario.Examples[0]
		for i, column := range table.TableHeader.Cells {
			pairs = append(pairs, "<"+column.Value+">", table.TableBody[0].Cells[i].Value)
		}
	}
	return strings.NewReplacer(pairs...)
}
