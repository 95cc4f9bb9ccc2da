package main

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

type foundRule struct {
	ID, Game string
	Ruling   bool
}

func findRules(t *testing.T, args ...string) []foundRule {
	t.Helper()
	got := invoke("", append([]string{"rule", "--json"}, args...)...)
	var rules []foundRule
	if err := json.Unmarshal([]byte(got.out), &rules); err != nil || got.status != exitDone || len(rules) == 0 {
		t.Fatalf("%v: %+v, %v", args, got, err)
	}
	return rules
}

func TestRuleAnswersInTheChosenLanguageWhateverTheQuestions(t *testing.T) {
	for _, c := range []struct {
		args []string
		want string
	}{
		{[]string{"rule", "革命"}, "revolution"},
		{[]string{"rule", "what", "is", "a", "revolution", "--lang", "ja"}, "革命"},
	} {
		got := invoke("", c.args...)
		if got.status != exitDone || !strings.HasPrefix(got.out, "masters.two ") || !strings.Contains(got.out, c.want) {
			t.Errorf("%v: %+v", c.args, got)
		}
	}
}

func TestRuleListsEveryRuleWithoutWords(t *testing.T) {
	listed, games := invoke("", "rule").out, map[string]bool{}
	for _, rule := range findRules(t) {
		if games[rule.Game] = true; !strings.Contains(listed, rule.ID+" ") {
			t.Errorf("%s is not listed", rule.ID)
		}
	}
	if len(games) < 3 {
		t.Errorf("only these games: %v", games)
	}
}

func TestRuleFilters(t *testing.T) {
	for _, words := range []string{"", "draw"} {
		rules := findRules(t, words, "--game", "masters", "--rulings")
		if slices.ContainsFunc(rules, func(r foundRule) bool { return r.Game != "masters" || !r.Ruling }) ||
			!slices.ContainsFunc(rules, func(r foundRule) bool { return r.ID == "masters.deck.moment" }) {
			t.Errorf("%q: %v", words, rules)
		}
	}
}

func TestRulingsAreListedWithTheirOptions(t *testing.T) {
	if got := invoke("", "rule", "--rulings"); !strings.Contains(got.out, "[four=player]") || strings.Contains(got.out, "masters.five ") {
		t.Errorf("%+v", got)
	}
}

func TestRuleAndWhyInPlay(t *testing.T) {
	got := invoke("game gates\noption strike-back=yes\nrule does the defender hit back\nP1: concede\nwhy\ngame masters\nrule concede\n", "play", "--json")
	var answers []string
	for line := range strings.Lines(got.out) {
		var answer struct {
			Verdict string
			Matches []struct {
				ID     string
				Values []string
			}
		}
		if err := json.Unmarshal([]byte(line), &answer); err != nil {
			t.Fatal(err)
		}
		if answer.Verdict == "info" && len(answer.Matches) > 0 {
			answers = append(answers, strings.Join(append([]string{answer.Matches[0].ID}, answer.Matches[0].Values...), " "))
		}
	}
	if want := []string{"gates.damage.one-way strike-back=yes", "gates.concede", "masters.concede"}; !slices.Equal(answers, want) {
		t.Errorf("got %q, want %q", answers, want)
	}
}

func TestRuleFindsNothing(t *testing.T) {
	if got := invoke("", "rule", "xyzzy"); got.status != exitNegative || !strings.Contains(got.out, "No rule matches “xyzzy”") {
		t.Errorf("%+v", got)
	}
	if got := invoke("", "rule", "xyzzy", "--json"); got.status != exitNegative || got.out != "[]\n" {
		t.Errorf("%+v", got)
	}
	if got := invoke("", "rule", "revolution", "--game", "gates"); got.status != exitNegative || !strings.Contains(got.out, "masters.two") {
		t.Errorf("%+v", got)
	}
	if got := invoke("", "rule", "--game", "chess"); got.status != exitFailed || got.out != "" || !strings.Contains(got.errors, "chess") {
		t.Errorf("%+v", got)
	}
}
