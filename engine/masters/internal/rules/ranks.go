package rules

import "example.com/tabletop/engine/masters/internal/pack"

// The ranks that have an effect and no name. The 3 and the 5 act in battle.go, the 2 and the 7 in
// summon.go, and the 4 in revive.go.
const (
	rankTwo   pack.Rank = 2
	rankThree pack.Rank = 3
	RankFour  pack.Rank = 4
	rankFive  pack.Rank = 5
	RankSeven pack.Rank = 7
)

func hasEffect(rank pack.Rank) bool {
	return rank <= rankFive || rank == RankSeven || rank == pack.Jack
}
