package feature

import (
	"strings"

	messages "github.com/cucumber/messages/go/v34"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
	"example.com/tabletop/steps/internal/report"
)

// Step is a step as godog has it, with what godog does not tell about where it was written.
type Step struct {
	*messages.PickleStep
	Keyword    string // as it was typed
	Line       int
	DocLine    int // of its doc string's first line
	Background bool

	node *messages.Step
}

func addSteps(byID map[string]Step, nodes []*messages.Step, background bool) {
	for _, node := range nodes {
		step := Step{Keyword: strings.TrimSpace(node.Keyword), Line: int(node.Location.Line), Background: background, node: node}
		if node.DocString != nil {
			step.DocLine = int(node.DocString.Location.Line) + 1
		}
		byID[node.Id] = step
	}
}

// IsThen reports whether the step is a Then, or an And after one.
func (s Step) IsThen() bool { return s.Type == messages.PickleStepType_OUTCOME }

// IsWhen reports whether the step is a When, or an And after one.
func (s Step) IsWhen() bool { return s.Type == messages.PickleStepType_ACTION }

// Doc is the step's doc string with no line indented, or "".
func (s Step) Doc() string {
	if s.Argument == nil || s.Argument.DocString == nil {
		return ""
	}
	lines := strings.Split(s.Argument.DocString.Content, "\n")
	for i, line := range lines {
		lines[i] = Trim(line)
	}
	return strings.Join(lines, "\n")
}

// Saying is a line with this step's keyword and other words.
func (s Step) Saying(words string) string { return strings.TrimPrefix(s.Keyword+" "+words, " ") }

// Fails is a failure at this step.
func (s Step) Fails(cause report.Cause, problem text.Text) *report.Failure {
	return &report.Failure{Cause: cause, Line: s.Line, Step: s.Saying(s.Text), Problem: problem}
}

// CutKeyword splits a line that would be a step under a scenario. The keyword is "" for any other.
func CutKeyword(line string) (keyword, step string) {
	feature, _, _ := features.Parse("Feature:\nScenario:\n" + line)
	if feature == nil || len(feature.Children[0].Scenario.Steps) == 0 {
		return "", Tidy(line)
	}
	node := feature.Children[0].Scenario.Steps[0]
	return strings.TrimSpace(node.Keyword), Tidy(node.Text)
}
