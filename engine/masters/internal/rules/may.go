package rules

import (
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/masters/internal/pack"
)

// CanPayFor reports whether the player's rights are enough for a stack, after discounts and waivers.
func (a Actor) CanPayFor(top pack.Card, layers int) bool {
	t, stack := a.Table, kit.Piece{Seat: a.Seat, ID: int(top), Copies: layers}
	return kit.Cost(t, TermRights, stack, t.SummonCost(top.Rank())) <= a.Own().Rights || kit.Waived(t, ruleSummonCost, a.Seat, stack)
}

// PassesGuards reports whether a clause lets a card attack a player who has cards on the field.
func (a Actor) PassesGuards(top pack.Card) bool {
	return kit.Waived(a.Table, ruleAttackTarget, a.Seat, OnField(a.Seat, top))
}

// AttacksOnFirstTurn reports whether a clause lets a card attack in turn 1.
func (a Actor) AttacksOnFirstTurn(top pack.Card) bool {
	return kit.Waived(a.Table, ruleFirstTurn, a.Seat, OnField(a.Seat, top))
}

// MayDraw reports whether no clause stands against the turn's draw.
func (t *Table) MayDraw() bool { return t.drawObjection() == nil }

// MayAttack reports whether no clause stands against one card's attack on another.
func (a Actor) MayAttack(attacker, target pack.Card) bool {
	for _, d := range a.Table.attackDeeds(a.Seat, WaitingAttack{attacker, target}) {
		if kit.Objection(a.Table, d) != nil {
			return false
		}
	}
	return true
}
