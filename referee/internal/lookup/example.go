package lookup

import (
	"slices"
	"strings"
	"unicode"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
	"example.com/tabletop/steps/japanese"
)

// Example is a rule's worked example, which has no steps if the rule has no scenario. A translated one
// has no name. That of a house rule stays in its author's words.
func Example(rule *features.Rule, lang text.Lang) (name string, steps []features.Step) {
	name, steps = rule.Example()
	if steps = withoutUnusedCards(steps); len(steps) > 0 && lang == text.Japanese && !features.IsHouse(rule.ID) {
		return "", japanese.Scenario(steps)
	}
	return name, steps
}

// withoutUnusedCards drops the cards that a background declares for other scenarios.
func withoutUnusedCards(steps []features.Step) []features.Step {
	mentioned := map[string]bool{}
	mention := func(line string) {
		for _, word := range strings.FieldsFunc(line, func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) }) {
			mentioned[word] = true
		}
	}
	unused := func(line string) bool {
		rest, declares := strings.CutPrefix(line, "card ")
		name, _, _ := strings.Cut(rest, " ")
		return declares && !mentioned[name] && !strings.ContainsAny(name, `"-`)
	}
	for _, step := range steps {
		mention(step.Text)
	}
	// The second pass finds the cards that those cards name, such as a recipe's ingredients.
	for range 2 {
		for _, step := range steps {
			for _, line := range step.Lines {
				if !unused(line) {
					mention(line)
				}
			}
		}
	}
	var kept []features.Step
	for _, step := range steps {
		had := len(step.Lines)
		if step.Lines = slices.DeleteFunc(slices.Clone(step.Lines), unused); had == 0 || len(step.Lines) > 0 {
			kept = append(kept, step)
		}
	}
	return kept
}
