package masters

import "example.com/tabletop/engine/masters/internal/pack"

// The ranks that have an effect and no name. The 3 and the 5 act in battle.go, the 2 and the 7 in
// summon.go, and the 4 in revive.go.
const (
	revolutionary pack.Rank = 2
	giantKiller   pack.Rank = 3
	reviver       pack.Rank = 4
	avenger       pack.Rank = 5
	cardDrawer    pack.Rank = 7
)

func hasEffect(rank pack.Rank) bool {
	return rank <= avenger || rank == cardDrawer || rank == pack.Jack
}
