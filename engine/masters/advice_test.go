package masters_test

import (
	"strings"
	"testing"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
)

func TestARefusalSaysWhatWouldWork(t *testing.T) {
	for _, c := range []struct{ given, line, want string }{
		{fields, "summon 4C", "“revive 4C”"},
		{fields, "attack 9", "“attack 9S 5H” or “attack 9S 6H”"},
		{fields, "attack 6 9", "“attack 9S 6H”"},
		{fields, "attack K 6", "9♠, A♠, 5♦ and 7♣+7♠"},
		{waiting, "attack 7 6", "the waiting attack, which destroys 6♥"},
		{waiting, "peel 6H", "You can peel 6♦ or 6♣"},
		{broken, "Ben: summon 7H", "“shield summon CARD”"},
		{fields, "Ben: summon 2H", "“end”"},
		{fields, "Ben: joker draw", "“phase end”"},
		{"end", "Aki: joker draw", "“undo”"},
		{"set Aki graveyard joker joker", "Ben: joker draw", "Both jokers are in a graveyard"},
		{"set Aki hand 0", "summon 2H", "“set Aki hand += 1”"},
	} {
		v := after(t, c.given).Do(c.line)
		if said := v.Summary().In(text.English); v.Kind != engine.Illegal || !strings.Contains(said, c.want) {
			t.Errorf("%s: %s: %s\nwant illegal, and %s", c.line, v.Kind, said, c.want)
		}
	}
}

func TestAWaitingAttackIsForecast(t *testing.T) {
	for given, want := range map[string]string{
		waiting:                                "“peel” or “joker negate”, 6♥+6♦+6♣ is destroyed",
		fields + "; attack 9 5":                "5♥ is destroyed and takes 9♠ with it",
		fields + "; attack A 5":                "A♠ is destroyed",
		fields + "; attack 5 5":                "5♦ and 5♥ destroy each other",
		open + "; attack 9":                    "a shield breaks",
		open + "; set Ben shields 0; attack 9": "Aki wins the game",
		"set Aki hand 38; end":                 "ends the game",
	} {
		if said := after(t, given).Position().Pending().In(text.English); !strings.Contains(said, want) {
			t.Errorf("after %q: %s\nwant %s", given, said, want)
		}
	}
}
