package rulebook

import (
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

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
    Scenario: Dealing
      When Aki deals
`

func filesOf(source string) fstest.MapFS {
	return fstest.MapFS{"snap/draw.feature": {Data: []byte(source)}}
}

func TestReadingARule(t *testing.T) {
	rules, err := read(filesOf(sample), "snap")
	if err != nil || len(rules) != 2 {
		t.Fatalf("got %d rules, %v", len(rules), err)
	}
	want := &Rule{
		ID: "snap.draw", Game: "snap", Marks: Marks{Ruling: true, Options: []string{"draw", "hand-limit"}},
		Title:     Wording{"Draw a card", "1枚引く"},
		Text:      Wording{"One card, Note: from the top.", "上から1枚。"},
		Reason:    Wording{"It is unclear.", "曖昧なため。"},
		Keywords:  Wording{"take, pick up", "引く"},
		Section:   "ドロー (L17)",
		Related:   []engine.RuleID{"snap.deal", "snap.win"},
		Scenarios: []string{"Drawing <n>", "Drawing nothing"},
		source:    sample,
	}
	if !reflect.DeepEqual(rules[1], want) {
		t.Errorf("got  %+v\nwant %+v", rules[1], want)
	}
}

func TestAnExampleHasItsBackgroundsAndItsFirstRow(t *testing.T) {
	rules, _ := read(filesOf(sample), "snap")
	want := Example{Name: "Drawing 1", Steps: []Step{
		{Text: "Given a game"},
		{Text: "And these cards:", Lines: []string{"card <n>"}},
		{Text: "And a deck"},
		{Text: "When Aki draws 1", Lines: []string{"from | 1"}},
	}}
	if got := rules[1].Example(); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
	if got := rules[0].Example(); len(got.Steps) != 3 || got.Steps[2].Text != "When Aki deals" {
		t.Errorf("another rule's background was used: %+v", got)
	}
}

func TestAFaultyRuleIsNamed(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"Reason:", "Reasons:", `"Draw a card": unknown or repeated field "Reasons"`},
		{"理由:", "Reason:", `unknown or repeated field "Reason"`},
		{"@snap.deal", "@deal", `"Deal": no tag @snap.NAME`},
		{"Feature:", "Future:", "snap/draw.feature: "},
	} {
		_, err := read(filesOf(strings.Replace(sample, c.old, c.new, 1)), "snap")
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s got %v, want %s", c.new, err, c.want)
		}
	}
}

func TestMarkAgreesWithTheWholeRule(t *testing.T) {
	for _, rule := range All() {
		if got := Mark(rule.ID); !reflect.DeepEqual(got, rule.Marks) {
			t.Errorf("%s: got %+v, want %+v", rule.ID, got, rule.Marks)
		}
	}
}

func TestUnknownIDs(t *testing.T) {
	for _, id := range []engine.RuleID{"", "chess.castle", "masters.nothing", "masters"} {
		if Find(id) != nil || Mark(id).Ruling {
			t.Errorf("%q was found", id)
		}
	}
}
