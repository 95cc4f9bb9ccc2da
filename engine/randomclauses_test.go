package engine_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	"example.com/tabletop/engine"
)

// clauseParts is one game's choices for each name in testdata/clause-parts.txt.
type clauseParts map[string][]string

func partsOf(t testing.TB, game engine.Game) clauseParts {
	file, err := os.ReadFile("testdata/clause-parts.txt")
	if err != nil {
		t.Fatal(err)
	}
	parts, applies := clauseParts{"RULE": matchAfter(t, plainSetup(game)...).Waivable()}, false
	for line := range strings.Lines(string(file)) {
		if line[0] == '[' {
			applies = line == "[all]\n" || line == "["+game.Name()+"]\n"
		} else if name, choices, found := strings.Cut(line, ":"); found && applies {
			parts[name] = append(parts[name], strings.Split(choices, "|")...)
		}
	}
	return parts
}

var partName = regexp.MustCompile(`<[A-Z]+>`)

func (p clauseParts) fill(pattern string, rng *rand.Rand) string {
	return partName.ReplaceAllStringFunc(pattern, func(name string) string {
		choices := p[strings.Trim(name, "<>")]
		return p.fill(strings.TrimSpace(choices[rng.IntN(len(choices))]), rng)
	})
}

// add fills a pattern until the match accepts it, and returns that line.
func (p clauseParts) add(t testing.TB, m *engine.Match, rng *rand.Rand, pattern string) string {
	const mostTries = 200
	for range mostTries {
		if line := p.fill(pattern, rng); m.Do(line).Applied {
			return line
		}
	}
	t.Fatalf("nothing like %q is accepted", pattern)
	return ""
}

// addTo gives a game some cards with abilities and some house rules, and returns their lines.
func (p clauseParts) addTo(t testing.TB, m *engine.Match, rng *rand.Rand) (lines []string) {
	add := func(pattern string) { lines = append(lines, p.add(t, m, rng, pattern)) }
	if p["CARD"] != nil {
		for i := range rng.IntN(16) {
			add(fmt.Sprintf("card Odd%c <CARD>", 'a'+i))
		}
	}
	for i := range 1 + rng.IntN(6) {
		add(fmt.Sprintf("house rule-%d <HOUSE>", i))
	}
	return lines
}
