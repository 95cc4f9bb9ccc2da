package ochanoma

import (
	"cmp"
	"math"
	"slices"

	"example.com/tabletop/engine/internal/words"
)

// What the sensible player thinks a battle's results are worth, against 1 for a card spent.
const (
	worthDamage   = 0.75
	worthKnockOut = 20
	worthCounter  = 0.5
	worthManaLeft = 0.1
)

func (s sensible) attack(v seatView) (int, commitment) {
	weakness := func(seat int) int { return v.Table.players[seat].damage - v.Table.players[seat].effects().def }
	// Settling ties by seat would show in a playtest as an advantage that the game does not have.
	victims := v.Table.opponentsOf(v.Seat)
	s.ties.Shuffle(len(victims), func(i, j int) { victims[i], victims[j] = victims[j], victims[i] })
	victim := slices.MaxFunc(victims, func(a, b int) int { return cmp.Compare(weakness(a), weakness(b)) })
	best, score := v.bestCommitment(attacking, [2]side{defending: {seat: victim}})
	if v.Table.maySkip && score < 0 {
		return words.Nobody, commitment{}
	}
	return victim, best
}

func (sensible) defend(v seatView) commitment {
	best, _ := v.bestCommitment(defending, v.Table.battle.sides)
	return best
}

func (sensible) recolour(v seatView, paints []colourChange) (best colourChange, wanted bool) {
	role := attacking
	if v.Table.battle.sides[defending].seat == v.Seat {
		role = defending
	}
	toBeat := v.score(role, v.Table.battle.sides) + 1
	for _, p := range paints {
		sides := v.Table.battle.sides
		if !sides[role].recolour(p, v.Table.berryAll) {
			continue
		}
		if score := v.score(role, sides); score > toBeat {
			best, toBeat, wanted = p, score, true
		}
	}
	return best, wanted
}

// score is how good a battle would be for one side.
func (v seatView) score(role int, sides [2]side) float64 {
	o := v.Table.workOut(&sides)
	score := worthDamage * float64(o.damage())
	if v.Table.isFatal(&o) {
		score += worthKnockOut
	} else if o.countered() {
		score -= worthCounter
	}
	if role == defending {
		return -score
	}
	return score
}

func (v seatView) bestCommitment(role int, sides [2]side) (best commitment, bestScore float64) {
	bestScore = math.Inf(-1)
	niroChoices := []pile{nil}
	for _, l := range v.hand.only(is(niro)) {
		niroChoices = append(niroChoices, pile{{l.card, 1}})
	}
	try := func(casts []skillUse, mana int) {
		for _, added := range niroChoices {
			c := commitment{skillUses: casts, niro: added}
			sides[role] = v.sideFor(c)
			if score := v.score(role, sides) - float64(c.cards().size()) - worthManaLeft*float64(mana); score > bestScore {
				best, bestScore = c, score
			}
		}
	}
	try(nil, 0)
	for _, l := range v.usableSkills() {
		for _, niroim := range v.niroimChoices() {
			if c, rest := payForSkill(l.card, niroim, l.cost); rest <= v.own().mana {
				try([]skillUse{c}, rest)
			}
		}
	}
	return best, bestScore
}

// niroimChoices is no Niroim, all of them, and those of each colour alone.
func (v seatView) niroimChoices() []pile {
	niroim := v.hand.only(givesMana)
	choices := []pile{nil, niroim.sortedBy(func(c *card) int { return -niroim.copiesOf(c) })}
	for each := range colour(ringSize) {
		if alike := niroim.only(func(c *card) bool { return c.colour == each }); alike != nil {
			choices = append(choices, alike)
		}
	}
	return choices
}
