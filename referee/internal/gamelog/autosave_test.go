package gamelog

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestTheGamePlayedLastIsListedFirst(t *testing.T) {
	t.Setenv("XDG_STATE_HOME", t.TempDir())
	if all, _, err := AllSaved(); all != nil || err != nil {
		t.Errorf("an empty folder gave %v, %v", all, err)
	}

	now := time.Now()
	start := func() *Log {
		log, err := Autosave(now)
		must(t, err)
		must(t, log.Append("format 1"))
		return log
	}
	wantLatest := func(log *Log) {
		t.Helper()
		if got, _, err := AllSaved(); err != nil || len(got) != 2 || got[0].Path != log.Path() {
			t.Errorf("the logs are %v (%v), want %q first", got, err, log.Path())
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
