package ochanoma

import (
	"math"
	"math/rand/v2"
	"slices"
)

// sensible works towards the card that gives most for the least effort, and in battle tries each
// way to commit its cards against what it can see.
type sensible struct{ ties *rand.Rand }

// What the sensible player thinks a point of each kind is worth.
const (
	worthLevel  = 14
	worthATK    = 4
	worthDEF    = 3
	worthIncome = 2
	worthMana   = 1
	worthBonus  = 1
)

// strength is what a card is worth while it works.
func (c *card) strength() int {
	worth := worthATK*c.atk + worthDEF*c.def + worthIncome*c.income + worthBonus*(c.extra[plant]+c.extra[mineral])
	switch c.kind {
	case avatar:
		worth += worthLevel*c.level + worthMana*c.mana
	case facility:
		worth += worthIncome
	case skill:
		worth += worthATK * c.cost // room for Niroim, and so for a multiplier
	}
	return worth
}

func (sensible) chooseAvatar(_ seatView, avatars []*card) *card {
	return slices.MaxFunc(avatars, func(a, b *card) int { return a.strength() - b.strength() })
}

func (sensible) mainMove(v seatView) (play, bool) {
	if best := v.bestOutfit(); best.sum((*card).strength) > v.own().worn().sum((*card).strength) {
		return v.equipping(best), true
	}
	goal, found := v.goal()
	if !found {
		spare := v.hand.only(givesPrice).sortedBy(atkOf)
		payment, _ := spare.covering(spare.sum(priceOf)/2, priceOf)
		return v.buying(payment)
	}
	if move, found := v.crafting(goal); found {
		return move, true
	}
	spare := v.hand.minus(goal.materials...)
	if reserved, _ := payStats(spare, goal.stats); reserved != nil {
		spare = spare.minus(reserved...)
	}
	for _, l := range goal.materials.minus(v.hand...) {
		if l.kind.drawn() && l.kind != niro {
			payment, _ := spare.only(givesATK).sortedBy(priceOf).covering(gatherCost[l.kind]*l.copies, atkOf)
			if move, found := v.gathering(l.kind, payment); found {
				return move, true
			}
		}
	}
	return play{}, false
}

func (v seatView) bestOutfit() pile {
	gear := v.hand.only(is(equipment)).sortedBy(func(c *card) int { return -c.strength() })
	outfit, _ := gear.covering(equipmentSlots, func(*card) int { return 1 })
	return outfit
}

// gain is how much better off one more copy of a card would leave the player.
func (v seatView) gain(c *card) int {
	p, replaced := v.own(), 0
	switch {
	case c.kind.drawn() || !p.wields(c.requires):
		return 0
	case c.kind == avatar:
		replaced = p.avatar.strength()
	case c.kind == skill:
		for _, l := range v.usableSkills() {
			replaced = max(replaced, l.strength())
		}
	case c.kind == equipment && p.worn().size() == equipmentSlots:
		replaced = min(p.equipped[0].strength(), p.equipped[1].strength())
	case c.kind != equipment && v.hand.copiesOf(c) > 0:
		return 0
	}
	return c.strength() - replaced
}

// goal is the next card to craft: the best one, or something that it needs first.
func (v seatView) goal() (next bill, found bool) {
	const mostSteps = 3
	best := 0.0
	for _, b := range v.bills {
		if gain := v.gain(b.product); gain > 0 {
			first, effort := v.route(b, mostSteps)
			if rate := float64(gain) / (1 + effort); rate > best {
				next, best = first, rate
			}
		}
	}
	return next, best > 0
}

// route returns the first card to craft on the way to a bill, and roughly how many Niro the whole
// way will cost. That is infinite if it cannot be done in so many steps.
func (v seatView) route(b bill, steps int) (first bill, effort float64) {
	if steps == 0 || !v.supply.has(b.product) {
		return b, math.Inf(1)
	}
	const drawsForAHit = 2
	first, effort = b, float64(b.stats[statATK]+b.stats[statPrice])
	for _, l := range slices.Concat(b.kept, b.materials) {
		missing := float64(l.copies - v.copiesOf(l.card))
		if missing <= 0 {
			continue
		}
		at := slices.IndexFunc(v.bills, func(other bill) bool { return other.product == l.card })
		switch {
		case at >= 0:
			sooner, each := v.route(v.bills[at], steps-1)
			first, effort = sooner, effort+missing*each
		case l.kind.drawn() && l.rare <= v.own().keepsUpTo(l.kind):
			effort += missing * drawsForAHit * float64(max(1, gatherCost[l.kind]))
		default:
			return b, math.Inf(1)
		}
	}
	return first, effort
}
