package engine_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/tabletop/engine"
)

func TestADealThatIsSaidToRepeatAnotherDoes(t *testing.T) {
	for _, options := range []string{"option life=12\n", "option life=12 mulligans=1\n"} {
		m := matchAfter(t, strings.Split(plainGates+options+`card Dig spell size=1 on-play="mill 3 opponent; draw 2 me"
card Rare creature size=1 power=5 toughness=5 count=1
card Spare creature size=1 power=5 toughness=5 count=0`, "\n")...)
		repeats := 0
		for seed := range uint64(60) {
			dealing := engine.Dealing{Seed: seed, Styles: []engine.Style{engine.Sensible, engine.Random}}
			plain := playBots(t, m, dealing)
			dealing.Toggle, dealing.ToggleSeat = []string{"Rare", "Spare", "Pup"}[seed%3], int(seed%2)
			if toggled := playBots(t, m, dealing); toggled.self.Repeats(plain.self) {
				if repeats++; !slices.Equal(toggled.lines, plain.lines) {
					t.Errorf("%sseed %d goes otherwise with %s toggled", options, seed, dealing.Toggle)
				}
			}
		}
		if repeats < 10 && !strings.Contains(options, "mulligans") {
			t.Errorf("only %d deals repeat", repeats)
		}
	}
}
