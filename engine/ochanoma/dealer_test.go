package ochanoma

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
)

func seating(players int) string {
	line := "players"
	for seat := range players {
		line += fmt.Sprintf(" P%d", seat+1)
	}
	return line
}

// playOut plays and audits one game, and returns its lines and the rules that they cited.
func playOut(t *testing.T, m *engine.Match, seed uint64, styles []engine.Style, turns int) (lines []string, cited []engine.RuleID) {
	t.Helper()
	self, err := m.Deal(seed, styles)
	for err == nil && !m.Position().Over() && m.Position().Turn() <= turns {
		var line string
		var v engine.Verdict
		if line, v, err = self.Step(); err == nil {
			err = self.Audit()
		}
		lines, cited = append(lines, line), append(cited, v.Rules()...)
	}
	if err != nil {
		t.Fatalf("seed %d: %v\n%s", seed, err, strings.Join(lines[max(0, len(lines)-20):], "\n"))
	}
	return lines, cited
}

func TestStarterGamesEndAtEveryTableSizeAndUnderEveryRuling(t *testing.T) {
	rulings := []string{"gather=once", "attack=may", "skills=many", "berry=all", "neutral=one"}
	var cited []engine.RuleID
	for players := 2; players <= 16; players++ {
		m := matchAfter(t, seating(players), "cards starter", "option "+rulings[players%len(rulings)])
		for _, style := range []engine.Style{engine.Random, engine.Sensible} {
			for seed := range uint64(2) {
				_, rules := playOut(t, m, seed, slices.Repeat([]engine.Style{style}, players), 200)
				if cited = append(cited, rules...); !m.Position().Over() {
					t.Errorf("%d players of style %d, seed %d: no end in 200 turns", players, style, seed)
				}
			}
		}
	}
	for _, rule := range []engine.RuleID{
		"ochanoma.sell", "ochanoma.buy.niroim", "ochanoma.trade", "ochanoma.craft.tech", "ochanoma.craft.avatar", "ochanoma.equip", "ochanoma.gather.bonus", "ochanoma.skill.count",
		"ochanoma.skill.weapon", "ochanoma.battle.colour", "ochanoma.battle.recolour", "ochanoma.battle.must", "ochanoma.affinity", "ochanoma.level",
	} {
		if !slices.Contains(cited, rule) {
			t.Errorf("no program ever played under %s", rule)
		}
	}
}

const scarceCards = `card Scout avatar atk=2 def=1 mana=1 income=2 count=4
card Queen avatar level=2 atk=2 mana=2 needs="Gem" count=1
card Plain niro atk=1 price=1 count=9
card Brute niro atk=4 count=3
card Drip niroim atk=1 mana=1 colour=blue count=7
card Wood plant rare=1 price=2 count=3
card Berry plant rare=1 gives=red count=1
card Stone mineral rare=1 count=2
card Gem mineral rare=3 count=5
card Brick mineral needs="Wood" count=1
card Lens item needs="ATK 1" mineral-rare=1 mining=2 price=2 count=2
card Market facility needs="PRICE 1" trade count=3
card Jab skill needs="PRICE 1" atk=1 cost=2 count=2`

func TestNoTrueMoveIsRefusedWhenCardsRunShort(t *testing.T) {
	m := matchAfter(t, seating(4), scarceCards)
	short, corrected := false, false
	for seed := range uint64(100) {
		lines, cited := playOut(t, m, seed, []engine.Style{engine.Random, engine.Random, engine.Random, engine.Sensible}, 30)
		short = short || slices.Contains(cited, "ochanoma.setup.numbers")
		corrected = corrected || slices.ContainsFunc(lines, func(line string) bool { return strings.HasPrefix(line, "set ") })
	}
	if !short || !corrected {
		t.Errorf("a deck ran short: %t; a draw found only cards too rare to keep: %t", short, corrected)
	}
}

func TestProgramsCopeWithTheLargestNumbers(t *testing.T) {
	m := matchAfter(t, seating(2), `option target=1000000
card Giant avatar level=1000000 atk=1 def=1 mana=1000000 income=1000000
card Hoard niro atk=1000000 price=1000000
card Well niroim atk=1000000 mana=1 colour=red
card Flood skill needs="ATK 1000000, PRICE 1000000" cost=1000000`)
	for seed := range uint64(10) {
		if playOut(t, m, seed, []engine.Style{engine.Random, engine.Sensible}, 200); !m.Position().Over() {
			t.Errorf("seed %d: no end in 200 turns", seed)
		}
	}
}

func TestCardsThatCannotMakeAGameAreNamed(t *testing.T) {
	for cards, want := range map[string]string{
		"card Solo avatar count=1":                     "each of the 2 players needs an avatar",
		"card Scout avatar":                            "kind niro.",
		"card Scout avatar\ncard Coin niro":            "kind niroim.",
		"cards starter\ncard Hut facility needs=Straw": "Straw",
	} {
		_, err := matchAfter(t, cards).Deal(1, []engine.Style{engine.Random, engine.Random})
		if err == nil || !strings.Contains(text.Explain(err).In(text.English), want) {
			t.Errorf("%q: %v", cards, err)
		}
	}
}
