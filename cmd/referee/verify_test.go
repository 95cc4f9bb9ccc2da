package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
)

const japaneseFeature = "機能：投了\r\n　シナリオ：アキが投了する\r\n　　前提 a game of masters between アキ and ベン\r\n" +
	"　　もし the line \"アキが投了\" is typed\r\n　　ならば ベン has won\r\n"

func writeFeature(t *testing.T, name, content string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestVerifyReadsAnyEncoding(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, e := range []encoding.Encoding{unicode.UTF8BOM, japanese.ShiftJIS, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)} {
		encoded, err := e.NewEncoder().String(japaneseFeature)
		if err != nil {
			t.Fatal(err)
		}
		writeFeature(t, "a.feature", encoded)
		if got := invoke("", "verify", "a.feature", "--lang", "ja"); got.status != exitDone || !strings.Contains(got.out, "1件のシナリオに合格") {
			t.Errorf("%v: %+v", e, got)
		}
	}
}

func TestVerifyPointsFromANameToItsFlag(t *testing.T) {
	for name, want := range map[string]string{"masters": "--game masters", "masters.five": "--rule masters.five", "masters.feature": "Cannot read"} {
		if got := invoke("", "verify", name); got.status != exitFailed || !strings.Contains(got.errors, want) {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestVerifyExitStatus(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFeature(t, "good.feature", japaneseFeature)
	writeFeature(t, "bad.feature", strings.Replace(japaneseFeature, "ベン has", "アキ has", 1))
	for args, want := range map[string]int{
		"good.feature":                     exitDone,
		"--rule masters.five":              exitDone,
		"--steps --game gates":             exitDone,
		"bad.feature":                      exitNegative,
		". --junit out/report.xml":         exitNegative,
		"--rule masters.nothing":           exitNegative,
		"good.feature --game gates":        exitNegative,
		"good.feature missing.feature":     exitFailed,
		"masters":                          exitFailed,
		"--game chess":                     exitFailed,
		"--rule=":                          exitFailed,
		"--steps good.feature":             exitFailed,
		"--junit good.feature bad.feature": exitFailed,
	} {
		for _, format := range []string{"--lang=en", "--json"} {
			got := invoke("", append([]string{"verify", format}, strings.Fields(args)...)...)
			if got.status != want || (got.out == "") != (want == exitFailed) || (got.errors != "") != (want == exitFailed) {
				t.Errorf("verify %s %s: want status %d, got %+v", format, args, want, got)
			}
			if format == "--json" && got.out != "" && !json.Valid([]byte(got.out)) {
				t.Errorf("verify %s: not JSON: %s", args, got.out)
			}
		}
	}
	if report, err := os.ReadFile(filepath.Join("out", "report.xml")); err != nil || !strings.Contains(string(report), `tests="2" failures="1"`) {
		t.Errorf("JUnit report: %v\n%s", err, report)
	}
}

func TestJUnitReplacesOnlyAReport(t *testing.T) {
	for content, want := range map[string]int{
		"": exitDone, `<?xml version="1.0"?>` + "\n<testsuites/>": exitDone,
		"format 2\ngame masters\n": exitFailed, "<project/>": exitFailed, "see <testsuites>": exitFailed,
	} {
		path := scratchFile(t, "report.xml", content)
		if got := invoke("", "verify", "--rule", "masters.five", "--junit", path); got.status != want || (contentOf(t, path) == content) != (want == exitFailed) {
			t.Errorf("%q: %+v", content, got)
		}
	}
}

func TestJUnitCanBeStandardOutput(t *testing.T) {
	t.Chdir(t.TempDir())
	got := invoke("", "verify", "--rule", "masters.five", "--junit", "-")
	if files, _ := os.ReadDir("."); !strings.HasPrefix(got.out, "<?xml") || !strings.Contains(got.errors, "passed") || len(files) > 0 {
		t.Errorf("%+v, and it wrote %v", got, files)
	}
}
