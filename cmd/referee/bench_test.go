package main

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
)

// recordedGames is whole self-played games, set-up lines included, as a file of at least that many lines.
func recordedGames(b *testing.B, game engine.Game, least int, house ...string) (file string, lines int) {
	b.Helper()
	setup := []string{"game " + game.Name(), "players Aki Ben"}
	if game.HasCards() {
		setup = append(setup, "cards starter")
	}
	setup = append(setup, house...)
	match, all := engine.NewMatch(games.All()), []string{}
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
	return strings.Join(all, "\n") + "\n", len(all)
}

// BenchmarkCheck replays on one core. The two sizes show that time grows in line with the log.
func BenchmarkCheck(b *testing.B) {
	for _, game := range games.All() {
		for _, size := range []int{20_000, 200_000} {
			b.Run(fmt.Sprintf("%s/%d", game.Name(), size), func(b *testing.B) {
				benchmarkReplay(b, game, size)
			})
		}
	}
}

// BenchmarkFiftyClauses is BenchmarkCheck under ten clauses of each form. All are asked, and a few fire.
func BenchmarkFiftyClauses(b *testing.B) {
	forms := map[string][]string{
		"masters":  {"limit field 2%d", "forbid summon if turn > 100%d", "waive masters.attack.once if turn > 100%d", "when summon if turn = 1%d: counter luck 1 me", "always if turn > 100%d: boost 1/1 my hearts"},
		"gates":    {"limit front 2%d", "forbid play if turn > 100%d", "waive gates.play.entry if turn > 100%d", "when play if turn = 1%d: counter luck 1 me", "always if turn > 100%d: boost 1/1 my red creatures"},
		"ochanoma": {"limit hand 20%d", "forbid craft if turn > 100%d", "waive ochanoma.main.order if turn > 100%d", "when craft if turn = 1%d: counter luck 1 me", "always if turn > 100%d: boost 1/1 me"},
	}
	for _, game := range games.All() {
		b.Run(game.Name(), func(b *testing.B) {
			var house []string
			for i := range 50 {
				house = append(house, fmt.Sprintf(`house r%d "`+forms[game.Name()][i%5]+`"`, i, i/5))
			}
			benchmarkReplay(b, game, 200_000, house...)
		})
	}
}

func benchmarkReplay(b *testing.B, game engine.Game, size int, house ...string) {
	file, lines := recordedGames(b, game, size, house...)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	b.ReportAllocs()
	for b.Loop() {
		if result := invoke(file, "check", "-"); result.status != exitDone {
			b.Fatal(result.out, result.errors)
		}
	}
	b.ReportMetric(float64(lines*b.N)/b.Elapsed().Seconds(), "lines/s")
}

func BenchmarkPlaytest(b *testing.B) {
	for _, game := range games.All() {
		b.Run(game.Name(), func(b *testing.B) {
			for b.Loop() {
				if result := invoke("", "playtest", game.Name(), "--games", "2000"); result.status != 0 {
					b.Fatal(result.errors)
				}
			}
			b.ReportMetric(float64(2000*b.N)/b.Elapsed().Seconds(), "games/s")
		})
	}
}

func BenchmarkRate(b *testing.B) {
	for _, game := range []string{"gates", "ochanoma"} {
		b.Run(game, func(b *testing.B) {
			for b.Loop() {
				if result := invoke("", "playtest", game, "--rate", "--games", "1000"); result.status != 0 {
					b.Fatal(result.errors)
				}
			}
		})
	}
}

// BenchmarkFirstVerdict times whole processes: start, one move, exit.
func BenchmarkFirstVerdict(b *testing.B) { benchmarkProcess(b, "summon 7H\n", "play", "masters") }

func BenchmarkLookUp(b *testing.B) { benchmarkProcess(b, "", "rule", "can the joker kill a jack") }

func BenchmarkVerify(b *testing.B) { benchmarkProcess(b, "", "verify") }

// benchmarkProcess builds the real program, since the test binary starts more slowly. It returns the last run.
func benchmarkProcess(b *testing.B, input string, args ...string) (last *os.ProcessState) {
	binary := b.TempDir() + "/referee"
	build := exec.Command("go", "build", "-o", binary, ".")
	build.Env = append(build.Environ(), "CGO_ENABLED=0") // as released
	if out, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	for b.Loop() {
		cmd := exec.Command(binary, args...)
		cmd.Stdin = strings.NewReader(input)
		if out, err := cmd.Output(); err != nil || len(out) == 0 {
			b.Fatalf("%v: %s", err, out)
		}
		last = cmd.ProcessState
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N), "ms/run")
	return last
}
