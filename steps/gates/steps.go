// Package gates holds the Gherkin steps of the game of gates and creatures.
package gates

import (
	"slices"
	"strconv"
	"strings"

	"example.com/tabletop/engine"
	"example.com/tabletop/steps/internal/world"
)

const gatesPattern = `\d{1,9} [^\s",]+ gates?`

var colours = []string{"red", "赤", "blue", "青", "green", "緑", "white", "白", "black", "黒", "yellow", "黄", "purple", "紫"}

// Steps is the game's own steps.
func Steps() world.Set {
	return world.Set{
		Game: "gates",
		Slots: world.Slots{
			"gates":   world.ListOf(gatesPattern),
			"colours": `(?:none|` + world.ListOf(`\d{1,9} [^\s",]+`) + `)`,
		},
		Steps:     slices.Concat(positions(), checks()),
		SpellCard: everyCopy,
		Japanese: map[string][]string{
			"gates": colours, "colours": colours,
			"list": {"'s trigger", "の誘発", "'s effect", "の効果", "'s destruction", "の破壊"},
		},
	}
}

// everyCopy writes "2 Wolf" out, since a row has each as a card of its own.
func everyCopy(card string) string {
	const mostCopies = 1000
	digits, name, _ := strings.Cut(card, " ")
	if copies, err := strconv.Atoi(digits); err == nil && copies <= mostCopies {
		return strings.Join(slices.Repeat([]string{name}, copies), ", ")
	}
	return card
}

func positions() []world.Step {
	return []world.Step{
		world.Given("{player} has {cards} in the {front|back} row", "{0}の{2:前衛|後衛}を{1}とする", world.Types("set {0} {2} {1*}")),
		world.Given("{player} has the alter(s) {cards}", "{0}のオルターを{1}とする", world.Types("set {0} alters {1*}")),
		world.Given("{player} has {cards} in the graveyard", "{0}の墓地を{1}とする", world.Types("set {0} graveyard {1*}")),
		world.Given("{player} has tumbled {cards}", "{0}の{1}をタンブル状態とする", world.Types("set {0} tumbled {1*}")),
		world.Given("{player}'s {card} has taken {n} damage", "{0}の{1}が{2}ダメージを受けているとする", world.Types("set {0} damage {1} {2}")),
		world.Given("{player} has {n} {life|mana}", "{0}の{2:ライフ|マナ}を{1}点とする", world.Types("set {0} {2} {1}")),
		world.Given("{player} has {n} card(s) in hand", "{0}の手札を{1}枚とする", world.Types("set {0} hand {1}")),
		world.Given("{player} has {n} card(s) in the deck", "{0}のデッキを{1}枚とする", world.Types("set {0} deck {1}")),
		world.Given("{player} has {gates}", "{0}のゲートを{1}とする", setGates),
		world.Given("both players have {n} gate(s) and {n} mana", "両者ともゲート{0}枚、マナ{1}点とする", world.InGame(supplyBoth)),
	}
}

func setGates(w *world.World, a world.Args) error {
	line := "set " + a[0] + " gates"
	for _, item := range a.List(1) {
		if parts := strings.Fields(item); parts[0] != "0" {
			line += " " + parts[1] + " x" + parts[0]
		}
	}
	return w.Type(line)
}

// supplyBoth gives red gates.
func supplyBoth(w *world.World, a world.Args) error {
	for _, player := range w.Match.Position().Players() {
		name := engine.Quote(player)
		if err := setGates(w, world.Args{name, a[0] + " red"}); err != nil {
			return err
		}
		if err := w.Type("set " + name + " mana " + a[1]); err != nil {
			return err
		}
	}
	return nil
}
