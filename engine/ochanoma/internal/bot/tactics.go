package bot

import (
	"cmp"
	"math"
	"slices"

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

func (s sensible) attack(v seatView) (int, rules.Commitment) {
	weakness := func(seat int) int { return v.Table.Players[seat].Damage - v.Table.Players[seat].Effects().DEF }
	// Settling ties by seat would show in a playtest as an advantage that the game does not have.
	victims := v.Table.OpponentsOf(v.Seat)
	s.ties.Shuffle(len(victims), func(i, j int) { victims[i], victims[j] = victims[j], victims[i] })
	slices.SortStableFunc(victims, func(a, b int) int { return cmp.Compare(weakness(b), weakness(a)) })
	for _, victim := range victims {
		best, score := v.bestCommitment(rules.Attacking, [2]rules.Side{rules.Defending: {Seat: victim}})
		if math.IsInf(score, -1) {
			continue // clauses have refused every way to attack that player
		}
		if v.Table.MaySkip && score < 0 && v.permits("skip") {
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
	toBeat := v.score(role, v.Table.Battle.Sides) + 1
	for _, p := range changes {
		sides := v.Table.Battle.Sides
		if !sides[role].Recolour(p, v.Table.BerryAll) || !v.permits(spellRecolour(p)) {
			continue
		}
		if score := v.score(role, sides); score > toBeat {
			best, toBeat, wanted = p, score, true
		}
	}
	return best, wanted
}

// score is how good a battle would be for one side.
func (v seatView) score(role int, sides [2]rules.Side) float64 {
	o := v.Table.WorkOut(&sides)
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

func (v seatView) bestCommitment(role int, sides [2]rules.Side) (best rules.Commitment, bestScore float64) {
	bestScore = math.Inf(-1)
	niroChoices := v.niroChoices(role)
	try := func(skills []rules.SkillUse, mana int) {
		for _, added := range niroChoices {
			c := rules.Commitment{SkillUses: skills, Niro: added}
			sides[role] = v.sideFor(c)
			if score := v.score(role, sides) - float64(c.Cards().Size()) - worthManaLeft*float64(mana); score > bestScore && v.mayCommit(role, sides, c) {
				best, bestScore = c, score
			}
		}
	}
	try(nil, 0)
	for _, l := range v.usableSkills() {
		cost := v.SkillCostAgainst(sides[1-role].Seat, nil, l.Card)
		for _, niroim := range v.niroimChoices() {
			if c, rest := payForSkill(l.Card, cost, niroim, cost); rest <= v.Own().Mana {
				try([]rules.SkillUse{c}, rest)
			}
		}
	}
	return best, bestScore
}

func (v seatView) mayCommit(role int, sides [2]rules.Side, c rules.Commitment) bool {
	switch {
	case !v.wasRefused():
		return true
	case role == rules.Defending:
		return v.permits(spellDefence(c))
	}
	return v.permits(spellAttack(v.Table, sides[rules.Defending].Seat, c))
}

// niroChoices is no Niro, one of each card, and where more may be added, as many as may be of each
// card and of the strongest.
func (v seatView) niroChoices(role int) []rules.Pile {
	choices, most := []rules.Pile{nil}, v.Table.BattleNiro
	if most == 0 {
		return choices
	}
	niro := v.hand.Only(rules.Is(rules.Niro))
	for _, l := range niro {
		choices = append(choices, rules.Pile{l.Times(1)})
		if copies := min(l.Copies, most); copies > 1 {
			choices = append(choices, rules.Pile{l.Times(copies)})
		}
	}
	if most > 1 {
		strength := rules.StrengthOf(role)
		choices = append(choices, firstOf(sortedBy(niro, func(c *rules.Card) int { return -strength(c) }), most))
	}
	return choices
}

// niroimChoices is no Niroim, all of them, and those of each colour alone.
func (v seatView) niroimChoices() []rules.Pile {
	niroim := v.hand.Only(givesMana)
	choices := []rules.Pile{nil, sortedBy(niroim, func(c *rules.Card) int { return -niroim.CopiesOf(c) })}
	for _, each := range v.Table.Ring {
		if alike := niroim.Only(func(c *rules.Card) bool { return c.Colour == each }); alike != nil {
			choices = append(choices, alike)
		}
	}
	return choices
}
