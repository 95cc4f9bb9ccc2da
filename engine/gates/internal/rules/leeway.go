package rules

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
)

// CanPayFor reports whether the player has the mana and the gates for a card, after discounts and waivers.
func (a Actor) CanPayFor(c *Card) bool {
	t, p := a.Table, a.Own()
	waived := func(rule core.RuleID) bool { return kit.Waived(t, rule, a.Seat, c.InHand(a.Seat)) }
	return (c.Size <= p.Gates.Count() || waived(rulePlayGates)) &&
		(t.CostOf(a.Seat, c) <= p.Mana || waived(rulePlayMana)) &&
		(t.LackedColour(a.Seat, c.Colours) == "" || waived(rulePlayColour))
}

// HasTargetFor reports whether the clauses leave a creature anything to attack.
func (t *Table) HasTargetFor(attacker *Permanent) bool {
	guarded := eventAttack.Guarded() | eventAttacked.Guarded()
	isOwnGuarded := func(p Permanent) bool { return p.Card.Own&guarded != 0 }
	return t.Hooks()&guarded == 0 && !slices.ContainsFunc(t.Field, isOwnGuarded) || t.TargetsFor(attacker) != nil
}
