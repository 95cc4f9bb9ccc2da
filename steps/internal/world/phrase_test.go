package world

import (
	"slices"
	"testing"
)

func compiled(t *testing.T, phrases ...string) []*Definition {
	t.Helper()
	var set Set
	for _, phrase := range phrases {
		set.Steps = append(set.Steps, Step{Phrase: phrase})
	}
	definitions, err := set.Compile()
	if err != nil {
		t.Fatal(err)
	}
	return definitions
}

func TestMatch(t *testing.T) {
	for _, c := range []struct {
		phrase, step string
		want         Args // nil for no match
	}{
		{"{player} has {n} card(s)", "Aki has 1 card", Args{"Aki", "1"}},
		{"{player} has {n} card(s)", `"Aki \"A\" Ito" has 12 cards`, Args{`"Aki \"A\" Ito"`, "12"}},
		{"{player} has {n} card(s)", "Aki has 2 cards left", nil},
		{"{player} passes", "everyone passes", nil},
		{"{player} passes", "every passes", Args{"every"}},
		{"{player} passes", "theo passes", Args{"theo"}},
		{"{player}'s {front|back} row is/are empty", "アキ's back row are empty", Args{"アキ", "back"}},
		{"{name} is {n}/{n}( with {list})", "Bear is 2/4", Args{"Bear", "2", "4", ""}},
	} {
		got := compiled(t, c.phrase)[0].Pattern.FindStringSubmatch(c.step)
		if (got != nil) != (c.want != nil) || got != nil && !slices.Equal(got[1:], c.want) {
			t.Errorf("%q on %q: got %q, want %q", c.phrase, c.step, got, c.want)
		}
	}
}

func TestBadPhrasesAreRefused(t *testing.T) {
	for _, phrase := range []string{"{typo} moves", "{captures} moves", "(open"} {
		if _, err := (Set{Slots: Slots{"captures": `(a)`}, Steps: []Step{{Phrase: phrase}}}).Compile(); err == nil {
			t.Errorf("%q compiles", phrase)
		}
	}
}

func TestNames(t *testing.T) {
	for list, want := range map[string][]string{
		"nothing":                     nil,
		"Aki":                         {"Aki"},
		"2 Wood, Coin, and Sand":      {"2 Wood", "Coin", "Sand"},
		`"Salt and \", Pepper" and X`: {`Salt and ", Pepper`, "X"},
	} {
		if got := (Args{list}).Names(0); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", list, got, want)
		}
	}
}

func TestNearest(t *testing.T) {
	steps := compiled(t, "{player} has {list}", "{player} has {n} life", "{player}'s {front|back} row holds {list}", "the game goes on")
	for typed, want := range map[string]string{
		"Aki hsa 5 life":                   "Aki has 5 life",
		"Ben's bakc row hold Rat and Wolf": "Ben's back row holds Rat and Wolf",
		"The game goes on.":                "the game goes on",
	} {
		if got, alike := Nearest(typed, steps); got != want || !alike {
			t.Errorf("%s: got %q (alike: %v), want %q", typed, got, alike, want)
		}
	}
	if got, alike := Nearest("We argued over this on Friday", steps); alike {
		t.Errorf("a remark is taken for %q", got)
	}
}
