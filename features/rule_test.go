package features

import (
	"errors"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/tabletop/engine"
)

const sample = `Feature: Drawing

  Background:
    Given a game
    And these cards:
      """
      card <n>
      """

  @snap.draw @ruling @option:draw @option:hand-limit
  Rule: Draw a card
    見出し: 1枚引く
    Text: One card,
      Note: from the top.
    本文: 上から
      1枚。
    Reason: It is unclear.
    理由: 曖昧なため。
    Section: ドロー (L17)
    Keywords: take,
      pick up
    キーワード: 引く
    Related: snap.deal, snap.win

    Background:
      Given a deck

    Scenario Outline: Drawing <n>
      When Aki draws <n>
        | from | <n> |

      Examples:
        | n |
        | 1 |
        | 2 |

    @slow
    Scenario: Drawing nothing
      When Aki waits

  @snap.deal
  Rule: Deal
    見出し: 配る

    Scenario: Dealing
      When Aki deals
`

// told is all that a caller can learn from a rule.
type told struct {
	Rule
	name  string
	steps []Step
}

func tell(rules []*Rule) (all []told) {
	for _, rule := range rules {
		t := told{Rule: *rule}
		t.name, t.steps = rule.Example()
		t.file, t.line = "", 0
		all = append(all, t)
	}
	return all
}

func TestReadingARule(t *testing.T) {
	rules, err := readRules("snap", sample)
	if err != nil || len(rules) != 2 {
		t.Fatalf("got %d rules, %v", len(rules), err)
	}
	want := Rule{
		ID: "snap.draw", Game: "snap", Ruling: true, Options: []string{"draw", "hand-limit"},
		Title:     wording{"Draw a card", "1枚引く"},
		Text:      wording{"One card, Note: from the top.", "上から1枚。"},
		Reason:    wording{"It is unclear.", "曖昧なため。"},
		Keywords:  wording{"take, pick up", "引く"},
		Section:   "ドロー (L17)",
		Related:   []engine.RuleID{"snap.deal", "snap.win"},
		Scenarios: []string{"Drawing <n>", "Drawing nothing"},
	}
	if got := tell(rules)[0].Rule; !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestAnExampleHasItsBackgroundsAndItsFirstRow(t *testing.T) {
	rules, _ := readRules("snap", sample)
	want := []Step{
		{Text: "Given a game"},
		{Text: "And these cards:", Lines: []string{"card <n>"}},
		{Text: "And a deck"},
		{Text: "When Aki draws 1", Lines: []string{"from | 1"}},
	}
	if name, got := rules[0].Example(); name != "Drawing 1" || !reflect.DeepEqual(got, want) {
		t.Errorf("got  %q %+v\nwant %+v", name, got, want)
	}
	if _, got := rules[1].Example(); len(got) != 3 || got[2].Text != "When Aki deals" {
		t.Errorf("another rule's background was used: %+v", got)
	}
}

func TestAFaultyRuleIsNamed(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"Reason:", "Reasons:", `"Draw a card": unknown or repeated field "Reasons"`},
		{"理由:", "Reason:", `unknown or repeated field "Reason"`},
		{"@snap.deal", "@deal", `"Deal": no tag @snap.NAME`},
		{"When Aki waits", "When Aki waits\nwhen Ben waits", "line 40: Gherkin cannot read this line"},
	} {
		_, err := readRules("snap", strings.Replace(sample, c.old, c.new, 1))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s got %v, want %s", c.new, err, c.want)
		}
	}
}

func TestLayoutChangesNoRule(t *testing.T) {
	for layout, c := range map[string]struct{ pattern, replacement string }{
		"one rule further in":  {`(?m)^  (@masters\.summon\.cost\n)  `, "    $1    "},
		"all further in":       {`(?m)^`, "   "},
		"all further out":      {`(?m)^  `, ""},
		"headings at the edge": {`(?m)^ +(@|Rule:|Scenario)`, "$1"},
		"fields at the edge":   {`(?m)^ +(\S)`, "$1"},
		"a tag to a line":      {` @(ruling|option)`, "\n  @$1"},
		"a remark under tags":  {`(?m)^  Rule:`, "  # agreed\n\n  Rule:"},
		"gaps between fields":  {`(?m)^    (Text|Section):`, "\n    $1:"},
		"no gaps":              {`\n\n`, "\n"},
		"CRLF":                 {`\n`, "\r\n"},
	} {
		changed := 0
		for _, file := range builtIn() {
			content := regexp.MustCompile(c.pattern).ReplaceAllString(file.content(), c.replacement)
			if content != file.content() {
				changed++
			}
			rules, _ := readRules(file.game, content)
			if got, want := tell(rules), tell(file.rules()); !reflect.DeepEqual(got, want) {
				t.Errorf("%s: the file of %s is misread", layout, want[0].ID)
			}
		}
		if changed == 0 {
			t.Errorf("%s: no file was changed", layout)
		}
	}
}

func TestAGameHasOnlyItsOwnRules(t *testing.T) {
	want := slices.DeleteFunc(Rules(""), func(rule *Rule) bool { return !strings.HasPrefix(string(rule.ID), "gates.") })
	if got := Rules("gates"); len(got) == 0 || !slices.Equal(got, want) {
		t.Errorf("got %d rules, want %d", len(got), len(want))
	}
}

func TestUnknownIDs(t *testing.T) {
	for _, id := range []engine.RuleID{"", "chess.castle", "masters.nothing", "masters", "masters.summon.co"} {
		if Find(id) != nil {
			t.Errorf("%q was found", id)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Add("機能：a\r＠b\r　シナリオ：c\r前提　d\r“””\re\r“””\r例：\r｜f｜")
	f.Add("Feature:\n@a")
	f.Fuzz(func(t *testing.T, content string) {
		_, lines, err := Parse(content)
		if syntax, ok := errors.AsType[*SyntaxError](err); ok != (err != nil) || ok && (syntax.Line < 1 || syntax.Line > len(lines)) {
			t.Errorf("%v, in %d lines", err, len(lines))
		}
	})
}
