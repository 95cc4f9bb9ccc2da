// Package masters holds the Gherkin steps of Trump Yugi Masters.
package masters

import (
	"slices"
	"strconv"
	"strings"

	"example.com/tabletop/steps/internal/world"
)

var joker = []string{"a joker", "ジョーカー"}

// Steps is the game's own steps.
func Steps() world.Set {
	return world.Set{
		Game:      "masters",
		Steps:     slices.Concat(positions(), checks()),
		SpellCard: strings.NewReplacer("♠", "S", "♥", "H", "♦", "D", "♣", "C").Replace,
		Japanese:  map[string][]string{"card": joker, "cards": joker},
	}
}

func positions() []world.Step {
	return []world.Step{
		world.Given("{player} has {cards} on the field", "{0}の場を{1}とする", world.Types("set {0} field {1*none}")),
		world.Given("{player} has {cards} in the graveyard", "{0}の墓地を{1}とする", world.Types("set {0} graveyard {1*none}")),
		world.Given("{player} has {n} card(s) in hand", "{0}の手札を{1}枚とする", world.Types("set {0} hand {1}")),
		world.Given("{player} has {n} shield(s)", "{0}のシールドを{1}枚とする", world.Types("set {0} shields {1}")),
		world.Given("{player} has {n} summon right(s)", "{0}の召喚権を{1}とする", world.Types("set {0} rights {1}")),
		world.Given("{player} has drawn all but {n} card(s) of the deck", "{0}が山札を残り{1}枚まで引いてある", world.WithState(drawDeckDown)),
		world.Given("{card} keeps a revolution going", "{0}で革命中とする", world.Types("set revolution {0}")),
	}
}

func drawDeckDown(w *world.World, s state, a world.Args) error {
	return w.Must("set " + a[0] + " hand += " + strconv.Itoa(s.Deck-a.Int(1)))
}
