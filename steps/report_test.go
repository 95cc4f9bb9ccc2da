package steps

import (
	"encoding/xml"
	"path/filepath"
	"strings"
	"testing"

	"example.com/tabletop/engine/text"
)

const turnOutline = `Feature: F
Background:
  Given a game of masters
Scenario Outline: S
  Given it is turn 3
  Then the turn is <turn>
Examples:
| turn |
`

func TestJUnitNamesEachCaseOnceAndTimesIt(t *testing.T) {
	report, _ := runText(t, turnOutline+"| 3 |\n| 3 |\nScenario: S | 3 | (2)\nThen the turn is 1\n")
	var run struct {
		Cases []struct {
			Name string  `xml:"name,attr"`
			Time float64 `xml:"time,attr"`
		} `xml:"testsuite>testcase"`
	}
	data, err := report.JUnit(text.English)
	if err != nil || xml.Unmarshal(data, &run) != nil {
		t.Fatalf("%v in %s", err, data)
	}
	named := map[string]bool{}
	for _, c := range run.Cases {
		named[c.Name] = true
	}
	if len(named) != 3 || strings.Count(string(data), " time=") != 5 {
		t.Errorf("%s", data)
	}
}

func TestAFailingRowIsFoundInAnyBatch(t *testing.T) {
	_, o := runText(t, turnOutline+strings.Repeat("| 3 |\n", 700)+"| 4 |\n| 3 |\n")
	if o.Passed != 701 || len(o.Failures) != 1 || o.Failures[0].Step != "Then the turn is 4" {
		t.Errorf("%d passed, and these failed: %+v", o.Passed, o.Failures)
	}
}

func TestAFilePastTheLimitIsRefused(t *testing.T) {
	path := write(t, filepath.Join(t.TempDir(), "a.feature"), turnOutline+strings.Repeat("| 3 |\n", 200_000))
	if _, err := Verify(Request{Paths: []string{path}, ReadFile: readFile}); err == nil || !strings.Contains(err.Error(), "200,000 lines") {
		t.Errorf("got %v", err)
	}
}

func TestARulesTitleIsInTheReadersLanguage(t *testing.T) {
	report, _ := run(t, Request{Rule: "masters.attack.once"})
	if said := report.In(text.Japanese); !strings.Contains(said, "攻撃は1枚につき") || strings.Contains(said, "Each card") {
		t.Error(said)
	}
}
