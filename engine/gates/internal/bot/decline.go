package bot

import "example.com/tabletop/engine/internal/core"

// declines reports whether the player turns down their topmost optional trigger. A sensible one does
// when it could only do them harm.
func (v seatView) declines() bool {
	at := v.Table.Declinable(v.Seat)
	if at < 0 {
		return false
	}
	if v.deal.Styles[v.Seat] == core.Random {
		return v.choose.IntN(3) == 0
	}
	_, worth := v.bestAim(v.Table.Stack[at])
	return worth < 0
}
