// Package masters holds the Gherkin steps of Trump Yugi Masters.
package masters

import (
	"slices"
	"strconv"
	"strings"

	"example.com/tabletop/steps/internal/world"
)

const (
	cardPattern  = `(?:(?:10|[2-9AJQK])[♠♥♦♣SHDC]|a joker)`
	stackPattern = cardPattern + `(?:\+` + cardPattern + `)*`
)

// Steps is the game's own steps.
func Steps() world.Set {
	return world.Set{
		Game: "masters",
		Slots: world.Slots{
			"card":   stackPattern,
			"target": stackPattern,
			"cards":  `(?:nothing|` + world.ListOf(stackPattern) + `)`,
		},
		Steps:      slices.Concat(positions(), moves(), jokers(), checks()),
		SpellCards: strings.NewReplacer("♠", "S", "♥", "H", "♦", "D", "♣", "C", "a joker", "joker").Replace,
	}
}

func positions() []world.Step {
	return []world.Step{
		world.Given("{player} has {cards} on the field", world.Types("set {0} field {1*none}")),
		world.Given("{player} has {cards} in the graveyard", world.Types("set {0} graveyard {1*none}")),
		world.Given("{player} has {n} card(s) in hand", world.Types("set {0} hand {1}")),
		world.Given("{player} has {n} shield(s)", world.Types("set {0} shields {1}")),
		world.Given("{player} has {n} summon right(s)", world.Types("set {0} rights {1}")),
		world.Given("{player} has drawn all but {n} card(s) of the deck", world.WithState(drawDeckDown)),
		world.Given("{card} keeps a revolution going", world.Types("set revolution {0}")),
	}
}

func drawDeckDown(w *world.World, s state, a world.Args) error {
	return w.Must("set " + a[0] + " hand += " + strconv.Itoa(s.Deck-a.Int(1)))
}

func moves() []world.Step {
	return []world.Step{
		world.When("{player} draws", world.Types("{0}: draw")),
		world.When("{player} skips the draw", world.Types("{0}: skip")),
		world.When("{player} summons {cards}", world.Types("{0}: summon {1*none}")),
		world.When("{player} sacrifices {cards} to summon {card}", world.Types("{0}: summon {2} from {1*none}")),
		world.When("{player} revives {card}", world.Types("{0}: revive {1}")),
		world.Plays("attacks {target} with {card}", "attack {2} {1}"),
		world.When("{player} attacks a shield with {card}", world.Types("{0}: attack {1} shield")),
		world.When("{player} attacks directly with {card}", world.Types("{0}: attack {1} direct")),
		world.When("{player} does not respond", world.Answers("{0}: pass", msgWaitingAttack)),
		world.When("{player} peels the stack", world.Types("{0}: peel")),
		world.When("{player} peels {card}", world.Types("{0}: peel {1}")),
		world.When("{player} takes the broken shield in hand", world.Types("{0}: shield hand")),
		world.When("{player} summons the broken shield, {card}", world.Types("{0}: shield summon {1}")),
		world.When("{player} discards the broken shield, {card}", world.Types("{0}: shield grave {1}")),
		world.When("{player} uses the effect of the broken shield, {card}", world.Types("{0}: shield effect {1}")),
		world.When("{player} reveals all the {spades|hearts|diamonds|clubs}", world.Types("{0}: reveal {1}")),
		world.When("{player} moves to the {draw|main|battle|end} phase", world.Types("{0}: phase {1}")),
		world.Plays("ends the turn", "end"),
	}
}

func jokers() (steps []world.Step) {
	for _, source := range []struct{ phrase, line string }{
		{"{player} plays a joker to ", "{0}: joker "},
		{"{player} uses the broken shield, a joker, to ", "{0}: shield joker "},
	} {
		steps = append(steps,
			world.When(source.phrase+"gain a summon right", world.Types(source.line+"right")),
			world.When(source.phrase+"draw two cards", world.Types(source.line+"draw")),
			world.When(source.phrase+"destroy {card}", world.Types(source.line+"destroy {1}")),
			world.When(source.phrase+"take back {card}", world.Types(source.line+"take {1}")),
			world.When(source.phrase+"negate the attack", world.Types(source.line+"negate")),
		)
	}
	return steps
}
