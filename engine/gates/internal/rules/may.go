package rules

import (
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
