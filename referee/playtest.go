package referee

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/announce"
	"example.com/tabletop/referee/internal/playtest"
	"example.com/tabletop/referee/internal/session"
	"example.com/tabletop/referee/internal/textfile"
)

// Trial says how much to playtest, and how.
type Trial struct {
	Games, TurnCap int
	Seed           uint64
	Styles         string   // "random" or "sensible": one for all seats, or one each with commas between
	Compare        []string // NAME=VALUE
	Save           string   // a file for the games
}

// Playtest has programs play a game, and reports on it. If the context ends, it reports on the games so far.
func Playtest(ctx context.Context, c Console, setup Setup, trial Trial) (err error) {
	plan := &playtest.Plan{Games: trial.Games, TurnCap: trial.TurnCap, Seed: trial.Seed, House: c.houseRules()}
	if plan.Setups, err = playtestSetups(c, setup, trial.Compare); err != nil {
		return err
	}
	if plan.Styles, err = readStyles(trial.Styles, len(plan.Setups[0].Players())); err != nil {
		return err
	}
	warnOfCards(c, plan.Setups)
	finishSaving := func() error { return nil }
	if trial.Save != "" {
		if plan.Save, finishSaving, err = startSaving(trial.Save); err != nil {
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
	return nil
}

func playtestSetups(c Console, setup Setup, compare []string) ([]engine.Position, error) {
	if house := c.houseRules(); setup.Game == "" && house != nil {
		tried, err := house.Try(house.Game(), nil)
		if err != nil {
			return nil, err
		}
		setup.Game = tried.Game().Name()
	}
	game, err := FindGame(setup.Game)
	if err != nil {
		return nil, err
	}
	if game.HasCards() && len(setup.Cards) == 0 {
		setup.Cards = []string{"starter"}
	}
	match := session.NewMatch(c.files().Read)
	if err := c.setup(setup).Start(match.Do); err != nil {
		return nil, err
	}
	base := match.Position()
	if len(compare) == 0 {
		return []engine.Position{base}, nil
	}
	v := match.Do(session.OptionLine(compare))
	if v.Refused() {
		return nil, session.FlagError("--compare", v.Message)
	} else if slices.Equal(v.After.SetupLines(), base.SetupLines()) {
		return nil, session.FlagError("--compare", msgNothingToCompare)
	}
	return []engine.Position{base, v.After}, nil
}

// warnOfCards tells of the keys that do nothing under a setup's options, since the games are never announced.
func warnOfCards(c Console, setups []engine.Position) {
	const mostTold = 5
	seen := map[string]bool{}
	for _, setup := range setups {
		scratch := session.NewMatch(nil)
		for _, line := range slices.Concat(setup.SetupLines(), setup.CardLines()) {
			for _, event := range scratch.Do(line).Events {
				if event.Type != "warning" {
					continue
				}
				if warning := event.Message.In(c.Lang); !seen[warning] {
					if seen[warning] = true; len(seen) <= mostTold {
						fmt.Fprintln(c.Err, warning)
					}
				}
			}
		}
	}
	if len(seen) > mostTold {
		fmt.Fprintln(c.Err, msgMoreWarnings.With(text.Num(len(seen)-mostTold)).In(c.Lang))
	}
}

func readStyles(typed string, seats int) ([]engine.Style, error) {
	var styles []engine.Style
	for name := range strings.SplitSeq(typed, ",") {
		style := slices.Index(playtest.StyleNames, strings.ToLower(strings.TrimSpace(name)))
		if style < 0 {
			return nil, session.FlagError("--styles", msgBadStyle.With(text.Raw(name)))
		}
		styles = append(styles, engine.Style(style))
	}
	if len(styles) == 1 {
		styles = slices.Repeat(styles, seats)
	} else if len(styles) != seats {
		return nil, session.FlagError("--styles", msgStyleCount.With(text.Num(seats)))
	}
	return styles, nil
}

const (
	savedHeading = "# Games played by `referee playtest`."
	savedEnding  = "# End of the playtest."
)

// holdsOnlyAPlaytest is false for any other file, and for a playtest's that `play` has added to.
// One in format 1, which has no `format` line, has no ending either.
func holdsOnlyAPlaytest(file io.Reader) bool {
	lines := bufio.NewScanner(file)
	if !lines.Scan() || lines.Text() != savedHeading {
		return false
	}
	last, hasFormat := "", false
	for lines.Scan() {
		last = lines.Text()
		hasFormat = hasFormat || strings.HasPrefix(last, "format ")
	}
	return lines.Err() == nil && (last == savedEnding || !hasFormat)
}

// startSaving replaces an earlier playtest's games, but no other file: that could be a real game's log.
func startSaving(path string) (w io.Writer, finish func() error, err error) {
	failed := func(cause text.Text) error { return session.FlagError("--save "+path, cause) }
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return nil, nil, failed(textfile.Cause(err))
	}
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		if !holdsOnlyAPlaytest(io.NewSectionReader(file, 0, info.Size())) || file.Truncate(0) != nil {
			_ = file.Close() // nothing was written
			return nil, nil, failed(msgWouldOverwrite)
		}
	}
	out := bufio.NewWriterSize(file, 64<<10)
	_, _ = fmt.Fprintf(out, "%s\nformat %d\n", savedHeading, engine.LogFormat) // a bufio.Writer keeps its error for Flush
	return out, func() error {
		_, _ = fmt.Fprintln(out, savedEnding)
		if err := errors.Join(out.Flush(), file.Close()); err != nil {
			return failed(textfile.Cause(err))
		}
		return nil
	}, nil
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

var (
	msgBadStyle         = text.Define("“{0}” is not a style: there are random and sensible.", "「{0}」という打ち方はありません。random か sensible を指定してください。")
	msgMoreWarnings     = text.Define("There {0|is|are} {0} more {0|warning|warnings}.", "ほかに{0}件の警告があります。")
	msgNothingToCompare = text.Define("That value is in force already, so there is nothing to compare it with.", "その値はすでに適用されているため、比べる相手がありません。")
	msgStyleCount       = text.Define("Name one style for everybody, or one for each of the {0} seats.", "全員共通の1つか、{0}人それぞれの打ち方を指定してください。")
	msgWouldOverwrite   = text.Define("The file holds something other than playtest games, and was left as it is.", "プレイテスト以外の内容があるファイルなので、上書きしませんでした。")
)
