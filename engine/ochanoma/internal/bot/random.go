package bot

import (
	"math/rand/v2"
	"slices"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/ochanoma/internal/rules"
)

// random makes any legal move, with no aim.
type random struct{ *rand.Rand }

func pick[T any](r random, items []T) T { return items[r.IntN(len(items))] }

func (r random) shuffled(cards rules.Pile) rules.Pile {
	cards = slices.Clone(cards)
	r.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	return cards
}

// some is a few of the cards, or none.
func (r random) some(cards rules.Pile) (few rules.Pile) {
	const mostKinds, mostCopies = 3, 3
	for _, l := range r.shuffled(cards)[:r.IntN(min(len(cards), mostKinds)+1)] {
		few = append(few, l.Times(1+r.IntN(min(l.Copies, mostCopies))))
	}
	return few
}

func (r random) chooseAvatar(_ seatView, avatars []*rules.Card) *rules.Card { return pick(r, avatars) }

// mainMove draws lots until it has a move that can be made, or draws the end.
func (r random) mainMove(v seatView) (move play, found bool) {
	if move, found = r.use(v); found {
		return move, true
	}
	for !found {
		switch lot := r.IntN(24); {
		case lot < 10:
			deck := pick(r, gathered[:])
			move, found = v.gathering(deck, r.some(v.gatherers(deck, v.hand)))
		case lot < 11:
			move, found = v.selling(r.some(v.hand.Only(isSold)))
		case lot < 12:
			move, found = v.buying(r.some(v.buyers(v.hand)))
		case lot < 13:
			if choices := v.Table.Outfits(v.hand); len(choices) > 1 {
				if v.slots() > v.Table.Slots {
					choices = append(choices, v.hand.Only(rules.Is(rules.Equipment)))
				}
				move, found = v.equipping(pick(r, choices)), true
			}
		case lot < 22 && len(v.bills) > 0:
			move, found = v.crafting(&v.bills[r.IntN(len(v.bills))])
		default:
			return play{}, false
		}
	}
	return move, true
}

func (r random) attack(v seatView, isExtra bool) (int, rules.Commitment) {
	victims := v.Table.OpponentsOf(v.Seat)
	if (isExtra || v.maySkip()) && r.IntN(4) == 0 {
		return words.Nobody, rules.Commitment{}
	}
	victim := pick(r, victims)
	if c := r.commitment(v, victim); !v.wasRefused() || v.permits(spellAttack(v.Table, victim, c)) {
		return victim, c
	}
	return victim, rules.Commitment{} // which a player with many cards would seldom come to by chance
}

func (r random) defend(v seatView) rules.Commitment {
	if c := r.commitment(v, v.Table.Battle.Sides[rules.Attacking].Seat); !v.wasRefused() || v.permits(spellDefence(c)) {
		return c
	}
	return rules.Commitment{}
}

func (r random) commitment(v seatView, foe int) (c rules.Commitment) {
	mana := v.Own().Mana
	for _, l := range r.shuffled(v.usableSkills()) {
		niroim := r.shuffled(v.hand.Minus(c.Cards()...).Only(givesMana))
		cost := v.SkillCostAgainst(foe, c.SkillUses, l.Card)
		cast, rest := payForSkill(l.Card, cost, niroim, r.IntN(cost+1))
		if (rest <= mana || v.waivesInBattle(rules.RuleSkillMana, l.Card)) && (c.SkillUses == nil || v.mayAddSkill(l.Card)) && r.IntN(3) > 0 {
			c.SkillUses, mana = append(c.SkillUses, cast), max(0, mana-rest)
		}
	}
	niro := v.hand.Only(rules.Is(rules.Niro))
	for len(niro) > 0 && c.Niro.Size() < v.battleNiro() && r.IntN(2) == 0 {
		added := pick(r, niro).Times(1)
		c.Niro, niro = c.Niro.Plus(added), niro.Minus(added)
	}
	s := v.sideFor(c, rules.Side{})
	if changes := v.colourChanges(&s, v.hand.Minus(c.Cards()...)); changes != nil && r.IntN(4) == 0 {
		c.ColourChanges = []rules.ColourChange{pick(r, changes)}
	}
	return c
}

func (r random) recolour(_ seatView, changes []rules.ColourChange) (rules.ColourChange, bool) {
	return pick(r, changes), r.IntN(4) == 0
}
