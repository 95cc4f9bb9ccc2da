package engine_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
)

var languages = []text.Lang{text.English, text.Japanese}

func TestNoTrueMoveIsRefusedAndCardsAreConserved(t *testing.T) {
	eachTable(t, func(t *testing.T, deals deals) {
		finished, played := uint64(0), deals.seeds(300)
		for seed := range played {
			d := deals.deal(t, seed)
			d.play(t, 1500, func(engine.Verdict) {
				if err := d.self.Audit(); err != nil {
					d.fail(t, "%v", err)
				}
			})
			if d.Position().Over() {
				finished++
			}
		}
		if 2*finished < played {
			t.Errorf("only %d of %d games ended", finished, played)
		}
	})
}

// Lines from another deal are well formed, and mostly wrong for this one.
func TestRefusalsAndTrialsChangeNothing(t *testing.T) {
	eachTable(t, func(t *testing.T, deals deals) {
		illegal := 0
		for seed := range deals.seeds(20) {
			other := deals.deal(t, seed)
			other.play(t, 300, func(engine.Verdict) {})
			d := deals.deal(t, seed)
			d.play(t, 150, func(engine.Verdict) {
				before := stateOf(t, d.Match)
				for range min(3, len(other.lines)) {
					line := other.lines[d.rng.IntN(len(other.lines))]
					tried := d.Do("try " + line)
					checkSentences(t, d, tried)
					if tried.Refused() {
						if v := d.Do(line); v.Kind != tried.Kind || !slices.Equal(v.Rules(), tried.Rules()) {
							d.fail(t, "%q is %s, but tried it is %s", line, v.Kind, tried.Kind)
						}
					}
					if tried.Kind == engine.Illegal {
						illegal++
					}
					if after := stateOf(t, d.Match); after != before || tried.Applied {
						d.fail(t, "%q changed\n%s to\n%s", line, before, after)
					}
				}
			})
		}
		if illegal == 0 {
			t.Error("no line was refused, so nothing was shown")
		}
	})
}

func TestUndoAndRedoRestoreEverything(t *testing.T) {
	eachTable(t, func(t *testing.T, deals deals) {
		for seed := range deals.seeds(20) {
			d := deals.deal(t, seed)
			states := []string{stateOf(t, d.Match)}
			d.play(t, 200, func(engine.Verdict) {
				states = append(states, stateOf(t, d.Match))
				back := 1 + d.rng.IntN(min(5, len(states)-1))
				accept(t, d.Match, "undo "+strconv.Itoa(back))
				for ; ; back-- {
					if got, want := stateOf(t, d.Match), states[len(states)-1-back]; got != want {
						d.fail(t, "%d steps back the table is\n%s, not\n%s", back, got, want)
					}
					if back == 0 {
						break
					}
					accept(t, d.Match, "redo")
				}
			})
		}
	})
}

func TestEveryListedMoveIsAcceptedInBothLanguages(t *testing.T) {
	eachTable(t, func(t *testing.T, deals deals) {
		listed := 0
		for seed := range deals.seeds(8) {
			d := deals.deal(t, seed)
			d.play(t, 100, func(engine.Verdict) {
				lines, patterns := d.Moves()
				if len(lines)+len(patterns) == 0 && !d.Position().Over() {
					d.fail(t, "nothing is listed, yet the game goes on")
				}
				for _, line := range lines[:min(len(lines), 30)] {
					var states []string
					for _, lang := range languages {
						if v := d.Do(line.In(lang)); !v.Applied {
							d.fail(t, "%q is listed, but: %s", line.In(lang), v.Summary().In(text.English))
						}
						states = append(states, stateOf(t, d.Match))
						accept(t, d.Match, "undo")
					}
					if listed++; states[0] != states[1] {
						d.fail(t, "%q and %q differ", line.In(text.English), line.In(text.Japanese))
					}
				}
			})
		}
		if listed == 0 {
			t.Error("no move was ever listed")
		}
	})
}

func TestTheRecordReplaysToTheSameTableAndHasOneSpelling(t *testing.T) {
	eachTable(t, func(t *testing.T, deals deals) {
		for seed := range deals.seeds(30) {
			d := deals.deal(t, seed)
			replay := matchAfter(t, slices.Concat(d.Position().SetupLines(), d.Position().CardLines())...)
			var recorded, again []string
			d.Record = func(lines []string) error { recorded = lines; return nil }
			replay.Record = func(lines []string) error { again = lines; return nil }
			d.play(t, 300, func(engine.Verdict) {
				accept(t, replay, recorded...)
				if !slices.Equal(recorded, again) || stateOf(t, replay) != stateOf(t, d.Match) {
					d.fail(t, "recorded as %q, which replays as %q to\n%s", recorded, again, stateOf(t, replay))
				}
			})
		}
	})
}

func TestEverythingCanBeSaidInBothLanguages(t *testing.T) {
	eachTable(t, func(t *testing.T, deals deals) {
		for seed := range deals.seeds(12) {
			d := deals.deal(t, seed)
			d.play(t, 300, func(v engine.Verdict) {
				checkSentences(t, d, v)
				// A dealer types `set`, which is no move and has no rule, when a real deck has no card to give.
				if !slices.ContainsFunc(v.Events, func(e engine.Event) bool { return !e.Implied }) || len(v.Rules()) == 0 && v.Verb != "set" {
					d.fail(t, "the verdict has no event of its own, or no rule")
				}
				for _, lang := range languages {
					for line := range strings.Lines(d.Position().Picture().In(lang)) {
						if text.Width(line) > 80 {
							d.fail(t, "the table is wider than 80 columns: %s", line)
						}
					}
				}
			})
		}
	})
}

var unfilled = regexp.MustCompile(`\{\d`)

func checkSentences(t *testing.T, d *dealt, v engine.Verdict) {
	t.Helper()
	if v.Kind == engine.Illegal && len(v.Rules()) == 0 || v.Kind == engine.Error && v.Code == "" {
		d.fail(t, "a refusal with no rule or code: %s", v.Summary().In(text.English))
	}
	for _, lang := range languages {
		if said := text.Sentences(v.Summary(), v.After.Pending()).In(lang); said == "" || unfilled.MatchString(said) {
			d.fail(t, "a sentence is missing or unfinished: %q", said)
		}
	}
}

func TestTheSensiblePlayerBeatsTheRandomOneFourTimesInFive(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		const played = 400
		m, wins := matchAfter(t, plainSetup(game)...), 0
		for seed := range uint64(played) {
			styles := []engine.Style{engine.Random, engine.Random}
			styles[seed%2] = engine.Sensible
			self, err := m.Deal(seed, styles)
			for err == nil && !m.Position().Over() && m.Position().Turn() <= 200 {
				_, _, err = self.Step()
			}
			if err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
			if m.Position().Winner() == m.Position().Players()[seed%2] {
				wins++
			}
		}
		if t.Logf("%d wins in %d games", wins, played); wins*5 < played*4 {
			t.Fail()
		}
	})
}
