package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"
)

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
	"nul\x00", "\u202eright", "line\u2028break", "\ufeffmark", "end", "undo", "を", "7", "x2", "7H", "A/B", "Wolf.2", "🐺", "=1+1",
}

func TestAwkwardNamesSurviveALog(t *testing.T) {
	scripts := map[string]string{
		"masters":  "players %[1]s Ben\n%[1]s: summon 7S\nset %[1]s hand 2\n%[1]s: concede",
		"gates":    "players Aki Ben\ncard %[1]s creature size=0 power=1 toughness=1 text=%[1]s\nplay %[1]s\nok\nset Ben graveyard %[1]s",
		"ochanoma": "players %[1]s Ben\ncard Chief avatar\n%[1]s: avatar Chief\nBen: avatar Chief\n%[1]s: end",
	}
	for game, script := range scripts {
		for _, name := range awkwardNames {
			t.Run(fmt.Sprintf("%s/%q", game, name), func(t *testing.T) {
				quoted := `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\u000a`, "\r", `\u000d`).Replace(name) + `"`
				lines := strings.Split("game "+game+"\n"+fmt.Sprintf(script, quoted), "\n")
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
				if strings.ContainsFunc(shown, func(c rune) bool { return c != '\n' && (unicode.IsControl(c) || unicode.Is(unicode.Bidi_Control, c)) }) {
					t.Errorf("a control character is in %q", shown)
				}
			})
		}
	}
}
