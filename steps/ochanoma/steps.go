// Package ochanoma holds the Gherkin steps of the Ochanoma Card Game.
package ochanoma

import (
	"slices"
	"strings"

	"example.com/tabletop/engine"
	"example.com/tabletop/steps/internal/world"
)

const colourPattern = `(?:red|blue|yellow|green|sky)`

// Steps is the game's own steps.
func Steps() world.Set {
	return world.Set{
		Game: "ochanoma",
		Slots: world.Slots{
			"counts":   world.ListOf(`\d+ (?:Niro|Niroim|plants?|minerals?)`),
			"elements": `(?:neutral|` + world.ListOf(colourPattern) + `)`,
		},
		Steps: slices.Concat(positions(), playerChecks(), battleChecks()),
		Japanese: map[string][]string{
			"counts":   {"Niroim", "ニロイム", "Niro", "ニロ", "plants", "植物", "plant", "植物", "minerals", "鉱物", "mineral", "鉱物"},
			"elements": {"red", "赤", "blue", "青", "yellow", "黄", "green", "緑", "sky", "空", "neutral", "無属性"},
		},
	}
}

// handCount reads "3 plants" as a number and the deck's name in `set` and in the state.
func handCount(item string) (count, deck string) {
	count, deck, _ = strings.Cut(item, " ")
	return count, strings.TrimSuffix(strings.ToLower(deck), "s")
}

func positions() []world.Step {
	return []world.Step{
		world.Given("{player} holds {counts}", "{0}の手札の内訳を{1}とする", setHand),
		world.Given("{player} is known to hold {cards}", "{0}の公開済みのカードを{1}とする", world.Types("set {0} known {1*none}")),
		world.Given("{player} owns {cards}", "{0}の持ち物を{1}とする", world.Types("set {0} has {1*none}")),
		world.Given("{player} has equipped {cards}", "{0}の装備を{1}とする", world.Types("set {0} equipped {1*none}")),
		world.Given("{player} plays as {card}", "{0}のアバターを{1}とする", world.Types("set {0} avatar {1}")),
		world.Given("{player} has taken {n} damage", "{0}のダメージを{1}点とする", world.Types("set {0} damage {1}")),
		world.Given("{player} has {n} MANA left", "{0}の残りMANAを{1}とする", world.Types("set {0} mana {1}")),
		world.Given("everyone has {card} and {n} Niroim", "全員が{0}とニロイム{1}枚を持っているとする", world.InGame(armEveryone)),
		world.Given("the battles begin", "バトルフェイズが始まっている", world.Types("set phase battle")),
		world.Given("a turn passes with plain attacks", "カードなしの攻撃で1ターンが過ぎている", passTurn),
	}
}

func setHand(w *world.World, a world.Args) error {
	var lines []string
	for _, item := range a.List(1) {
		count, deck := handCount(item)
		lines = append(lines, "set "+a[0]+" "+deck+" "+count)
	}
	return w.Type(lines...)
}

func armEveryone(w *world.World, a world.Args) error {
	var lines []string
	for _, name := range w.Match.Position().Players() {
		lines = append(lines, "set "+engine.Quote(name)+" has "+a[0], "set "+engine.Quote(name)+" niroim "+a[1])
	}
	return w.Must(lines...)
}

// passTurn ends the main phase, and has each player attack the next with no cards.
func passTurn(w *world.World, a world.Args) error {
	if err := w.Must("all: end"); err != nil {
		return err
	}
	return world.WithState(attackInOrder)(w, a)
}

func attackInOrder(w *world.World, s state, _ world.Args) error {
	for i, name := range s.Order {
		victim := s.Order[(i+1)%len(s.Order)]
		if err := w.Must(engine.Quote(name)+": attack "+engine.Quote(victim), "ok"); err != nil {
			return err
		}
	}
	return nil
}
