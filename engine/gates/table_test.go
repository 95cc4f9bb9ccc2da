package gates

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
)

func matchAfter(t *testing.T, lines ...string) *engine.Match {
	t.Helper()
	m := engine.NewMatch([]engine.Game{Game})
	accept(t, m, append([]string{"game gates", "players Aki Ben"}, lines...)...)
	return m
}

func accept(t *testing.T, m *engine.Match, lines ...string) {
	t.Helper()
	for _, line := range lines {
		if v := m.Do(line); v.Refused() {
			t.Fatalf("%q: %s", line, v.Summary().In(text.English))
		}
	}
}

func stateOf(t *testing.T, m *engine.Match) string {
	t.Helper()
	state, err := m.Position().State()
	if err != nil {
		t.Fatal(err)
	}
	return string(state)
}

// No effect makes a card, so every chain ends. This one only outlasts a line's share of work.
func TestAChainTooLongToFollowIsAnErrorThatChangesNothing(t *testing.T) {
	m := matchAfter(t,
		`card Spore creature toughness=1 on-keep="damage 1 self" on-end="damage 1 self" on-destroyed="life 1 me"`,
		"set Aki front Spore x850", "set Ben front Spore x850", "end")
	before := stateOf(t, m)
	if v := m.Do("Ben: gate red"); v.Kind != engine.Error || v.Code != "limit" || stateOf(t, m) != before {
		t.Fatalf("got %s %s", v.Kind, v.Code)
	}
	accept(t, m, "pass", "pass")
}

func TestTheForecastSaysWhereOkWillStop(t *testing.T) {
	for position, want := range map[string]string{
		"set Aki hand 7":         "Play runs on to Ben's turn.",
		"set Aki hand 8":         "Aki has to discard.",
		"set Ben deck 0":         "Ben has no card to draw. Aki wins!",
		"set Ben alters Orchard": "Play runs on to Ben's turn.",
	} {
		m := matchAfter(t, "cards starter", "set Aki alters Shrine", position, "end")
		if got := strings.Join(strings.Fields(m.Position().Pending().In(text.English)), " "); !strings.HasSuffix(got, "from 20 to 21. "+want) {
			t.Errorf("%s: %s", position, got)
		}
	}
}

// inventor makes up cards and lines, from few enough names that they often meet.
type inventor struct{ *rand.Rand }

func (in inventor) one(choices ...string) string { return choices[in.IntN(len(choices))] }

func (in inventor) effects(creature bool) string {
	choices := []string{
		"damage 2 target", "damage 1 opponent", "life 1 me", "draw 2 me", "mana 2 me", "destroy target", "tumble target",
		"rise target", "boost 1/2 target", "boost 0/-2 target battle",
	}
	if creature {
		choices = append(choices, "damage 1 self", "destroy self", "rise self", "boost 1/1 self battle")
	}
	return `"` + in.one(choices...) + in.one("", "; "+in.one(choices...)) + `"`
}

func (in inventor) cards() []string {
	var lines []string
	for _, name := range []string{"A", "B", "C"} {
		line := fmt.Sprintf("card %s creature size=1 power=2 toughness=%d %s", name, 1+in.IntN(3), in.one("", "quick", "pierce"))
		for _, key := range strings.Fields("on-play on-keep on-end on-attack on-defend on-fight on-fight-end on-destroyed") {
			if in.IntN(4) == 0 {
				line += " " + key + "=" + in.effects(true)
			}
		}
		lines = append(lines, line+in.one("", "", ` in-battle="boost 1/1 self"`, ` in-battle="boost 0/-1 self"`, " use-tumble use="+in.effects(true)))
	}
	return append(lines,
		"card D alter size=1 use-quick use-mana=1 use="+in.effects(false)+" on-end="+in.effects(false)+" on-destroyed="+in.effects(false),
		"card E spell size=1 quick on-play="+in.effects(false),
		"option life=60 hand=8 strike-back="+in.one("yes", "no")+" guard="+in.one("row", "player"),
		"set Aki gates red", "set Ben gates red")
}

func (in inventor) line() string {
	player := func() string { return in.one("Aki", "Ben") }
	card := func() string { return in.one("A", "B", "C", "A", "B", "D") + in.one("", "", "", ".2") }
	target := func() string { return in.one(player(), card(), player()+"/"+card()) }
	creatures := in.one("A", "B A", "A C A", "C B", "none")
	if in.IntN(6) == 0 {
		return "set " + in.one("turn "+player(), player()+" "+in.one(
			"front "+creatures, "back "+creatures, "front += "+creatures, "front -= "+card(), "alters D", "alters none",
			"tumbled "+card(), "damage "+card()+" 2", "boost "+card()+" 0/-1", "hand 8", "hand 7", "mana 5", "graveyard -= E"))
	}
	return in.one("", "", "", "", "now ") + in.one("", player()+": ") + in.one(
		"play "+in.one("A", "B", "C", "D", "E")+in.one("", " on "+target()), "use "+card()+in.one("", " on "+target()), "move "+card(),
		"attack "+card(), "attack "+card()+" "+target(), "target "+target(), "on "+target(), "on "+target(), "order "+card()+" "+card(),
		"pass", "pass", "ok", "end", "phase battle", "phase end", "discard E"+in.one("", " x2", " x3"))
}

// The shared property tests play the starter cards well. This plays any cards badly, with positions
// set in the middle of anything.
func TestAnyLinesWithAnyCardsLeaveAGameThatCanGoOnAndBeReplayed(t *testing.T) {
	accepted := 0
	for seed := range uint64(100) {
		in := inventor{rand.New(rand.NewPCG(seed, 0))}
		setup := in.cards()
		m, replay := matchAfter(t, setup...), matchAfter(t, setup...)
		m.Record = func(lines []string) error { accept(t, replay, lines...); return nil }
		typed := setup
		for len(typed) < 300 && !m.Position().Over() {
			line := in.line()
			v := m.Do(line)
			said := text.Sentences(v.Summary(), v.After.Pending()).In(text.Japanese)
			if typed = append(typed, line); !v.Applied {
				continue
			}
			accepted++
			if said == "" || stateOf(t, m) != stateOf(t, replay) || !canGoOn(m) {
				t.Fatalf("seed %d:\n%s\n%s", seed, strings.Join(typed, "\n"), m.Position().Picture().In(text.English))
			}
		}
	}
	if accepted < 5000 {
		t.Errorf("only %d lines were accepted", accepted)
	}
}

func canGoOn(m *engine.Match) bool {
	if m.Position().Over() || m.Try("pass").Kind == engine.Legal {
		return true
	}
	lines, patterns := m.Moves()
	return len(lines) > 0 || slices.ContainsFunc(patterns, func(p text.Text) bool { return strings.HasPrefix(p.In(text.English), "discard") })
}
