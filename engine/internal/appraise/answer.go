package appraise

import (
	"math/rand/v2"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
)

// Table is that of a game whose triggers wait in a queue.
type Table interface {
	kit.Board
	Asking() *kit.Firing
	SpellAim(kit.Piece) string
}

// Answer is the line, without its player, for the trigger that waits for a target or for consent.
func (a *Appraiser) Answer(t Table, style core.Style, choose *rand.Rand) string {
	f := *t.Asking()
	choices := []kit.Piece{{}}
	if f.TakesTarget() {
		choices = kit.Choices(t)
	}
	var wanted bool
	if style == core.Random {
		f.Target, wanted = choices[choose.IntN(len(choices))], choose.IntN(2) == 0
	} else {
		wanted = a.Aim(t, &f, choices) > 0
	}
	switch {
	case f.Optional && !wanted:
		return "decline"
	case f.TakesTarget():
		return t.SpellAim(f.Target)
	}
	return "accept"
}
