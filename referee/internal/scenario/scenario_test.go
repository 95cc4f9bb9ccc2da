package scenario

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/textfile"
	"example.com/tabletop/steps"
)

// followed is a match with its transcript, as `referee play` joins them.
type followed struct {
	Transcript
	match *engine.Match
	line  Line
}

func newFollowed(t testing.TB) *followed {
	f := &followed{match: engine.NewMatch(games.All())}
	f.match.ReadFile = func(name string) (string, error) { f.line.ReadFile = true; return textfile.Reader{}.Read(name) }
	f.match.Record = func(lines []string) error { f.line.Recorded = lines; return nil }
	t.Cleanup(f.Close)
	return f
}

func (f *followed) play(lines ...string) (last engine.Verdict) {
	for _, line := range lines {
		last = f.match.Do(line)
		f.judged(line, &last)
	}
	return last
}

func (f *followed) judged(typed string, v *engine.Verdict) {
	f.line.Typed = typed
	f.Add(f.line, v)
	f.line = Line{}
}

func (f *followed) saved(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "saved.feature")
	if _, err := f.Save(path, f.match.Position(), text.English); err != nil {
		t.Fatal(err)
	}
	content, err := textfile.Reader{}.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func verify(t *testing.T, content string) *steps.Report {
	t.Helper()
	report, err := steps.Verify(steps.Request{Paths: []string{"saved.feature"}, ReadFile: func(path string) (string, error) {
		if path != "saved.feature" {
			t.Errorf("the scenario needs %s", path)
		}
		return content, nil
	}})
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func mustPass(t *testing.T, content string) {
	t.Helper()
	if report := verify(t, content); !report.Passed() {
		t.Fatalf("%s\n%s", report.In(text.English), content[:min(len(content), 4000)])
	}
}

func TestSavedScenarioPassesUntilItIsChanged(t *testing.T) {
	const start = "game masters;players Aki Ben;set turn 3;"
	const gates = "game gates;players Aki Ben;cards starter;set Aki front Lancer;set Ben front Sentry Ghoul;"
	const ochanoma = "game ochanoma;players Aki Ben Cho;cards starter;Aki: avatar Pioneer;Ben: avatar Ranger;Cho: avatar Pioneer;"
	for _, c := range []struct {
		lines   string
		changes []string // pairs of old and new
	}{
		{start + "summon KS;why;state;scenario", []string{`"summon KS"`, `"summon 9S"`, "masters.summon.cost", "masters.five", "is refused", "is legal"}},
		{start + "summon 9S", []string{`"summon 9S"`, `"summon 9H"`, "is legal", "is refused", `[["9S"]]`, "[]"}},
		{start + "try summon 9S", []string{"summon 9S", "summon 9H"}},
		{start + "try summon KS", []string{"summon KS", "summon 9S"}},
		{start + "sumon 9S", []string{"sumon", "summon", "unknown-word", "limit"}},
		{start + "summon 2S;summon 3S;undo", []string{`"undo"`, `"undo 2"`}},
		{start + "summon 2S;undo;redo", []string{`"redo"`, `"undo"`}},
		{start + "set Aki shields 2", []string{"shields 2", "shields 3"}},
		{start + "召喚ハートの7", []string{"ハートの7", "ハートの6"}},
		{start + "Ben: concede;end", []string{"Ben: concede", "Aki: concede"}},
		{start + "undo;players Cho Dai;summon 9S;summon KS", []string{`"summon KS"`, `"end"`}},
		{start + "summon 9S;game gates", []string{"of gates between", "of masters between"}},
		{"game masters;players Aki Ben", []string{"players Aki Ben", "players Ben Aki"}},
		{"game masters;option draw=must;end;skip", []string{"draw=must", "draw=may"}},
		{"game gates;players Aki Ben;set Aki front Bear=2/4", []string{"Bear=2/4", "Bear=3/4"}},
		{"game gates;cards starter;cards missing.csv", []string{`the line "card`, `the line "crad`}},
		{gates + "attack Lancer Ghoul", []string{`Lancer Ghoul"`, `Lancer Sentry"`, `Lancer Ghoul"`, `Lancer Ben"`, "is legal", "is refused"}},
		{gates + "try attack Lancer Ghoul", []string{`Lancer Ghoul"`, `Lancer Sentry"`}},
		{gates + "attack Lancer Ghoul;ok", []string{`"ok"`, `"pass"`}},
		{gates + "play Titan", []string{"play Titan", "gate red", "gates.play.gates", "gates.gate"}},
		{gates + "gate red;try now Ben: play Spark on Lancer", []string{"Ben: play", "Aki: play"}},
		{gates + "try set Aki back Bear=2/4", []string{"Bear=2/4", "Bear=2/5"}},
		{gates + "play Titna", []string{"Titna", "Titan"}},
		{gates + "gate red;gate blue;undo", []string{`"undo"`, `"undo 2"`}},
		{gates + "set Ben life 2;attack Lancer Ben;ok", []string{"life 2\n", "life 9\n", `"winner": "Aki"`, `"winner": "Ben"`}},
		{ochanoma + "all: end;attack Ben niro Ember", []string{`niro Ember"`, `niro Moss"`, `"attack Ben`, `"attack Cho`, "is legal", "is refused"}},
		{ochanoma + "all: end;try attack Ben niro Ember", []string{`niro Ember"`, `niro Moss"`}},
		{ochanoma + "all: end;attack Ben;ok", []string{`"ok"`, `"defend"`}},
		{ochanoma + "Aki: gather mineral with Plain", []string{`with Plain"`, `with Ember"`, "ochanoma.gather.cost", "ochanoma.sell"}},
		{ochanoma + "try Aki: gather mineral with Plain", []string{`with Plain"`, `with Ember"`}},
		{ochanoma + "Aki: sell Gme", []string{"sell Gme", "sell Coin"}},
		{ochanoma + "Aki: end;Ben: end;undo", []string{`"undo"`, `"undo 2"`}},
		{ochanoma + "set Ben damage 20", []string{"damage 20", "damage 19"}},
		{"game ochanoma;players A B C;cards starter;C: concede", []string{"C: concede", "B: concede"}},
	} {
		t.Run(c.lines, func(t *testing.T) {
			f := newFollowed(t)
			f.play(strings.Split(c.lines, ";")...)
			content := f.saved(t)
			mustPass(t, content)
			if again := f.saved(t); again != content {
				t.Errorf("saving changed the transcript:\n%s", again)
			}
			for i := 0; i < len(c.changes); i += 2 {
				if verify(t, strings.Replace(content, c.changes[i], c.changes[i+1], 1)).Passed() {
					t.Errorf("still passes with %s for %s:\n%s", c.changes[i+1], c.changes[i], content)
				}
			}
		})
	}
}

func TestNamesNeverBreakTheFile(t *testing.T) {
	for _, name := range []string{
		`"""`, `a"""""b`, `\"\"\"`, "```", "# x", "a|b", "<name>", `C:\new\`, "\x1b[2J", "a\nThen b", "a\r\x00", "a\u2028\u202e\u0085b",
		"and", "none", "the", "A, and B", "Ａｋｉ", "a  b", "\u3000a", "“a”", "「a」", "O’Neil", "@tag", "Scenario:", "アキ", "🂡", "Zoe\u0308", "\uFA19",
	} {
		quoted := engine.Quote(name)
		for _, last := range []string{quoted + ": concede", "frobnicate " + name + "\xff\t."} {
			f := newFollowed(t)
			for _, line := range []string{"game gates", "players " + quoted + " Ben", "card " + engine.Quote(name+"!") + " creature size=1 power=1 toughness=1", "set Ben front " + engine.Quote(name+"!"), quoted + ": end"} {
				if v := f.play(line); v.Refused() {
					t.Fatalf("%s: %s", line, v.Summary().In(text.English))
				}
			}
			f.play(last)
			content := f.saved(t)
			mustPass(t, content)
			if strings.ContainsAny(content, "\x1b\u202e\u2028\u0085") || strings.Count(content, "\n    When ") != 1 {
				t.Errorf("%q gives:\n%s", name, content)
			}
		}
	}
}

// Self-play reaches the moves and the spellings that a list of cases would miss.
func TestAnyMomentOfAnyGameCanBeSaved(t *testing.T) {
	for _, game := range games.All() {
		f := newFollowed(t)
		f.play("game "+game.Name(), "cards starter")
		deal, err := f.match.Deal(1, make([]engine.Style, len(f.match.Position().Players())))
		if err != nil {
			t.Fatal(err)
		}
		for i := 0; i < 120 && !f.match.Position().Over(); i++ {
			line, v, err := deal.Step()
			if err != nil {
				t.Fatal(err)
			}
			if f.judged(line, &v); i%12 == 0 || v.After.Over() {
				mustPass(t, f.saved(t))
			}
		}
	}
}

func TestLongGameStaysOutOfMemoryAndLeavesNothing(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("TMPDIR", folder)
	f := newFollowed(t)
	long := strings.Repeat("n", 200)
	f.play("game masters", "players "+long+" Ben")
	for range 6000 {
		f.play(long+": concede", "undo")
	}
	f.play("summon 9S")
	if f.earlier.spilled == 0 || len(f.earlier.held) >= mostInMemory {
		t.Errorf("%d bytes are held and %d spilled", len(f.earlier.held), f.earlier.spilled)
	}
	content := f.saved(t)
	mustPass(t, content)
	if count := strings.Count(content, "undo\n"); count != 6000 {
		t.Errorf("%d of the undos were saved", count)
	}
	f.Close()
	if left, err := os.ReadDir(folder); err != nil || len(left) > 0 {
		t.Errorf("left behind: %v %v", left, err)
	}
}

func TestSaveLosesNothing(t *testing.T) {
	folder, f := t.TempDir(), newFollowed(t)
	f.play("game masters")
	old := filepath.Join(folder, "old.feature")
	if err := os.WriteFile(old, []byte("mine"), 0o644); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{old, folder, filepath.Join(folder, "no", "such.feature")} {
		if _, err := f.Save(path, f.match.Position(), text.English); err == nil || !strings.Contains(err.Error(), path) {
			t.Errorf("%s: %v", path, err)
		}
	}
	f.play(strings.Repeat("x", longestLine))
	if _, err := f.Save(filepath.Join(folder, "long.feature"), f.match.Position(), text.English); err == nil {
		t.Error("saved a line that verify cannot read")
	}
	left, _ := os.ReadDir(folder)
	if content, _ := os.ReadFile(old); string(content) != "mine" || len(left) != 1 {
		t.Errorf("the old file holds %q, beside %v", content, left)
	}
}

func TestANameThatAFolderWouldHideIsPointedOut(t *testing.T) {
	folder, f := t.TempDir(), newFollowed(t)
	f.play("game masters")
	for name, want := range map[string]bool{"king": true, "king.feature": false} {
		said, err := f.Save(filepath.Join(folder, name), f.match.Position(), text.English)
		if err != nil || strings.Contains(said.In(text.English), "must end in .feature") != want {
			t.Errorf("%s: %v, %v", name, said, err)
		}
	}
}

// These files were written by `scenario`. They are never edited: every release must pass them.
func TestScenariosSavedEarlierStillPass(t *testing.T) {
	for _, game := range games.All() {
		report, err := steps.Verify(steps.Request{Paths: []string{"testdata"}, Game: game.Name(), ReadFile: textfile.Reader{}.Read})
		if err != nil {
			t.Fatal(err)
		}
		if !report.Passed() {
			t.Error(report.In(text.English))
		}
	}
}

func BenchmarkTranscript(b *testing.B) {
	var t Transcript
	defer t.Close()
	lines, v := []string{"Aki: attack 9S 5H"}, engine.Verdict{Kind: engine.Legal, Applied: true}
	for b.Loop() {
		t.Add(Line{Typed: lines[0], Recorded: lines}, &v)
	}
}

func TestAScenarioOfABareAllowHasItsRefusal(t *testing.T) {
	for _, refused := range []string{"summon KS", "attack 5H"} {
		f := newFollowed(t)
		f.play("game masters", refused, "allow")
		mustPass(t, f.saved(t))
	}
}
