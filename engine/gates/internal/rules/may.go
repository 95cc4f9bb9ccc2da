package rules

import (
	"example.com/tabletop/engine/internal/kit"
)

// CanPayFor reports whether the player has the mana and the gates for a card, after discounts and waivers.
func (a Actor) CanPayFor(c *Card) bool {
	t := a.Table
	return t.affords(a.Seat, c) &&
		(t.LackedColour(a.Seat, c.Colours) == "" || kit.Waived(t, rulePlayColour, a.Seat, c.InHand(a.Seat)))
}
