package masters_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
)

func stateAfter(t *testing.T, lines string) string {
	t.Helper()
	state, err := after(t, lines).Position().State()
	if err != nil {
		t.Fatal(err)
	}
	return string(state)
}

func TestState(t *testing.T) {
	got := stateAfter(t, "set turn 3; set Aki field 9S 7H+7D; set Aki graveyard AS 10C joker; set Ben field 5H; attack 9S 5H")
	want := `{"game":"masters","turn":3,"phase":"battle","waiting":["Ben"],"over":false,"winner":null,` +
		`"deck":27,"revolution":false,"attack":{"attacker":"9S","target":"5H"},"players":[` +
		`{"name":"Aki","hand":5,"shields":5,"rights":2,"field":[["9S"],["7H","7D"]],"graveyard":["AS","10C","joker"],"counters":{}},` +
		`{"name":"Ben","hand":5,"shields":5,"rights":0,"field":[["5H"]],"graveyard":[],"counters":{}}]}`
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestPositions(t *testing.T) {
	const peeled = "set Aki field 2S+2H; set revolution 2H"
	for _, c := range []struct{ lines, want string }{
		{"set Aki hand 39", `"over":false,"winner":null,"deck":0`},
		{"set Aki field 9S; set Aki field none", `"deck":34`},
		{open + "; attack 9S", `"attack":{"attacker":"9S","target":null}`},
		{broken + "; set Aki hand 4", `"waiting":["Ben"],"over":false,"winner":null,"deck":33`},
		{broken + "; set turn 5", `"waiting":["Aki"],"over":false,"winner":null,"deck":33`},
		{waiting + "; set Ben hand 2", `"attack":{"attacker":"9S","target":"6H"}`},
		{waiting + "; set Ben field 6H", `"attack":{"attacker":"9S","target":"6H"}`},
		{waiting + "; set Ben field 5H", `"attack":null`},
		{waiting + "; set Aki field AS", `"attack":null`},
		{open + "; attack 9S; set Ben field 2C; attack 9S 2C", `"target":"2C"`},
		{peeled + "; set Aki field 9S 2S+2H; set Ben field 3C", `"revolution":true`},
		{peeled + "; set Aki field 2S", `"revolution":false`},
		{peeled + "; set revolution none", `"revolution":false`},
		{"phase end; Ben: joker right; set turn 4", `"name":"Ben","hand":4,"shields":5,"rights":2`},
	} {
		if got := stateAfter(t, c.lines); !strings.Contains(got, c.want) {
			t.Errorf("%s:\n%s lacks %s", c.lines, got, c.want)
		}
	}
}

func TestPicture(t *testing.T) {
	m := after(t, "set turn 3; set Aki field 9S 2S+2H+2D+2C; set Ben graveyard 4C; attack 9S; Ben: joker take 4C; ok")
	want := `
           | Aki (turn)       | Ben
Shields    | 5                | 4, and 1 broken
Hand       | 5                | 5, with 4♣
Rights     | 2                | 0
Field      | 9♠* 2♠+2♥+2♦+2♣  | -
Graveyard  | -                | joker
Deck: 28. * marks a card that has attacked. Revolution (2♠): the lower rank
wins.`
	if got := "\n" + m.Position().Picture().In(text.English); got != want {
		t.Errorf("got%s\nwant%s", got, want)
	}
}

func TestMoves(t *testing.T) {
	for given, want := range map[string][]string{
		"":     {"phase battle", "phase end", "end"},
		"end":  {"ok", "draw", "skip"},
		broken: {"shield hand"},
		"set turn 3; set Aki field 9S; set Aki graveyard 4C; set Ben field 2H 3H": {
			"attack 9S 2H", "attack 9S 3H", "revive 4C", "phase battle", "phase end", "end",
		},
		waiting: {"ok", "pass", "peel", "peel 6D", "peel 6C"},
	} {
		lines, _ := after(t, given).Moves()
		var got []string
		for _, line := range lines {
			got = append(got, line.In(text.English))
		}
		if !slices.Equal(got, want) {
			t.Errorf("after %q: %q, want %q", given, got, want)
		}
	}
}

func TestEndingAnUntouchedTurnIsFlagged(t *testing.T) {
	for given, idle := range map[string]bool{
		"": true, "end": true, "summon 2S; end": true,
		"summon 2S": false, "end; draw": false, "end; skip": false, "end; ok": false, "joker right": false,
	} {
		if v := after(t, given).Do("end"); v.Idle != idle {
			t.Errorf("after %q: Idle is %v", given, v.Idle)
		}
	}
}

func BenchmarkSelfPlay(b *testing.B) {
	for name, style := range map[string]engine.Style{"random": engine.Random, "sensible": engine.Sensible} {
		b.Run(name, func(b *testing.B) {
			m, lines := after(b, ""), 0
			for seed := uint64(0); b.Loop(); seed++ {
				game, err := m.Deal(seed, []engine.Style{style, style})
				for ; err == nil && !m.Position().Over() && m.Position().Turn() < 200; lines++ {
					_, _, err = game.Step()
				}
				if err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(lines)/float64(b.N), "lines/game")
		})
	}
}
