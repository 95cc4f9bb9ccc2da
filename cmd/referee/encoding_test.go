package main

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"
)

// inWindows1252 makes a folder of files whose Épée can pass for Shift_JIS.
func inWindows1252(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	const epee = "\xc9p\xe9e"
	card := "card " + epee + " creature size=0 power=1 toughness=1"
	for name, content := range map[string]string{
		"cards.csv": "name,kind,size,power,toughness\n" + epee + ",creature,0,1,1\n",
		"game.txt":  "game gates\ncards cards.csv\n",
		"game.log":  "format 1\ngame gates\n" + card + "\n",
		"a.feature": "Feature: A\n  Scenario: B\n    Given a game of gates\n    When the line \"" + card + "\" is typed\n    Then the move is legal\n",
	} {
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestEveryCommandSaysWhenItTakesAFileAsShiftJIS(t *testing.T) {
	inWindows1252(t)
	for _, c := range []struct{ file, input, command string }{
		{"cards.csv", "", "cards gates cards.csv"},
		{"cards.csv", "", "play gates --cards cards.csv"},
		{"cards.csv", "cards cards.csv\n", "play gates"},
		{"cards.csv", "game gates\n", "play --cards cards.csv"},
		{"cards.csv", "", "playtest gates --cards cards.csv --games 1"},
		{"cards.csv", "", "check game.txt --option life=5"},
		{"game.log", "", "check game.log"},
		{"game.log", "state\n", "play --log game.log"},
		{"a.feature", "", "verify a.feature"},
	} {
		args := append(strings.Fields(c.command), "--json")
		for lang, want := range map[string]string{"en": " was read as Shift_JIS.", "ja": " を Shift_JIS として"} {
			got := invoke(c.input, append(args, "--lang", lang)...)
			if got.status != exitDone || strings.Count(got.errors, c.file+want) != 1 || !strings.Contains(got.errors, "--encoding") {
				t.Errorf("%s: exit %d, %s", c.command, got.status, got.errors)
			}
			for out := json.NewDecoder(strings.NewReader(got.out)); out.More(); {
				if err := out.Decode(new(json.RawMessage)); err != nil {
					t.Fatalf("%s: %v in %s", c.command, err, got.out)
				}
			}
		}
		if got := invoke(c.input, append(args, "--encoding", "windows-1252")...); got.status != exitDone || got.errors != "" {
			t.Errorf("%s, with the encoding named: %+v", c.command, got)
		}
		if got := invoke(c.input, append(args, "--encoding", "klingon")...); got.status != exitFailed || got.out != "" || !strings.Contains(got.errors, "“klingon”") {
			t.Errorf("%s, with an unknown encoding: %+v", c.command, got)
		}
	}
}

func TestTheNamedEncodingLeavesUTF8InputAndLogsAlone(t *testing.T) {
	inWindows1252(t)
	flags := []string{"gates", "--cards", "cards.csv", "--log", "new.log", "--encoding", "windows-1252"}
	want := stateAfter(t, []string{"play Épée", "ok"}, flags...)
	if got := stateAfter(t, nil, flags...); got != want || !strings.Contains(got, `"Épée"`) {
		t.Errorf("the state is\n%s\nwant\n%s", got, want)
	}
	if log := contentOf(t, "new.log"); !strings.Contains(log, "play Épée\n") {
		t.Errorf("the log is %q", log)
	}
}

func TestALogContinuesInTheNamedEncoding(t *testing.T) {
	inWindows1252(t)
	flags := []string{"--log", "game.log", "--encoding", "windows-1252"}
	want := stateAfter(t, []string{"play Épée", "ok", "set P2 front 狼=1/1"}, flags...)
	if got := stateAfter(t, nil, flags...); got != want {
		t.Errorf("the state is\n%s\nwant\n%s", got, want)
	}
	if log := contentOf(t, "game.log"); !slices.Contains(strings.Split(log, "\n"), "P1: play \xc9p\xe9e") {
		t.Errorf("the log is %q", log)
	}
}
