package features

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
)

const friday = `@masters
Feature: Friday rules

  @house.small-field
  Rule: A field holds two cards
    Text: Big fields made
      our games drag.
    Clause: limit field 2
    Option: jokers=0

    Scenario: A third card is refused
      Given a game of masters between Aki and Ben

  Rule: Aki's sixes draw!
    Clause: when summon 6:
      draw 1 me
    Clause: forbid attack if turn < 4
`

// linesOf is what a file has typed, with no engine to refuse any of it.
func linesOf(t *testing.T, content string) (lines []string) {
	t.Helper()
	house, err := ReadHouse("f", content)
	do := func(line string) engine.Verdict { lines = append(lines, line); return engine.Verdict{} }
	if err := errors.Join(err, house.SetOptions("masters", do), house.Declare(do)); err != nil {
		t.Fatal(err)
	}
	return lines
}

func TestAHouseFileIsLines(t *testing.T) {
	want := []string{
		`option jokers=0`,
		`house small-field title="A field holds two cards" text="Big fields made our games drag."`,
		`house small-field "limit field 2"`,
		`house akis-sixes-draw title="Aki's sixes draw!"`,
		`house akis-sixes-draw "when summon 6: draw 1 me"`,
		`house akis-sixes-draw "forbid attack if turn < 4"`,
	}
	for _, change := range [][]string{
		{}, {"\n", "\r\n"}, {"  ", "\u3000"}, {"  ", ""}, {"  ", "\t"},
		{"Clause: ", "clause:", "Option: ", "OPTION : "},
		{"Clause: ", "Ｃｌａｕｓｅ：", "Option", "- Option"},
		{"Clause: ", "条項：", "Option", "オプション", "Text", "本文", "Rule", "ルール", "@masters", "＠masters"},
		{"Text: ", ""},
		{"    Option", "    # Clause: limit hand 1\n\n    Option"},
	} {
		content := strings.NewReplacer(change...).Replace(friday)
		if got := linesOf(t, content); !slices.Equal(got, want) {
			t.Errorf("with %q got\n%s", change, strings.Join(got, "\n"))
		}
	}
}

func TestNoClauseIsDroppedInSilence(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"Clause: limit", "Cluase: limit", "f:8: A rule has no field “Cluase:”. Did you mean “Clause:”?"},
		{"Clause: limit", "  Clauses: limit", "f:8: A rule has no field “Clauses:”"},
		{"Clause: limit", "条頂: limit", "f:8: A rule has no field “条頂:”. Did you mean “条項:”?"},
		{"Clause: limit", "Effect: limit", "f:8: A rule has no field “Effect:”, so"},
		{"Clause: limit", "Clause limit", "f:8: “Clause” needs a colon"},
		{"Clause: limit field 2", "Clause:", "f:8: There is nothing after"},
		{"Option: jokers=0", "Text: more", "f:9: This rule has “Text:” already"},
		{"Friday rules\n", "Friday rules\n  Option: jokers=1\n", "f:3: This line would have no effect"},
		{"is refused\n", "is refused\n  Clause: limit hand 3\n", "f:12: This line would have no effect"},
		{"and Ben\n", "and Ben\n  条項：limit hand 3\n", "f:13: This line would have no effect"},
		{"  @house.small-field\n  Rule", "  Rlue", "f:7: This line would have no effect"},
		{"  Rule: Aki's", "  @house.small-field\n  Rule: Aki's", "f:15: house.small-field is already the name of the rule at f:5"},
		{"@house.small-field", "@house.a @house.b", "f:4: A rule takes one"},
		{"@house.small-field", "@house.a @gates", "A file of house rules is for one game"},
		{"@masters", "@gates", "f:1: These house rules are for gates, not masters"},
		{"limit field", "limit flied", "flied"},
		{"turn < 4", "tern < 4", "f:17: "},
		{"jokers=0", "jokers=lots", "f:9: "},
		{"jokers=0", "jokers=0\n    Option: jokers=1", "f:9: A later line"},
	} {
		house, err := ReadHouse("f", strings.Replace(friday, c.old, c.new, 1))
		if err == nil {
			_, err = house.Try("masters", nil)
		}
		if _, placed := errors.AsType[*HouseError](err); !placed || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %q got %v, want %s", c.new, err, c.want)
		}
	}
}

func TestOtherFilesKeepTheirProse(t *testing.T) {
	prose := "Feature: F\n Options: play on, or stop\n Rule: R\n  Cause: a quarrel\n  Clause 3 of the rulebook says so.\n  Option: ask Aki\n  Scenario: S\n"
	for _, content := range []string{prose, sample, ""} {
		if house, err := ReadHouse("f", content); house != nil || err != nil {
			t.Errorf("got %v, %v from\n%s", house, err, content)
		}
	}
}

func TestAHouseRulesWordsStayText(t *testing.T) {
	house, err := ReadHouse("f", "Feature: F\nRule: a\x1b[2J\nText: b\x1b[2J\nOption: jokers=0\n")
	if err != nil {
		t.Fatal(err)
	}
	if shown := text.Sentences(house[0].Title, house[0].Text).In(text.Japanese); strings.Contains(shown, "\x1b") {
		t.Errorf("got %q", shown)
	}
}

func FuzzReadHouse(f *testing.F) {
	f.Add(friday)
	f.Add("機能：a\r＠house.名前\r　ルール：\r条項：\r　b\r- option c")
	f.Fuzz(func(t *testing.T, content string) {
		house, err := ReadHouse("f", content)
		if err == nil {
			_, err = house.Try("masters", nil)
		}
		if fault, placed := errors.AsType[*HouseError](err); err != nil && (!placed || fault.Line < 1) {
			t.Errorf("%v has no place", err)
		}
	})
}
