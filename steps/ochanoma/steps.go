// Package ochanoma holds the Gherkin steps of the Ochanoma Card Game.
package ochanoma

import (
	"regexp"
	"slices"
	"strings"

	"example.com/tabletop/engine"
	"example.com/tabletop/steps/internal/world"
)

const (
	namePattern   = `(?:` + world.Quoted + `|[^\s",]+)`
	colourPattern = `(?:red|blue|yellow|green|sky)`
)

// Steps is the game's own steps.
func Steps() world.Set {
	cards := world.ListOf(`(?:\d+ )?` + namePattern)
	part := `(?:using ` + namePattern + `(?: paid with ` + cards + `)?|adding ` + cards + `|colouring ` + namePattern + ` with ` + namePattern + `)`
	return world.Set{
		Game: "ochanoma",
		Slots: world.Slots{
			"card":     namePattern,
			"cards":    cards,
			"counts":   world.ListOf(`\d+ (?:Niro|Niroim|plants?|minerals?)`),
			"parts":    part + `(?:, ` + part + `)*`,
			"elements": `(?:neutral|` + world.ListOf(colourPattern) + `)`,
		},
		Steps: slices.Concat(positions(), mainPhase(), battles(), playerChecks(), battleChecks()),
	}
}

// handCount reads "3 plants" as a number and the deck's name in `set` and in the state.
func handCount(item string) (count, deck string) {
	count, deck, _ = strings.Cut(item, " ")
	return count, strings.TrimSuffix(strings.ToLower(deck), "s")
}

func positions() []world.Step {
	return []world.Step{
		world.Given("{player} holds {counts}", setHand),
		world.Given("{player} is known to hold {cards}", world.Types("set {0} known {1*none}")),
		world.Given("{player} owns {cards}", world.Types("set {0} has {1*none}")),
		world.Given("{player} has equipped {cards}", world.Types("set {0} equipped {1*none}")),
		world.Given("{player} plays as {card}", world.Types("set {0} avatar {1}")),
		world.Given("{player} has taken {n} damage", world.Types("set {0} damage {1}")),
		world.Given("{player} has {n} MANA left", world.Types("set {0} mana {1}")),
		world.Given("everyone has {card} and {n} Niroim", world.InGame(armEveryone)),
		world.Given("the battles begin", world.Types("set phase battle")),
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

func mainPhase() []world.Step {
	return []world.Step{
		world.When("{player} chooses the avatar {card}", world.Types("{0}: avatar {1}")),
		world.When("everyone chooses the avatar {card}", world.Types("all: avatar {0}")),
		world.When("{player} gathers {plants|minerals|Niroim} with {cards}", world.Types("{0}: gather {1} with {2*}")),
		world.When("{player} sells {cards}", world.Types("{0}: sell {1*}")),
		world.When("{player} buys Niroim with {cards}", world.Types("{0}: buy niroim with {1*}")),
		world.When("{player} crafts {card}( with {cards})", world.Types("{0}: craft {1} with {2*none}")),
		world.When("{player} equips {cards}", world.Types("{0}: equip {1*none}")),
		world.When("{player} trades {cards} to {player} for {cards}", world.Types("{0}: trade {2} give {1*none} for {3*none}")),
		world.When("{player} ends the main phase", world.Types("{0}: end")),
		world.When("everyone ends the main phase", world.Types("all: end")),
	}
}

func battles() []world.Step {
	// A quoted name is matched too, so that the words inside one are left alone.
	joints := regexp.MustCompile(world.Quoted + `|(?:^|, )(?:using|adding|colouring) | paid with |,? and `)
	partWords := map[string]string{"using": " skill ", "adding": " niro ", "colouring": " colour ", "paid with": " with ", "and": " "}
	parts := func(written string) string {
		return joints.ReplaceAllStringFunc(written, func(joint string) string {
			if word, found := partWords[strings.Trim(joint, ", ")]; found {
				return word
			}
			return joint
		})
	}
	return []world.Step{
		world.When("{player} attacks {player}(, {parts})", func(w *world.World, a world.Args) error {
			return w.Type(a[0] + ": attack " + a[1] + parts(a[2]))
		}),
		world.When("{player} defends(, {parts})", func(w *world.World, a world.Args) error {
			return w.Type(a[0] + ": defend" + parts(a[1]))
		}),
		world.When("{player} recolours {card} with {card}", world.Types("{0}: recolour {1} with {2}")),
		world.When("{player} makes no attack", world.Types("{0}: skip")),
		world.When("the battle is settled", world.Answers("ok", msgWaitingBattle)),
		world.When("a turn passes with plain attacks", passTurn),
	}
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
