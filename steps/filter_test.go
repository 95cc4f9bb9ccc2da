package steps

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// taggedFeature has scenarios at lines 10, 19, 32, 33, 37 and 41.
const taggedFeature = `# A comment
@all
Feature: Our table
  A description.

  Background:
    Given a game of masters between Aki and Ben

  @smoke
  Scenario: A 2 (cheap) + more
    When these lines were typed:
      """
      summon 2S
      # a remark
      """
    Then the move is legal

  # Between scenarios
  Scenario: A King
    When Aki summons K♠
    Then the move is refused

  @wip
  Rule: Numbers
    Background:
      Given it is turn 3
    Scenario Outline: Summoning <card>
      When Aki summons <card>
      Then the move is legal
      Examples: Low
        | card |
        | 3♠   |
        | 4♠   |
      @smoke
      Examples: High
        | card |
        | 9♠   |

  Rule: Faces
    @slow
    Scenario: A Queen
      When Aki summons Q♠
      Then the move is refused
`

const houseOnly = "@masters\nFeature: Friday\n  @house.small\n  Rule: A small field\n    Clause: limit field 3\n"

func linesRun(t *testing.T, request Request) (lines []int) {
	t.Helper()
	report, o := run(t, request)
	for _, result := range report.run.Results {
		lines = append(lines, result.Line)
	}
	if o.OK != (lines != nil) {
		t.Errorf("%+v: %+v", request, o)
	}
	return lines
}

func TestFiltersCombine(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "a.feature", taggedFeature)
	write(t, "house.feature", houseOnly)
	all := []int{10, 19, 32, 33, 37, 41}
	type list = []string
	for _, c := range []struct {
		request Request
		want    []int
	}{
		{Request{Tags: list{"@all"}}, all},
		{Request{Tags: list{"@wip"}}, []int{32, 33, 37}},
		{Request{Tags: list{"@smoke"}}, []int{10, 37}},
		{Request{Tags: list{"@smoke,@slow", "~@wip"}}, []int{10, 41}},
		{Request{Tags: list{"@smok"}}, nil},
		{Request{Names: list{"King", "^A Q"}}, []int{19, 41}},
		{Request{Names: list{"king"}}, nil},
		{Request{Names: list{"Summoning 4♠"}}, []int{33}},
		{Request{Names: list{"Summoning <card>"}}, []int{32, 33, 37}},
		{Request{Names: list{"A 2 (cheap) + more"}}, []int{10}},
		{Request{Names: list{"Summoning"}, Tags: list{"@smoke"}, Game: "masters"}, []int{37}},
		{Request{Names: list{"Summoning"}, Game: "gates"}, nil},
		{Request{Tags: list{"@all"}, Rule: "masters.five"}, nil},
		{Request{Paths: list{"a.feature:28"}, Tags: list{"~@smoke"}}, []int{32, 33}},
		{Request{Paths: list{"a.feature:41:20", "./a.feature:21:"}}, []int{19, 41}},
		{Request{Paths: list{"a.feature:20", "a.feature"}}, all},
		{Request{Paths: list{"a.feature", "a.feature:20"}}, all},
		{Request{Paths: list{"house.feature"}}, []int{4}},
		{Request{Paths: list{"."}, Tags: list{"~@all"}}, nil},
		{Request{Paths: list{"."}, Names: list{"small"}}, nil},
	} {
		if c.request.Paths == nil {
			c.request.Paths = list{"a.feature"}
		}
		if got := linesRun(t, c.request); !slices.Equal(got, c.want) {
			t.Errorf("%+v ran %v, want %v", c.request, got, c.want)
		}
	}
}

func TestEveryLineChoosesItsScenarios(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "a.feature", taggedFeature)
	want := map[int][]int{}
	for span, lines := range map[[2]int][]int{
		{2, 4}: {10, 19, 32, 33, 37, 41}, {6, 7}: {10, 19, 32, 33, 37, 41}, {9, 16}: {10}, {19, 21}: {19},
		{23, 29}: {32, 33, 37}, {30, 31}: {32, 33}, {32, 32}: {32}, {33, 33}: {33}, {34, 37}: {37}, {39, 43}: {41},
	} {
		for line := span[0]; line <= span[1]; line++ {
			want[line] = lines
		}
	}
	for line := range 46 {
		place := fmt.Sprint("a.feature:", line)
		request := Request{Paths: []string{place}, ReadFile: readFile}
		if want[line] != nil {
			if got := linesRun(t, request); !slices.Equal(got, want[line]) {
				t.Errorf("%s ran %v, want %v", place, got, want[line])
			}
		} else if _, err := Verify(request); err == nil || !strings.Contains(err.Error(), place+" is in no scenario") {
			t.Errorf("%s: %v", place, err)
		}
	}
}

// brokenFeatures has each kind of failure, and each kind of place for one.
var brokenFeatures = map[string]string{
	"a false check":        edited("waits for Aki", "waits for Ben"),
	"a refusal":            edited("is refused under masters.summon.cost", "is legal"),
	"an unknown step":      kingFeature + "      And pigs can fly\n",
	"both":                 edited("waits for Aki", "waits for Ben") + "      And pigs can fly\n",
	"a doc string":         strings.Replace(taggedFeature, "summon 2S", "summon KS", 1),
	"a background":         strings.Replace(taggedFeature, "it is turn 3", "it is teatime", 1),
	"a row":                strings.Replace(taggedFeature, "4♠", "K♠", 1),
	"no steps":             kingFeature + "    Scenario: Later\n",
	"no check":             kingFeature + "    Scenario: Later\n      Given a game of masters\n",
	"an empty rule":        kingFeature + "  Rule: Later\n",
	"no rows":              kingFeature + "    Scenario Outline: Later\n      Given a game of <game>\n      Examples:\n",
	"a lost step":          edited("Given a game", "given a game"),
	"a line of no Gherkin": kingFeature + "      pigs can fly\n",
	"no feature":           "",
	"a faulty house rule":  strings.Replace(houseOnly, "limit field 3", "pigs can fly", 1),
	"a bare feature":       "Feature: Later\n",
}

func TestTheFailuresPlaceRunsItAgain(t *testing.T) {
	for name, content := range brokenFeatures {
		_, whole := runText(t, content)
		if whole.OK {
			t.Errorf("%s passed", name)
		}
		for _, failure := range whole.Failures {
			if _, again := run(t, Request{Paths: []string{fmt.Sprintf("%s:%d:", failure.File, failure.Line)}}); !slices.Contains(again.Failures, failure) {
				t.Errorf("%s: want %+v, got %+v", name, failure, again)
			}
		}
	}
}

func TestThePlaceOfABuiltInFailureNeedsNoFile(t *testing.T) {
	t.Chdir(t.TempDir())
	house := []string{write(t, "house.feature", strings.Replace(houseOnly, "field 3", "field 1", 1))}
	_, whole := run(t, Request{House: house, Rule: "masters.summon"})
	failure := whole.Failures[0]
	if _, again := run(t, Request{House: house, Paths: []string{fmt.Sprintf("%s:%d", failure.File, failure.Line)}}); !slices.Contains(again.Failures, failure) {
		t.Errorf("want %+v, got %+v", failure, again)
	}
	if _, err := Verify(Request{Paths: []string{failure.File}, ReadFile: readFile}); err == nil {
		t.Error("a missing file was taken for a built-in one")
	}
	write(t, failure.File, taggedFeature)
	if got := linesRun(t, Request{Paths: []string{failure.File + ":20"}}); !slices.Equal(got, []int{19}) {
		t.Errorf("the user's own file ran %v", got)
	}
}

func TestANameMayHaveAColon(t *testing.T) {
	t.Chdir(t.TempDir())
	for place, want := range map[string]string{`C:\a.feature`: `C:\a.feature []`, `C:\a.feature:3:9`: `C:\a.feature [3 9]`, "a:b:": "a:b: []", ":3": ":3 []"} {
		if path, lines := cutLines(place); fmt.Sprint(path, " ", lines) != want {
			t.Errorf("%s: %s %v", place, path, lines)
		}
	}
	if runtime.GOOS == "windows" {
		return
	}
	write(t, "at 12:20", taggedFeature)
	for place, want := range map[string]int{"at 12:20": 6, "at 12:20:20": 1} {
		if got := linesRun(t, Request{Paths: []string{place}}); len(got) != want {
			t.Errorf("%s ran %v", place, got)
		}
	}
}

func TestTagsLeaveOutOnlyAFaultThatHidesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	for unfinished, passes := range map[string]bool{
		"@wip\nRule: Later\n":                    true,
		"@wip\nScenario Outline: Later\n":        true,
		"Rule: Later\n":                          false,
		"@wip\nRule: Later\nSenario: Not seen\n": false,
	} {
		if _, o := run(t, Request{Paths: []string{write(t, "a.feature", kingFeature+unfinished)}, Tags: []string{"~@wip"}}); o.OK != passes {
			t.Errorf("%q: %+v", unfinished, o)
		}
	}
}
