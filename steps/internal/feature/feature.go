// Package feature lists a file's scenarios with their places, and finds what Gherkin would pass over
// in silence.
package feature

import (
	"errors"
	"slices"
	"strings"

	gherkin "github.com/cucumber/gherkin/go/v42"
	messages "github.com/cucumber/messages/go/v34"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
	"example.com/tabletop/steps/internal/report"
)

// File is one feature file.
type File struct {
	Path      string
	House     features.House // its own house rules
	Prose     []Prose
	Faults    []*report.Failure
	Misplaced bool // its one fault is a line that may have been meant as a step

	HouseFault *report.Failure // why its house rules cannot be used

	lines   []string
	feature *messages.Feature
	steps   map[string]Step // by the IDs of Gherkin's nodes
	whole   *Part           // made when a line is first asked about
}

// Prose is a line that Gherkin took as description.
type Prose struct {
	Line       int
	Typed      string
	AmongSteps bool // under a scenario or background, rather than a feature or rule
}

// Read parses a feature file's text. Only one that is too long to run is an error.
func Read(path, content string) (*File, error) {
	feature, lines, err := features.Parse(content)
	f := &File{Path: path, lines: lines, feature: feature, steps: map[string]Step{}}
	switch syntax, unreadable := errors.AsType[*features.SyntaxError](err); {
	case unreadable && syntax.TooLong:
		return nil, text.Error{Text: text.Join(": ", text.Text(text.Raw(path)), syntax.Problem)}
	case unreadable:
		f.Faults = []*report.Failure{{Cause: report.Mistyped, Line: syntax.Line, Step: lines[syntax.Line-1], Problem: syntax.Problem}}
		f.Misplaced = syntax.Misplaced
		// A clause among the steps has a message of its own.
		if f.readHouse(content); f.HouseFault.Problem != syntax.Problem {
			f.Faults, f.Misplaced = nil, false
		} else {
			f.HouseFault = nil
		}
	case feature == nil:
		f.Faults = []*report.Failure{{Cause: report.Empty, Line: 1, Problem: msgNoScenario}}
	default:
		f.inspectSections()
		if len(f.Prose) > 0 || strings.Contains(content, "house.") { // or it is not worth reading again
			f.readHouse(content)
		}
		f.inspectRules()
	}
	return f, nil
}

// IsParsed reports whether Gherkin found a feature in the file.
func (f *File) IsParsed() bool { return f.feature != nil }

// sections gives the feature's own part in the shape of a rule, and then its rules.
func (f *File) sections() []*messages.Rule {
	own := &messages.Rule{Location: f.feature.Location, Tags: f.feature.Tags, Name: f.feature.Name, Description: f.feature.Description}
	sections := []*messages.Rule{own}
	for _, child := range f.feature.Children {
		if child.Rule != nil {
			sections = append(sections, child.Rule)
		} else {
			own.Children = append(own.Children, &messages.RuleChild{Background: child.Background, Scenario: child.Scenario})
		}
	}
	return sections
}

func (f *File) inspectSections() {
	for _, section := range f.sections() {
		f.addProse(section.Location, section.Description, false)
		for _, child := range section.Children {
			if background := child.Background; background != nil {
				f.addProse(background.Location, background.Description, true)
				addSteps(f.steps, background.Steps, true)
				continue
			}
			addSteps(f.steps, child.Scenario.Steps, false)
			f.inspect(child.Scenario)
		}
	}
}

// inspectRules notes any lack of scenarios. A house rule needs none.
func (f *File) inspectRules() {
	if f.HouseFault != nil {
		return
	}
	tested := false
	for i, section := range f.sections() {
		hasScenario := slices.ContainsFunc(section.Children, func(child *messages.RuleChild) bool { return child.Scenario != nil })
		if tested = tested || hasScenario; i > 0 && !hasScenario && f.houseRule(section) == "" {
			f.empty(section.Location, msgEmptyRule)
		}
	}
	if !tested && f.Faults == nil && f.House == nil {
		f.empty(f.feature.Location, msgNoScenario)
	}
	slices.SortStableFunc(f.Faults, func(a, b *report.Failure) int { return a.Line - b.Line })
}

// inspect notes a scenario's descriptions, and any lack of examples.
func (f *File) inspect(scenario *messages.Scenario) {
	f.addProse(scenario.Location, scenario.Description, true)
	if len(scenario.Examples) == 0 && f.isOutline(scenario.Keyword) {
		f.empty(scenario.Location, msgNoRows)
	}
	for _, examples := range scenario.Examples {
		f.addProse(examples.Location, examples.Description, true)
		if len(examples.TableBody) == 0 {
			f.empty(examples.Location, msgNoRows)
		}
	}
}

// isOutline also tries English and Japanese, which a file may mix.
func (f *File) isOutline(keyword string) bool {
	return slices.ContainsFunc([]string{f.feature.Language, "en", "ja"}, func(language string) bool {
		dialect := gherkin.DialectsBuiltin().GetDialect(language)
		return dialect != nil && slices.Contains(dialect.ScenarioOutlineKeywords(), keyword) && !slices.Contains(dialect.ScenarioKeywords(), keyword)
	})
}

func (f *File) empty(at *messages.Location, problem text.Text) {
	f.Faults = append(f.Faults, &report.Failure{Cause: report.Empty, Line: int(at.Line), Step: f.lines[at.Line-1], Problem: problem})
}

// addProse finds the lines of a description, which Gherkin gives without their numbers.
func (f *File) addProse(heading *messages.Location, description string, amongSteps bool) {
	line := int(heading.Line)
	for said := range strings.Lines(description) {
		said = Trim(said)
		if at := slices.Index(f.lines[line:], said); said != "" && at >= 0 {
			line += at + 1
			f.Prose = append(f.Prose, Prose{line, said, amongSteps})
		}
	}
}

var (
	msgEmptyRule  = text.Define("This rule has no scenario.", "このルールにはシナリオがありません。")
	msgNoRows     = text.Define("This outline has no rows of examples, so it tests nothing.", "このアウトラインには例の行がないため、何も検証されません。")
	msgNoScenario = text.Define("This file has no scenario.", "このファイルにはシナリオがありません。")
)
