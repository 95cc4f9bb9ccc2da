package gamelog

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/textfile"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Fatalf("got %v, want an error with %q", err, part)
	}
}

func logFile(t testing.TB, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "game.log")
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func wantContent(t *testing.T, path, want string) {
	t.Helper()
	got, err := os.ReadFile(path)
	if string(got) != want || err != nil {
		t.Fatalf("%s holds %.80q (%v), want %.80q", filepath.Base(path), got, err, want)
	}
}

// replay opens a log and reads it to the end, or to its first bad line.
func replay(t testing.TB, path string) (*Log, []string, error) {
	t.Helper()
	log, err := Open(path, textfile.Reader{})
	must(t, err)
	t.Cleanup(func() { _ = log.Close() })
	var lines []string
	for {
		line, err := log.Next()
		if errors.Is(err, io.EOF) {
			return log, lines, nil
		}
		if err != nil {
			return log, lines, err
		}
		lines = append(lines, line)
	}
}

func continued(t testing.TB, path string) (*Log, []string) {
	t.Helper()
	log, lines, err := replay(t, path)
	must(t, err)
	_, err = log.Continue()
	must(t, err)
	return log, lines
}

func TestALogLeavesNothingButItself(t *testing.T) {
	folder := t.TempDir()
	unused, _ := continued(t, filepath.Join(folder, "unused.log"))
	must(t, unused.Close())
	log, _ := continued(t, filepath.Join(folder, "game.log"))
	must(t, log.Append("format 1", "game masters"))
	wantContent(t, log.Path(), "format 1\ngame masters\n")
	must(t, log.Close())
	if entries, _ := os.ReadDir(folder); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestASecondWriterIsRefusedUntilTheFirstLeaves(t *testing.T) {
	first, _ := continued(t, logFile(t, "format 1\n"))
	_, err := Open(first.Path(), textfile.Reader{})
	wantError(t, err, "locked")
	must(t, first.Close())
	if _, lines := continued(t, first.Path()); len(lines) != 1 {
		t.Errorf("read %q", lines)
	}
}

func TestOpenNamesTheCause(t *testing.T) {
	_, err := Open(t.TempDir(), textfile.Reader{})
	wantError(t, err, "folder")
	_, err = Open(filepath.Join(t.TempDir(), "absent", "game.log"), textfile.Reader{})
	wantError(t, err, "no such file or folder")
}

func TestATornLineIsSetAsideOnlyOnContinuing(t *testing.T) {
	for _, torn := range []string{"attack 9S", "players \xe7\x8b", "\x00\x00\x00", strings.Repeat("x", 300_000)} {
		path := logFile(t, "format 1\n"+torn)
		log, lines, err := replay(t, path)
		if !slices.Equal(lines, []string{"format 1"}) || err != nil {
			t.Fatalf("read %.20q, %v", lines, err)
		}
		wantError(t, log.Append("end"), "not been replayed")
		wantContent(t, path, "format 1\n"+torn)

		warning, err := log.Continue()
		must(t, err)
		if said := warning.In(text.English); !strings.Contains(said, "game.log:2:") || !strings.Contains(said, "game.log.torn") {
			t.Errorf("the warning is %q", said)
		}
		must(t, log.Append("players あき"))
		wantContent(t, path, "format 1\nplayers あき\n")
		wantContent(t, path+".torn", torn+"\n")
	}
}

func TestATornLineThatCannotBeKeptStaysInTheLog(t *testing.T) {
	path := logFile(t, "format 1\nattack 9S")
	must(t, os.Mkdir(path+".torn", 0o700))
	log, _, _ := replay(t, path)
	_, err := log.Continue()
	wantError(t, err, "game.log.torn")
	must(t, log.Close())
	wantContent(t, path, "format 1\nattack 9S")
}

func TestADamagedLineStopsTheReplay(t *testing.T) {
	log, _, err := replay(t, logFile(t, "format 1\n\xff\xfd\nend\n"))
	wantError(t, err, "game.log:2:")
	_, err = log.Continue()
	wantError(t, err, "not been replayed")
}

func TestALogSavedAgainContinuesInItsOwnEncoding(t *testing.T) {
	for _, as := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, japanese.ShiftJIS,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			want := []string{"format 1", "players あき ベン", "あき: end", "card 🐺 creature", "ベン: end"}
			saved := func(lines []string, torn string) string {
				raw, err := as.NewEncoder().String(strings.Join(lines, end) + end + torn)
				must(t, err)
				return raw
			}
			log, _ := continued(t, logFile(t, saved(want[:2], "あき: att")))
			must(t, log.Append(want[2]))
			wantContent(t, log.Path(), saved(want[:3], ""))
			must(t, log.Append(want[3:]...))
			must(t, log.Close())
			if _, got := continued(t, log.Path()); !slices.Equal(got, want) {
				t.Errorf("%v, %q: read %q", as, end, got)
			}
		}
	}
}

// failing is a disk on which the chosen operations fail.
type failing struct {
	storage
	write, sync, truncate bool
}

func (f *failing) WriteAt(raw []byte, at int64) (int, error) {
	if !f.write {
		return f.storage.WriteAt(raw, at)
	}
	n, _ := f.storage.WriteAt(raw[:len(raw)-2], at)
	return n, &fs.PathError{Op: "write", Err: syscall.ENOSPC}
}

func (f *failing) Sync() error {
	if f.sync {
		return syscall.ENOSPC
	}
	return f.storage.Sync()
}

func (f *failing) Truncate(size int64) error {
	if f.truncate {
		return syscall.EIO
	}
	return f.storage.Truncate(size)
}

func TestAFailedWriteIsRolledBack(t *testing.T) {
	for _, disk := range []failing{{write: true}, {sync: true}, {write: true, truncate: true}} {
		log, _ := continued(t, logFile(t, "format 1\n"))
		disk.storage, log.file = log.file, &disk
		wantError(t, log.Append("summon 7H", "attack 9S 5H"), "disk is full")
		if !disk.truncate {
			wantContent(t, log.Path(), "format 1\n")
		}
		disk = failing{storage: disk.storage}
		must(t, log.Append("end"))
		wantContent(t, log.Path(), "format 1\nend\n")
	}
}

func TestALineThatWouldNotReadBackIsRefused(t *testing.T) {
	log, _ := continued(t, logFile(t, "format 1\n"))
	for _, line := range []string{"players A\nB: concede", "a\rb", "\xff", strings.Repeat("a", 64<<10+1)} {
		wantError(t, log.Append("ok", line), "Cannot save")
	}
	wantContent(t, log.Path(), "format 1\n")
}

func TestALogChangedByAnotherProgramIsNotWrittenOver(t *testing.T) {
	log, _ := continued(t, logFile(t, "format 1\n"))
	must(t, os.WriteFile(log.Path(), []byte("format 1\n# my note\n"), 0o600))
	wantError(t, log.Append("end"), "Another program")
	wantContent(t, log.Path(), "format 1\n# my note\n")
}

func TestAnEditThatKeepsTheLengthIsNoticed(t *testing.T) {
	for _, remarks := range []int{0, alwaysCompared} {
		before := strings.Repeat("#\n", remarks)
		log, _ := continued(t, logFile(t, before))
		must(t, log.Append("summon 2H"))
		later := time.Now().Add(time.Minute)
		must(t, os.Chtimes(log.Path(), later, later))
		must(t, log.Append("end")) // it was only touched
		must(t, os.WriteFile(log.Path(), []byte(before+"summon 9H\nend\n"), 0o600))
		if remarks > 0 {
			must(t, os.Chtimes(log.Path(), later, later))
		}
		wantError(t, log.Append("end"), "Another program")
	}
}

func TestDiscardSparesAFileThatWasThereBefore(t *testing.T) {
	log, _ := continued(t, logFile(t, "format 1\n"))
	must(t, log.Discard())
	wantContent(t, log.Path(), "format 1\n")
}

// Whatever a file holds, continuing it keeps its whole lines and adds the new one after them.
func FuzzContinue(f *testing.F) {
	f.Add("format 1\r\nattack 9S", "end")
	f.Add("format 1\nplayers \x82\xa0\x82\xab\n", "あき: summon ♥7")
	f.Add("\xff\xfef\x001\x00\n\x00o", "ベン: end")
	f.Fuzz(func(t *testing.T, content, added string) {
		log, before, err := replay(t, logFile(t, content))
		if err != nil || len(before) == 0 || before[0] != "format 1" {
			wantContent(t, log.Path(), content)
			return
		}
		_, err = log.Continue()
		must(t, err)
		if added = "ok " + added; log.Append(added) == nil {
			before = append(before, added)
		}
		must(t, log.Close())
		if _, after := continued(t, log.Path()); !slices.Equal(after, before) {
			t.Errorf("read %q, want %q", after, before)
		}
	})
}
