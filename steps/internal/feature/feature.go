// Package feature reads feature files as people type them, and finds what Gherkin would pass over
// in silence.
package feature

import (
	"fmt"
	"slices"
	"strings"

	gherkin "github.com/cucumber/gherkin/go/v42"
	messages "github.com/cucumber/messages/go/v34"

	"example.com/tabletop/engine/text"
)

// File is one feature file.
type File struct {
	Path      string
	Gherkin   string // the text for godog, which finds the same scenarios in it under the same IDs
	Scenarios []Scenario
	Faults    []Fault
	Prose     []Prose
}

// Scenario is a scenario, or one row of an outline.
type Scenario struct {
	ID    string
	Name  string
	Line  int    // of the scenario, or of the row
	Row   string // an outline's row
	Title string // of its rule, or else of its feature
	Tags  []string
	Steps []Step
}

// Step is one step, with an outline's values filled in.
type Step struct {
	Line       int
	Typed      string // with its keyword
	Keyword    string
	Text       string
	Outcome    bool // it is a Then, or an And after one
	Background bool

	Doc     []string
	DocLine int // of the doc string's first line; 0 without one
	Rows    [][]string
}

// Fault is something wrong with the file itself.
type Fault struct {
	Line    int
	Typed   string
	Problem text.Text
	Syntax  bool // Gherkin cannot read the file
	Stray   bool // the line may have been meant as a step
}

// Prose is a line that Gherkin took as description.
type Prose struct {
	Line       int
	Typed      string
	AmongSteps bool // under a scenario or background, rather than a feature or rule
}

// Read parses a feature file's text.
func Read(path, content string) *File {
	r := reader{File: &File{Path: path}, source: newSource(content), steps: map[string]stepNode{}, scenarios: map[string]scenarioNode{}}
	r.Gherkin = r.source.String()
	newID := (&messages.Incrementing{}).NewId
	document, err := gherkin.ParseGherkinDocument(strings.NewReader(r.Gherkin), newID)
	switch {
	case err != nil:
		r.syntaxError(err)
	case document.Feature == nil:
		r.Faults = append(r.Faults, Fault{Line: 1, Problem: msgNoScenario})
	default:
		r.feature(document.Feature)
		for _, pickle := range gherkin.Pickles(*document, path, newID) {
			r.Scenarios = append(r.Scenarios, r.scenario(pickle))
		}
	}
	return r.File
}

type reader struct {
	*File
	source    *source
	steps     map[string]stepNode
	scenarios map[string]scenarioNode
}

type stepNode struct {
	*messages.Step
	background bool
}

type scenarioNode struct {
	*messages.Scenario
	title string
}

// syntaxError reports the first line that Gherkin could not place; the rest often follow from it.
func (r *reader) syntaxError(err error) {
	_, first, _ := strings.Cut(err.Error(), "(")
	first, _, _ = strings.Cut(first, "\n")
	var number int64
	if _, err := fmt.Sscanf(first, "%d:", &number); err != nil {
		number = 1
	}
	line := r.source.at(number)
	fault := Fault{Line: line.number, Typed: line.typed, Syntax: true}
	switch {
	case strings.Contains(first, "): unexpected end of file"):
		fault.Problem = msgEndsEarly
	case strings.Contains(first, "): inconsistent cell count"):
		fault.Problem = msgCellCount
	case strings.Contains(first, "): A tag may not"):
		fault.Problem = msgBadTag
	case strings.Contains(first, "): Language not supported"):
		fault.Problem = msgBadLanguage
	case strings.Contains(first, "#FeatureLine"):
		fault.Problem = msgNoFeature
	default:
		fault.Problem, fault.Stray = msgMisplaced, true
	}
	r.Faults = append(r.Faults, fault)
}

func (r *reader) fault(at *messages.Location, problem text.Text) {
	line := r.source.at(at.Line)
	r.Faults = append(r.Faults, Fault{Line: line.number, Typed: line.typed, Problem: problem})
}

func (r *reader) feature(feature *messages.Feature) {
	r.prose(feature.Location, feature.Description, false)
	for _, child := range feature.Children {
		r.child(child.Background, child.Scenario, feature.Name)
		if rule := child.Rule; rule != nil {
			before := len(r.scenarios)
			r.prose(rule.Location, rule.Description, false)
			for _, child := range rule.Children {
				r.child(child.Background, child.Scenario, rule.Name)
			}
			if len(r.scenarios) == before {
				r.fault(rule.Location, msgEmptyRule)
			}
		}
	}
	if len(r.scenarios) == 0 && r.Faults == nil {
		r.fault(feature.Location, msgNoScenario)
	}
}

func (r *reader) child(background *messages.Background, scenario *messages.Scenario, title string) {
	if background != nil {
		r.prose(background.Location, background.Description, true)
		for _, step := range background.Steps {
			r.steps[step.Id] = stepNode{step, true}
		}
	}
	if scenario == nil {
		return
	}
	r.scenarios[scenario.Id] = scenarioNode{scenario, title}
	r.prose(scenario.Location, scenario.Description, true)
	for _, step := range scenario.Steps {
		r.steps[step.Id] = stepNode{step, false}
	}
	if scenario.Keyword == "Scenario Outline" && len(scenario.Examples) == 0 {
		r.fault(scenario.Location, msgNoRows)
	}
	for _, examples := range scenario.Examples {
		r.prose(examples.Location, examples.Description, true)
		if len(examples.TableBody) == 0 {
			r.fault(examples.Location, msgNoRows)
		}
	}
}

// prose finds the lines of a description, which Gherkin gives without their numbers.
func (r *reader) prose(header *messages.Location, description string, amongSteps bool) {
	rest := r.source.lines[header.Line:]
	for said := range strings.SplitSeq(description, "\n") {
		at := slices.IndexFunc(rest, func(line sourceLine) bool { return line.text == said })
		if said != "" && at >= 0 {
			r.Prose = append(r.Prose, Prose{rest[at].number, rest[at].typed, amongSteps})
			rest = rest[at+1:]
		}
	}
}

func (r *reader) scenario(pickle *messages.Pickle) Scenario {
	node, line := r.scenarios[pickle.AstNodeIds[0]], r.source.at(pickle.Location.Line)
	scenario := Scenario{ID: pickle.Id, Name: pickle.Name, Line: line.number, Title: node.title}
	for _, tag := range pickle.Tags {
		scenario.Tags = append(scenario.Tags, strings.TrimPrefix(tag.Name, "@"))
	}
	var values []string
	for _, examples := range node.Examples {
		for _, row := range examples.TableBody {
			if row.Id == pickle.AstNodeIds[1] {
				scenario.Row = Tidy(line.text)
				for i, cell := range row.Cells {
					values = append(values, "<"+examples.TableHeader.Cells[i].Value+">", cell.Value)
				}
			}
		}
	}
	for _, step := range pickle.Steps {
		scenario.Steps = append(scenario.Steps, r.step(step, values))
	}
	return scenario
}

// step builds a step. values pairs an outline's placeholders with a row's cells.
func (r *reader) step(pickled *messages.PickleStep, values []string) Step {
	node := r.steps[pickled.AstNodeIds[0]]
	line := r.source.at(node.Location.Line)
	step := Step{
		Line: line.number, Keyword: strings.TrimSpace(node.Keyword), Text: Tidy(pickled.Text + line.tail),
		Outcome: pickled.Type == messages.PickleStepType_OUTCOME, Background: node.background,
	}
	if keyword, rest := cutStepKeyword(line.typed); keyword != "" {
		step.Keyword = strings.TrimFunc(strings.TrimSuffix(line.typed, rest), isBlank)
	}
	step.Typed = step.Keyword + " " + step.Text
	if node.DocString != nil {
		opener := r.source.at(node.DocString.Location.Line)
		step.Doc, step.DocLine = opener.doc, opener.number+1
		if values != nil && !node.background {
			fill := strings.NewReplacer(values...)
			step.Doc = strings.Split(fill.Replace(strings.Join(opener.doc, "\n")), "\n")
		}
	}
	if node.DataTable != nil {
		for _, row := range pickled.Argument.DataTable.Rows {
			cells := make([]string, len(row.Cells))
			for i, cell := range row.Cells {
				cells[i] = cell.Value
			}
			step.Rows = append(step.Rows, cells)
		}
	}
	return step
}
