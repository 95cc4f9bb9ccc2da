package gamelog

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/textfile"
)

const extension = ".log"

// Autosave opens a new log in the user's state directory, ready for Append.
func Autosave(now time.Time) (*Log, error) {
	folder, err := savedGames()
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, fault(cannotSave, folder, textfile.Cause(err))
	}
	stem := filepath.Join(folder, now.Format("2006-01-02-150405"))
	path := stem + extension
	for n := 2; ; n++ {
		log, err := open(path, os.O_CREATE|os.O_EXCL, textfile.Reader{})
		if err == nil {
			log.readAll, log.writable = true, true
			return log, nil
		}
		if !errors.Is(err, fs.ErrExist) {
			return nil, fault(cannotSave, path, textfile.Cause(err))
		}
		path = fmt.Sprintf("%s_%d%s", stem, n, extension)
	}
}

// Saved is a log that was saved automatically.
type Saved struct {
	Path   string
	Played time.Time
}

// AllSaved lists them, the one played last first, and says which folder they are in.
func AllSaved() (all []Saved, folder string, err error) {
	if folder, err = savedGames(); err != nil {
		return nil, "", err
	}
	entries, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, "", fault(cannotOpen, folder, textfile.Cause(err))
	}
	// Entries come sorted by name, which is by start time, so the later game wins a tie.
	for _, entry := range slices.Backward(entries) {
		if info, err := entry.Info(); err == nil && info.Mode().IsRegular() && info.Size() > 0 && filepath.Ext(entry.Name()) == extension {
			all = append(all, Saved{filepath.Join(folder, entry.Name()), info.ModTime()})
		}
	}
	slices.SortStableFunc(all, func(a, b Saved) int { return b.Played.Compare(a.Played) })
	return all, folder, nil
}

// InUse reports whether a referee has the log open.
func (s Saved) InUse() bool {
	log, err := open(s.Path, 0, textfile.Reader{})
	if err == nil {
		_ = log.Close() // nothing was written
	}
	return errors.Is(err, errInUse)
}

func savedGames() (string, error) {
	state := stateDirectory(runtime.GOOS, os.Getenv)
	if state == "" {
		return "", text.Error{Text: noStateDirectory}
	}
	return filepath.Join(state, "referee"), nil
}

func stateDirectory(system string, env func(string) string) string {
	if state := env("XDG_STATE_HOME"); filepath.IsAbs(state) {
		return state
	}
	switch home := env("HOME"); {
	case system == "windows":
		return env("LOCALAPPDATA")
	case home == "":
		return ""
	case system == "darwin":
		return filepath.Join(home, "Library", "Application Support")
	default:
		return filepath.Join(home, ".local", "state")
	}
}
