package bot

import (
	"example.com/tabletop/engine/gates/internal/rules"
	"example.com/tabletop/engine/internal/appraise"
)

// declines reports whether the player turns down their topmost optional trigger. Either style does once
// it has come round too often, and a sensible player when it would gain them nothing.
func (v seatView) declines(waited rules.Decision) bool {
	t := v.Table
	at := t.Declinable(v.Seat)
	if at < 0 {
		return false
	}
	it := t.Stack[at]
	f := it.Firing()
	if at == len(t.Stack)-1 && waited == rules.DecidePriority && !t.Passed && v.deal.Forbidden == nil {
		move, repeats := repeated{trigger: f.Clause}, &v.mind().repeats
		if v.tooLong() || !repeats.Allows(move, appraise.Many, v.distance) {
			return true
		}
		repeats.Note(move, appraise.Many, v.distance)
	}
	switch {
	case v.isRandom():
		return v.choose().IntN(3) == 0
	case it.Target.Kind != 0:
		f.Target = it.Target.Piece()
		return v.judge.Now(t, f) <= 0
	}
	return v.judge.AtBest(t, f) <= 0
}
