package rules

import (
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
)

// MayUse reports whether the game's own rules let the player use a card that they hold, in the main phase.
func (a Actor) MayUse(c *Card) bool {
	if !c.HasUse() || c.Kind.Drawn() {
		return c.HasUse()
	}
	p, waived := a.Own(), func(rule core.RuleID) bool { return kit.WaivedOutright(a.Table, rule, a.Seat, a.PieceOf(c, false)) }
	ready := p.usable(c)
	return (p.Wields(c.Requires) || waived(RuleSkillWeapon)) && (ready > 0 && (c.rationed || p.used.CopiesOf(c) < ready) || waived(RuleUse)) &&
		(c.Kind != Skill || a.SkillCost(c) <= p.Mana || waived(RuleSkillMana))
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

// PieceOf is one copy of a card of the player's as clauses see it, at work or else in hand.
func (a Actor) PieceOf(c *Card, atWork bool) kit.Piece {
	switch {
	case !atWork:
		return c.Times(1).piece(a.Seat, 0)
	case c.Kind == Equipment:
		return c.Times(1).piece(a.Seat, worn)
	}
	return c.Times(1).piece(a.Seat, held)
}

// Arms reports whether the card is the weapon that another requires.
func (c *Card) Arms(other *Card) bool { return c.weapon != "" && c.weapon == other.Requires }

// Rarer is what the card adds to the RARE that may be kept from a deck.
func (c *Card) Rarer(deck Kind) int { return c.rarer[deck] }

// SellsFor is the Niro that selling a card would draw.
func (t *Table) SellsFor(c *Card) int { return c.Price / t.sellDivisor }
