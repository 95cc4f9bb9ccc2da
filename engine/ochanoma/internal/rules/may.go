package rules

import (
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
)

// MayUse reports whether the game's own rules let the player use a card that they hold, in the main phase.
func (a Actor) MayUse(c *Card) bool {
	if !c.HasUse() || c.Kind.Drawn() {
		return c.HasUse()
	}
	p := a.Own()
	ready := p.usable(c)
	return p.Wields(c.Requires) && ready > 0 && (c.rationed || p.used.CopiesOf(c) < ready) && (c.Kind != Skill || a.SkillCost(c) <= p.Mana)
}

// SkillCostAgainst is SkillCost in the battle with a foe, which the player starts if none waits. The
// skill itself is at work by then, and so are those that the line names before it.
func (a Actor) SkillCostAgainst(foe int, earlier []SkillUse, c *Card) int {
	if a.Table.Hooks()&clause.HasStanding == 0 {
		return c.Cost
	}
	t := a.Table.Clone().(*Table)
	if t.Battle == nil {
		t.Battle = &battle{Sides: [2]Side{Attacking: {Seat: a.Seat}, Defending: {Seat: foe}}}
	}
	ahead, side := t.Actor(a.Seat), t.editBattle().sideOf(a.Seat)
	for _, cast := range earlier {
		_ = ahead.useSkill(&core.Report{Seats: t.Seats}, side, cast) // the move itself reports any fault
	}
	side.Skills = side.Skills.Plus(c.Times(1))
	return ahead.SkillCost(c)
}

// Uses lists the clauses that the move `use` sets off.
func (c *Card) Uses() []*clause.Clause { return c.Triggers(onUse) }
