package engine_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
)

// warningsAfter plays lines, and returns the position's warnings of one code.
func warningsAfter(t *testing.T, code, game, lines string) []engine.CardWarning {
	t.Helper()
	m := engine.NewMatch(games.All())
	for line := range strings.Lines("game " + game + "\n" + lines) {
		if v := m.Do(strings.TrimSpace(line)); v.Refused() {
			t.Fatalf("%s: %s", line, v.Message.In(text.English))
		}
	}
	return slices.DeleteFunc(m.Position().CardWarnings(), func(w engine.CardWarning) bool { return w.Code != code })
}

func warnedOf(warnings []engine.CardWarning) string {
	var names []string
	for _, w := range warnings {
		names = append(names, w.Card)
	}
	return strings.Join(names, " ")
}

func TestAFreeLoopIsFound(t *testing.T) {
	for game, cases := range map[string][]string{
		"gates": {
			`alter use="damage 1 target"`,
			`alter use="mana 1 me; life 1 me" use-mana=1`,
			`alter use="rise self; life 1 me" use-tumble`,
			`alter use="rise target" use-tumble`,
			`alter use="if my life >= 3: draw 1 me"`,
			`alter use="life 1 me; return self"`,
			`alter use="life 1 me" use-mana=2 ability="waive gates.use"`,
			`alter use="life 1 me" use-mana=1` + "\n" + `house back "when use: mana 1 me"`,
			`alter use="life 1 me"` + "\n" + `house few "limit use creature 1 a turn"`,
			`alter ability="when gate: mana 1 me"`,
			`alter ability="when draw: draw 1 me"`,
			`alter ability="when damaged me: damage 1 me"`,
			`alter ability="when enter creature: token 1 Cub"` + "\ncard Cub creature toughness=1",
			`spell on-play="life 1 me; return buried self"`,
			`spell size=1 on-play="mana 1 me; return target my buried spell"`,
			`spell size=1 on-play="return buried self"` + "\n" + `house cheap "always: discount mana 1 spells"`,
			`creature toughness=1 on-play="life 1 me; return self"`,
			`creature toughness=1 ability="when enter self: token 1 Loop"`,
			`creature toughness=1 on-destroyed="revive self" ability="when enter self: destroy self"`,
			`creature toughness=1 use="life 1 me; destroy self" on-destroyed="revive self"`,
			`creature power=1 toughness=1 on-fight-end="rise self"`,
			`creature power=1 toughness=1 ability="when hit self on player: rise self"`,
		},
		"ochanoma": {
			`item use="heal 1 me" ability="waive ochanoma.use"`,
			`skill cost=1 use="mana 1 me; heal 1 me"` + "\n" + `house often "waive ochanoma.use"`,
			`equipment ability="when equip self: draw 1 niro me"`,
			`item needs=Lore ability="when craft self: heal 1 me"` + "\ncard Lore tech needs=\"PRICE 1\"",
			`item ability="when damaged: damage 1 me"`,
			`item ability="when all damaged: damage 1 opponent"`,
		},
	} {
		for _, card := range cases {
			if got := warnedOf(warningsAfter(t, "free-loop", game, "card Loop "+card)); got != "Loop" {
				t.Errorf("%s: warned of %q", card, got)
			}
		}
	}
}

func TestALoopMayRunThroughTokensOrAHouseRule(t *testing.T) {
	pair := `card Hen creature toughness=1 ability="when enter self: token 1 Egg"
		card Egg creature toughness=1 ability="when enter self: token 1 Hen"`
	if got := warnedOf(warningsAfter(t, "free-loop", "gates", pair)); got != "Hen Egg" {
		t.Errorf("warned of %q", got)
	}
	got := warningsAfter(t, "free-loop", "gates", "cards starter\n"+`house greed "when draw: draw 1 me"`)
	if len(got) != 1 || got[0].Card != "" || !strings.Contains(got[0].Message.In(text.English), "house.greed") {
		t.Errorf("warned of %q", warnedOf(got))
	}
}

func TestACostOrALimitIsNoFreeLoop(t *testing.T) {
	for game, cases := range map[string][]string{
		"gates": {
			`alter use="1 a turn: damage 1 opponent"`,
			`alter use="damage 1 opponent" ability="limit use 2 a turn"`,
			`alter use="damage 1 opponent"` + "\n" + `house few "limit use 1 a turn"`,
			`alter use="damage 1 opponent"` + "\n" + `house toll "when use: life -1 me"`,
			`alter use="mana 1 me" use-mana=2`,
			`alter use="mana 1 me" use-tumble`,
			`alter use="mana 1 me next turn" use-mana=1`,
			`alter use="mana 1 opponent" use-mana=1`,
			`alter use="rise self; mana 1 me" use-tumble use-mana=2`,
			`alter use="rise target creature" use-tumble`,
			`alter use="rise target other card" use-tumble`,
			`alter use="rise self" use-tumble ability="forbid rise self"`,
			`alter use="life -1 me; draw 1 me"`,
			`alter use="damage 1 all players"`,
			`alter use="discard 1 me; draw 1 me"`,
			`alter use="destroy self; draw 1 me"`,
			`alter use="destroy target my creature; draw 1 me"`,
			`alter use="if my hand < 3: draw 1 me"`,
			`alter use="if self counter charge < 3: counter charge 1 self; life 1 me"`,
			`alter use="life 1 me; forbid use self this turn"`,
			`alter use="win"`,
			`alter size=1 use="life 1 me; return self"`,
			`alter ability="when draw, 1 a turn: draw 1 me"`,
			`alter ability="when their draw: draw 1 me"`,
			`alter ability="when damaged me: damage 1 opponent"`,
			`alter ability="when damaged me: damage 1 me for each 2 dealt"`,
			`alter ability="when gate: mana 1 me"` + "\noption gate-cost=2",
			`alter ability="when enter non token creature: token 1 Cub"` + "\ncard Cub creature toughness=1",
			`spell size=1 on-play="return buried self"`,
			`spell count=1 on-play="return buried self"`,
			`spell on-play="return target my buried creature"`,
			`creature toughness=1 on-destroyed="revive self"`,
			`creature toughness=1 on-play="token 1 Fair"`,
			`creature toughness=1 on-destroyed="token 1 Fair"`,
			`creature power=1 toughness=1 on-attack="1 a turn: rise self"`,
			`creature power=1 toughness=1 on-attack="rise self" ability="limit attack self 2 a turn"`,
			`creature toughness=1 ability="when hit self: rise self"`,
		},
		"ochanoma": {
			`item use="heal 1 me"`,
			`item use="3 a turn: heal 1 me" ability="waive ochanoma.use"`,
			`plant use="heal 1 me"` + "\n" + `house often "waive ochanoma.use"`,
			`skill cost=1 use="heal 1 me"` + "\n" + `house often "waive ochanoma.use"`,
			`equipment ability="when equip self, 1 a turn: draw 1 niro me"`,
			`item needs="PRICE 1" ability="when craft self: heal 1 me"`,
			`item ability="when damaged: damage 1 opponent"`,
		},
	} {
		for _, card := range cases {
			if got := warningsAfter(t, "free-loop", game, "card Fair "+card); len(got) > 0 {
				t.Errorf("%s: %s", card, got[0].Message.In(text.English))
			}
		}
	}
}

func TestWhatCanNeverBeHadIsFound(t *testing.T) {
	const basics = "card Hero avatar\ncard Coin niro atk=1 price=1\ncard Wood plant rare=1\ncard Club equipment needs=Wood\n"
	for _, c := range []struct{ lines, want, why string }{
		{"card Egg item needs=Hen\ncard Hen item needs=\"Wood, Egg\"", "Egg Hen", "Egg → Hen → Egg"},
		{"card Pie item needs=Seed\ncard Seed tech needs=Seed", "Pie Seed", "It needs Seed, which can never be had either"},
		{"card Star mineral rare=3", "Star", "no mineral above RARE 2"},
		{"card Star mineral rare=3\noption mineral-rare=3", "", ""},
		{"card Star mineral rare=3 needs=Wood", "", ""},
		{"card Star mineral rare=3\nhouse lucky \"waive ochanoma.gather.rarity\"", "", ""},
		{"card Star mineral rare=3\ncard Drill item needs=Star mineral-rare=1", "Star Drill", "Drill would raise that limit"},
		{"card Star mineral rare=3\ncard Hoe item needs=Wood plant-rare=9", "Star", "RARE 2"},
		{"card Star mineral rare=9\ncard Drill item needs=Wood mineral-rare=1", "", ""},
		{"card Star mineral rare=5\ncard Drill item needs=Wood mineral-rare=1 count=2", "Star", "RARE 4"},
		{"card Star mineral rare=5\ncard Lamp equipment needs=Wood mineral-rare=1", "Star", "RARE 4"},
		{"card Star mineral rare=5\ncard Lamp equipment needs=Wood mineral-rare=1\noption slots=3", "", ""},
		{"card Star mineral rare=4\ncard Elf avatar mineral-rare=1\ncard Gnome avatar mineral-rare=1", "Star", "RARE 3"},
		{"card Star mineral rare=4\ncard Drill item needs=Gem mineral-rare=1\ncard Gem mineral rare=3\ncard Gnome avatar mineral-rare=1", "", ""},
		{"card Gone item needs=Wood count=0\ncard Heir item needs=Gone", "Gone Heir", "Its count is 0"},
		{"card Crown item needs=\"3 Gem\"\ncard Gem mineral count=2", "Crown", "the game has only 2"},
		{"card Orphan skill", "Orphan", "no “needs”"},
		{"card Pick item needs=Iron", "Pick", "“Iron”"},
		{"card King avatar needs=King", "", ""},
		{"card Seed tech needs=Seed\ncard Egg item needs=Egg\nhouse easy \"waive ochanoma.craft.tech\"", "Egg", "Egg → Egg"},
	} {
		got := warningsAfter(t, "unreachable", "ochanoma", basics+c.lines)
		if warnedOf(got) != c.want || len(got) > 0 && !strings.Contains(got[0].Message.In(text.English), c.why) {
			t.Errorf("%s: warned of %q", c.lines, warnedOf(got))
		}
	}
	if got := warningsAfter(t, "unreachable", "ochanoma", "card Sword equipment\ncard Slash skill"); len(got) > 0 {
		t.Errorf("with no recipe at all, warned of %q", warnedOf(got))
	}
	tokens := `card Den alter on-keep="token 1 Cub"
		card Cub creature toughness=1 count=0
		card Nest alter count=0 on-keep="token 1 Chick"
		card Chick creature toughness=1 count=0
		card Titan creature size=99 toughness=1`
	if got := warnedOf(warningsAfter(t, "unreachable", "gates", tokens)); got != "Nest Chick" {
		t.Errorf("warned of %q", got)
	}
}

func TestAKeyDoesNothingUnderThePositionsOwnOptions(t *testing.T) {
	if got := warnedOf(warningsAfter(t, "no-effect", "ochanoma", "card Moss niro colour=green\noption ring=red,blue,yellow")); got != "Moss" {
		t.Errorf("warned of %q", got)
	}
}

func TestOurOwnCardsHaveNoWarning(t *testing.T) {
	for _, game := range games.All() {
		starter, hasCards := game.StarterCards("starter")
		if !hasCards {
			continue
		}
		source, err := os.ReadFile("../examples/" + game.Name() + "-cards.csv")
		if err != nil {
			t.Fatal(err)
		}
		example := game.CheckCards("example", strings.ReplaceAll(string(source), "\r\n", "\n"))
		if got := slices.Concat(starter.Warnings, example.Warnings); len(got) > 0 || example.Len() == 0 {
			t.Errorf("%s: warned of %q", game.Name(), warnedOf(got))
		}
	}
}

func TestALongCircleHasShortMessages(t *testing.T) {
	const size = 10_000
	var sheet strings.Builder
	sheet.WriteString("name,kind,needs\n")
	for i := range size {
		fmt.Fprintf(&sheet, "c%dx,item,c%dx\n", i, (i+1)%size)
	}
	game := games.All()[slices.IndexFunc(games.All(), func(g engine.Game) bool { return g.Name() == "ochanoma" })]
	got := game.CheckCards("f", sheet.String()).Warnings
	if len(got) != size || got[0].Row != 2 || got[0].Heading != "needs" || !strings.Contains(got[0].Message.In(text.English), "c5x → … → c0x") {
		t.Errorf("%d warnings", len(got))
	}
}
