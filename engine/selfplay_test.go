package engine_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/tabletop/engine"
)

// playedUnder is every line of a few games between two players of a style, whose real cards are audited.
func playedUnder(t *testing.T, style engine.Style, setup string) (lines []string) {
	t.Helper()
	d := &dealt{setup: strings.Split(setup, "\n")}
	d.Match = matchAfter(t, d.setup...)
	for d.seed = range 4 {
		var err error
		if d.self, err = d.Deal(d.seed, []engine.Style{style, style}); err != nil {
			t.Fatal(err)
		}
		d.lines = nil
		d.play(t, 300, func(engine.Verdict) {
			if err := d.self.Audit(); err != nil {
				d.fail(t, "%v", err)
			}
		})
		lines = append(lines, d.lines...)
	}
	return lines
}

const (
	twoAtMasters  = "game masters\n"
	twoAtGates    = "game gates\nplayers Aki Ben\ncards starter\n"
	twoAtOchanoma = "game ochanoma\nplayers Aki Ben\ncards starter\n"
)

func TestBothStylesMakeTheMovesThatClausesBring(t *testing.T) {
	for _, c := range []struct{ setup, want string }{
		{twoAtMasters + "house x when turn-start: draw 1 me; discard 1 opponent", "discard "},
		{twoAtMasters + "house x when summon: return target their card", ": on "},
		{twoAtMasters + "house x when break: shields -2 opponent; shields 1 me", "shield "},
		{twoAtMasters + "option draw=must\nhouse x forbid draw", "summon "},
		{twoAtMasters + "option cost-low=3 cost-mid=3 cost-high=3 shields=0\nhouse x always: discount rights 2", "summon "},
		{twoAtGates + "house x limit front 0", " back"},
		{twoAtGates + "house x forbid gate red", "gate "},
		{twoAtGates + "house x when turn-start: mill 2 me", "discard "},
		{twoAtGates + "house x when gate: may life -1 me", "decline"},
		{twoAtGates + `card Veto spell quick on-play="cancel target"`, "play Veto on "},
		{twoAtGates + `card Horn alter attach ability="always: boost 2/2 host"`, "play Horn on "},
		{twoAtGates + `card Fell spell on-play="destroy target tumbled creature"`, "play Fell on "},
		{twoAtGates + `card Call spell on-play="revive target my creature"`, "play Call on "},
		{twoAtGates + `card Pack spell on-play="token 2 Pup"`, "play Pack"},
		{twoAtOchanoma + `card Herb plant rare=1 use="draw 1 niro me"`, "use Herb"},
		{twoAtOchanoma + "house x when turn-start: steal 1 opponent", "discard "},
		{twoAtOchanoma + "house x when hit: destroy target their card", ": on "},
		{twoAtOchanoma + "house x forbid mine\nhouse y always: discount price 1", "craft "},
	} {
		for _, style := range []engine.Style{engine.Random, engine.Sensible} {
			if !slices.ContainsFunc(playedUnder(t, style, c.setup), func(line string) bool { return strings.Contains(line, c.want) }) {
				t.Errorf("style %d never types %q under\n%s", style, c.want, c.setup)
			}
		}
	}
}

func TestAGameThatCannotBeWonStillGoesFromTurnToTurn(t *testing.T) {
	for _, setup := range []string{twoAtMasters + "house x forbid draw", twoAtGates + "house x forbid draw | forbid play", twoAtOchanoma + "house x forbid trade"} {
		m := matchAfter(t, strings.Split(setup+"\nhouse y forbid attack", "\n")...)
		self, err := m.Deal(1, []engine.Style{engine.Sensible, engine.Random})
		for lines := 0; err == nil && lines < 3000 && m.Position().Turn() < 40; lines++ {
			_, _, err = self.Step()
		}
		if err != nil || m.Position().Over() || m.Position().Turn() < 40 {
			t.Errorf("%s\nstopped in turn %d: %v", setup, m.Position().Turn(), err)
		}
	}
}

func TestAnEndlessChainStopsSelfPlayAtALimit(t *testing.T) {
	m := matchAfter(t, "game masters", "house x when summon: destroy it", "house y when destroyed: revive it")
	self, err := m.Deal(1, []engine.Style{engine.Sensible, engine.Sensible})
	var v engine.Verdict
	for lines := 0; err == nil && lines < 100; lines++ {
		_, v, err = self.Step()
	}
	if err == nil || v.Code != "limit" {
		t.Errorf("got the code %q and the error %v", v.Code, err)
	}
}
