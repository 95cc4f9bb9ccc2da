package main

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"testing"
)

func exampleFile(name string) string { return filepath.Join("..", "..", "examples", name) }

// runCleanly wants success with no notice or warning, and returns the output.
func runCleanly(t *testing.T, args ...string) string {
	t.Helper()
	got := invoke("", args...)
	if got.status != 0 || got.errors != "" {
		t.Fatalf("referee %v: exit %d\n%s%s", args, got.status, got.out, got.errors)
	}
	return got.out
}

func TestTheShippedExamplesWork(t *testing.T) {
	t.Run("verify", func(t *testing.T) { runCleanly(t, "verify", exampleFile(".")) })

	for _, example := range []struct{ game, players, sheet, fires string }{
		{"masters", "2", "", "house.six"},
		{"gates", "2", "gates-cards.csv", "house.second-wind"},
		{"ochanoma", "3", "ochanoma-cards.csv", "house.riposte"},
	} {
		t.Run(example.game, func(t *testing.T) {
			args := []string{"playtest", example.game, "--games", "20", "--players", example.players, "--json", "--house", exampleFile(example.game + ".feature")}
			if example.sheet != "" {
				runCleanly(t, "cards", example.game, exampleFile(example.sheet))
				args = append(args, "--cards", "starter", "--cards", exampleFile(example.sheet))
			}
			var report struct {
				Capped     int
				House      []string
				NeverFired []string `json:"never_fired"`
			}
			if err := json.Unmarshal([]byte(runCleanly(t, args...)), &report); err != nil {
				t.Fatal(err)
			}
			if !slices.Contains(report.House, example.fires) || slices.Contains(report.NeverFired, example.fires) {
				t.Errorf("%s did not fire; the house rules are %v", example.fires, report.House)
			}
			if report.Capped > 0 {
				t.Errorf("%d games never ended", report.Capped)
			}
		})
	}
}
