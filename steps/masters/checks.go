package masters

import (
	"strings"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/steps/internal/world"
)

type state struct {
	Deck       int
	Revolution bool
	Attack     *struct{ Attacker, Target string }
}

// waiting lists the attacker and any target of the attack that waits.
func (s state) waiting() []string {
	if s.Attack == nil {
		return nil
	}
	return strings.Fields(s.Attack.Attacker + " " + s.Attack.Target)
}

type player struct {
	Hand, Shields, Rights int
	Field                 [][]string
	Graveyard             []string
}

func (p player) stacks() []string {
	stacks := make([]string, len(p.Field))
	for i, stack := range p.Field {
		stacks[i] = strings.Join(stack, "+")
	}
	return stacks
}

func checks() []world.Step {
	return []world.Step{
		world.Then("{player}'s field holds {cards}", world.OnPlayer(func(p player, a world.Args) error {
			return world.SameList(a.List(1), p.stacks())
		})),
		world.Then("{player}'s graveyard holds {cards}", world.OnPlayer(func(p player, a world.Args) error {
			return world.SameList(a.List(1), p.Graveyard)
		})),
		world.Then("{player}'s hand holds {n} card(s)", world.Count(func(p player) int { return p.Hand })),
		world.Then("{player} is left with {n} shield(s)", world.Count(func(p player) int { return p.Shields })),
		world.Then("{player} is left with {n} summon right(s)", world.Count(func(p player) int { return p.Rights })),
		world.Then("the deck holds {n} card(s)", world.OnState(func(s state, a world.Args) error {
			return world.Equal(a.Int(0), s.Deck)
		})),
		world.Then("{a|no} revolution is in force", world.OnState(func(s state, a world.Args) error {
			return world.That(s.Revolution == (a[0] == "a"))
		})),
		world.Then("the attack by {card} on {card} waits", world.OnState(func(s state, a world.Args) error {
			return world.SameList(append(a.List(0), a.List(1)...), s.waiting())
		})),
		world.Then("no attack waits", world.OnState(func(s state, _ world.Args) error {
			return world.SameList(nil, s.waiting())
		})),
	}
}

var msgWaitingAttack = text.Define("an attack that waits for an answer", "応答を待っている攻撃")
