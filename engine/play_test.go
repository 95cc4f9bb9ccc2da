package engine_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
)

// allGames has the test game too, so that what holds for the real ones holds for one made from the kit.
var allGames = append(games.All(), harvest)

// eachGame runs a test once for every game.
func eachGame(t *testing.T, test func(*testing.T, engine.Game)) {
	for _, game := range allGames {
		t.Run(game.Name(), func(t *testing.T) {
			t.Parallel()
			test(t, game)
		})
	}
}

// matchAfter is a match that has accepted these lines.
func matchAfter(t testing.TB, lines ...string) *engine.Match {
	t.Helper()
	m := engine.NewMatch(allGames)
	accept(t, m, lines...)
	return m
}

func accept(t testing.TB, m *engine.Match, lines ...string) {
	t.Helper()
	for _, line := range lines {
		if v := m.Do(line); v.Refused() {
			t.Fatalf("%q: %s: %s", line, v.Kind, v.Summary().In(0))
		}
	}
}

func stateOf(t testing.TB, m *engine.Match) string {
	t.Helper()
	state, err := m.Position().State()
	if err != nil {
		t.Fatal(err)
	}
	return string(state)
}

// plainSetup seats Aki and Ben, with the starter cards where a game needs some.
func plainSetup(game engine.Game) []string {
	lines := []string{"game " + game.Name(), "players Aki Ben"}
	if game.HasCards() {
		lines = append(lines, "cards starter")
	}
	return lines
}

// oddOptions has values to try, beside the default, for options that take too many to try them all.
var oddOptions = map[string][]string{
	"gates mulligans":        {"1", "3"},
	"gates gate-cost":        {"0", "2"},
	"masters jokers":         {"0", "1", "3", "4"},
	"masters shields":        {"0", "8"},
	"masters hand":           {"0", "9"},
	"masters draws":          {"3"},
	"masters rights":         {"1", "4"},
	"masters cost-low":       {"0", "2"},
	"masters cost-mid":       {"0", "1"},
	"masters cost-high":      {"1", "5"},
	"masters mid-from":       {"4"},
	"masters high-from":      {"13"},
	"masters ace-draw":       {"0", "3"},
	"masters seven-draw":     {"0", "2"},
	"masters joker-draw":     {"1", "5"},
	"masters joker-rights":   {"3"},
	"ochanoma plant-cost":    {"2"},
	"ochanoma mineral-cost":  {"1", "3"},
	"ochanoma niroim-cost":   {"3"},
	"ochanoma niroim-price":  {"3"},
	"ochanoma plant-rare":    {"0", "2"},
	"ochanoma mineral-rare":  {"1", "3"},
	"ochanoma sell-divisor":  {"1", "3"},
	"ochanoma slots":         {"0", "1", "4"},
	"ochanoma facility-draw": {"0", "3"},
	"ochanoma niroim-draw":   {"0", "3"},
	"ochanoma counter-draw":  {"0", "2"},
	"ochanoma battle-niro":   {"0", "3"},
	"ochanoma ring":          {"green,blue,yellow", "sky,dark,red,氷,blue,light,green,yellow"},
	"gates draws":            {"2"},
}

// variedSetup picks players, awkward names included, and a value for each ruling.
func variedSetup(game engine.Game, rng *rand.Rand) (lines []string, styles []engine.Style) {
	names := []string{"Aki", `"Ben Jr."`, "ちょう", "Dee-2", `"O\"Neil #5"`}
	least, most := game.Players()
	count := least + rng.IntN(min(most, len(names))-least+1)
	rng.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
	lines = append(plainSetup(game), "players "+strings.Join(names[:count], " "))
	for _, option := range game.Options() {
		if odd := oddOptions[game.Name()+" "+option.Name]; odd != nil {
			lines = append(lines, "option "+option.Name+"="+append([]string{option.Value}, odd...)[rng.IntN(len(odd)+1)])
		} else if option.Choices != nil {
			lines = append(lines, "option "+option.Name+"="+option.Choices[rng.IntN(len(option.Choices))])
		} else if option.Max-option.Min < 4 {
			lines = append(lines, fmt.Sprintf("option %s=%d", option.Name, option.Min+rng.IntN(option.Max-option.Min+1)))
		}
	}
	for range count {
		styles = append(styles, []engine.Style{engine.Random, engine.Random, engine.Sensible}[rng.IntN(3)])
	}
	return lines, styles
}

// dealt is one seeded game with real cards.
type dealt struct {
	*engine.Match
	self     *engine.SelfPlay
	rng      *rand.Rand
	seed     uint64
	setup    []string
	lines    []string // played so far
	mayStall bool     // it has clauses, which may set off a chain with no end
}

func deal(t testing.TB, game engine.Game, seed uint64) *dealt {
	t.Helper()
	return deals{game: game}.deal(t, seed)
}

// deals is where a property's games come from: one game, plain or with random clauses.
type deals struct {
	game  engine.Game
	parts clauseParts // nil for plain games
}

var clauseSeeds = flag.Uint64("clause-seeds", 1, "play so many times as many games with random clauses")

// eachTable runs a test for every game, and again with random clauses for those that take them.
func eachTable(t *testing.T, test func(*testing.T, deals)) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		t.Run("plain", func(t *testing.T) { test(t, deals{game: game}) })
		if parts := partsOf(t, game); parts["RULE"] != nil {
			t.Run("clauses", func(t *testing.T) { test(t, deals{game, parts}) })
		}
	})
}

// seeds is how many games to play, given the number of plain ones. Those with clauses are slower.
func (ds deals) seeds(plain uint64) uint64 {
	if ds.parts == nil {
		return plain
	}
	return (plain/12 + 2) * *clauseSeeds
}

func (ds deals) deal(t testing.TB, seed uint64) *dealt {
	t.Helper()
	d := &dealt{rng: rand.New(rand.NewPCG(seed, 0)), seed: seed}
	setup, styles := variedSetup(ds.game, d.rng)
	d.Match, d.setup = matchAfter(t, setup...), setup
	if d.mayStall = ds.parts != nil; d.mayStall {
		d.setup = append(d.setup, ds.parts.addTo(t, d.Match, d.rng)...)
	}
	var err error
	if d.self, err = d.Deal(seed, styles); err != nil {
		d.fail(t, "%v", err)
	}
	return d
}

// play makes true moves until the game ends or has run long, calling after for each.
func (d *dealt) play(t testing.TB, most int, after func(engine.Verdict)) {
	t.Helper()
	for len(d.lines) < most && !d.Position().Over() {
		line, v, err := d.self.Step()
		if d.mayStall && v.Code == "limit" {
			return
		}
		if d.lines = append(d.lines, line); err != nil {
			d.fail(t, "%v", err)
		}
		after(v)
	}
}

func (d *dealt) fail(t testing.TB, format string, args ...any) {
	t.Helper()
	t.Fatalf("seed %d: %s\n%s\n…\n%s", d.seed, fmt.Sprintf(format, args...),
		strings.Join(d.setup, "\n"), strings.Join(d.lines[max(0, len(d.lines)-25):], "\n"))
}
