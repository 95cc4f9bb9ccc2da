package session

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
)

func opened(t *testing.T, config Config) *Session {
	t.Helper()
	s, _, err := Open(config)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func do(t *testing.T, s *Session, lines ...string) (last Answer) {
	t.Helper()
	for _, line := range lines {
		var err error
		if last, err = s.Do(line); err != nil {
			t.Error(err)
		}
	}
	return last
}

func closed(t *testing.T, s *Session) {
	t.Helper()
	if err := s.Close(); err != nil {
		t.Fatal(err)
	}
}

func TestTwoGoroutinesShareASessionBehindALock(t *testing.T) {
	const rounds = 15
	config := Config{Setup: Setup{Game: "gates", Players: []string{"Aki,Ben"}}, Log: filepath.Join(t.TempDir(), "game.log")}
	s := opened(t, config)
	var lock sync.Mutex
	var players sync.WaitGroup
	for _, name := range []string{"Aki", "Ben"} {
		players.Go(func() {
			for range rounds {
				for _, line := range []string{"set " + name + " life += 1", "moves", "why", "state"} {
					lock.Lock()
					answer := do(t, s, line)
					said := answer.Summary().In(text.Japanese)
					lock.Unlock()
					if answer.Refused() || answer.Applied != strings.HasPrefix(line, "set") {
						t.Errorf("%s: %s", line, said)
					}
				}
			}
		})
	}
	players.Wait()
	closed(t, s)

	s = opened(t, config)
	defer closed(t, s)
	if state, err := s.Position().State(); err != nil || strings.Count(string(state), `"life":35`) != 2 {
		t.Errorf("the log reopens to %s (%v)", state, err)
	}
}

func TestASessionNeedsNoFrontEnd(t *testing.T) {
	imported, err := exec.Command("go", "list", "-deps", ".").Output()
	if err != nil {
		t.Fatal(err)
	}
	for path := range strings.FieldsSeq(string(imported)) {
		if slices.Contains([]string{"terminal", "announce", "term", "liner", "color"}, filepath.Base(path)) {
			t.Errorf("it imports %s", path)
		}
	}
}

func TestQuestionsAreAnsweredAsData(t *testing.T) {
	s := opened(t, Config{Setup: Setup{Game: "masters", Options: []string{"draw=must"}}})
	defer closed(t, s)
	if why := do(t, s, "why"); len(why.Matches) > 0 || why.Message == nil {
		t.Errorf("a flag counts as the last verdict: %+v", why.Matches)
	}
	unsaved := "scenario " + engine.Quote(filepath.Join(t.TempDir(), "absent", "a.feature"))
	if why := do(t, s, "summon KS", "state", unsaved, "why"); len(why.Matches) == 0 || why.Matches[0].ID != "masters.summon.cost" {
		t.Errorf("why gives %+v", why.Matches)
	}
	if rule := do(t, s, "rule masters.draw.optional"); len(rule.Matches) == 0 || !slices.Equal(rule.Matches[0].Values, []string{"draw=must"}) {
		t.Errorf("rule gives %+v", rule.Matches)
	}
	if moves := do(t, s, "moves"); len(moves.Moves) == 0 || len(moves.Patterns) == 0 {
		t.Errorf("moves gives %v and %v", moves.Moves, moves.Patterns)
	}
	if do(t, s, "try quit").Quit || !do(t, s, "quit").Quit {
		t.Error("only quit itself should quit")
	}
}

func TestAQuestionInALogDoesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("game.log", []byte("game masters\nscenario a.feature\nquit\nend\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	s := opened(t, Config{Log: "game.log"})
	defer closed(t, s)
	if _, err := os.Stat("a.feature"); err == nil || s.Position().Turn() != 2 {
		t.Errorf("turn %d, and a.feature: %v", s.Position().Turn(), err)
	}
}

func TestAnAutosaveIsKeptOnlyPastThePlayersAndOptions(t *testing.T) {
	for line, kept := range map[string]bool{"option life=5": false, "play Nothing": false, "try end": false, "cards starter": true, "end": true} {
		home := t.TempDir()
		t.Setenv("XDG_STATE_HOME", home)
		s := opened(t, Config{Autosave: true})
		do(t, s, "game gates", "players Aki Ben", line)
		closed(t, s)
		if left, _ := filepath.Glob(filepath.Join(home, "referee", "*")); (len(left) == 1) != kept || strings.Join(left, "") != s.SavedAs() {
			t.Errorf("after %q it left %v, and names %q", line, left, s.SavedAs())
		}
	}
}
