package playtest

import (
	"context"
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
)

// planAfter is a plan for two sensible players, in the game that some lines set up.
func planAfter(t testing.TB, count int, lines ...string) *Plan {
	t.Helper()
	match := engine.NewMatch(games.All())
	for _, line := range lines {
		if v := match.Do(line); v.Refused() {
			t.Fatalf("%s: %s", line, v.Message.In(text.English))
		}
	}
	setup, err := NewSetup(match.Position(), nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	return &Plan{Setups: []Setup{setup}, Styles: []engine.Style{engine.Sensible, engine.Sensible}, Games: count, TurnCap: 200, Seed: 1}
}

func planFor(t testing.TB, game engine.Game, count int) *Plan {
	t.Helper()
	if game.HasCards() {
		return planAfter(t, count, "game "+game.Name(), "cards starter")
	}
	return planAfter(t, count, "game "+game.Name())
}

func reportOf(t *testing.T, plan *Plan) *Report {
	t.Helper()
	results, err := Run(t.Context(), plan)
	if err != nil {
		t.Fatal(err)
	}
	return results.Report(text.English)
}

func near(a, b float64) bool { return math.Abs(a-b) < 0.0005 }

// The expected intervals are worked out from the formulas by hand.
func TestIntervals(t *testing.T) {
	if e := wilson(50, 100); !near(e.Low, 0.4038) || !near(e.High, 0.5962) {
		t.Errorf("50 of 100: %+v", e)
	}
	if e := wilson(0, 10); !near(e.Low, 0) || !near(e.High, 0.2775) {
		t.Errorf("0 of 10: %+v", e)
	}
	// (|30−15|−1)² / 45 = 4.36 passes 3.84, and (|29−16|−1)² / 45 = 3.2 does not.
	if !pairedShare(30, 15, 1000).Significant || pairedShare(29, 16, 1000).Significant || pairedShare(0, 0, 1000).Significant {
		t.Error("McNemar's test is on the wrong side of its threshold")
	}
	// Fifty differences of 2 and fifty of 0: mean 1, standard error 0.1005.
	if s := pairedMean(sums{100, 200}, 100); !near(s.Value, 1) || !near(s.High, 1.197) || !s.Significant {
		t.Errorf("paired mean: %+v", s)
	}
	if pairedMean(sums{10, 10}, 10).Significant {
		t.Error("ten deals gave a verdict")
	}
	// Of 1,000 deals, 150 gain a game and 50 lose one. For 20 cards z is 3.023: 3.023 √(190 + 2.285) / 2,000 = 0.021.
	if a := advantage(sums{100, 200}, 1000, 2, 20); !near(a.Value, 0.05) || !near(a.High, 0.071) || !a.Significant {
		t.Errorf("advantage: %+v", a)
	}
	if a := advantage(sums{}, 100, 2, 20); !near(a.High, 0.0228) || a.Significant {
		t.Errorf("the advantage of a card that turned no game: %+v", a)
	}
}

func TestTheHistogramHoldsEveryGame(t *testing.T) {
	got := histogram(map[int]int{3: 1, 5: 2, 6: 4, 24: 8})
	if len(got) != 8 || got[0] != (bar{3, 5, 3}) || got[1] != (bar{6, 8, 4}) || got[7] != (bar{24, 24, 8}) {
		t.Errorf("got %v", got)
	}
}

func TestAnInterruptedRunReportsExactlyItsFirstGames(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	plan := planFor(t, games.All()[0], math.MaxInt32)
	plan.Progress = func(int) { interrupt() }
	partial, err := Run(ctx, plan)
	if err != nil {
		t.Fatal(err)
	}
	whole, err := Run(t.Context(), planFor(t, games.All()[0], partial.Games()))
	if err != nil {
		t.Fatal(err)
	}
	got, want := partial.Report(text.English), whole.Report(text.English)
	if !got.Interrupted || want.Interrupted || got.Games < batchGames || !slices.Equal(got.Seats, want.Seats) || !slices.Equal(got.Fired, want.Fired) {
		t.Errorf("interrupted:\n%s\nwhole:\n%s", got.In(text.English), want.In(text.English))
	}
}

func TestAFaultStopsTheRunWithItsSeed(t *testing.T) {
	plan := planFor(t, games.All()[0], 1)
	runners, err := newRunners(plan)
	if err != nil {
		t.Fatal(err)
	}
	runners[0].match.Record = func([]string) error { return context.Canceled } // makes it refuse true moves
	if _, err := playDeal(t.Context(), runners, 42); err == nil || !strings.Contains(err.Error(), "--seed 42 --games 1") {
		t.Errorf("got %v", err)
	}
}

func TestTheReportAddsUpAndFitsTheTerminal(t *testing.T) {
	for _, game := range games.All() {
		plan := planFor(t, game, 40)
		plan.Setups = append(plan.Setups, plan.Setups[0])
		plan.Rate = game.Name() == "ochanoma"
		report := reportOf(t, plan)
		if sum := report.Seats[0].Wins + report.Seats[1].Wins + report.Drawn + report.Capped; sum != 40 {
			t.Errorf("%s: the results add up to %d", game.Name(), sum)
		}
		if c := report.Compare; c.OtherWinner != 0 || c.TurnsShift.Value != 0 || c.WinRateShift[0].Significant {
			t.Errorf("%s: the same deals under the same rules differ: %+v", game.Name(), c)
		}
		for line := range strings.Lines(report.In(text.English) + "\n" + report.In(text.Japanese)) {
			if text.Width(line) > 80 {
				t.Errorf("too wide: %s", line)
			}
		}
	}
}
