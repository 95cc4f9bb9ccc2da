package engine_test

import (
	"strings"
	"testing"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
)

// A table at which each game's lines below would be legal, if they were read carelessly.
var tables = map[string][]string{
	"masters":  {"game masters", "players Aki and Ben", "summon 3S"},
	"gates":    {"game gates", "players Aki and Ben", "card Lancer creature size=1 power=2 toughness=2", "set Aki mana 9", "set Aki front Lancer"},
	"ochanoma": {"game ochanoma", "players AkiとBen", "card Scout avatar", "card Iron mineral price=2", "all: avatar Scout", "set Aki mineral 2", "set Aki known 2 Iron"},
}

func TestEverydayWordsAreTheMoveTheyMean(t *testing.T) {
	for game, lines := range map[string]map[string]string{
		"masters": {
			"Aki plays the 4 of hearts": "summon 4H",
			"じゃあハートの4を出します":             "summon 4H",
			"oops":                      "undo",
			"my bad":                    "undo",
			"Benに投了":                    "Aki: concede",
		},
		"gates": {
			"I'll put down a red gate": "gate red",
			"赤ゲート置きまーす":                "gate red",
		},
		"ochanoma": {
			"Aki sells both Iron": "Aki: sell 2 Iron",
			"AkiはIronを2枚売った":      "Aki: sell 2 Iron",
		},
	} {
		m := matchAfter(t, tables[game]...)
		for said, meant := range lines {
			if v, want := m.Try(said), m.Try(meant); want.Kind != engine.Legal || outcome(v) != outcome(want) {
				t.Errorf("%s: %q is not %q: %.200s", game, said, meant, outcome(v))
			}
		}
	}
}

func TestALineThatIsNoMoveIsNeitherPlayedNorOffered(t *testing.T) {
	for game, lines := range map[string][]string{
		"masters": {
			"I won't summon 4H", "maybe 4H", "summon 4H after battle", "end turn after I attack", "Ben: me too",
			"Ben: concede to me", "the opponent concedes", "攻撃はやめる", "ハートの4を出せば勝てる",
		},
		"gates": {
			"ゲートは置かない", "青ゲートはやめる", "赤以外のゲート", "赤ゲート置かへん", "I'm out of mana", "Ben loses",
			"attack with everyone's Lancer", "全員のLancerで攻撃", "place both red gates", "attack Lancer#2",
			"counter Lancer", "Ben answers Lancer", "Lancerを打ち消す", "it should have been Lancer", "やり直したい", "undo that fix",
		},
		"ochanoma": {"Aki sells all Iron", "Aki doesn't sell Iron", "Aki sells Ben's Iron", "Ben以外終了"},
	} {
		m := matchAfter(t, tables[game]...)
		for _, line := range lines {
			if v := m.Try(line); !v.Refused() {
				t.Errorf("%s: %q was taken: %s", game, line, v.Summary().In(text.English))
			} else if v.Suggestion != nil {
				t.Errorf("%s: %q is offered %q", game, line, v.Suggestion.In(text.English))
			}
		}
	}
}

func TestNoResponseWithAPassIsOnePass(t *testing.T) {
	m := matchAfter(t, append(tables["gates"], "card Spark spell size=1", "set Aki gates red", "play Spark")...)
	for _, said := range []string{"nothing from me, pass", "こちらは何もなし、パスで"} {
		if v := m.Try(said); v.Kind != engine.Legal || outcome(v) != outcome(m.Try("pass")) {
			t.Errorf("%q: %s", said, v.Summary().In(text.English))
		}
	}
}

func TestALineIsHeardAfreshWhenItsNamesChange(t *testing.T) {
	m := matchAfter(t, "game gates", "players Aki Ben", "card Pup creature size=9 power=1 toughness=1", "set Aki mana 1", "set Aki gates red")
	if m.Try("Aki: play Pup").Kind != engine.Illegal {
		t.Error("a Pup of size 9 was not refused")
	}
	accept(t, m, "card Pup creature size=1 power=1 toughness=1", "Aki: play Pup")
	accept(t, m, "game masters", "players Aki Ben", "Aki: summon 5H", "game masters", "players Ben Aki")
	if v := m.Try("Aki: summon 5H"); v.Kind != engine.Illegal {
		t.Errorf("Aki moved in Ben's turn: %s", v.Summary().In(text.English))
	}
}

func TestNowHoldsBeforeEveryTerseAttack(t *testing.T) {
	for start, attacks := range map[string][]string{
		"game masters|summon 9H|end|summon 3S|end":   {"9H 3S", "3S with 9H"},
		"game masters|summon 9H|end|end":             {"with 9H", "shields with 9H"},
		"game gates|set turn 3|set P1 front Pup=1/1": {"Pup P2", "P2 with Pup", "with Pup P2", "direct with Pup"},
	} {
		m := matchAfter(t, strings.Split(start, "|")...)
		for _, attack := range attacks {
			if plain, now := m.Try("attack "+attack), m.Try("now attack "+attack); plain.Kind != engine.Legal || now.Kind != engine.Illegal {
				t.Errorf("attack %s is %s, and %s with “now”", attack, plain.Kind, now.Kind)
			}
		}
	}
}

func TestTalkOfAMistakePointsToItsRemedy(t *testing.T) {
	m := matchAfter(t, tables["gates"]...)
	for line, remedy := range map[string]string{"I forgot to attack": "insert N", "Lancerじゃなくて赤": "fix N", "Ben counters Lancer": "set stack -=", "recap": "referee recap"} {
		if hint := m.Try(line).Hint; hint == nil || !strings.Contains(hint.In(text.English), remedy) {
			t.Errorf("%q does not lead to %q", line, remedy)
		}
	}
}

// BenchmarkLineOfValidWords fills the longest line with words that the game knows.
func BenchmarkLineOfValidWords(b *testing.B) {
	for _, c := range []struct{ name, game, start, word string }{
		{"fillers", "masters", "", "okay then "},
		{"cards", "masters", "summon ", "5H "},
		{"sentences", "gates", "", "Aki attacks Ben with Lancer and "},
		{"unspaced", "gates", "", "赤のゲートを置いて"},
		{"payment", "ochanoma", "Aki: sell ", "Iron "},
		{"set", "ochanoma", "set Aki known ", "Iron "},
	} {
		b.Run(c.name, func(b *testing.B) {
			m := matchAfter(b, tables[c.game]...)
			line := c.start + strings.Repeat(c.word, (64<<10-len(c.start))/len(c.word))
			for b.Loop() {
				m.Try(line)
			}
		})
	}
}
