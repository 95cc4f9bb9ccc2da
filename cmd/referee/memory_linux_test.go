package main

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"example.com/tabletop/engine/games"
)

// peakMB is the most memory that the process has held. Its rusage would include the parent's.
func (r running) peakMB(b *testing.B) float64 {
	b.Helper()
	status := contentOf(b, fmt.Sprintf("/proc/%d/status", r.cmd.Process.Pid))
	kB, err := strconv.Atoi(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindStringSubmatch(status)[1])
	if err != nil {
		b.Fatal(err)
	}
	return float64(kB) * 1024 / 1e6
}

// benchmarkPlay starts the program on a log, types lines, and reports what it took to answer them all.
func benchmarkPlay(b *testing.B, log func() string, lines ...string) {
	var peak, seconds float64
	for b.Loop() {
		referee := startPlaying(b, log())
		referee.send(b, lines, len(lines))
		peak = max(peak, referee.peakMB(b))
		referee.kill()
		seconds += (referee.cmd.ProcessState.UserTime() + referee.cmd.ProcessState.SystemTime()).Seconds()
	}
	b.ReportMetric(peak, "peak-MB")
	b.ReportMetric(seconds/float64(b.N), "cpu-s/op")
}

func newLog(b *testing.B) func() string {
	return func() string { return filepath.Join(b.TempDir(), "game.log") }
}

func BenchmarkHugeLine(b *testing.B) {
	huge := strings.Repeat("x", 50<<20)
	b.Run("typed", func(b *testing.B) { benchmarkPlay(b, newLog(b), "game gates", huge, "end") })
	for _, size := range []int{30, 50} { // on either side of the limit for a file
		b.Run(fmt.Sprintf("%dMB-of-cards", size), func(b *testing.B) {
			benchmarkPlay(b, newLog(b), "game gates", "cards "+scratchFile(b, "cards.csv", huge[:size<<20]), "end")
		})
	}
}

// BenchmarkLongLog continues one endless game, played and taken back again and again.
func BenchmarkLongLog(b *testing.B) {
	for _, game := range games.All() {
		for _, size := range []int{100_000, 1_000_000} {
			b.Run(fmt.Sprintf("%s/%d", game.Name(), size), func(b *testing.B) {
				setup, moves := dealtGame(b, game)
				round := strings.Join(moves, "\n") + "\n"
				round += fmt.Sprintf("undo %d\n", len(moves)-2*strings.Count(round, "\nredo\n"))
				log := scratchFile(b, "game.log", strings.Join(setup, "\n")+"\n"+strings.Repeat(round, size/strings.Count(round, "\n")))
				benchmarkPlay(b, func() string { return log }, "state")
			})
		}
	}
}

func BenchmarkLoadTenThousandCards(b *testing.B) {
	for game, c := range map[string]struct{ head, row string }{
		"gates":    {"name,kind,ja,size,power,toughness,on-play", "c%[1]d,creature,札%[1]d,2,3,2,damage 1 target; draw 1 me"},
		"ochanoma": {"name,kind,ja,atk,def,colour,needs", `c%[1]d,equipment,札%[1]d,2,1,red,"2 c0, ATK 1, PRICE 2"`},
	} {
		b.Run(game, func(b *testing.B) {
			var sheet strings.Builder
			sheet.WriteString(c.head + "\n")
			for i := range 10_000 {
				fmt.Fprintf(&sheet, c.row+"\n", i)
			}
			file := scratchFile(b, "cards.csv", sheet.String())
			if got := invoke("", "cards", game, file, "--csv"); got.status != exitDone {
				b.Fatal(got.errors)
			}
			benchmarkPlay(b, newLog(b), "game "+game, "cards "+file)
		})
	}
}

// BenchmarkLongOutline has only rusage to go by, so its peak is never less than this process's own.
func BenchmarkLongOutline(b *testing.B) {
	const outline = "Feature: F\nScenario Outline: S\nGiven a game of masters\nWhen P1 summons <card>\nThen the move is legal\nExamples:\n| card |\n"
	for _, rows := range []int{10_000, 40_000} {
		b.Run(strconv.Itoa(rows), func(b *testing.B) {
			last := benchmarkProcess(b, "", "verify", scratchFile(b, "a.feature", outline+strings.Repeat("| 7H |\n", rows)))
			b.ReportMetric(float64(last.SysUsage().(*syscall.Rusage).Maxrss)*1024/1e6, "peak-MB")
		})
	}
}

// BenchmarkMalformedCards refuses sheets that are just under the limit, of short rows and of long ones.
func BenchmarkMalformedCards(b *testing.B) {
	for _, cells := range []int{3, 900} {
		b.Run(fmt.Sprint(cells, "-cells"), func(b *testing.B) {
			row := strings.Repeat("x,", cells) + "\n"
			benchmarkPlay(b, newLog(b), "game gates", "cards "+scratchFile(b, "cards.csv", "name,kind,size\n"+strings.Repeat(row, (31<<20)/len(row))))
		})
	}
}
