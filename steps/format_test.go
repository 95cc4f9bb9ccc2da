package steps

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/tabletop/engine/text"
)

type cucumberFeature struct {
	Elements []struct {
		ID, Name string
		Line     int
		Tags     []struct{ Name string }
		Steps    []struct {
			Line   int
			Result struct {
				Status   string
				Error    string `json:"error_message"`
				Duration int
			}
		}
	}
}

func formatted(t *testing.T, report *Report, name string) []byte {
	t.Helper()
	data, err := report.Format(name, text.English, false)
	if err != nil || bytes.ContainsRune(data, '\x1b') {
		t.Fatalf("%s: %v\n%q", name, err, data)
	}
	return data
}

func asCucumber(t *testing.T, report *Report) (features []cucumberFeature) {
	t.Helper()
	if err := json.Unmarshal(formatted(t, report, "cucumber"), &features); err != nil {
		t.Fatal(err)
	}
	return features
}

type tally struct{ Tests, Failures int }

func junitTally(t *testing.T, data []byte) tally {
	t.Helper()
	var root struct {
		Tests    int `xml:"tests,attr"`
		Failures int `xml:"failures,attr"`
	}
	if err := xml.Unmarshal(data, &root); err != nil || bytes.Count(data, []byte("<testsuites")) != 1 {
		t.Fatalf("%v in %s", err, data)
	}
	return tally(root)
}

// tallyIn reads a format as a CI server would.
func tallyIn(t *testing.T, report *Report, name string) (got tally) {
	t.Helper()
	switch name {
	case "junit":
		return junitTally(t, formatted(t, report, name))
	case "cucumber":
		for _, feature := range asCucumber(t, report) {
			for _, element := range feature.Elements {
				got.Tests++
				for _, step := range element.Steps {
					if step.Result.Status == "failed" {
						got.Failures++
					}
				}
			}
		}
	case "events":
		var ends []string
		for line := range bytes.Lines(formatted(t, report, name)) {
			var event struct{ Event, Status string }
			switch err := json.Unmarshal(line, &event); {
			case err != nil:
				t.Fatal(err)
			case event.Event == "TestRunFinished":
				ends = append(ends, event.Status)
			case event.Event == "TestCaseFinished":
				if got.Tests++; event.Status != "passed" {
					got.Failures++
				}
			}
		}
		if len(ends) != 1 || (ends[0] == "passed") != report.Passed() {
			t.Errorf("the run ends as %v", ends)
		}
	default:
		totals := regexp.MustCompile(`(?m)^(\d+) scenarios \((?:\d+ passed)?(?:, )?(?:(\d+) failed)?\)$`).FindAllSubmatch(formatted(t, report, name), -1)
		if len(totals) != 1 {
			t.Fatalf("%s has the totals %q", name, totals)
		}
		if _, err := fmt.Sscanf(fmt.Sprintf("%s 0%s", totals[0][1], totals[0][2]), "%d %d", &got.Tests, &got.Failures); err != nil {
			t.Fatal(err)
		}
	}
	return got
}

func TestEveryFormatAgreesWithOurVerdicts(t *testing.T) {
	contents := maps.Clone(brokenFeatures)
	contents["all well"], contents["only a house rule"] = taggedFeature, houseOnly
	contents["several batches"] = strings.Replace(taggedFeature, "| 9♠   |\n", strings.Repeat("| 9♠ |\n", 250)+"| K♠ |\n", 1)
	contents["a table and a doc string"] = kingFeature + "      | a |\n      \"\"\"\n      b\n      \"\"\"\n"
	contents["terminal codes"] = edited("Our table", "Our \x1b[31mtable\x1b]0;title\a")
	folder := t.TempDir()
	requests := map[string]Request{"every file": {Paths: []string{folder}}, "no file": {Paths: []string{t.TempDir()}}, "no match": {Game: "gates", Tags: []string{"@none"}}}
	for name, content := range contents {
		requests[name] = Request{Paths: []string{write(t, filepath.Join(folder, name+".feature"), content)}}
	}
	for name, request := range requests {
		report, _ := run(t, request)
		ours, err := report.JUnit(text.English)
		if err != nil {
			t.Fatal(err)
		}
		for _, format := range Formats() {
			if got, want := tallyIn(t, report, format), junitTally(t, ours); got != want {
				t.Errorf("%s as %s: got %+v, want %+v", name, format, got, want)
			}
		}
	}
}

func TestAFormatFailsTheStepThatWeDo(t *testing.T) {
	for name, want := range map[string]struct {
		line  int
		error string
	}{
		"a refusal": {8, "masters.summon.cost"}, "an unknown step": {11, "no such step"},
		"both": {10, "a.feature:11: And pigs can fly"}, "a doc string": {11, "a.feature:13: summon KS"},
	} {
		report, _ := runText(t, brokenFeatures[name])
		var failed []int
		for _, step := range asCucumber(t, report)[0].Elements[0].Steps {
			if step.Result.Status == "failed" && strings.Contains(step.Result.Error, want.error) {
				failed = append(failed, step.Line)
			}
		}
		if !slices.Equal(failed, []int{want.line}) {
			t.Errorf("%s: want %+v in\n%s", name, want, formatted(t, report, "pretty"))
		}
	}
}

func TestARowKeepsItsNameTagsAndTime(t *testing.T) {
	path := write(t, filepath.Join(t.TempDir(), "a.feature"), taggedFeature)
	report, _ := run(t, Request{Paths: []string{path + ":37"}})
	row, took := asCucumber(t, report)[0].Elements[0], 0
	for _, step := range row.Steps {
		took += step.Result.Duration
	}
	if fmt.Sprint(row.Line, row.Name, row.Tags) != "37Summoning 9♠[{@all} {@wip} {@smoke}]" || took < int(report.run.Results[0].Took)/2 {
		t.Errorf("%+v", row)
	}
	if page := string(formatted(t, report, "pretty")); !strings.Contains(page, "a.feature:37\n") || !strings.Contains(page, "When Aki summons 9♠\n") {
		t.Error(page)
	}
}

func TestRowsOfOneNameHaveTheirOwnIDs(t *testing.T) {
	report, _ := runText(t, strings.Replace(taggedFeature, "Summoning <card>", "Summoning", 1))
	if rows := asCucumber(t, report)[0].Elements[2:4]; rows[0].Name != rows[1].Name || rows[0].ID == rows[1].ID {
		t.Errorf("%+v", rows)
	}
}

func TestAFormatTakesColourAndALanguage(t *testing.T) {
	report, _ := runText(t, brokenFeatures["no steps"])
	if page, err := report.Format("pretty", text.Japanese, true); err != nil || !strings.Contains(string(page), "31mこのシナリオにはステップがありません。") {
		t.Errorf("%v: %q", err, page)
	}
	if _, err := report.Format("html", text.English, false); err == nil {
		t.Error("there is no html format")
	}
}
