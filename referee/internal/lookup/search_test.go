package lookup

import (
	"slices"
	"strings"
	"testing"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
)

func TestEveryRuleIsFoundByItsIDAndItsTitles(t *testing.T) {
	for _, rule := range features.Rules("") {
		for _, query := range []string{string(rule.ID), rule.Title.In(text.English), rule.Title.In(text.Japanese)} {
			if found := search(query, rule.Game); len(found) == 0 || found[0] != rule {
				t.Errorf("%q found %v, want %s first", query, idsOf(found), rule.ID)
			}
		}
	}
}

func TestTheBestMatch(t *testing.T) {
	for _, c := range []struct {
		kind, query, playing string
		want                 engine.RuleID
	}{
		{"an ID from another game", "gates.draw", "masters", "gates.draw"},
		{"an ID as an IME leaves it", "ＭＡＳＴＥＲＳ。ｆｉｒｓｔーｔｕｒｎ", "", "masters.first-turn"},
		{"an ID as a tag", "@masters.five", "", "masters.five"},
		{"the end of an ID", "summon.cost", "", "masters.summon.cost"},
		{"the start of an ID", "ochanoma.mult", "", "ochanoma.multiplier"},
		{"a word of an ID", "sacrifice", "", "masters.sacrifice"},
		{"the start of a word of an ID", "sacr", "", "masters.sacrifice"},
		{"a slip in an ID", "masters.sumon.cost", "", "masters.summon.cost"},
		{"an option", "strike-back", "", "gates.damage.one-way"},
		{"an option and its value", "draw=must", "", "masters.draw.optional"},

		{"swapped letters", "revolutoin", "", "masters.two"},
		{"a missing letter", "trmple", "", "gates.damage.pierce"},
		{"a wrong vowel", "surrinder", "gates", "gates.concede"},
		{"hiragana for kanji", "かくめい", "", "masters.two"},
		{"katakana for kanji", "カクメイ", "", "masters.two"},
		{"half-width kana", "ｼﾞｬｯｸ", "", "masters.jack"},
		{"a slip in katakana", "トランブル", "", "gates.damage.pierce"},
		{"a lost long vowel", "サレンダ", "masters", "masters.concede"},

		{"a rank as a digit", "5", "", "masters.five"},
		{"a rank as a letter", "A", "", "masters.ace"},
		{"a picture card as a number", "11", "", "masters.jack"},
		{"a card with its suit", "what does JH do", "", "masters.jack"},
		{"a counter before a kanji", "ハートを13枚集めたら", "", "masters.win.suit"},
		{"a full-width rank", "７の効果", "", "masters.seven"},

		{"the current game", "deck runs out", "gates", "gates.win.deck"},
		{"another current game", "give up", "ochanoma", "ochanoma.concede"},
		{"a word that only another game has", "革命", "gates", "masters.two"},
		{"a game named", "can I give up in masters", "gates", "masters.concede"},
		{"a game named in Japanese", "トランプ遊戯マスターズで投了", "gates", "masters.concede"},
		{"a name that is also a word", "hand limit in gates", "masters", "gates.end.discard"},
		{"that name first", "gates concede", "masters", "gates.concede"},
		{"that name as the word", "not enough gates", "", "gates.play.gates"},
	} {
		if found := search(c.query, c.playing); len(found) == 0 || found[0].ID != c.want {
			t.Errorf("%s: %q found %v, want %s first", c.kind, c.query, idsOf(found), c.want)
		}
	}
}

func TestALineOfTheRulebookFindsTheRulesThatCiteIt(t *testing.T) {
	for _, query := range []string{"L72", "line 72", "７２行目"} {
		if found := idsOf(searchOnly(query, "masters")); len(found) == 0 || found[0] != "masters.four" || !slices.Contains(found, "masters.four.limit") || slices.Contains(found, "masters.five") {
			t.Errorf("%s found %v", query, found)
		}
	}
	if f := Search("L999", Scope{}); len(f.Rules) > 0 || !strings.Contains(f.Missing.In(text.English), "line 999") {
		t.Errorf("found %v", idsOf(f.Rules))
	}
}

func TestAStoryLeadsWithItsOutcomeAndTheRuleThatDecidesIt(t *testing.T) {
	for _, c := range []struct {
		story   string
		want    engine.RuleID
		outcome string // "" for none
	}{
		{"相手のJに5がやられたんだけど道連れできる？", "masters.jack.scope", "J♠ survives"},
		{"相手の9に5がやられたんだけど道連れできる？", "masters.five", "9♠ are destroyed"},
		{"my stack of two 6s got hit by a 10", "masters.layer.peel", "may peel"},
		{"7 attacks 4", "masters.battle.higher", "4♠ is destroyed"},
		{"does a 3 beat a king", "masters.three", "K♠ is destroyed"},
		{"相手のJをジョーカーで除去できる？", "masters.jack", "No joker can"},
		{"I Sparked her Pup and she answered with Aegis. Which happens first?", "gates.stack", "Pup survives"},
		{"my 9 killed a 3, can it attack again?", "masters.attack.once", ""},
		{"can my 9 attack a 4 twice?", "masters.attack.once", ""},
		{"my Pup is tumbled, can it attack the player?", "gates.attack.declare", ""},
		{"can a tumbled Pup attack Sentry?", "gates.attack.declare", "only a risen creature"},
		{"7を召喚した後に3を召喚できる？", "masters.summon.cost", "P1 has 0"},
		{"If my Pup attacks Titan, does Titan hit back?", "gates.damage.one-way", ""},
	} {
		f, outcome := Search(c.story, Scope{}), ""
		if f.Supposed != nil {
			outcome = f.Supposed.Outcome.In(text.English)
		}
		if len(f.Rules) == 0 || f.Rules[0].ID != c.want || !strings.Contains(outcome, c.outcome) || c.outcome == "" && outcome != "" {
			t.Errorf("%s: %v: %s", c.story, idsOf(f.Rules), outcome)
		}
	}
}

func TestAStoryIsPlayedUnderTheTablesOptions(t *testing.T) {
	match := engine.NewMatch(games.All())
	match.Do("game masters")
	f := Search("can a J attack a 5", Scope{Game: "masters", Table: match.Do("option jack-five=destroyed").After})
	expect(t, f.Answer(false).In(text.English), "5♠ and J♠ are destroyed", "Changed in this game")
}

func TestWhatNoRuleCoversIsSaidToBeSo(t *testing.T) {
	for question, mends := range map[string]bool{
		"what if a player drew too many cards": true,
		"間違えて2枚引いてしまった":                        true,
		"is there a time limit for thinking":   false,
	} {
		f := Search(question, Scope{Game: "masters"})
		if said := f.Missing.In(text.English); len(f.Rules) > 0 || !strings.Contains(said, "No rule covers") || strings.Contains(said, "fix N") != mends {
			t.Errorf("%s: %v: %s", question, idsOf(f.Rules), said)
		}
	}
}

func TestAGameNameAloneListsItsRules(t *testing.T) {
	for _, game := range []string{"masters", "gates", "ochanoma"} {
		if found := search(game, ""); !slices.Equal(found, features.Rules(game)) {
			t.Errorf("%s found %v", game, idsOf(found))
		}
	}
}

func TestASearchKeepsToItsScope(t *testing.T) {
	for _, query := range []string{"masters.draw", "joker", "革命", "masters"} {
		if found := searchOnly(query, "gates"); slices.ContainsFunc(found, func(r *features.Rule) bool { return r.Game != "gates" }) {
			t.Errorf("%q found %v", query, idsOf(found))
		}
	}
}

func TestACountIsNotARank(t *testing.T) {
	for typed, want := range map[string]string{
		"a five":         "a 5",
		"five shields":   "#5 shields",
		"draw 2 cards":   "draw #2 cards",
		"turn 1":         "turn #1",
		"4を2枚":           "4 を #2 枚",
		"Aの効果":           "ace の 効 果",
		"is an A high?":  "is an ace high ,",
		"A card of mine": "a card of mine",
	} {
		if got := strings.Join(appendTokens(nil, typed), " "); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func TestTheThesaurusHasNoEmptyOrBrokenWord(t *testing.T) {
	for _, e := range readThesaurus(thesaurusFile) {
		if len(e.form) == 0 || slices.Contains(e.form, pause) {
			t.Errorf("%q among %q", e.form, e.meaning.forms)
		}
	}
}

func FuzzSearch(f *testing.F) {
	for _, seed := range []string{"", ".", "=", "-", "#", "\xff", "ー", "𠮷", "é", "\x1b[2J", "gates,", strings.Repeat("joker ジョーカ", 9000)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, query string) {
		found := idsOf(search(query, "gates"))
		if len(slices.Compact(slices.Sorted(slices.Values(found)))) != len(found) {
			t.Errorf("a rule is listed twice: %v", found)
		}
	})
}

func search(query, playing string) []*features.Rule { return Search(query, Scope{Game: playing}).Rules }

func searchOnly(query, game string) []*features.Rule {
	return Search(query, Scope{Game: game, Keeps: func(rule *features.Rule) bool { return rule.Game == game }}).Rules
}
