package ochanoma

import (
	"math/rand/v2"
	"slices"

	"example.com/tabletop/engine/internal/words"
)

// random makes any legal move, with no aim.
type random struct{ *rand.Rand }

func pick[T any](r random, items []T) T { return items[r.IntN(len(items))] }

func (r random) shuffled(cards pile) pile {
	cards = slices.Clone(cards)
	r.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	return cards
}

// some is a few of the cards, or none.
func (r random) some(cards pile) (few pile) {
	const mostKinds, mostCopies = 3, 3
	for _, l := range r.shuffled(cards)[:r.IntN(min(len(cards), mostKinds)+1)] {
		few = append(few, lot{l.card, 1 + r.IntN(min(l.copies, mostCopies))})
	}
	return few
}

func (r random) chooseAvatar(_ seatView, avatars []*card) *card { return pick(r, avatars) }

// mainMove draws lots until it has a move that can be made, or draws the end.
func (r random) mainMove(v seatView) (move play, found bool) {
	for !found {
		switch lot := r.IntN(24); {
		case lot < 10:
			move, found = v.gathering(pick(r, []kind{plant, mineral, niroim}), r.some(v.hand.only(givesATK)))
		case lot < 11:
			move, found = v.selling(r.some(v.hand.only(isSold)))
		case lot < 12:
			move, found = v.buying(r.some(v.hand.only(givesPrice)))
		case lot < 13:
			if choices := outfits(v.hand); len(choices) > 1 {
				move, found = v.equipping(pick(r, choices)), true
			}
		case lot < 22 && v.bills != nil:
			move, found = v.crafting(pick(r, v.bills))
		default:
			return play{}, false
		}
	}
	return move, true
}

func (r random) attack(v seatView) (int, commitment) {
	victims := v.Table.opponentsOf(v.Seat)
	if v.Table.maySkip && r.IntN(4) == 0 {
		return words.Nobody, commitment{}
	}
	return pick(r, victims), r.defend(v)
}

func (r random) defend(v seatView) (c commitment) {
	mana := v.own().mana
	for _, l := range r.shuffled(v.usableSkills()) {
		niroim := r.shuffled(v.hand.minus(c.cards()...).only(givesMana))
		cast, rest := payForSkill(l.card, niroim, r.IntN(l.cost+1))
		if rest <= mana && (c.skillUses == nil || v.Table.manySkills) && r.IntN(3) > 0 {
			c.skillUses, mana = append(c.skillUses, cast), mana-rest
		}
	}
	if niro := v.hand.only(is(niro)); niro != nil && r.IntN(2) == 0 {
		c.niro = pile{{pick(r, niro).card, 1}}
	}
	s := v.sideFor(c)
	if paints := v.colourChanges(&s, v.hand.minus(c.cards()...)); paints != nil && r.IntN(4) == 0 {
		c.colourChanges = []colourChange{pick(r, paints)}
	}
	return c
}

func (r random) recolour(_ seatView, paints []colourChange) (colourChange, bool) {
	return pick(r, paints), r.IntN(4) == 0
}
