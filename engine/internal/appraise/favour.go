package appraise

import "example.com/tabletop/engine/internal/clause"

// Favour is above 0 for an effect that a player would aim at their own side, and below 0 for one that
// they would aim at the other. It needs no game, and is only a rough measure of how much.
func Favour(e clause.Effect) int {
	const wholeCard = 4
	switch e.Action {
	case clause.Win, clause.Revive:
		return wholeCard
	case clause.Lose, clause.Destroy, clause.Cancel:
		return -wholeCard
	case clause.Damage, clause.Mill, clause.Discard, clause.Steal:
		return -e.N
	case clause.Rise, clause.Tumble, clause.Freeze, clause.Return, clause.Lend:
		if e.Action == clause.Rise || e.Who.Buried || e.Loan != nil && e.Loan.Form == clause.Waiver {
			return 1
		}
		return -1
	}
	return e.N + e.Boost.Power + e.Boost.Toughness
}
