package textfile

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"example.com/tabletop/engine/text"
)

func write(t *testing.T, raw []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "cards.csv")
	if err := os.WriteFile(path, raw, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestReadGivesUTF8AndLineFeeds(t *testing.T) {
	for as := range encodings {
		got, err := (Reader{}).Read(write(t, saved(t, as, "name,kind\r\n狼,creature\r\r熊,creature")))
		if want := "name,kind\n狼,creature\n\n熊,creature"; got != want || err != nil {
			t.Errorf("%s: read %q, %v", as, got, err)
		}
	}
}

func TestReadNamesTheCause(t *testing.T) {
	huge := write(t, nil)
	if err := os.Truncate(huge, maxFileMiB<<20+1); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ path, english, japanese string }{
		{filepath.Join(t.TempDir(), "absent"), "no such file", "ありません"},
		{t.TempDir(), "folder", "フォルダー"},
		{huge, "32 MiB", "32 MiB"},
		{write(t, []byte("PK\x03\x04\x14\x00")), "Save the sheet as CSV", "CSV で保存"},
		{write(t, []byte(`{\rtf1\ansi`)), "plain text", "プレーンテキスト"},
		{write(t, []byte("\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR")), "binary", "バイナリ"},
		{write(t, []byte("name\nCaf\xe9\n")), "cards.csv:2: The line is damaged", "文字コード"},
		{write(t, []byte("\n\n"+strings.Repeat("a", MaxLine+1))), "cards.csv:3: The line is too long", "64 KiB"},
	} {
		_, err := (Reader{}).Read(c.path)
		if err == nil {
			t.Fatalf("%s was read", c.english)
		}
		if said := err.Error(); !strings.Contains(said, c.english) || !strings.Contains(said, c.path) {
			t.Errorf("want %q and the path in %q", c.english, said)
		}
		if said := Cause(err).In(text.Japanese); !strings.Contains(said, c.japanese) {
			t.Errorf("want %q in %q", c.japanese, said)
		}
	}
}

func TestAStreamThatIsOneHugeLineIsNotHeld(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := (Reader{}).ReadAll("-", hugeLine())
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; used > 1<<20 || err == nil || !strings.Contains(err.Error(), "32 MiB") {
		t.Errorf("got %v with %d bytes", err, used)
	}
}

func TestAPathIsReadAsAShellWould(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("its shells quote in other ways")
	}
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Chdir(home)
	for _, name := range []string{"Ben's (1).csv", "a", "'a'"} {
		if err := os.WriteFile(name, []byte(name), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for typed, want := range map[string]string{
		"~/a": "a", "'a'": "'a'", `'Ben'\''s (1).csv'`: "Ben's (1).csv", `~/Ben\'s\ \(1\).csv`: "Ben's (1).csv",
	} {
		if got, err := (Reader{}).Read(typed); got != want || err != nil {
			t.Errorf("%s: read %q, %v", typed, got, err)
		}
	}
}
