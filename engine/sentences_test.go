package engine_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
)

// eachTrueMove calls visit with each self-played move as the log spells it, on a match where it is next.
// The examples in help follow, since bots leave some moves out.
func eachTrueMove(t *testing.T, game engine.Game, visit func(m *engine.Match, line string)) {
	for seed := range uint64(3) {
		d := deal(t, game, seed)
		replay := matchAfter(t, append(d.Position().SetupLines(), d.Position().CardLines()...)...)
		d.Record = func(lines []string) error {
			visit(replay, lines[0])
			accept(t, replay, lines...)
			return nil
		}
		d.play(t, 120, func(engine.Verdict) {})
	}
	start := []string{"game " + game.Name(), "players Aki Ben"}
	for _, usage := range matchAfter(t, start...).Usages() {
		if m := matchAfter(t, append(start, strings.Split(usage.Given, "\n")...)...); m.Try(usage.Example).Kind == engine.Legal {
			visit(m, usage.Example)
		}
	}
}

func outcome(v engine.Verdict) string {
	if v.Kind != engine.Legal {
		return v.Summary().In(text.English)
	}
	state, _ := v.After.State()
	return string(state)
}

// These sentences are in the tables of two moves, so that the referee asks which is meant.
var twoMoves = regexp.MustCompile(`end phase$|pay .* for niroim$`)

func TestAMoveIsTheSameInEverySentenceOfItsTable(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		wrong := 0
		eachTrueMove(t, game, func(m *engine.Match, line string) {
			want := outcome(m.Try(line))
			for _, lang := range languages {
				for _, saying := range slices.DeleteFunc(m.Sayings(line, lang), twoMoves.MatchString) {
					// Where a sentence could be another move too, the referee asks, and offers this one.
					v := m.Try(saying)
					if v.Code == "ambiguous" && v.Suggestion != nil {
						v = m.Try(v.Suggestion.In(lang))
					}
					if got := outcome(v); got != want && wrong < 30 {
						wrong++
						t.Errorf("%q, said as %q: %.150s", line, saying, got)
					}
				}
			}
		})
	})
}

var subject = regexp.MustCompile(`^\S+: `)

func TestANegatedMoveIsNeverPlayed(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		negations := 0
		eachTrueMove(t, game, func(m *engine.Match, line string) {
			// A defence that adds nothing is what "does not defend" means.
			if strings.HasSuffix(line, ": defend") || m.Sayings(line, text.Japanese) == nil {
				return
			}
			var negated []string
			for _, saying := range append(m.Sayings(line, text.English), line) {
				name := subject.FindString(saying)
				negated = append(negated, name+"I don't "+saying[len(name):], name+"not "+saying[len(name):], saying+", not")
			}
			for _, saying := range m.Sayings(line, text.Japanese) {
				negated = append(negated, saying+"しない", saying+"はしません", saying+"のはやめておく")
			}
			played := outcome(m.Try(line))
			for _, typed := range negated {
				v := m.Try(typed)
				if negations++; outcome(v) == played || v.Suggestion != nil && outcome(m.Try(v.Suggestion.In(text.English))) == played && !strings.Contains(line, "skip") {
					t.Fatalf("%q plays or offers %q", typed, line)
				}
			}
		})
		if negations == 0 {
			t.Error("nothing was negated")
		}
	})
}

var offered = regexp.MustCompile(`(?:would do:|Did you mean) “([^”]*)”`)

// Lines from another deal are mostly refused, and with a slip in them not understood.
func TestNoLineThatIsOfferedWouldBeRefused(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		var earlier []string
		offers := 0
		eachTrueMove(t, game, func(m *engine.Match, line string) {
			earlier = append(earlier, line)
			other := earlier[len(earlier)/2]
			for _, typed := range []string{other, other + " zzz", line + " zzz", line[:len(line)-1]} {
				v := m.Try(typed)
				lines := offered.FindStringSubmatch(v.Summary().In(text.English))
				if v.Suggestion != nil {
					lines = append(lines, v.Suggestion.In(text.Japanese))
				}
				for _, offer := range lines[min(1, len(lines)):] {
					if offers++; m.Try(offer).Refused() {
						t.Fatalf("%q is offered %q, which is refused", typed, offer)
					}
				}
			}
		})
		if offers == 0 {
			t.Error("nothing was offered")
		}
	})
}
