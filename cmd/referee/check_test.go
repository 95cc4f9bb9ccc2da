package main

import (
	"strings"
	"testing"
)

func TestCheckSetsAsideALogLineThatIsTornInsideACharacter(t *testing.T) {
	result := invoke("format 1\ngame masters\nplayers アキ ベン\nsummon \xe3\x81", "check", "-")
	if result.status != exitDone || !strings.Contains(result.errors, "-:4: the last line") {
		t.Errorf("exit %d\n%s%s", result.status, result.out, result.errors)
	}
}
