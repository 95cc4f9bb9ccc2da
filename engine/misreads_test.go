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
