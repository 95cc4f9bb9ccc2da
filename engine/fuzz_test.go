package engine_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"example.com/tabletop/engine"
)

func FuzzMasters(f *testing.F)  { fuzzLines(f, "masters") }
func FuzzGates(f *testing.F)    { fuzzLines(f, "gates") }
func FuzzOchanoma(f *testing.F) { fuzzLines(f, "ochanoma") }
func FuzzHarvest(f *testing.F)  { fuzzLines(f, "harvest") }

// fuzzLines types anything at all into a game: nothing may panic, a refusal must change nothing,
// and what is accepted must replay from the record.
func fuzzLines(f *testing.F, name string) {
	for _, game := range allGames {
		if game.Name() == name {
			addSeeds(f, game)
			f.Fuzz(func(t *testing.T, input string) { typeAnything(t, game, input) })
			return
		}
	}
	f.Fatal("no such game")
}

func addSeeds(f *testing.F, game engine.Game) {
	for seed := range uint64(4) {
		m := matchAfter(f, plainSetup(game)...)
		self, err := m.Deal(seed, []engine.Style{engine.Random, engine.Sensible})
		var lines []string
		for ; err == nil && len(lines) < 25 && !m.Position().Over(); lines = append(lines, "moves") {
			var line string
			line, _, err = self.Step()
			lines = append(lines, line)
		}
		f.Add(strings.Join(lines, "\n"))
	}
	for _, usage := range matchAfter(f, plainSetup(game)...).Usages() {
		f.Add(usage.Given + "\n" + usage.Example + "\nundo\n" + usage.Japanese)
		m := matchAfter(f, plainSetup(game)...)
		for _, lang := range languages {
			f.Add(usage.Given + "\ntry " + strings.Join(m.Sayings(usage.Example, lang), "\ntry "))
		}
	}
	f.Add("players \"a\\\"b\" 「\x1b[2J」\nset turn 1000000\nend\ntry now ok\nundo 99999999999999999999\n\"")
}

func typeAnything(t *testing.T, game engine.Game, input string) {
	m, replay := engine.NewMatch(allGames), engine.NewMatch(allGames)
	m.Record = func(lines []string) error { accept(t, replay, lines...); return nil }
	accept(t, m, plainSetup(game)...)
	for line := range strings.SplitSeq(input, "\n") {
		before := stateOf(t, m)
		v := m.Do(line)
		if after := stateOf(t, m); !v.Applied && after != before || after != stateOf(t, replay) {
			t.Fatalf("%q (%s) left\n%s from\n%s and replays to\n%s", line, v.Kind, after, before, stateOf(t, replay))
		}
		for _, lang := range languages {
			said := v.Summary().In(lang) + m.Position().Picture().In(lang)
			if pending := m.Position().Pending(); pending != nil {
				said += pending.In(lang)
			}
			if strings.ContainsFunc(said, func(c rune) bool { return unicode.IsControl(c) && c != '\n' }) {
				t.Fatalf("%q lets a control character through: %q", line, said)
			}
		}
		if v.Verb == "moves" {
			m.Moves()
		}
	}
}

// FuzzClauses gives the reader anything at all, in each place that takes a clause: nothing may panic,
// and what is accepted must read back unchanged from the log's spelling.
func FuzzClauses(f *testing.F) {
	var places []writtenClause
	for _, c := range writtenClauses(f) {
		place := writtenClause{game: c.game, holder: c.holder}
		if !slices.Contains(places, place) {
			places = append(places, place)
		}
		f.Add(uint8(slices.Index(places, place)), c.said)
	}
	f.Fuzz(func(t *testing.T, at uint8, said string) {
		place := places[int(at)%len(places)]
		logged, meaning := readClause(t, place.game, clauseHolders[place.holder]+`"`+clauseQuoter.Replace(said)+`"`)
		if logged == "" {
			return
		}
		if again, same := readClause(t, place.game, logged); again != logged || same != meaning {
			t.Fatalf("%q is logged as %s (%s), which reads back as %s (%s)", said, logged, meaning, again, same)
		}
	})
}

var clauseQuoter = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

// readClause returns a line as it is logged, which is "" if it is refused, and its clauses in plain words.
func readClause(t *testing.T, game, line string) (logged, meaning string) {
	m := matchAfter(t, "game "+game)
	m.Record = func(lines []string) error { logged = lines[0]; return nil }
	v := m.Do(line)
	clauses := m.Position().CardClauses("Xx")
	for _, rule := range m.Position().HouseRules() {
		clauses = append(clauses, rule.Clauses...)
	}
	for _, lang := range languages {
		if v.Summary().In(lang) == "" {
			t.Fatalf("%q gets no answer", line)
		}
		for _, c := range clauses {
			meaning += c.Meaning.In(lang) + " "
		}
	}
	return logged, meaning
}
