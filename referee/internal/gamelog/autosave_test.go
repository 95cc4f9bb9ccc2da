package gamelog

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestResumeFindsTheGamePlayedLast(t *testing.T) {
	t.Setenv("XDG_STATE_HOME", t.TempDir())
	_, err := Latest()
	wantError(t, err, "no saved game")

	now := time.Now()
	start := func() *Log {
		log, err := Autosave(now)
		must(t, err)
		must(t, log.Append("format 1"))
		return log
	}
	wantLatest := func(log *Log) {
		t.Helper()
		if got, err := Latest(); got != log.Path() || err != nil {
			t.Errorf("the latest is %q (%v), want %q", got, err, log.Path())
		}
	}
	first, second, abandoned := start(), start(), start()
	must(t, first.Close())
	must(t, second.Close())
	must(t, abandoned.Discard())
	wantLatest(second)
	must(t, os.Chtimes(first.Path(), now, now.Add(time.Hour)))
	wantLatest(first)
}

func TestEachSystemHasItsStateDirectory(t *testing.T) {
	chosen := t.TempDir()
	for _, c := range []struct{ system, xdg, home, want string }{
		{"linux", "", "home", filepath.Join("home", ".local", "state")},
		{"linux", "relative", "home", filepath.Join("home", ".local", "state")},
		{"linux", chosen, "home", chosen},
		{"linux", "", "", ""},
		{"darwin", "", "home", filepath.Join("home", "Library", "Application Support")},
		{"windows", "", "", "local"},
	} {
		env := map[string]string{"XDG_STATE_HOME": c.xdg, "HOME": c.home, "LOCALAPPDATA": "local"}
		if got := stateDirectory(c.system, func(name string) string { return env[name] }); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
