package steps

import (
	"cmp"
	"regexp"
	"strings"
	"testing"

	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
	"example.com/tabletop/steps/internal/general"
	"example.com/tabletop/steps/internal/world"
	"example.com/tabletop/steps/japanese"
)

// TestFeatures runs the rules. One game: go test ./steps -run Features/masters
func TestFeatures(t *testing.T) {
	for _, game := range games.All() {
		t.Run(game.Name(), func(t *testing.T) {
			report, err := Verify(Request{Game: game.Name()})
			if err != nil {
				t.Fatal(err)
			}
			if !report.Passed() {
				_, failures, _ := strings.Cut(report.In(text.English), "\n\n")
				t.Error("\n" + failures)
			}
		})
	}
}

// Each rule's example, as `rule` shows it in Japanese, is a scenario that passes.
func TestExamplesInJapaneseAreSteps(t *testing.T) {
	file := "# language: ja\n機能: 例\n"
	for _, rule := range features.Rules("") {
		_, example := rule.Example()
		file += "シナリオ: " + string(rule.ID) + "\n"
		for _, step := range japanese.Scenario(example) {
			if file += step.Text + "\n"; step.Lines != nil {
				file += "\"\"\"\n" + strings.Join(step.Lines, "\n") + "\n\"\"\"\n"
			}
			if _, said, _ := strings.Cut(step.Text, " "); !world.IsJapanese(said) {
				t.Errorf("%s: %s", rule.ID, step.Text)
			}
		}
	}
	if report, o := runText(t, file); !o.OK {
		t.Error(report.In(text.English))
	}
}

// The examples do not use every step, so each is also said with made-up arguments and read back.
func TestEveryStepHasAJapaneseFormWithOneMeaning(t *testing.T) {
	slot := regexp.MustCompile(`\{([^|}]*)[^}]*\}|[()]`)
	sample := map[string]string{"n": "2", "gates": "2 red gates", "colours": "2 red", "counts": "2 plants", "elements": "red", "options": "a=b"}
	for _, d := range general.Definitions() {
		english := slot.ReplaceAllStringFunc(d.Phrase, func(found string) string {
			name := slot.FindStringSubmatch(found)[1]
			if name == "" || strings.Contains(found, "|") {
				return name
			}
			return cmp.Or(sample[name], "X")
		})
		said := d.InJapanese(english)
		for _, other := range general.Definitions() {
			if other.Matches(said) != (other.Phrase == d.Phrase) {
				t.Errorf("%q, from %q, against %q", said, english, other.Phrase)
			}
		}
	}
}
