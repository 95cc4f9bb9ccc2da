package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
)

// These logs stand for those that players have saved. Never rewrite one: make the program open it.
// Together they have every kind of line that their format has. Beside each are its states along the way.
func TestLogsOfEveryFormatOpen(t *testing.T) {
	for _, name := range strings.Fields("format1-masters format1-gates format1-ochanoma format1-text format2-masters format2-gates format2-ochanoma") {
		t.Run(name, func(t *testing.T) {
			fixture := filepath.Join("testdata", "logs", name)
			lines, reached := strings.SplitAfter(contentOf(t, fixture+".log"), "\n"), 0
			for row := range strings.Lines(contentOf(t, fixture+".states")) {
				var want struct {
					Line  int
					State json.RawMessage
				}
				if err := json.Unmarshal([]byte(row), &want); err != nil {
					t.Fatal(err)
				}
				content := strings.Join(lines[:want.Line], "")
				log := scratchFile(t, "game.log", content)
				if got := stateAfter(t, nil, "--log", log); !holdsJSON(json.RawMessage(got), want.State) {
					t.Fatalf("after line %d the state is\n%s\nwant\n%s", want.Line, got, want.State)
				}
				if reached = want.Line; contentOf(t, log) != content {
					t.Fatal("opening the log changed it")
				}
			}
			if reached != len(lines)-1 {
				t.Errorf("the last state is at line %d of %d", reached, len(lines)-1)
			}
			if checked := invoke("", "check", fixture+".log"); checked.status != exitDone {
				t.Errorf("check got %+v", checked)
			}
		})
	}
}

// In this log `ok` ran on past a card's text, as it did in format 1.
func TestAnOlderLogGoesOnInTodaysFormat(t *testing.T) {
	content := contentOf(t, filepath.Join("testdata", "logs", "format1-text.log"))
	log, saved := scratchFile(t, "game.log", content), filepath.Join(t.TempDir(), "saved.feature")
	state := stateAfter(t, []string{"fix 1 gate blue", "play Blast on Ben", "Ben: play Salve", "ok"}, "--log", log)
	if !holdsJSON([]byte(state), []byte(`{"stack":[{"card":"Blast"}],"players":[{"gates":{"blue":1}},{"life":15}]}`)) {
		t.Errorf("the state is %s", state)
	}
	if again := stateAfter(t, nil, "--log", log); again != state || !strings.HasPrefix(contentOf(t, log), content+"format 2\nfix 1 ") {
		t.Errorf("the log reopens to %s:\n%s", again, contentOf(t, log))
	}
	invoke("scenario "+inQuotes(saved)+"\n", "play", "--log", log)
	if verified := invoke("", "verify", saved); verified.status != exitDone || !strings.Contains(contentOf(t, saved), "the lines are in format 1") {
		t.Errorf("got %+v for\n%s", verified, contentOf(t, saved))
	}
}

// The first release saved this scenario, which names no format, with a result that was wrong.
func TestAnOlderScenarioFailsOnlyWhereItsResultIsCorrected(t *testing.T) {
	got := invoke("", "verify", "--json", filepath.Join("testdata", "scenarios", "text-runs-on.feature"))
	if got.status != exitNegative || !holdsJSON([]byte(got.out), []byte(`{"failures":[{"step":"And the state is:","cause":"failed"}]}`)) {
		t.Errorf("got %+v", got)
	}
}

// Whatever a file holds, it is either left untouched, or continued so that it opens to the same state.
func FuzzOpenLog(f *testing.F) {
	f.Add("format 1\r\ngame masters\r\nplayers \x82\xa0\x82\xab Ben\r\nsummon 7H\r\nend\r\nundo\r\nredo\r\nattack 9")
	f.Add("format 1\ngame gates\ncard W creature size=0 power=1 toughness=1\nplay W\nok\nset P2 life -= 3\n")
	f.Add("format 1\ngame ochanoma\nplayers A B C\ncard V avatar\nA: avatar V\nB: avatar V\nC: avatar V\nall: end\n\xe3\x81")
	f.Add("\xff\xfeg\x00a\x00m\x00e\x00 \x00g\x00a\x00t\x00e\x00s\x00\n\x00")
	outsideTheFolder := regexp.MustCompile(`\W/|\.\.|~`) // which a `cards` line would read
	shiftJISNotice := regexp.MustCompile(`(?m)^referee: .* was read as Shift_JIS\..*\n`)
	f.Fuzz(func(t *testing.T, content string) {
		if outsideTheFolder.MatchString(content) {
			t.Skip()
		}
		log := scratchFile(t, "game.log", content)
		invoke("", "check", log)
		first := invoke("set turn 3\nundo\nredo\nstate\n", "play", "--json", "--log", log)
		if first.status != exitDone {
			if first.out != "" || first.errors == "" || contentOf(t, log) != content {
				t.Errorf("got %+v, and the log became %q", first, contentOf(t, log))
			}
			return
		}
		again := invoke("state\n", "play", "--json", "--log", log)
		warned := shiftJISNotice.ReplaceAllString(again.errors, "")
		if again.status != exitDone || warned != "" || !bytes.Equal(loggedAnswers(t, again.out)[0].State, loggedAnswers(t, first.out)[3].State) {
			t.Errorf("got %+v, and then %+v", first, again)
		}
	})
}

// holdsJSON is equality, except that got's objects may have gained keys.
func holdsJSON(got, want json.RawMessage) bool {
	var gotObject, wantObject map[string]json.RawMessage
	if json.Unmarshal(want, &wantObject) == nil && json.Unmarshal(got, &gotObject) == nil && wantObject != nil && gotObject != nil {
		for key, value := range wantObject {
			if !holdsJSON(gotObject[key], value) {
				return false
			}
		}
		return true
	}
	var gotList, wantList []json.RawMessage
	if json.Unmarshal(want, &wantList) == nil && json.Unmarshal(got, &gotList) == nil && wantList != nil && gotList != nil {
		return slices.EqualFunc(gotList, wantList, holdsJSON)
	}
	return bytes.Equal(got, want)
}

var awkwardNames = []string{
	`say "hi"`, `back\slash\`, `\u0041`, "No #1", "＃２", "a:b", "a=b, c", "「括弧」", "“curly”", "two\nlines", "cr\rlf", "\x1b[31mred",
	"nul\x00", "\u202eright", "line\u2028break", "\ufeffmark", "end", "undo", "を", "7", "x2", "7H", "A/B", "Wolf.2", "🐺", "=1+1", "csi\u009b2J", "del\x7f",
}

func inQuotes(name string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\u000a`, "\r", `\u000d`, "\x00", `\u0000`).Replace(name) + `"`
}

func drivesATerminal(shown string) bool {
	return strings.ContainsFunc(shown, func(c rune) bool { return c != '\n' && (unicode.IsControl(c) || unicode.Is(unicode.Bidi_Control, c)) })
}

func TestAwkwardNamesSurviveALog(t *testing.T) {
	scripts := map[string]string{
		"masters":  "players %[1]s Ben\n%[1]s: summon 7S\nset %[1]s hand 2\n%[1]s: concede",
		"gates":    "players Aki Ben\ncard %[1]s creature size=0 power=1 toughness=1 text=%[1]s\nplay %[1]s\nok\nset Ben graveyard %[1]s",
		"ochanoma": "players %[1]s Ben\ncard Chief avatar weapon=%[1]s\n%[1]s: avatar Chief\nBen: avatar Chief\n%[1]s: end",
	}
	for game, script := range scripts {
		for _, name := range awkwardNames {
			t.Run(fmt.Sprintf("%s/%q", game, name), func(t *testing.T) {
				lines := strings.Split("game "+game+"\n"+fmt.Sprintf(script, inQuotes(name)), "\n")
				log := filepath.Join(t.TempDir(), "game.log")
				want := stateAfter(t, lines, "--log", log)
				if got := stateAfter(t, nil, "--log", log); got != want {
					t.Errorf("the state is\n%s\nwant\n%s", got, want)
				}
				var state struct{ Players []struct{ Name string } }
				if err := json.Unmarshal([]byte(want), &state); err != nil || game != "gates" && state.Players[0].Name != name {
					t.Errorf("the players are %q (%v)", state.Players, err)
				}
				shown := contentOf(t, log) + invoke("state\nundo\nmoves\n", "play", "--log", log).out + invoke("", "check", log).out
				if drivesATerminal(shown) {
					t.Errorf("a control character is in %q", shown)
				}
			})
		}
	}
}

func TestFormatOneKeepsItsColours(t *testing.T) {
	for game, c := range map[string]struct{ lines, then, now string }{
		"ochanoma": {
			"card Scout avatar atk=2 mana=1|card Blaze skill colour=red|all: avatar Scout|set P1 has Blaze|all: end|attack P2 skill Blaze|ok|state",
			`"attacker":{"name":"P1","elements":[]`, `"attacker":{"name":"P1","elements":["red"]`,
		},
		"gates": {`option colour=match|card Steam spell colour="赤,青"|gate "赤,青"|play Steam`, `"type":"play"`, `"verdict":"illegal"`},
	} {
		play := func(format string) string {
			return invoke(strings.ReplaceAll(format+"|game "+game+"|"+c.lines+"|", "|", "\n"), "play", "--json").out
		}
		if old := play("format 1"); !strings.Contains(old, c.then) || strings.Contains(old, c.now) {
			t.Errorf("%s in format 1: %s", game, old)
		}
		if today := play("format 2"); !strings.Contains(today, c.now) {
			t.Errorf("%s today: %s", game, today)
		}
	}
}

func TestFormatOneTakesAColourAsItWasWritten(t *testing.T) {
	for _, c := range []struct {
		colour, gate string
		status       int
	}{
		{"red/blue", "red/blue", exitDone}, {"red,blue", "red/blue", exitNegative}, {"red red", "red", exitNegative},
		{"+", "red", exitNegative}, {"colourless", "red", exitNegative}, {"無色", "red", exitDone},
	} {
		log := fmt.Sprintf("format 1\ngame gates\noption colour=match\ncard S spell colour=%q\ngate %q\nplay S\n", c.colour, c.gate)
		if got := invoke("", "check", scratchFile(t, "game.log", log)); got.status != c.status {
			t.Errorf("%+v: %+v", c, got)
		}
	}
}
