package referee

import (
	"bytes"
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
)

// recordedGames is whole self-played games, set-up lines included, as a file of at least that many lines.
func recordedGames(b *testing.B, game engine.Game, least int) (file []byte, lines int) {
	b.Helper()
	setup := []string{"game " + game.Name(), "players Aki Ben"}
	if game.HasCards() {
		setup = append(setup, "cards starter")
	}
	match, all := newMatch(), []string{}
	for _, line := range setup {
		match.Do(line)
	}
	for seed := uint64(0); len(all) < least; seed++ {
		all = append(all, setup...)
		self, err := match.Deal(seed, []engine.Style{engine.Sensible, engine.Style(seed % 2)})
		for err == nil && !match.Position().Over() && match.Position().Turn() <= 200 {
			var line string
			line, _, err = self.Step()
			all = append(all, line)
		}
		if err != nil {
			b.Fatal(err)
		}
	}
	return []byte(strings.Join(all, "\n") + "\n"), len(all)
}

// BenchmarkCheck replays on one core. The two sizes show that time grows in line with the log.
func BenchmarkCheck(b *testing.B) {
	for _, game := range games.All() {
		for _, size := range []int{20_000, 200_000} {
			b.Run(fmt.Sprintf("%s/%d", game.Name(), size), func(b *testing.B) {
				file, lines := recordedGames(b, game, size)
				defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
				b.ReportAllocs()
				for b.Loop() {
					if clean, err := Check(Console{In: bytes.NewReader(file), Out: io.Discard}, []string{"-"}, nil); !clean {
						b.Fatal("a line was refused: ", err)
					}
				}
				b.ReportMetric(float64(lines*b.N)/b.Elapsed().Seconds(), "lines/s")
			})
		}
	}
}
