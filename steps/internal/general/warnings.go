package general

import (
	"slices"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/steps/internal/world"
)

func warningSteps() []world.Step {
	return []world.Step{
		world.Then("the warning {word} is given for {names}", "警告{0}の対象は{1}である", onPosition(warnsOf)),
		world.Then("no card has a warning", "どのカードにも警告はない", onPosition(func(p engine.Position, _ world.Args) error {
			warnings := p.CardWarnings()
			return world.Expect(len(warnings) == 0, msgWantNoWarning, sayWarnings(warnings))
		})),
		world.Then(`a warning includes "{text}"`, "警告に「{0}」が含まれる", onPosition(func(p engine.Position, a world.Args) error {
			warnings := p.CardWarnings()
			said := sayWarnings(warnings)
			return world.Expect(len(warnings) > 0 && includes(said, a[0]), msgWantWarning.With(text.Raw(a[0])), said)
		})),
	}
}

// warnsOf takes all the cards that have one warning, by their declared names.
func warnsOf(p engine.Position, a world.Args) error {
	var warned []string
	for _, warning := range p.CardWarnings() {
		if warning.Code == a[0] && warning.Card != "" && !slices.Contains(warned, warning.Card) {
			warned = append(warned, warning.Card)
		}
	}
	return world.SameItems(a.Names(1), warned)
}

func sayWarnings(warnings []engine.CardWarning) text.Text {
	if len(warnings) == 0 {
		return msgWantNoWarning
	}
	said := make([]text.Text, len(warnings))
	for i, warning := range warnings {
		said[i] = warning.Message
	}
	return text.Sentences(said...)
}
