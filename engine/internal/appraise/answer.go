package appraise

import (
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
func Answer(t Table, deal *core.Deal) string {
	f := *t.Asking()
	choices := []kit.Piece{{}}
	if f.TakesTarget() {
		choices = kit.Choices(t)
	}
	var wanted bool
	if deal.Styles[f.Me()] == core.Random {
		f.Target, wanted = choices[deal.Choose.IntN(len(choices))], deal.Choose.IntN(2) == 0
	} else {
		f.Target = best(t, f, choices)
		wanted = worth(t, &f) > 0
	}
	switch {
	case f.Optional && !wanted:
		return "decline"
	case f.TakesTarget():
		return t.SpellAim(f.Target)
	}
	return "accept"
}

func best(b kit.Board, f kit.Firing, choices []kit.Piece) (target kit.Piece) {
	most := 0
	for i, choice := range choices {
		f.Target = choice
		if gain := worth(b, &f); i == 0 || gain > most {
			target, most = choice, gain
		}
	}
	return target
}

// worth is what a trigger would gain its own player, as the table stands.
func worth(b kit.Board, f *kit.Firing) (sum int) {
	for _, e := range f.Effects {
		for _, act := range f.Acts(b, e) {
			if act.On.Seat == f.Me() {
				sum += Gain(act.Effect)
			} else {
				sum -= Gain(act.Effect)
			}
		}
	}
	return sum
}
