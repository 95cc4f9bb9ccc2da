package bot

import (
	"cmp"
	"math"
	"slices"

	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/ochanoma/internal/rules"
)

// What the sensible player thinks a battle's results are worth, against 1 for a card spent.
const (
	worthDamage   = 0.75
	worthKnockOut = 20
	worthCounter  = 0.5
	worthManaLeft = 0.1
)

func (s sensible) attack(v seatView, isExtra bool) (int, rules.Commitment) {
	weakness := func(seat int) int { return v.Table.Players[seat].Damage - v.Table.Players[seat].Effects().DEF }
	// Settling ties by seat would show in a playtest as an advantage that the game does not have.
	victims := v.Table.OpponentsOf(v.Seat)
	s.ties.Shuffle(len(victims), func(i, j int) { victims[i], victims[j] = victims[j], victims[i] })
	slices.SortStableFunc(victims, func(a, b int) int { return cmp.Compare(weakness(b), weakness(a)) })
	for _, victim := range victims {
		if v.wasRefused() && v.ObjectionToAttacking(victim) != nil {
			continue
		}
		best, score := v.bestCommitment(rules.Attacking, [2]rules.Side{rules.Defending: {Seat: victim}})
		if math.IsInf(score, -1) {
			continue // clauses have refused every way to attack that player
		}
		if isExtra || v.maySkip() {
			score += v.setOffBy(onAttack, victim)
		}
		if isExtra && score <= 0 || !isExtra && v.maySkip() && v.permits("skip") &&
			score < worthDamage*v.judge.Triggers(v.Table, v.Seat, kit.Deed{Event: onSkip, Seat: v.Seat}) {
			break
		}
		return victim, best
	}
	return words.Nobody, rules.Commitment{}
}

func (sensible) defend(v seatView) rules.Commitment {
	best, _ := v.bestCommitment(rules.Defending, v.Table.Battle.Sides)
	return best
}

func (sensible) recolour(v seatView, changes []rules.ColourChange) (best rules.ColourChange, wanted bool) {
	role := rules.Attacking
	if v.Table.Battle.Sides[rules.Defending].Seat == v.Seat {
		role = rules.Defending
	}
	sides := v.Table.Battle.Sides
	toBeat := v.score(role, &sides) + 1
	for _, p := range changes {
		if sides = v.Table.Battle.Sides; !sides[role].Recolour(p, v.Table.BerryAll) || !v.permits(spellRecolour(p)) {
			continue
		}
		if score := v.score(role, &sides) + worthDamage*v.triggersOf(onRecolour, p.Berry); score > toBeat {
			best, toBeat, wanted = p, score, true
		}
	}
	return best, wanted
}

// score is how good a battle would be for one side.
func (v seatView) score(role int, sides *[2]rules.Side) float64 {
	o := v.Table.WorkOut(sides)
	score := worthDamage * float64(o.Damage())
	if v.Table.IsFatal(&o) {
		score += worthKnockOut
	} else if o.Countered() {
		score -= worthCounter
	}
	if role == rules.Defending {
		return -score
	}
	return score
}

// setOffBy is what the triggers of an attack or a defence are worth, leaving out the cards that are put into it.
func (v seatView) setOffBy(event *clause.Event, foe int) float64 {
	if v.Table.Hooks()&event.Watched() == 0 {
		return 0
	}
	return worthDamage * v.judge.Triggers(v.Table, v.Seat, v.InPerson(event, foe))
}
