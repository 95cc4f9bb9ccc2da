// Package masters holds the Gherkin steps of Trump Yugi Masters.
package masters

import (
	"slices"
	"strconv"
	"strings"

	"example.com/tabletop/engine"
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
			"card":  stackPattern,
			"cards": `(?:nothing|` + world.ListOf(stackPattern) + `)`,
		},
		Steps: slices.Concat(positions(), moves(), jokers(), checks()),
	}
}

var spelling = strings.NewReplacer("♠", "S", "♥", "H", "♦", "D", "♣", "C", "a joker", "joker")

// spelled is a list of cards or stacks as the state spells them.
func spelled(a world.Args, i int) []string {
	items := a.List(i)
	for n, item := range items {
		items[n] = spelling.Replace(item)
	}
	return items
}

// types is a step that types one line, in which {N} is an argument and [N] is a list of cards.
func types(template string) func(*world.World, world.Args) error {
	return func(w *world.World, a world.Args) error {
		var pairs []string
		for i, arg := range a {
			cards := "none"
			if items := spelled(a, i); items != nil {
				cards = strings.Join(items, " ")
			}
			pairs = append(pairs, "{"+strconv.Itoa(i)+"}", arg, "["+strconv.Itoa(i)+"]", cards)
		}
		return w.Type(strings.NewReplacer(pairs...).Replace(template))
	}
}

func positions() []world.Step {
	return []world.Step{
		world.Given("{player} has {cards} on the field", types("set {0} field [1]")),
		world.Given("{player} has {cards} in the graveyard", types("set {0} graveyard [1]")),
		world.Given("{player} has {n} card(s) in hand", types("set {0} hand {1}")),
		world.Given("{player} has {n} shield(s)", types("set {0} shields {1}")),
		world.Given("{player} has {n} summon right(s)", types("set {0} rights {1}")),
		world.Given("{player} has drawn all but {n} card(s) of the deck", drawDeckDown),
		world.Given("{card} keeps a revolution going", types("set revolution [0]")),
	}
}

func drawDeckDown(w *world.World, a world.Args) error {
	s, err := world.State[state](w)
	if err != nil {
		return err
	}
	return w.Must("set " + a[0] + " hand += " + strconv.Itoa(s.Deck-a.Int(1)))
}

func moves() []world.Step {
	return []world.Step{
		world.When("{player} draws", types("{0}: draw")),
		world.When("{player} skips the draw", types("{0}: skip")),
		world.When("{player} summons {cards}", types("{0}: summon [1]")),
		world.When("{player} sacrifices {cards} to summon {card}", types("{0}: summon [2] from [1]")),
		world.When("{player} revives {card}", types("{0}: revive [1]")),
		world.When("{player} attacks {card} with {card}", types("{0}: attack [2] [1]")),
		world.When("{player} attacks a shield with {card}", types("{0}: attack [1] shield")),
		world.When("{player} attacks directly with {card}", types("{0}: attack [1] direct")),
		world.When("{player} does not respond", letThrough),
		world.When("{player} peels the stack", types("{0}: peel")),
		world.When("{player} peels {card}", types("{0}: peel [1]")),
		world.When("{player} takes the broken shield in hand", types("{0}: shield hand")),
		world.When("{player} summons the broken shield, {card}", types("{0}: shield summon [1]")),
		world.When("{player} discards the broken shield, {card}", types("{0}: shield grave [1]")),
		world.When("{player} uses the effect of the broken shield, {card}", types("{0}: shield effect [1]")),
		world.When("{player} reveals all the {spades|hearts|diamonds|clubs}", types("{0}: reveal {1}")),
		world.When("{player} moves to the {draw|main|battle|end} phase", types("{0}: phase {1}")),
		world.When("{player} ends the turn", types("{0}: end")),
	}
}

// letThrough fails when no attack waits, where the referee only remarks on it.
func letThrough(w *world.World, a world.Args) error {
	if err := w.Type(a[0] + ": pass"); err != nil {
		return err
	}
	if w.Last.Kind != engine.Legal {
		return &world.Mismatch{Expected: msgWaitingAttack, Happened: w.Answer()}
	}
	return nil
}

func jokers() (steps []world.Step) {
	for _, source := range []struct{ phrase, line string }{
		{"{player} plays a joker to ", "{0}: joker "},
		{"{player} uses the broken shield, a joker, to ", "{0}: shield joker "},
	} {
		steps = append(steps,
			world.When(source.phrase+"gain a summon right", types(source.line+"right")),
			world.When(source.phrase+"draw two cards", types(source.line+"draw")),
			world.When(source.phrase+"destroy {card}", types(source.line+"destroy [1]")),
			world.When(source.phrase+"take back {card}", types(source.line+"take [1]")),
			world.When(source.phrase+"negate the attack", types(source.line+"negate")),
		)
	}
	return steps
}
