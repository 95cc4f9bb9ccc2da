package textfile

import (
	"bytes"
	"errors"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	xencoding "golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"example.com/tabletop/engine/text"
)

var encodings = map[string]xencoding.Encoding{
	"UTF-8":        unicode.UTF8,
	"UTF-8 BOM":    unicode.UTF8BOM,
	"UTF-16LE":     unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	"UTF-16BE":     unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	"UTF-16LE BOM": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	"UTF-16BE BOM": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	"Shift_JIS":    japanese.ShiftJIS,
}

func saved(t testing.TB, as, content string) []byte {
	t.Helper()
	raw, err := encodings[as].NewEncoder().Bytes([]byte(content))
	if err != nil {
		t.Fatal(err)
	}
	return raw
}

func linesOf(source io.Reader) *Lines { return Reader{}.Lines("f", source) }

const (
	tooLong = "(too long)"
	damaged = "(damaged)"
)

func readAll(t testing.TB, lines *Lines) []string {
	t.Helper()
	var got []string
	for {
		line, err := lines.Next()
		switch {
		case errors.Is(err, io.EOF):
			return got
		case errors.Is(err, ErrTooLong):
			line = tooLong
		case errors.Is(err, ErrEncoding):
			line = damaged
		case err != nil:
			t.Fatal(err)
		}
		got = append(got, line)
		if lines.Number() != len(got) {
			t.Fatalf("line %d is numbered %d", len(got), lines.Number())
		}
	}
}

func TestEveryEncodingAndLineEndReadsTheSame(t *testing.T) {
	games := [][]string{
		{"game masters", "", "players あき ベン", "召喚ハートの７", "# 表ソ能 上が「」ﾃｽﾄ", "end"},
		{"召喚ハートの七", "ターンエンド"},
		{"", "ok"},
		{"players 凜子 Ben", "凜子: 召喚 7H", "ok"}, // in Shift_JIS the first line is also valid UTF-8
		{"カード名,種類", "上級竜,クリーチャー"},
		{"カード名,種類", "ポチ,クリーチャー"},
		{"name,kind", "ﾘｻﾞｰﾄﾞ,creature"},
	}
	for as := range encodings {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			for _, want := range games {
				for _, last := range []string{end, ""} {
					raw := saved(t, as, strings.Join(want, end)+last)
					if got := readAll(t, linesOf(bytes.NewReader(raw))); !slices.Equal(got, want) {
						t.Errorf("%s, %q: read %q, want %q", as, end, got, want)
					}
				}
			}
			raw := saved(t, as, strings.Join(games[0], end))
			if got := readAll(t, linesOf(iotest.OneByteReader(bytes.NewReader(raw)))); !slices.Equal(got, games[0]) {
				t.Errorf("%s, %q, a byte at a time: read %q", as, end, got)
			}
		}
	}
}

func TestDamageIsReportedAndReadingGoesOn(t *testing.T) {
	for name, c := range map[string]struct {
		raw  string
		want []string
	}{
		"no encoding at all":       {"ok\n\xff\xfd\nend\n", []string{"ok", damaged, "end"}},
		"half a Shift_JIS letter":  {"\x82\xa0\n\x82\nend\n", []string{"あ", damaged, "end"}},
		"a cut UTF-8 letter":       {"players あき \xe3\x83\nend\n", []string{damaged, "end"}},
		"Shift_JIS amid UTF-8":     {"あき\n\x82\xa0\n", []string{"あき", damaged}},
		"UTF-8 after stray bytes":  {"\x82\xa0\n召喚\n", []string{"あ", "召喚"}},
		"Windows-1252":             {"players Ren\xe9e Bj\xf6rn\n# Caf\xe9\n", []string{damaged, damaged}},
		"accents before damage":    {"José\n\xff\xfd\n", []string{"José", damaged}},
		"accents before a cut end": {"José\n\xe3\x81", []string{"José", damaged}},
		"a lone surrogate":         {"\xff\xfe\x00\xd8\n\x00a\x00", []string{damaged, "a"}},
		"an odd byte of UTF-16":    {"\xff\xfea\x00\n\x00b", []string{"a", damaged}},
		"a stray NUL":              {"state\n\x00\nend\n", []string{"state", "\x00", "end"}},
		"a NUL among zeros":        {"format 1\nok \x000000\n", []string{"format 1", "ok \x000000"}},
		"NULs after a power cut":   {"format 1\ngame masters\n\x00\x00\x00\x00", []string{"format 1", "game masters", "\x00\x00\x00\x00"}},
		"UTF-8 added to Shift_JIS": {"\x82\xa0\nあき\n\x82\xa2\n", []string{"あ", "あき", "い"}},
		"a name as Excel saves it": {"\xfb\xfc\x8b\xb4\n", []string{"髙橋"}},
		"joined files":             {"\uFEFFa\n\uFEFFb\n", []string{"a", "b"}},
		"mixed line ends":          {"a\r\nb\nc\r\rd", []string{"a", "b", "c", "", "d"}},
		"nothing":                  {"", nil},
	} {
		if got := readAll(t, linesOf(strings.NewReader(c.raw))); !slices.Equal(got, c.want) {
			t.Errorf("%s: read %q, want %q", name, got, c.want)
		}
	}
}

func TestTheLimitIsTheSameInEveryEncoding(t *testing.T) {
	longest := strings.Repeat("a", MaxLine-3) + "あ"
	content := "ok\n" + longest + "\n" + longest + "a\n" + strings.Repeat(longest, 9) + "\r\nend\n" + strings.Repeat(longest, 9)
	want := []string{"ok", longest, tooLong, tooLong, "end", tooLong}
	for as := range encodings {
		if got := readAll(t, linesOf(bytes.NewReader(saved(t, as, content)))); !slices.Equal(got, want) {
			t.Errorf("%s: read %.12q", as, got)
		}
	}
}

// onePiece fails the test if it is asked for more than it holds, as a pipe would block.
type onePiece struct {
	t    *testing.T
	rest []byte
}

func (p *onePiece) Read(into []byte) (int, error) {
	if len(p.rest) == 0 {
		p.t.Fatal("the reader waited for more input")
	}
	n := copy(into, p.rest)
	p.rest = p.rest[n:]
	return n, nil
}

func TestAWholeLineIsNeverKeptWaiting(t *testing.T) {
	for as := range encodings {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			lines := linesOf(&onePiece{t, saved(t, as, "ok"+end+"召喚"+end+"half")})
			for _, want := range []string{"ok", "召喚"} {
				if got, err := lines.Next(); got != want || err != nil {
					t.Errorf("%s, %q: read %q, %v", as, end, got, err)
				}
			}
		}
	}
}

func TestTheEndOfALineThatIsTooLongSaysNothingOfTheEncoding(t *testing.T) {
	for shift := range 3 {
		content := strings.Repeat("a", shift) + strings.Repeat("召喚", MaxLine) + "\n召喚\n"
		lines := Reader{Notify: func(text.Text) { t.Error("taken for Shift_JIS") }}.Lines("f", strings.NewReader(content))
		if got := readAll(t, lines); !slices.Equal(got, []string{tooLong, "召喚"}) {
			t.Errorf("read %q", got)
		}
	}
}

func TestAFailedReadDoesNotYieldHalfALine(t *testing.T) {
	lines := linesOf(io.MultiReader(strings.NewReader("ok\nattack 9S"), iotest.ErrReader(io.ErrClosedPipe)))
	if line, err := lines.Next(); line != "ok" || err != nil {
		t.Fatalf("read %q, %v", line, err)
	}
	if line, err := lines.Next(); !errors.Is(err, io.ErrClosedPipe) {
		t.Fatalf("read %q, %v", line, err)
	}
}

// endless repeats its text for ever.
type endless struct {
	text string
	at   int
}

func (e *endless) Read(into []byte) (int, error) {
	n := 0
	for n < len(into) {
		copied := copy(into[n:], e.text[e.at:])
		n, e.at = n+copied, (e.at+copied)%len(e.text)
	}
	return n, nil
}

func hugeLine() io.Reader {
	return io.MultiReader(io.LimitReader(&endless{text: strings.Repeat("x", 4096)}, 50<<20), strings.NewReader("\nend\n"))
}

func TestAHugeLineIsDrainedNotHeld(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	got := readAll(t, linesOf(hugeLine()))
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; used > 1<<20 || !slices.Equal(got, []string{tooLong, "end"}) {
		t.Errorf("read %.12q with %d bytes", got, used)
	}
}

func BenchmarkLineOf50MB(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		readAll(b, linesOf(hugeLine()))
	}
}

func BenchmarkNext(b *testing.B) {
	for name, line := range map[string]string{"English": "Aki: attack 9S 5H\n", "Japanese": "あき: 攻撃 9S 5H\n"} {
		b.Run(name, func(b *testing.B) {
			lines := linesOf(&endless{text: line})
			for b.Loop() {
				if _, err := lines.Next(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func FuzzAnyBytes(f *testing.F) {
	for as := range encodings {
		f.Add(saved(f, as, "game masters\r\nplayers あき ベン\rend\n召喚"))
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		for _, line := range readAll(t, linesOf(bytes.NewReader(raw))) {
			if !utf8.ValidString(line) || strings.ContainsAny(line, "\r\n") {
				t.Errorf("read %q", line)
			}
		}
		if whole, err := (Reader{}).ReadAll("f", bytes.NewReader(raw)); err == nil && (!utf8.ValidString(whole) || strings.ContainsAny(whole, "\r\x00")) {
			t.Errorf("decoded %q", whole)
		}
	})
}

func FuzzTextReadsAsItself(f *testing.F) {
	f.Add("players あき José", "召喚 ♥7 🂡")
	f.Fuzz(func(t *testing.T, first, second string) {
		want := []string{first, second}
		if both := first + second; !utf8.ValidString(first) || !utf8.ValidString(second) || len(both) > MaxLine || strings.ContainsAny(both, "\r\n\x00\uFEFF") {
			t.Skip()
		}
		for _, as := range []string{"UTF-8", "UTF-8 BOM", "UTF-16LE BOM", "UTF-16BE BOM"} {
			if got := readAll(t, linesOf(bytes.NewReader(saved(t, as, first+"\r\n"+second+"\n")))); !slices.Equal(got, want) {
				t.Errorf("%s: read %q, want %q", as, got, want)
			}
		}
	})
}
