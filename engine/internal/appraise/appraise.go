// Package appraise is a sensible player's rough opinion of effects, in any game.
package appraise

import (
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/kit"
)

// Decisive is the worth of a won game. A card in hand is worth 2.
const Decisive = 1000

// Gain is what an effect is worth to the side that it acts on.
func Gain(e clause.Effect) int {
	const inHand, inPlay = 2, 4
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

// BestTarget is the choice that does its player most good, for a trigger that waits for a target.
func BestTarget(b kit.Board, asking *kit.Firing) (best kit.Piece) {
	f, most := *asking, 0
	for i, target := range kit.Choices(b) {
		f.Target = target
		worth := 0
		for _, e := range f.Effects {
			for _, act := range f.Acts(b, e) {
				if act.On.Seat == f.Me() {
					worth += Gain(act.Effect)
				} else {
					worth -= Gain(act.Effect)
				}
			}
		}
		if i == 0 || worth > most {
			best, most = target, worth
		}
	}
	return best
}
