package bot

import (
	"math"
	"slices"

	"example.com/tabletop/engine/ochanoma/internal/rules"
)

// search looks for one side's best commitment.
type search struct {
	seatView
	role      int
	sides     *[2]rules.Side
	niro      []rules.Pile // the choices of Niro to add
	niroCost  float64      // of each
	answering float64      // the worth of what any defence sets off

	best  rules.Commitment
	mana  int // that the avatar gives for it
	score float64
}

func (v seatView) bestCommitment(role int, sides [2]rules.Side) (rules.Commitment, float64) {
	// A clause that has refused so many may refuse them all, and there can be thousands.
	const mostRefused = 8
	if len(v.deal.Forbidden) >= mostRefused {
		v.hand = nil
	}
	v.judge.sides = sides
	s := search{seatView: v, role: role, sides: &v.judge.sides, niro: v.niroChoices(role), niroCost: v.niroInBattle(), score: math.Inf(-1)}
	if role == rules.Defending {
		s.answering = v.setOffBy(onDefend, sides[rules.Attacking].Seat)
	}
	s.try(nil, 0)
	// Each further skill is added to the best so far.
	for skills, added := v.usableSkills(), 0; len(skills) > 0 && len(s.best.SkillUses) == added; added++ {
		s.addSkill(skills)
		skills = skills.Only(func(c *rules.Card) bool {
			return v.mayAddSkill(c) && !slices.ContainsFunc(s.best.SkillUses, func(cast rules.SkillUse) bool { return cast.Skill.Card == c })
		})
	}
	return s.best, s.score
}

func (s *search) addSkill(skills rules.Pile) {
	earlier, spent, hand := slices.Clip(s.best.SkillUses), s.mana, s.hand
	for _, cast := range earlier {
		hand = hand.Minus(cast.Niroim...)
	}
	choices := s.niroimChoices(hand.Only(givesMana))
	for _, l := range skills {
		cost, anyMana := s.SkillCostAgainst(s.sides[1-s.role].Seat, earlier, l.Card), s.waivesInBattle(rules.RuleSkillMana, l.Card)
		for _, niroim := range choices {
			most := cost
			if anyMana {
				most = niroim.Sum(func(c *rules.Card) int { return c.Mana })
			}
			cast, rest := payForSkill(l.Card, cost, niroim, most)
			if left := s.Own().Mana - spent; (rest <= left || anyMana) && (niroim == nil || cast.Niroim != nil) {
				s.try(append(earlier, cast), spent+max(0, min(rest, left)))
			}
		}
	}
}

// try scores some skills with each choice of Niro.
func (s *search) try(skills []rules.SkillUse, mana int) {
	apart := -worthManaLeft * float64(mana)
	for _, cast := range skills {
		apart += s.abilities(cast.Skill) + s.spending(cast.Niroim, 1)
	}
	for _, added := range s.niro {
		c, score := rules.Commitment{SkillUses: skills, Niro: added}, apart+s.spending(added, s.niroCost)
		if !c.IsEmpty() {
			score += s.answering
		}
		if s.role == rules.Defending && score+worthCounter <= s.score {
			continue // not even a counter would pay for it
		}
		s.judge.room = s.sideFor(c, s.judge.room)
		s.sides[s.role] = s.judge.room
		if score += s.seatView.score(s.role, s.sides); score > s.score && s.mayCommit(c) {
			s.best, s.mana, s.score = c, mana, score
		}
	}
}

// spending is what the abilities of some cards bring, less the cards.
func (s *search) spending(cards rules.Pile, each float64) (sum float64) {
	for _, l := range cards {
		sum += s.abilities(l) - each*float64(l.Copies)
	}
	return sum
}

func (s *search) abilities(l rules.Lot) float64 {
	if l.Clauses == nil {
		return 0
	}
	return worthDamage * s.judge.worthOf(l.Card).inBattle[s.role] * float64(l.Copies)
}

func (s *search) mayCommit(c rules.Commitment) bool {
	switch {
	case !s.wasRefused():
		return true
	case s.role == rules.Defending:
		return s.permits(spellDefence(c))
	}
	return s.permits(spellAttack(s.Table, s.sides[rules.Defending].Seat, c))
}

// niroInBattle is the cost of a Niro: less if there are plenty, and more if they are being saved for a fine card.
func (v seatView) niroInBattle() float64 {
	if v.hand.SizeOf(rules.Niro) > plentyOfNiro && v.mind().saving == 0 {
		return worthSpare / worthNiro
	}
	return max(1, v.mind().saving/2)
}

// niroChoices is no Niro, one of each card, and where more may be added, as many as may be of each
// card and of the strongest.
func (v seatView) niroChoices(role int) []rules.Pile {
	most := v.battleNiro()
	if most == 0 {
		return []rules.Pile{nil}
	}
	choices, lots := v.judge.choices[:0], make(rules.Pile, 0, len(v.hand))
	choices = append(choices, nil)
	for _, l := range v.hand {
		if l.Kind != rules.Niro {
			continue
		}
		lots = append(lots, l.Times(1))
		if choices = append(choices, slices.Clip(lots[len(lots)-1:])); min(l.Copies, most) > 1 {
			choices = append(choices, rules.Pile{l.Times(min(l.Copies, most))})
		}
	}
	if most > 1 {
		strength := rules.StrengthOf(role)
		choices = append(choices, firstOf(sortedBy(v.hand.Only(rules.Is(rules.Niro)), func(c *rules.Card) int { return -strength(c) }), most))
	}
	v.judge.choices = choices
	return choices
}

// niroimChoices is none of some Niroim, all of them, those of each colour alone, and each that has an ability.
func (v seatView) niroimChoices(niroim rules.Pile) []rules.Pile {
	choices := []rules.Pile{nil}
	if len(niroim) < 2 {
		return append(choices, niroim)[:1+len(niroim)]
	}
	choices = append(choices, sortedBy(niroim, func(c *rules.Card) int { return -niroim.CopiesOf(c) }))
	for _, each := range v.Table.Ring {
		if alike := niroim.Only(func(c *rules.Card) bool { return c.Colour == each }); alike != nil {
			choices = append(choices, alike)
		}
	}
	for _, l := range niroim {
		if l.Clauses != nil {
			choices = append(choices, rules.Pile{l})
		}
	}
	return choices
}
