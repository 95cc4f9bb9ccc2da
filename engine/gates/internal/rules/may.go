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

// StartingLife is each player's.
func (t *Table) StartingLife() int { return t.Options.Number(optionLife) }

// Gain is the mana of a gain phase, for a player with so many gates.
func (t *Table) Gain(gates int) int {
	return kit.Add(t.Options.Number(optionGain), t.Options.Number(optionGainPerGate)*gates)
}

// KeepsMana reports whether what is not spent is there in the next turn.
func (t *Table) KeepsMana() bool { return !t.Options.Is(optionMana, choiceReset) }

// IsFrozen reports whether the card will miss its next rise phase.
func (p *Permanent) IsFrozen() bool { return p.frozen }
