package steps

import (
	"strings"
	"testing"

	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
)

// TestFeatures runs the rules. One game: go test ./steps -run Features/masters
func TestFeatures(t *testing.T) {
	for _, game := range games.All() {
		t.Run(game.Name(), func(t *testing.T) {
			report, err := Verify(Request{Game: game.Name()})
			if err != nil {
				t.Fatal(err)
			}
			if !report.Passed() {
				_, failures, _ := strings.Cut(report.In(text.English), "\n\n")
				t.Error("\n" + failures)
			}
		})
	}
}
