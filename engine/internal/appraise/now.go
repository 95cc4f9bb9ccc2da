package appraise

import (
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/kit"
)

// Now is what a firing's effects would gain its own player, as the table stands.
func (a *Appraiser) Now(b kit.Board, f *kit.Firing) (sum float64) {
	for i := range f.Effects {
		e := &f.Effects[i]
		f.WouldAct(b, e, func(on kit.Piece, change clause.Pair) {
			if gain := a.gain(Act{e, on, change}); on.Seat == f.Me() {
				sum += gain
			} else {
				sum -= gain
			}
		})
	}
	return sum
}

func (a *Appraiser) gain(act Act) float64 {
	switch {
	case act.Delay != nil && act.Action == clause.Destroy && a.game != nil: // which card it is matters more than when
		return later * a.game.Gain(act)
	case act.Delay != nil:
	case act.Action == clause.Win:
		return Decisive
	case act.Action == clause.Lose:
		return -Decisive
	case a.game != nil:
		return max(-Decisive, min(Decisive, a.game.Gain(act)))
	}
	return a.Typical(act)
}

// Together is Now for clauses that share a firing's card and target, and whose conditions are yet to be asked.
func (a *Appraiser) Together(b kit.Board, f *kit.Firing, clauses []*clause.Clause) (sum float64) {
	for _, f.Clause = range clauses {
		if f.WouldFire(b) {
			sum += a.Now(b, f)
		}
	}
	return sum
}

// Aim gives a trigger the best of some targets, and returns what it is then worth.
func (a *Appraiser) Aim(b kit.Board, f *kit.Firing, choices []kit.Piece) (most float64) {
	var best kit.Piece
	for i := range choices {
		f.Target = choices[i]
		if worth := a.Now(b, f); i == 0 || worth > most {
			best, most = choices[i], worth
		}
	}
	f.Target = best
	return most
}

// AtBest is what a trigger would gain its player, who chooses its target and may decline it if it says so.
func (a *Appraiser) AtBest(b kit.Board, f *kit.Firing) (worth float64) {
	if f.TakesTarget() {
		aim, _ := b.Clauses().AimOf(f.Clause)
		worth, f.Target = a.Aim(b, f, f.Targets(b, aim)), kit.Piece{}
	} else {
		worth = a.Now(b, f)
	}
	if f.Optional {
		return max(0, worth)
	}
	return worth
}

// Triggers is what all that a deed would set off is worth to a player.
func (a *Appraiser) Triggers(b kit.Board, seat int, d kit.Deed) float64 {
	return a.triggers(b, seat, d, true)
}

// Reactions is Triggers without those of the deed's own card.
func (a *Appraiser) Reactions(b kit.Board, seat int, d kit.Deed) float64 {
	return a.triggers(b, seat, d, false)
}

func (a *Appraiser) triggers(b kit.Board, seat int, d kit.Deed, ownToo bool) (sum float64) {
	kit.WouldTrigger(b, d, func(f *kit.Firing) {
		if !ownToo && f.Cards.Pick == clause.Self {
			return
		}
		if worth := a.AtBest(b, f); f.Me() == seat {
			sum += worth
		} else {
			sum -= worth
		}
	})
	return sum
}
