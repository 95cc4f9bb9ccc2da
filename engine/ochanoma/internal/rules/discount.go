package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
)

// Discounted is a bill as this player must meet it.
func (a Actor) Discounted(b Bill) Bill { return a.charge(&core.Report{Seats: a.Table.Seats}, b) }

func (a Actor) charge(r *core.Report, b Bill) Bill {
	for stat := 0; stat < len(b.Stats) && a.Table.HasClauses(); stat++ {
		if b.Stats[stat] > 0 {
			b.Stats[stat] = kit.Charge(a.Table, r, statTerms[stat], b.Product.Times(1).piece(a.Seat, 0), b.Stats[stat])
		}
	}
	return b
}

// GatherCost is the ATK that this player pays for one card of a deck.
func (a Actor) GatherCost(deck Kind) int {
	return a.chargeForDraw(&core.Report{Seats: a.Table.Seats}, termATK, deck, a.Table.GatherCost[deck])
}

// NiroimPrice is the PRICE that this player pays for one.
func (a Actor) NiroimPrice() int {
	return a.chargeForDraw(&core.Report{Seats: a.Table.Seats}, termPrice, Niroim, a.Table.NiroimPrice)
}

// chargeForDraw stops at 1, since a free card could be drawn without end.
func (a Actor) chargeForDraw(r *core.Report, stat *words.Term, deck Kind, usual int) int {
	if !a.Table.HasClauses() {
		return usual
	}
	return kit.ChargeAtLeast(a.Table, r, stat, deckPiece(a.Seat, deck), usual, 1)
}

// SkillCost is the MANA that this player pays for a skill.
func (a Actor) SkillCost(c *Card) int { return a.chargeForSkill(&core.Report{Seats: a.Table.Seats}, c) }

func (a Actor) chargeForSkill(r *core.Report, c *Card) int {
	if !a.Table.HasClauses() {
		return c.Cost
	}
	return kit.Charge(a.Table, r, TermMana, c.Times(1).piece(a.Seat, 0), c.Cost)
}
