package steps

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	gherkin "github.com/cucumber/gherkin/go/v42"

	"example.com/tabletop/engine/text"
)

const kingFeature = `Feature: Our table

  @masters.summon.cost
  Rule: A King is dear
    Scenario: Two rights are too few
      Given a game of masters between Aki and Ben
      And it is turn 3
      When the line "summon KS" is typed
      Then the move is refused under masters.summon.cost
      And the referee waits for Aki
`

// outcome is the JSON report, as CI reads it.
type outcome struct {
	OK                        bool
	Scenarios, Passed, Failed int
	Message                   string
	Rules                     []struct{ ID, Title string }
	Failures                  []struct {
		Line                                                           int
		File, Cause, Step, Message, Expected, Happened, Nearest, Table string
	}
}

func readFile(path string) (string, error) {
	content, err := os.ReadFile(path)
	return string(content), err
}

func write(t *testing.T, path, content string) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func run(t *testing.T, request Request) (*Report, outcome) {
	t.Helper()
	request.ReadFile = readFile
	report, err := Verify(request)
	if err != nil {
		t.Fatal(err)
	}
	var o outcome
	data, err := report.JSON(text.English)
	if err == nil {
		err = json.Unmarshal(data, &o)
	}
	if err != nil || o.OK != report.Passed() {
		t.Fatalf("%v in %s", err, data)
	}
	return report, o
}

func runText(t *testing.T, content string) (*Report, outcome) {
	t.Helper()
	return run(t, Request{Paths: []string{write(t, filepath.Join(t.TempDir(), "a.feature"), content)}})
}

func edited(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(kingFeature) }

func inDialect(language string) string {
	d := gherkin.DialectsBuiltin().GetDialect(language)
	last := func(kind string) string { return d.Keywords[kind][len(d.Keywords[kind])-1] }
	return edited("Feature", last("feature"), "Rule", last("rule"), "Scenario", last("scenario"),
		"Given ", last("given"), "And ", last("and"), "When ", last("when"), "Then ", last("then"))
}

func TestFilesAsPeopleWriteThem(t *testing.T) {
	japanese := edited("Feature:", "機能:", "Rule:", "ルール：", "Scenario:", "シナリオ:", "Given ", "前提", "And ", "かつ\u3000", "When ", "もし ", "Then ", "ならば")
	for name, content := range map[string]string{
		"plain":               kingFeature,
		"BOM":                 "\uFEFF" + kingFeature,
		"CRLF":                edited("\n", "\r\n"),
		"CR":                  edited("\n", "\r"),
		"no last line end":    strings.TrimSpace(kingFeature),
		"full-width colons":   edited(": ", "："),
		"wide indentation":    edited("  ", "\u3000"),
		"wide spaces":         edited("Given a game", "Given\u3000a\u3000game", "turn 3", "turn  ３ "),
		"tabs":                edited("  ", "\t", "When ", "When\t"),
		"curly quotes":        edited(`"summon KS"`, "“summon KS”"),
		"Japanese":            japanese,
		"Japanese, announced": "\uFEFF# language: ja\n" + japanese,
		"decomposed letters":  strings.NewReplacer("ば", "は\u3099", "Ben", "Zoe\u0308").Replace(japanese) + "もし Zoë concedes\nならば Aki has won\n",
		"header misleads":     "# language: ja\n" + kingFeature,
		"French":              "# language: fr\n" + edited("Feature", "Fonctionnalité", "Rule", "Règle", "Scenario", "Scénario", "Given", "Soit", "And", "Et", "When", "Quand", "Then", "Alors"),
		"Kannada":             "# language: kn\n" + inDialect("kn"),
		"Tamil":               "# language: ta\n" + inDialect("ta"),
		"Malayalam":           "# language: ml\n" + inDialect("ml"),
		"wrapped remark":      edited("too few\n", "too few\nbut nobody minded, and it came up on Friday\nand again on Monday, when we were tired.\n"),
		"stars":               edited("And ", "* "),
		"remarks":             edited("    Scenario: Two rights are too few\n", "    When a King is summoned, it costs three.\n    ただし、生け贄は別です。\n    例: K\n    Scenario: Few\n      We argued over this on Friday.\n"),
		"long comment":        edited("      When", "# "+strings.Repeat("x", 70_000)+"\n      When"),
		"long step":           edited("summon KS", "summon"+strings.Repeat(" ", 65_000)+"KS"),
		"doc string":          edited("And it is turn 3", "And these lines were typed：\n\u3000\"\"\"\n\u3000# go on\n\n\u3000set turn 3\n\u3000\"\"\""),
		"outline":             edited("Scenario:", "Scenario Outline:", "And it is turn 3", "And these lines were typed:\n```\nset turn <turn>\n```") + "例：\n｜turn｜\n｜3｜\n",
		"long cell":           edited("Scenario:", "Scenario Outline:", "summon KS", "<line>") + "Examples:\n|line|\n|summon" + strings.Repeat(" ", 65_000) + "KS|\n",
		"long doc string":     edited("And it is turn 3", "And these lines were typed:\n```\n"+strings.Repeat("# a remark\n", 200_000)+"set turn 3\n```"),
		"curly fence":         edited("And it is turn 3", "And these lines were typed:\n“””\nset turn 3\n”””"),
		"play after refusal":  kingFeature + "When Aki concedes\nThen Ben has won\n",
	} {
		t.Run(name, func(t *testing.T) {
			if report, o := runText(t, content); !o.OK || o.Passed != 1 {
				t.Error(report.In(text.English))
			}
			// The same file must be able to fail.
			if _, o := runText(t, strings.Replace(content, "for Aki", "for nobody", 1)); o.Failed != 1 {
				t.Errorf("passes with a wrong expectation: %+v", o)
			}
		})
	}
}

func TestNothingPassesByAccident(t *testing.T) {
	const start = "Given a game of masters between Aki and Ben"
	const second = "    Scenario: Second\n"
	for _, c := range []struct {
		name, content, cause string
		line                 int
		nearest              string
	}{
		{"undefined step", edited("is refused", "is refsued"), "undefined", 9, "Then the move is refused under masters.summon.cost"},
		{"word left out", edited("it is turn", "it turn"), "undefined", 7, "And it is turn 3"},
		{"other words for a refusal", edited("is refused", "is illegal"), "undefined", 9, "Then the move is refused under masters.summon.cost"},
		{"line in another step", edited(`the line "summon KS" is typed`, `I enter "summon KS"`), "undefined", 8, `When the line "summon KS" is typed`},
		{"misspelt move", edited(`the line "summon KS" is typed`, "Aki sumons 5♠"), "undefined", 8, "When Aki: summon 5S"},
		{"misspelt move that would be refused", edited(`the line "summon KS" is typed`, "Aki sumons K♠"), "undefined", 8, ""},
		{"like no step", edited(`the line "summon KS" is typed`, "the cat knocks everything over"), "undefined", 8, ""},
		{"negated move", edited(`the line "summon KS" is typed`, "Aki does not summon K♠"), "undefined", 8, ""},
		{"move with a piece missing", edited(`the line "summon KS" is typed`, "Aki summons a king"), "failed", 9, ""},
		{"legal move called refused", strings.Replace(edited("summon KS", "summon 5S"), " under masters.summon.cost", "", 1), "failed", 9, ""},
		{"bad number", edited("turn 3", "turn three"), "undefined", 7, "And it is turn {n}"},
		{"lower-case first step", edited("Given", "given"), "mistyped", 6, start},
		{"misspelt first keyword", edited("Given", "Gvien"), "mistyped", 6, start},
		{"garbled first keyword", edited("Given", "Suppose"), "mistyped", 6, start},
		{"no first keyword", edited("Given ", ""), "mistyped", 6, start},
		{"keyword run in", edited("Given ", "Given"), "mistyped", 6, start},
		{"keyword with a colon", edited("Given ", "Given: "), "mistyped", 6, start},
		{"lost step that nothing misses", edited("Given", "when Ben concedes\nGiven"), "mistyped", 6, "When Ben concedes"},
		{"lost step in a background", edited("    Scenario:", "Background:\ngiven the starter cards\nScenario:"), "mistyped", 6, "Given the starter cards"},
		{"lower-case later step", edited("Then", "then"), "mistyped", 9, "Then the move is refused under masters.summon.cost"},
		{"lost scenario", edited("    Scenario:", "Senario: Lost\n"+start+"\nThen Ben has won\nScenario:"), "mistyped", 5, "Scenario: Lost"},
		{"steps with no header", edited("    Scenario:", start+"\nThen Ben has won\nScenario:"), "mistyped", 5, ""},
		{"move under Then", kingFeature + "And Aki concedes\n", "mistyped", 11, "When Aki concedes"},
		{"misspelt rule", kingFeature + "And the rule masters.fiev is not cited\n", "mistyped", 11, "And the rule masters.five is not cited"},
		{"unknown game", edited("of masters", "of chess"), "mistyped", 6, ""},
		{"another game's step", edited("And it is turn 3", "And the battles begin"), "undefined", 7, "*"},
		{"another game's card", kingFeature + "And Aki's graveyard holds Wolf\n", "failed", 11, ""},
		{"undefined after a failure", edited("for Aki", "for Ben") + "And the game gose on\n", "undefined", 11, "And the game goes on"},
		{"check only in a background", "Feature: F\nBackground:\n" + start + "\nThen the turn is 1\nScenario: S\nWhen Aki concedes\n", "empty", 5, "Then the move is legal"},
		{"ignored doc string", kingFeature + "\"\"\"\nend\n\"\"\"\n", "mistyped", 10, ""},
		{"table beside a doc string", kingFeature + "And the state is:\n```\n{\"turn\": 3}\n```\n| turn | 99 |\n", "mistyped", 11, ""},
		{"French outline without examples", "# language: fr\nFonctionnalité: F\nPlan du scénario: S\nSoit a game of masters\nAlors the turn is 1\n", "empty", 3, ""},
		{"lost step under a remark", edited("too few\n", "too few\nA remark\nand it is turn 3\n"), "mistyped", 7, "And it is turn 3"},
		{"misspelt And", edited("too few\n", "too few\nAdn the state is turn 99\n"), "mistyped", 6, "*"},
		{"inexact step under a remark", edited("too few\n", "too few\nA remark\nthen the current turn is 99\n"), "mistyped", 7, "Then the turn is 99"},
		{"misspelt step under a remark", edited("too few\n", "too few\nA remark\ngiven Ben has 3 sheilds left over\n"), "mistyped", 7, "*"},
		{"misconverted Japanese keyword", edited("too few\n", "too few\n前題 第3ターンとする\n"), "mistyped", 6, "前提 第3ターンとする"},
		{"Japanese keyword run in", edited("too few\n", "too few\nそして第3ターンとする\n"), "mistyped", 6, "前提 第3ターンとする"},
		{"no Japanese keyword", edited("too few\n", "too few\n第3ターンとする\n"), "mistyped", 6, "前提 第3ターンとする"},
		{"missing doc string", edited("it is turn 3", "these lines were typed:"), "mistyped", 7, ""},
		{"open doc string", edited("it is turn 3", "these lines were typed:\n\"\"\""), "mistyped", 8, ""},
		{"no steps", kingFeature + second, "empty", 11, ""},
		{"no check", kingFeature + second + start + "\n", "empty", 11, "Then the move is legal"},
		{"outline without examples", edited("Scenario:", "Scenario Outline:"), "empty", 5, ""},
		{"outline without rows", kingFeature + "Examples:\n| card |\n", "empty", 11, ""},
		{"rule without scenarios", kingFeature + "Rule: Later\n", "empty", 11, ""},
		{"no scenario", "Feature: Soon\n", "empty", 1, ""},
		{"empty file", "", "empty", 1, ""},
		{"not Gherkin", "game masters\n", "mistyped", 1, ""},
		{"refusal not asserted", edited("Then the move is refused under masters.summon.cost", "Then the turn is 3"), "failed", 8, ""},
		{"refusal asserted late", edited("Then the move", "Then the turn is 3\nAnd the move"), "failed", 8, ""},
		{"refusal at the end", kingFeature + "When the line \"summon KS\" is typed\n", "failed", 11, ""},
		{"another rule", edited("under masters.summon.cost", "under masters.five"), "failed", 9, ""},
		{"an error is no refusal", edited("summon KS", "sumon KS"), "failed", 9, ""},
		{"refused line of a doc string", edited("When the line \"summon KS\" is typed", "And these lines were typed:\n\"\"\"\n\nsummon KS\n\"\"\""), "failed", 11, ""},
		{"no move made", kingFeature + second + start + "\nThen the move is legal\n", "failed", 13, ""},
		{"no game", "Feature: F\nScenario: S\nThen the game goes on\n", "failed", 3, ""},
		{"unknown player", edited("for Aki", "for Cho"), "failed", 10, ""},
		{"nothing to answer", kingFeature + "When the usual answers are taken\nThen the turn is 3\n", "failed", 11, ""},
		{"empty state", kingFeature + "And the state is:\n\"\"\"\n{}\n\"\"\"\n", "failed", 11, ""},
		{"misspelt state key", kingFeature + "And the state is:\n\"\"\"\n{\"trun\": null}\n\"\"\"\n", "failed", 11, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			report, o := runText(t, c.content)
			if o.OK || len(o.Failures) == 0 {
				t.Fatal("it passes")
			}
			if f := o.Failures[0]; f.Cause != c.cause || f.Line != c.line || f.Nearest != c.nearest && c.nearest != "*" {
				t.Errorf("want %s at line %d, nearest %q; got %s:\n%s", c.cause, c.line, c.nearest, f.Cause, report.In(text.English))
			}
			if said := report.In(text.Japanese); !strings.Contains(said, fmt.Sprintf("a.feature:%d:", c.line)) {
				t.Errorf("no place in:\n%s", said)
			}
		})
	}
}

func TestEachGeneralCheckCanPassAndFail(t *testing.T) {
	for _, c := range []struct{ line, holds, fails string }{
		{"summon 9S", "the move is legal", "the line makes no move"},
		{"summon 9S", "the move is legal under masters.summon.cost", "the move is legal under masters.five"},
		{"summon 9S", "the rule masters.summon.cost is cited", "the rule masters.five is cited"},
		{"summon 9S", "the rule masters.five is not cited", "the rule masters.summon.cost is not cited"},
		{"summon 9S", `the announcement includes "9♠"`, `the announcement includes "9♥"`},
		{"summon 9S", `the announcement leaves out "9♥"`, `the announcement leaves out "9♠"`},
		{"end", `the prompt includes "Ben draws"`, `the prompt includes "Aki draws"`},
		{"summon 9S", "no card has a warning", `the prompt includes "answer"`},
		{"summon 9S", "the warning free-loop is given for none", "the warning free-loop is given for Wolf"},
		{"summon 9S", `the list of moves includes "end"`, `the list of moves leaves out "end"`},
		{"summon 9S", `the list of moves leaves out "peel"`, `a warning includes "warning"`},
		{"suppose summon K", "the supposition is refused under masters.summon.cost", "the supposition is legal under masters.summon.cost"},
		{"suppose revive", `the supposition assumes "set Aki graveyard += 4S"`, `the supposition assumes "set turn 3"`},
		{"summon 9S", "the move is legal", "the supposition is legal under masters.summon.cost"},
		{"summon 9S", "the phase is main", "the phase is battle"},
		{"summon 9S", "the turn is 3", "the turn is 4"},
		{"summon 9S", "the game goes on", "the game is drawn"},
		{"state", "the line makes no move", "the move is legal"},
		{"sumon 9S", "the line is not understood", "the move is legal"},
		{"sumon 9S", "the line is not understood with the code unknown-word", "the line is not understood with the code limit"},
		{"summon KS", "the move is refused under masters.summon.cost", "the line is not understood"},
		{"Aki: concede", "Ben has won", "Aki has won"},
		{"Aki: concede", "the referee waits for nobody", "the game goes on"},
		{"summon 9S", stateStep("is", `[["9S"]]`), stateStep("is", `[["9H"]]`)},
		{"end", "the usual answers would lead to:\n```\n{\"deck\": 33}\n```", "the usual answers would lead to:\n```\n{\"deck\": 34}\n```"},
		{"summon 9S", "the move is legal", "the usual answers would lead to:\n```\n{\"deck\": 34}\n```"},
		{"try summon 9S", stateStep("would be", `[["9S"]]`), stateStep("is", `[["9S"]]`)},
	} {
		for check, want := range map[string]bool{c.holds: true, c.fails: false} {
			content := edited("summon KS", c.line, "the move is refused under masters.summon.cost", check, "And the referee waits for Aki", "")
			if report, o := runText(t, content); o.OK != want || !want && o.Failures[0].Cause != "failed" {
				t.Errorf("%s, then %s: want passed = %v\n%s", c.line, check, want, report.In(text.English))
			}
		}
	}
}

func stateStep(tense, field string) string {
	return "the state " + tense + ":\n\"\"\"\n{\"players\": [{\"field\": " + field + "}, {\"name\": \"Ben\"}]}\n\"\"\""
}

func TestFailureShowsPlaceExpectationAndTable(t *testing.T) {
	report, o := runText(t, edited("summon KS", "summon 9S"))
	f := o.Failures[0]
	if !strings.Contains(f.Expected, "masters.summon.cost") || !strings.Contains(f.Happened, "was legal") || !strings.Contains(f.Table, "9♠") {
		t.Errorf("%+v", f)
	}
	said := report.In(text.English)
	for _, want := range []string{"✗   0/1  masters.summon.cost", "a.feature:9: Then the move is refused", "Expected:", "Happened:", strings.TrimSpace(f.Table)} {
		if !strings.Contains(said, want) {
			t.Errorf("no %q in:\n%s", want, said)
		}
	}
}

func TestFilters(t *testing.T) {
	untagged := write(t, filepath.Join(t.TempDir(), "a.feature"), edited("@masters.summon.cost", ""))
	for _, c := range []struct {
		request Request
		prefix  string // of every rule that ran; "-" if none may
	}{
		{Request{Rule: "masters.five"}, "masters.five"},
		{Request{Rule: "@Masters.Battle"}, "masters.battle."},
		{Request{Game: "gates", Rule: "concede"}, "gates.concede"},
		{Request{Game: "gates", Rule: "masters.five"}, "-"},
		{Request{Rule: "masters.fiv"}, "-"},
		{Request{Rule: "@a &&"}, "-"},
		{Request{Paths: []string{untagged}, Rule: "masters.summon"}, ""},
		{Request{Paths: []string{untagged}, Game: "gates"}, "-"},
		{Request{Paths: []string{t.TempDir()}}, "-"},
	} {
		_, o := run(t, c.request)
		if o.OK != (c.prefix != "-") || o.Message == "" {
			t.Errorf("%+v: %+v", c.request, o)
		}
		for _, rule := range o.Rules {
			namesIt := rule.Title == "Supposing" // has no tags, and steps that name rules
			if !strings.HasPrefix(rule.ID+".", c.prefix) && !namesIt {
				t.Errorf("%+v ran %s", c.request, rule.ID)
			}
		}
	}
}

func TestFoldersAndFilesRunOnceEach(t *testing.T) {
	folder := t.TempDir()
	first := write(t, filepath.Join(folder, "a.feature:3.feature"), kingFeature)
	write(t, filepath.Join(folder, "deep", "B.FEATURE"), `Feature: Cards beside the file
  Scenario: Loaded
    Given a game of gates
    When the line "cards ours.txt" is typed
    Then the move is legal`)
	write(t, filepath.Join(folder, "deep", "ours.txt"), "card Rat creature size=1 power=1 toughness=1\n")
	write(t, filepath.Join(folder, ".git", "old.feature"), "broken")
	if report, o := run(t, Request{Paths: []string{first, folder, first}}); !o.OK || o.Scenarios != 2 {
		t.Error(report.In(text.English))
	}
	if _, err := Verify(Request{Paths: []string{folder, "missing.feature"}, ReadFile: readFile}); err == nil {
		t.Error("a missing file is no error")
	}
}

func TestJUnitCountsEveryKindOfFailure(t *testing.T) {
	for content, want := range map[string][2]int{
		kingFeature: {1, 0},
		edited("Two", "<&\x1b]]>", "summon KS", "end"): {1, 1},
		kingFeature + "Rule: Later\n":                  {2, 1},
	} {
		report, _ := runText(t, content)
		if got := junitCounts(t, report); got != want {
			t.Errorf("got %v tests and failures, want %v, for:\n%s", got, want, content)
		}
		if strings.Contains(report.In(text.English), "\x1b") {
			t.Error("an escape reaches the terminal")
		}
	}
	if report, _ := run(t, Request{Rule: "none"}); junitCounts(t, report) != [2]int{1, 1} {
		t.Error("a run of nothing is green")
	}
}

func junitCounts(t *testing.T, report *Report) [2]int {
	t.Helper()
	var suites struct {
		Tests    int        `xml:"tests,attr"`
		Failures []struct{} `xml:"testsuite>testcase>failure"`
	}
	data, err := report.JUnit(text.English)
	if err == nil {
		err = xml.Unmarshal(data, &suites)
	}
	if err != nil {
		t.Fatal(err)
	}
	return [2]int{suites.Tests, len(suites.Failures)}
}
