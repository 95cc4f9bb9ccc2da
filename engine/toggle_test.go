package engine_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/tabletop/engine"
)

func TestAMootToggleChangesNothing(t *testing.T) {
	for _, options := range []string{"option life=12\n", "option life=12 mulligans=1\n"} {
		m := matchAfter(t, strings.Split(plainGates+options+`card Dig spell size=1 on-play="mill 3 opponent; draw 2 me"
card Rare creature size=1 power=5 toughness=5 count=1
card Spare creature size=1 power=5 toughness=5 count=0`, "\n")...)
		moot := 0
		for seed := range uint64(60) {
			self := dealTo(t, m, engine.Dealing{Seed: seed, Styles: []engine.Style{engine.Sensible, engine.Random}})
			plain, card := playOut(t, m, self), []string{"Rare", "Spare", "Pup"}[seed%3]
			if toggled := toggle(t, self, card, int(seed%2)); toggled.Moot {
				if moot++; !slices.Equal(playOut(t, m, toggled.SelfPlay).lines, plain.lines) {
					t.Errorf("%sseed %d goes otherwise with %s toggled", options, seed, card)
				}
			}
		}
		// A mulligan is chosen with the whole deck in mind.
		if mulligans := strings.Contains(options, "mulligans"); mulligans && moot > 0 || !mulligans && moot < 10 {
			t.Errorf("%s%d toggles are moot", options, moot)
		}
	}
}
