package main

import (
	"strings"
	"syscall"
	"testing"

	"example.com/tabletop/referee"
)

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, syscall.ENOSPC }

func TestLostOutputFailsEveryCommand(t *testing.T) {
	t.Setenv("XDG_STATE_HOME", t.TempDir())
	for _, line := range []string{
		"--version", "--help", "games", "games --json", "rule joker", "rule zzzzzz", "damage --atk 4 --def 2", "playtest masters --games 1",
		"play", "check -", "recap -", "saved", "cards gates starter", "verify --rule masters.five", "verify --steps", "man", "completion bash",
	} {
		var errors strings.Builder
		console := referee.Console{In: strings.NewReader("game masters\n"), Out: fullDisk{}, Err: &errors}
		if status := run(strings.Fields("referee "+line), console); status != exitFailed || !strings.Contains(errors.String(), "Cannot write the output") {
			t.Errorf("%s: status %d, %q", line, status, errors.String())
		}
	}
}

func TestJapaneseHelpHasNoEnglishDefault(t *testing.T) {
	for _, command := range []string{"playtest", "damage"} {
		if help := invoke("", command, "--help", "--lang", "ja").out; strings.Contains(help, "default") || !strings.Contains(help, "（既定: 1）") {
			t.Error(help)
		}
	}
}
