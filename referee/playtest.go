package referee

import (
	"context"
	"fmt"
	"time"

	"github.com/schollz/progressbar/v3"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/announce"
	"example.com/tabletop/referee/internal/playtest"
)

// Trial says how much to playtest, and how.
type Trial struct {
	Games, TurnCap int
	Seed           uint64
	Styles         string   // "random" or "sensible": one for all seats, or one each with commas between
	Compare        []string // NAME=VALUE
	Save           string   // a file for the games

	CompareCards, CompareHouse []string // files that take the place of the set-up's, in the comparison
	Decks                      []string // a file for each seat
	Rate                       bool     // measure each card's advantage
}

// Playtest has programs play a game, and reports on it. If the context ends, it reports on the games so far.
func Playtest(ctx context.Context, c Console, setup Setup, trial Trial) error {
	plan, err := planTrial(c, setup, trial)
	if err != nil {
		return err
	}
	known := plan.Warnings(c.Lang)
	c.warnOfCards(known)
	finishSaving := func() error { return nil }
	if trial.Save != "" {
		if plan.Save, finishSaving, err = playtest.StartSaving(trial.Save); err != nil {
			return err
		}
	}
	finishBar := showProgress(c, plan)
	results, err := playtest.Run(ctx, plan)
	finishBar()
	if saveErr := finishSaving(); saveErr != nil {
		return saveErr
	} else if err != nil {
		return err
	}
	report := results.Report(c.Lang)
	if c.JSON {
		return announce.WriteJSON(c.Out, report)
	}
	c.writer(c.Out).Block(report)
	c.warnOfCards(report.Warnings[len(known):])
	return nil
}

// warnOfCards tells the first few warnings of each code. JSON has them all.
func (c Console) warnOfCards(warnings []playtest.Warning) {
	const mostOfACode = 5
	if c.JSON {
		return
	}
	told, untold := map[string]int{}, 0
	for _, w := range warnings {
		if told[w.Code]++; told[w.Code] > mostOfACode {
			untold++
		} else {
			fmt.Fprintln(c.Err, msgCardWarning.With(text.Raw(w.Message)).In(c.Lang))
		}
	}
	if untold > 0 {
		fmt.Fprintln(c.Err, msgMoreWarnings.With(text.Num(untold)).In(c.Lang))
	}
}

// showProgress draws a bar only on a terminal; the library would draw into a pipe too.
func showProgress(c Console, plan *playtest.Plan) (finish func()) {
	if !isTerminal(c.Err) {
		return func() {}
	}
	bar := progressbar.NewOptions(plan.Games, progressbar.OptionSetWriter(c.Err), progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionSetWidth(30), progressbar.OptionClearOnFinish())
	// A bar that cannot be drawn is no reason to stop.
	plan.Progress = func(more int) { _ = bar.Add(more) }
	// The bar's own Clear would leave the ^C that a terminal echoes after it.
	return func() { fmt.Fprintf(c.Err, "\r%*s\r", announce.Width-1, "") }
}

var msgMoreWarnings = text.Define("There {0|is|are} {0} more {0|warning|warnings}, which --json lists.", "ほかに{0}件の警告があります（--json ですべて表示）。")
