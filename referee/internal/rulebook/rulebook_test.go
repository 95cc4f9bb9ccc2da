package rulebook

import (
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	messages "github.com/cucumber/messages/go/v34"

	"example.com/tabletop/engine"
	"example.com/tabletop/features"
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
	}
	rules[1].opening, rules[1].source = "", ""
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
	} {
		_, err := read(filesOf(strings.Replace(sample, c.old, c.new, 1)), "snap")
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s got %v, want %s", c.new, err, c.want)
		}
	}
}

// The reader relies on the files' layout: tags on the line above a rule, two spaces of indentation
// a level, and a blank line only after the description.
func TestTheRulesAreThoseThatGherkinReads(t *testing.T) {
	for _, s := range shelves() {
		count := 0
		for name, source := range sources(features.Files, s.game) {
			feature, err := parse(source)
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			for _, child := range feature.Children {
				if child.Rule == nil {
					continue
				}
				count++
				want := ruleFrom(t, s.game, child.Rule)
				if got := Find(want.ID); got != nil {
					want.opening, want.source = got.opening, got.source
				}
				if !reflect.DeepEqual(Find(want.ID), want) {
					t.Errorf("%s: %q is misread; check its layout", name, child.Rule.Name)
				}
			}
		}
		if count != len(s.rules()) {
			t.Errorf("%s has %d rules, and %d were read", s.game, count, len(s.rules()))
		}
	}
}

func ruleFrom(t *testing.T, game string, node *messages.Rule) *Rule {
	t.Helper()
	rule := &Rule{Game: game, Title: Wording{node.Name}}
	var tags []string
	for _, tag := range node.Tags {
		tags = append(tags, tag.Name)
	}
	rule.ID, rule.Marks = readTags(game, tags)
	for _, child := range node.Children {
		if child.Scenario != nil {
			rule.Scenarios = append(rule.Scenarios, child.Scenario.Name)
		}
	}
	if err := rule.describe(node.Description); err != nil {
		t.Error(err)
	}
	return rule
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
