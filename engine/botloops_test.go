package engine_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/tabletop/engine"
)

const (
	freeAlter = `alter size=1 use=`
	freeItem  = `item needs="PRICE 1" ability="waive ochanoma.use" use=`
)

func eachStyle(test func(styles []engine.Style)) {
	test(bothSensible)
	test(bothRandom)
}

func TestAFreeAbilityThatWinsIsUsedUntilItHas(t *testing.T) {
	eachProbe(t, []string{
		freeAlter + `"damage 1 opponent"`,
		"option life=300\n" + freeAlter + `"damage 1 target"`,
		freeAlter + `"life -1 opponent" use-quick`,
		freeAlter + `"mill 1 opponent"`,
		freeAlter + `"damage 1 opponent; mana 1 me" use-mana=1`,
		freeAlter + `"damage 1 opponent; rise self" use-tumble`,
		freeAlter + `"counter star 1 me" ability="always if my counter star >= 50: win"`,
		freeAlter + `"life 1 me" ability="always if my life >= 70: win"`,
		`house poison "always if my counter poison >= 30: lose"` + "\n" + freeAlter + `"counter poison 1 opponent"`,
	}, []string{
		freeItem + `"damage 1 opponent"`,
		"option target=100\n" + freeItem + `"damage 1 target"`,
		`item needs="PRICE 1" use="counter star 1 me" ability="waive ochanoma.use | always if my counter star >= 50: win"`,
	}, func(t *testing.T, setup, _, lines string) {
		p := probe(t, setup, lines)
		eachStyle(func(styles []engine.Style) {
			won := 0
			for n := 0; won < 3 && n < 200; n++ {
				g, holder := p.play(t, n, styles)
				first := slices.IndexFunc(g.lines, func(line string) bool { return strings.Contains(line, "use Probe") })
				if first < 0 {
					continue
				}
				// A player whose deck is gone loses only as their next turn starts.
				ends := botGame{lines: g.lines[first:]}.count(p.Position().Players()[holder] + ": end")
				if won++; g.winner != holder || ends > 1 {
					t.Errorf("%s\nstyle %d, game %d: seat %d wins, %d turns after seat %d first used it", lines, styles[0], n, g.winner, ends, holder)
				}
			}
			if won == 0 {
				t.Errorf("%s\nstyle %d never uses it", lines, styles[0])
			}
		})
	})
}

func TestAnEndlessGainIsTakenOnlyAFewTimes(t *testing.T) {
	eachProbe(t, []string{
		freeAlter + `"life 1 me"`,
		freeAlter + `"life 3 me" use-quick`,
		freeAlter + `"mana 1 me"`,
		freeAlter + `"mana 2 me" use-mana=1`,
		freeAlter + `"draw 1 me"`,
		freeAlter + `"token 1 Pup"`,
		freeAlter + `"gate 1 red me"`,
		freeAlter + `"counter star 1 me" ability="when turn-start: life 1 me for each 9 my counter star"`,
		freeAlter + `"damage 1 opponent; life 1 opponent; mana 1 me"`,
		`creature size=1 toughness=1 use="grow 0/1 self"`,
		`creature size=1 toughness=1 use="token 1 Probe"`,
		`creature size=0 toughness=1 on-play="life 3 me; return self"`,
		`creature size=1 toughness=1 on-attack="life 1 me" ability="waive gates.attack.declare"`,
		alter + `"when gate: mana 1 me; life 1 me"`,
		`creature size=1 toughness=1 ability="when enter creature: may token 1 Pup"`,
	}, []string{
		freeItem + `"draw 1 niro me"`,
		freeItem + `"mana 1 me"`,
		freeItem + `"grow 0/1 me; grow 1/0 me"`,
		item + `"when buy: draw 2 niro me"`,
		item + `"when craft: draw 3 niro me"`,
	}, func(t *testing.T, setup, verb, lines string) {
		const mostInATurn, mostInAGame = 120, 600
		p := probe(t, setup, lines)
		eachStyle(func(styles []engine.Style) {
			const games = 6
			taken, all := 0, 0
			for n := range games {
				g, _ := p.play(t, n, styles)
				if taken, all = taken+g.count(verb), all+len(g.lines); !g.over || g.longestTurn > mostInATurn {
					t.Errorf("%s\nstyle %d, game %d: over %t, with %d lines in one turn", lines, styles[0], n, g.over, g.longestTurn)
				}
			}
			if all > games*mostInAGame || taken == 0 && styles[0] == engine.Sensible {
				t.Errorf("%s\nstyle %d: taken %d times, in games of %d lines", lines, styles[0], taken, all/games)
			}
		})
	})
}

func TestAFreeAbilityThatGainsNothingIsNotUsed(t *testing.T) {
	const body = `creature size=1 power=3 toughness=3 use=`
	eachProbe(t, []string{
		body + `"counter dust 1 me"`,
		body + `"life 1 me; life 1 opponent"`,
		body + `"mana 0 me" use-quick`,
		body + `"damage 1 me"`,
		body + `"heal 1 self"`,
		`house hide "always: prevent 1 me"` + "\n" + body + `"damage 1 opponent"`,
	}, []string{
		`item needs="PRICE 1" atk=3 ability="waive ochanoma.use" use="counter dust 1 me"`,
		`item needs="PRICE 1" atk=3 ability="waive ochanoma.use" use="heal 1 opponent"`,
	}, func(t *testing.T, setup, verb, lines string) {
		p := probe(t, setup, lines)
		eachStyle(func(styles []engine.Style) {
			taken, used := 0, 0
			for n := 0; taken < 5 && n < 100; n++ {
				g, _ := p.play(t, n, styles)
				taken, used = taken+g.count(verb), used+g.count("use Probe")
			}
			if taken == 0 || used > 0 {
				t.Errorf("%s\nstyle %d takes it %d times, and uses it %d times", lines, styles[0], taken, used)
			}
		})
	})
}
