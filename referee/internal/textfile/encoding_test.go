package textfile

import (
	"bytes"
	"strings"
	"testing"

	"example.com/tabletop/engine/text"
)

// readNoting reads raw as cards.csv, and returns its text and the notices in both languages.
func readNoting(t *testing.T, named string, raw []byte) (content string, notices []string) {
	t.Helper()
	files := Reader{Notify: func(notice text.Text) {
		notices = append(notices, notice.In(text.English), notice.In(text.Japanese))
	}}
	var err error
	if named != "" {
		if files.Encoding, err = FindEncoding(named); err != nil {
			t.Fatal(err)
		}
	}
	if content, err = files.ReadAll("cards.csv", bytes.NewReader(raw)); err != nil {
		t.Fatalf("%s: %v", named, err)
	}
	return content, notices
}

func TestOnlyAGuessAtShiftJISIsTold(t *testing.T) {
	for as := range encodings {
		_, notices := readNoting(t, "", saved(t, as, "name,kind\n狼,creature\n熊,creature\n"))
		if want := map[string]int{"Shift_JIS": 2}[as]; len(notices) != want {
			t.Errorf("%s: told %q", as, notices)
		}
		for _, notice := range notices {
			if !strings.Contains(notice, "cards.csv") || !strings.Contains(notice, "Shift_JIS") || !strings.Contains(notice, "--encoding") {
				t.Errorf("the notice is %q", notice)
			}
		}
	}
}

func TestANamedEncodingIsUsedForWhatIsNotUTF8OrMarked(t *testing.T) {
	for name, want := range map[string]string{
		"windows-1252": "name\nÉpée\n", "Latin1": "René\n", "Shift_JIS": "名前\n狼\n", "euc-jp": "名前\n狼\n", "iso-2022-jp": "name\n狼\n",
		"utf-16le": "魔法使用禁止区域\n", "UTF-16BE": "name\nÉpée\n", "koi8-r": "Волк\n", "utf8": "狼\n",
	} {
		e, err := FindEncoding(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, raw := range [][]byte{encode(e, want), saved(t, "UTF-8", want), saved(t, "UTF-8 BOM", want), saved(t, "UTF-16BE BOM", want)} {
			if got, notices := readNoting(t, name, raw); got != want || notices != nil {
				t.Errorf("%s, %q: read %q, and told %q", name, raw, got, notices)
			}
		}
	}
}

func TestAFileThatIsNotInTheNamedEncodingIsRefused(t *testing.T) {
	for _, name := range []string{"utf-8", "euc-jp"} {
		e, _ := FindEncoding(name)
		_, err := Reader{Encoding: e}.ReadAll("cards.csv", bytes.NewReader(saved(t, "Shift_JIS", "name\nオオカミ\n")))
		if err == nil || !strings.Contains(err.Error(), "cards.csv:2: The line is damaged, or is not in the encoding that --encoding names.") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestTheNoticeShowsAWordAsItWasRead(t *testing.T) {
	for content, want := range map[string]string{
		"name,kind\nJ\xe4ger,creature\n": "“J臠er”",
		"name\n\x89\xce\x97\xb3 2\n":     "“火竜”",
		"name\n\xc9lan\nCaf\xe9\n":       "", // refused at its last line, and nothing more is said
	} {
		got := ""
		_, err := Reader{Notify: func(n text.Text) { got = n.In(text.English) }}.ReadAll("f", strings.NewReader(content))
		if !strings.Contains(got, want) || (got == "") != (want == "") || (err != nil) != (want == "") {
			t.Errorf("%q: notice %q, error %v", content, got, err)
		}
	}
}

func TestAnUnknownEncodingIsRefusedByName(t *testing.T) {
	for _, name := range []string{"klingon", "", "iso-2022-kr"} {
		if _, err := FindEncoding(name); err == nil || !strings.Contains(err.Error(), "“"+name+"”") {
			t.Errorf("%q: %v", name, err)
		}
	}
}
