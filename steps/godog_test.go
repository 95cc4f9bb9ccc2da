package steps_test

import (
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/cucumber/godog"

	"example.com/tabletop/features"
	"example.com/tabletop/steps"
)

func ExampleInitializeScenario() {
	status := godog.TestSuite{
		ScenarioInitializer: steps.InitializeScenario,
		Options: &godog.Options{
			FS: features.Files, Paths: []string{"masters/summon.feature"}, // or your own files
			Strict: true, Format: "progress", Output: io.Discard,
		},
	}.Run()
	fmt.Println("status", status)
	// Output: status 0
}

func stockSuite(initialize func(*godog.ScenarioContext), options godog.Options) (status int, said string) {
	var out strings.Builder
	options.Format, options.Output, options.NoColors = "progress", &out, true
	return godog.TestSuite{ScenarioInitializer: initialize, Options: &options}.Run(), out.String()
}

func TestAStockSuitePassesTheRules(t *testing.T) {
	status, said := stockSuite(steps.InitializeScenario, godog.Options{Paths: []string{"../features"}, Strict: true, Concurrency: 4})
	if status != 0 || !regexp.MustCompile(`\d{4,} scenarios \(\d+ passed\)`).MatchString(said) {
		t.Errorf("status %d:\n%s", status, said)
	}
}

func TestAStockSuiteFailsAFalseScenario(t *testing.T) {
	const start, tooDear = "Given a game of masters between Aki and Ben\n", "When Aki summons K♠\n"
	withOwnStep := func(sc *godog.ScenarioContext) {
		steps.InitializeScenario(sc)
		sc.Step(`^the tea is hot$`, func() {})
	}
	for scenario, complaint := range map[string]string{
		start + tooDear + "Then the move is refused under masters.summon.cost": "",
		"Then the tea is hot": "",

		start + "When Aki summons 9♠\nThen Aki is left with 2 summon rights":   "Expected: 2 Happened: 0",
		start + tooDear + "Then the turn is 1":                                 "was refused",
		start + tooDear + "Then the tea is hot\nAnd the turn is 1":             "was refused",
		start + "Then the turn is 1\n" + tooDear:                               "was refused",
		start + tooDear + "Then the move is refused under masters.five":        "was refused under masters.summon.cost",
		start + "When Aki summons 9♠":                                          "checks nothing",
		start + "Then Aki concedes":                                            "cannot follow Then",
		start + "Then Aki's life is 20":                                        "needs a game of gates",
		start + "Then Aki's graveyard holds Wolf":                              "Expected: Wolf",
		start + "When Aki summons 9♠\nThen the rule masters.fiev is not cited": "no rule called masters.fiev",
	} {
		for _, options := range []godog.Options{{}, {Strict: true}, {Concurrency: 4}, {Strict: true, Concurrency: 4}} {
			options.FeatureContents = []godog.Feature{{Name: "a.feature", Contents: []byte("Feature: F\nScenario: S\n" + scenario)}}
			if status, said := stockSuite(withOwnStep, options); (status == 0) != (complaint == "") || !strings.Contains(said, complaint) {
				t.Errorf("Strict %v, %d at once: status %d for:\n%s\n%s", options.Strict, options.Concurrency, status, scenario, said)
			}
		}
	}
}
