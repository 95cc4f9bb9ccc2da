// Package appraise is what the players of every game make of effects: their rough worth, and how to answer them.
package appraise

import "example.com/tabletop/engine/internal/clause"

// Decisive is the worth of a won game. A card in hand is worth 2.
const Decisive = 1000

// Gain is what an effect is worth to the side that it acts on.
func Gain(e clause.Effect) int {
	const inHand, inPlay = 2, 4
	if e.Loan != nil && e.Loan.Form == clause.Waiver {
		return 1
	} else if e.Loan != nil {
		return -1
	}
	switch e.Action {
	case clause.Win:
		return Decisive
	case clause.Lose:
		return -Decisive
	case clause.Say:
		return 0
	case clause.Damage, clause.Mill:
		return -e.N
	case clause.Draw:
		return inHand * e.N
	case clause.Discard, clause.Steal:
		return -inHand * e.N
	case clause.Token, clause.Shields:
		return inPlay * e.N
	case clause.Revive:
		return inPlay
	case clause.Destroy, clause.Cancel:
		return -inPlay
	case clause.Return:
		if e.Who.Buried {
			return inHand
		}
		return inHand - inPlay
	case clause.Tumble, clause.Freeze:
		return -1
	case clause.Rise:
		return 1
	}
	return e.N + e.Boost.Power + e.Boost.Toughness
}
