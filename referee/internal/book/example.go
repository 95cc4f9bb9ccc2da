package book

import (
	"strings"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
	"example.com/tabletop/referee/internal/lookup"
)

type example struct {
	Name  string `json:"name,omitempty"`
	Steps []step `json:"steps"`
}

type step struct {
	Stage stage    `json:"stage"`
	Text  string   `json:"text"`
	Lines []string `json:"lines,omitempty"`
}

// stage is the part of an example that a step is in.
type stage string

const (
	stageGiven stage = "given"
	stageWhen  stage = "when"
	stageThen  stage = "then"
)

// openers are Gherkin's keywords that begin a stage. Any other goes on with the stage above.
var openers = []struct {
	keyword string
	stage   stage
}{
	{"Given ", stageGiven}, {"When ", stageWhen}, {"Then ", stageThen},
	{"前提", stageGiven}, {"もし", stageWhen}, {"ならば", stageThen},
}

func exampleOf(written *features.Rule, lang text.Lang) *example {
	name, steps := lookup.Example(written, lang)
	if len(steps) == 0 {
		return nil
	}
	shown, now := &example{Name: plain(name)}, stageGiven
	for _, s := range steps {
		for _, opener := range openers {
			if strings.HasPrefix(s.Text, opener.keyword) {
				now = opener.stage
			}
		}
		next := step{Stage: now, Text: plain(s.Text)}
		for _, line := range s.Lines {
			next.Lines = append(next.Lines, plain(line))
		}
		shown.Steps = append(shown.Steps, next)
	}
	return shown
}
