package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gofrs/flock"
)

// saveGames leaves games of masters where they would be saved automatically, the oldest first.
func saveGames(t *testing.T, stateHome string, games ...string) (paths []string) {
	t.Helper()
	folder := filepath.Join(stateHome, "referee")
	if err := os.MkdirAll(folder, 0o700); err != nil {
		t.Fatal(err)
	}
	for i, lines := range games {
		paths = append(paths, filepath.Join(folder, fmt.Sprint(i, ".log")))
		if err := os.WriteFile(paths[i], []byte("format 2\ngame masters\n"+lines+"\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return paths
}

func TestResumePicksTheLatestGameThatCanGoOn(t *testing.T) {
	home := t.TempDir()
	t.Setenv("XDG_STATE_HOME", home)
	if got := invoke("", "saved", "--json"); got.status != exitDone || got.out != "[]\n" {
		t.Errorf("with nothing saved, got %+v", got)
	}
	paths := saveGames(t, home, "players Oldest B\nend", "players Open B\nend", "players Done B\nB: concede",
		"players Unplayed B\nend\nundo", "players Locked B\nend", "summon KS")
	lock := flock.New(paths[4])
	if err := lock.Lock(); err != nil {
		t.Fatal(err)
	}
	defer func() { _ = lock.Close() }()
	listed := invoke("", "saved", "--json")
	if want := `[{},{"locked":true},{"steps":0},{"over":true,"winner":"Done"},{"players":["Open","B"],"turn":2},{"game":"masters"}]`; !holdsJSON([]byte(listed.out), []byte(want)) {
		t.Errorf("got %+v", listed)
	}
	for _, c := range []struct {
		player string
		index  int
	}{{"Open", 1}, {"Oldest", 0}, {"Done", 2}} {
		if state := stateAfter(t, nil, "--resume"); !strings.Contains(state, c.player) {
			t.Errorf("resumed %s, not the game of %s", state, c.player)
		}
		if err := os.Remove(paths[c.index]); err != nil {
			t.Fatal(err)
		}
	}
	if got := invoke("", "play", "--resume"); got.status != exitFailed || !strings.Contains(got.errors, "no saved game") {
		t.Errorf("with nothing to go on with, got %+v", got)
	}
}

func TestTheUsualAnnouncementsAreAThirdShorterThanTheFullOnes(t *testing.T) {
	for _, game := range []string{"masters", "gates", "ochanoma"} {
		saved := filepath.Join(t.TempDir(), "games.txt")
		invoke("", "playtest", game, "--games", "10", "--save", saved)
		var lines []string
		for line := range strings.Lines(contentOf(t, saved)) {
			if strings.HasPrefix(line, "option ") && game != "masters" {
				lines = append(lines, "cards starter\n")
			} else if !strings.HasPrefix(line, "card ") && !strings.HasPrefix(line, "option ") {
				lines = append(lines, line)
			}
		}
		usual, full := invoke(strings.Join(lines, ""), "play").out, invoke(strings.Join(lines, ""), "play", "--verbose").out
		short, long := strings.Count(usual, "\n"), strings.Count(full, "\n")
		if t.Logf("%s: %d lines against %d", game, short, long); short*3 > long*2 || strings.Contains(usual, "\n?") {
			t.Fail()
		}
	}
}
