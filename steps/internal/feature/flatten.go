package feature

import (
	"fmt"
	"slices"

	messages "github.com/cucumber/messages/go/v34"
)

// Heading is the feature without its scenarios. A file that has none goes by its path.
func (f *File) Heading() *messages.Feature {
	if f.feature == nil {
		return &messages.Feature{Keyword: "Feature", Name: f.Path, Location: &messages.Location{Line: 1}}
	}
	heading := *f.feature
	heading.Children = nil
	return &heading
}

// StandIn is a step that stands for a line which is none.
func (f *File) StandIn(line int) Step {
	node := &messages.Step{Id: fmt.Sprint("line ", line), Keyword: "* ", Text: f.Path, Location: &messages.Location{Line: int64(line)}}
	if line <= len(f.lines) && f.lines[line-1] != "" {
		node.Text = f.lines[line-1]
	}
	return Step{PickleStep: &messages.PickleStep{Text: node.Text}, Line: line, node: node}
}

// Flatten writes the scenario out for godog's formatters, with its backgrounds, its row and its rule's
// tags in it. They lose a rule's tags, and an outline's heading unless its first row runs.
// withRow keeps the row as a table too, which is what sets its ID apart in Cucumber's JSON.
func (s *Scenario) Flatten(withRow bool) (*messages.Scenario, *messages.Pickle) {
	node := &messages.Scenario{Keyword: "Scenario", Name: s.Name, Location: &messages.Location{Line: int64(s.Line)}}
	node.Id = fmt.Sprintf("%p", node)
	pickle := &messages.Pickle{Name: s.Name, Location: node.Location, AstNodeIds: []string{node.Id}}
	if s.Written != nil {
		node.Keyword, node.Description, node.Tags = s.Written.Keyword, s.Written.Description, slices.Concat(s.ruleTags, s.Written.Tags)
		for _, examples := range s.Written.Examples {
			if node.Tags = append(node.Tags, examples.Tags...); withRow {
				node.Examples = []*messages.Examples{{Name: fmt.Sprint(examples.Name, ":", s.Line), TableBody: examples.TableBody}}
				pickle.AstNodeIds = append(pickle.AstNodeIds, examples.TableBody[0].Id)
			}
		}
	}
	for _, step := range s.Steps {
		filled := *step.node
		filled.Text = step.Text
		if written := filled.DocString; written != nil { // each row has its own
			filled.Id, filled.DocString = filled.Id+node.Id, new(*written)
			filled.DocString.Content = step.Argument.DocString.Content
		}
		step.AstNodeIds = []string{filled.Id}
		node.Steps, pickle.Steps = append(node.Steps, &filled), append(pickle.Steps, step.PickleStep)
	}
	return node, pickle
}
