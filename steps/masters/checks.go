package masters

import (
	"strings"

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
		world.Then("{player}'s field holds {cards}", "{0}の場は{1}である", world.OnPlayer(func(p player, a world.Args) error {
			return world.SameList(a.List(1), p.stacks())
		})),
		world.Then("{player}'s graveyard holds {cards}", "{0}の墓地は{1}である", world.OnPlayer(func(p player, a world.Args) error {
			return world.SameList(a.List(1), p.Graveyard)
		})),
		world.Then("{player}'s hand holds {n} card(s)", "{0}の手札は{1}枚である", world.Count(func(p player) int { return p.Hand })),
		world.Then("{player} is left with {n} shield(s)", "{0}のシールドは{1}枚である", world.Count(func(p player) int { return p.Shields })),
		world.Then("{player} is left with {n} summon right(s)", "{0}の召喚権は{1}である", world.Count(func(p player) int { return p.Rights })),
		world.Then("the deck holds {n} card(s)", "山札は残り{0}枚である", world.OnState(func(s state, a world.Args) error {
			return world.Equal(a.Int(0), s.Deck)
		})),
		world.Then("{a|no} revolution is in force", "革命が{0:起きている|起きていない}", world.OnState(func(s state, a world.Args) error {
			return world.That(s.Revolution == (a[0] == "a"))
		})),
		world.Then("the attack by {card} on {card} waits", "{0}による{1}への攻撃が応答を待っている", world.OnState(func(s state, a world.Args) error {
			return world.SameList(append(a.List(0), a.List(1)...), s.waiting())
		})),
		world.Then("no attack waits", "応答待ちの攻撃はない", world.OnState(func(s state, _ world.Args) error {
			return world.SameList(nil, s.waiting())
		})),
	}
}
