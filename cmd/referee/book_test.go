package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
)

func TestAnOriginalRulebookIsReadHoweverItWasSaved(t *testing.T) {
	source := strings.Repeat("\r\n", 199) + "どのルールにも出てこない、あとがきです。\x1b[2J\r\n"
	const want = "L200  どのルールにも出てこない、あとがきです。\\x1b[2J\n1 of 1 line with text is cited by no rule of masters.\n"
	for name, saved := range map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "marked": unicode.UTF8BOM, "Shift_JIS": japanese.ShiftJIS, "UTF-16": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	} {
		path := filepath.Join(t.TempDir(), "rules.txt")
		encoded, err := saved.NewEncoder().Bytes([]byte(source))
		if err == nil {
			err = os.WriteFile(path, encoded, 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
		if got := invoke("", "book", "masters", "--source", path); got.status != 0 || got.out != want {
			t.Errorf("%s: exit %d\n%s%s", name, got.status, got.out, got.errors)
		}
	}
	const wantJSON = `{"game":"masters","file":"-","lines":1,"uncited":[{"line":200,"text":"どのルールにも出てこない、あとがきです。\u001b[2J"}],"cited_past_end":[]}`
	if got := invoke(source, "book", "masters", "--source", "-", "--json"); strings.TrimSpace(got.out) != wantJSON {
		t.Errorf("got %s%s", got.out, got.errors)
	}
}
