package main

import (
	"fmt"
	"strings"
	"testing"
)

// BenchmarkCrowdedGates plays each position at two sizes. Ten times the size may take fifteen times as long.
func BenchmarkCrowdedGates(b *testing.B) {
	const creatures = "set P1 front A x%[1]d\nset P2 front A x%[1]d\n"
	for _, c := range []struct{ name, card, start, each, end string }{
		{"stack", `spell quick on-play="damage 1 target"`, "set P1 hand %[1]d\nset P2 life 9999\n", "P1: play A on P2\n", "ok\n"},
		{"moves", `creature toughness=2 use="damage 1 target"`, creatures + "set turn 3\n", "", "moves\nstate\n"},
		{"triggers", `creature toughness=2 on-keep="life 1 me"`, creatures + "end\n", "", "moves\nok\nundo\n"},
	} {
		for _, size := range []int{100, 1000} {
			b.Run(fmt.Sprint(c.name, "/", size), func(b *testing.B) {
				lines := "card A " + c.card + "\n" + fmt.Sprintf(c.start, size) + strings.Repeat(c.each, size) + c.end
				for b.Loop() {
					if got := invoke(lines, "play", "gates"); strings.Contains(got.out, "✗") || strings.Contains(got.out, "\n?") {
						b.Fatalf("%.2000s", got.out)
					}
				}
			})
		}
	}
}

func TestACrowdedListOfMovesHasEveryKind(t *testing.T) {
	const table = "cards starter\nset P1 front Lancer x30\nset P2 front Pup x30\nset P1 alters Ballista\nset P1 mana 9\nset turn 3\nmoves\n"
	for lang, wanted := range map[string][]string{
		"en": {"attack Lancer Pup.2", "use Ballista on P2", "too many to list"},
		"ja": {" 子犬.2", "弩砲", "多すぎるため"},
	} {
		got := invoke(table, "play", "gates", "--lang", lang).out
		for _, want := range wanted {
			if !strings.Contains(got[strings.LastIndex(got, "✓"):], want) {
				t.Errorf("no %q in %s", want, got)
			}
		}
		if lang == "ja" && strings.Contains(got, "Pup") {
			t.Errorf("an English name is in %s", got)
		}
	}
}
