package engine_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
)

func TestADeclaredPartGetsItsSetFormsStateKeyAndRow(t *testing.T) {
	m := matchAfter(t, "game harvest", "players Aki Ben", "set turn Ben", "set Aki points 4", "設定 Akiの得点 += 3",
		"set Ben basket plum x2 pear", "set Ben basket += melon", "set Ben basket -= plum")
	want := `{"game":"harvest","turn":2,"phase":"main","waiting":["Ben"],"over":false,"winner":null,"players":[` +
		`{"name":"Aki","hand":2,"points":7,"basket":[]},{"name":"Ben","hand":2,"points":0,"basket":["plum","pear","melon"]}]}`
	if got := stateOf(t, m); got != want {
		t.Errorf("the state is\n%s, not\n%s", got, want)
	}
	want = `        Aki  Ben (turn)
hand    2    2
points  7    0
basket  -    plum pear melon`
	if got := m.Position().Picture().In(text.English); got != want {
		t.Errorf("the picture is\n%s\nnot\n%s", got, want)
	}
	help := m.Do("help set").Detail.In(text.English)
	for _, form := range []string{"set turn N|NAME", "set NAME hand|points N", "set NAME basket CARD…"} {
		if !strings.Contains(help, form) {
			t.Errorf("the help lacks %q:\n%s", form, help)
		}
	}
	for _, line := range []string{"set Aki points -= 8", "set Aki basket -= plum", "set turn 0"} {
		if v := m.Do(line); v.Code != "bad-position" {
			t.Errorf("%q: %s %s", line, v.Kind, v.Code)
		}
	}
}

func TestAPlayerMayHaveTheNameOfAPart(t *testing.T) {
	m := matchAfter(t, "game harvest", "players Turn Hand", "set Turn hand 5", "set turn Hand", "set Turn/points 3", "set Hand hand 1")
	want := `"waiting":["Hand"],"over":false,"winner":null,"players":[{"name":"Turn","hand":5,"points":3,"basket":[]},{"name":"Hand","hand":1,`
	if got := stateOf(t, m); !strings.Contains(got, want) {
		t.Error(got)
	}
}

func TestAGameWithNoOptionsCanBeResumed(t *testing.T) {
	var log []string
	m := engine.NewMatch(allGames)
	m.Record = func(lines []string) error { log = append(log, lines...); return nil }
	accept(t, m, "game harvest", "store pear")
	if want := []string{"game harvest", "players P1 P2", "P1: store pear"}; !slices.Equal(log, want) {
		t.Fatalf("the log is %q", log)
	}
	if resumed := matchAfter(t, log...); stateOf(t, resumed) != stateOf(t, m) {
		t.Errorf("it resumes as %s", stateOf(t, resumed))
	}
	if v := matchAfter(t, "game harvest").Do("option draw=must"); v.Code != "bad-option" {
		t.Errorf("an option is %s %s", v.Kind, v.Code)
	}
}
