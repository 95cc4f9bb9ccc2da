// Package gates holds the Gherkin steps of the game of gates and creatures.
package gates

import (
	"slices"
	"strings"

	"example.com/tabletop/engine"
	"example.com/tabletop/steps/internal/world"
)

const (
	cardPattern  = `(?:` + world.Quoted + `|[^\s",])+` // Wolf, "Old Wolf", Wolf.2 or Ben/Wolf
	gatesPattern = `\d{1,9} [^\s",]+ gates?`
)

// Steps is the game's own steps.
func Steps() world.Set {
	return world.Set{
		Game: "gates",
		Slots: world.Slots{
			"card":  cardPattern,
			"cards": world.ListOf(cardPattern),
			// "Aki attacks directly with 9♠" is a step of masters.
			"target":  `(?:` + world.WordExcept("directly") + `|[^\s",]*` + world.Quoted + `(?:` + cardPattern + `)?)`,
			"gates":   world.ListOf(gatesPattern),
			"colours": `(?:none|` + world.ListOf(`\d{1,9} [^\s",]+`) + `)`,
		},
		Steps: slices.Concat(positions(), moves(), checks()),
	}
}

func positions() []world.Step {
	return []world.Step{
		world.Given("{player} has {cards} in the {front|back} row", world.Types("set {0} {2} {1*}")),
		world.Given("{player} has the alter(s) {cards}", world.Types("set {0} alters {1*}")),
		world.Given("{player} has {cards} in the graveyard", world.Types("set {0} graveyard {1*}")),
		world.Given("{player} has tumbled {cards}", world.Types("set {0} tumbled {1*}")),
		world.Given("{player}'s {card} has taken {n} damage", world.Types("set {0} damage {1} {2}")),
		world.Given("{player} has {n} {life|mana}", world.Types("set {0} {2} {1}")),
		world.Given("{player} has {n} card(s) in hand", world.Types("set {0} hand {1}")),
		world.Given("{player} has {n} card(s) in the deck", world.Types("set {0} deck {1}")),
		world.Given("{player} has {gates}", setGates),
		world.Given("both players have {n} gate(s) and {n} mana", world.InGame(supplyBoth)),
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

func moves() []world.Step {
	return []world.Step{
		world.Plays("places a/an {word} gate", "gate {1}"),
		world.Plays("plays {card}", "play {1}"),
		world.Plays("plays {card} on {target}", "play {1} on {2}"),
		world.Plays("plays {card} in the {front|back} row", "play {1} {2}"),
		world.Plays("moves {card}", "move {1}"),
		world.Plays("uses {card}", "use {1}"),
		world.Plays("uses {card} on {target}", "use {1} on {2}"),
		world.Plays("attacks {target} with {card}", "attack {2} {1}"),
		world.Plays("declares {card} as the attacker", "attack {1}"),
		world.Plays("aims the attack at {target}", "target {1}"),
		world.Plays("aims the trigger at {target}", "on {1}"),
		world.Plays("stacks the triggers of {cards}", "order {1*}"),
		world.Plays("passes", "pass"),
		world.Plays("discards {cards}", "discard {1*}"),
		world.Plays("goes to the {rise|gain|keep|draw|main|battle|end} phase", "phase {1}"),
		world.Plays("ends the turn", "end"),
		world.When("both players pass", bothPass),
		world.When("nobody responds", world.Answers("ok", msgSomethingWaiting)),
		world.When(`the line "{text}" is typed, and logged as "{text}"`, logsAs),
	}
}

func bothPass(w *world.World, _ world.Args) error {
	if err := w.Must("pass"); err != nil {
		return err
	}
	return w.Type("pass")
}

// logsAs shows how a line was read, since a log gives each move in one spelling.
func logsAs(w *world.World, a world.Args) error {
	logged := ""
	w.Match.Record = func(lines []string) error {
		logged = lines[len(lines)-1]
		return nil
	}
	if err := w.Must(a[0]); err != nil {
		return err
	}
	return world.Equal(a[1], logged)
}
