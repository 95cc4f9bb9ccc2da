package bot

import (
	"math"
	"math/rand/v2"
	"slices"

	"example.com/tabletop/engine/ochanoma/internal/rules"
)

// sensible works towards the card that gives most for the least effort, and in battle tries each
// way to commit its cards against what it can see.
type sensible struct{ ties *rand.Rand }

// What the sensible player thinks a point of each kind is worth.
const (
	worthLevel   = 14
	worthATK     = 4
	worthDEF     = 3
	worthIncome  = 2
	worthMana    = 1
	worthBonus   = 1
	worthAbility = 3 // whatever it is
)

// strength is what a card is worth while it works.
func strength(c *rules.Card) int {
	worth := worthATK*c.ATK + worthDEF*c.DEF + worthIncome*c.Income + worthBonus*(c.Extra[rules.Plant]+c.Extra[rules.Mineral])
	if c.Clauses != nil {
		worth += worthAbility
	}
	switch c.Kind {
	case rules.Avatar:
		worth += worthLevel*c.Level + worthMana*c.Mana
	case rules.Facility:
		worth += worthIncome
	case rules.Skill:
		worth += worthATK * c.Cost // room for Niroim, and so for a multiplier
	}
	return worth
}

func (sensible) chooseAvatar(_ seatView, avatars []*rules.Card) *rules.Card {
	return slices.MaxFunc(avatars, func(a, b *rules.Card) int { return strength(a) - strength(b) })
}

func (sensible) mainMove(v seatView) (play, bool) {
	if best := v.bestOutfit(); best.Sum(strength) > v.Own().Equipped.Sum(strength) && v.permits(v.equipping(best).line) {
		return v.equipping(best), true
	}
	for _, l := range v.usable() {
		if move := v.using(l.Card); v.useWorth(l.Card) > 0 && v.permits(move.line) {
			return move, true
		}
	}
	goal, found := v.goal()
	if !found {
		spare := sortedBy(v.hand.Only(givesPrice), rules.ATKOf)
		payment, _ := covering(spare, spare.Sum(rules.PriceOf)/2, rules.PriceOf)
		move, found := v.buying(payment)
		return move, found && v.permits(move.line)
	}
	return v.towards(goal)
}

// towards crafts a card, or else gathers what it lacks.
func (v seatView) towards(goal rules.Bill) (play, bool) {
	if move, found := v.crafting(goal); found {
		return move, true
	}
	spare := v.hand.Minus(goal.Materials...)
	if reserved, _ := payStats(spare, v.Discounted(goal).Stats); reserved != nil {
		spare = spare.Minus(reserved...)
	}
	for _, l := range goal.Materials.Minus(v.hand...) {
		if l.Kind.Drawn() && l.Kind != rules.Niro {
			payment, _ := covering(sortedBy(spare.Only(givesATK), rules.PriceOf), v.GatherCost(l.Kind)*l.Copies, rules.ATKOf)
			if move, found := v.gathering(l.Kind, payment); found {
				return move, true
			}
		}
	}
	return play{}, false
}

func (v seatView) bestOutfit() rules.Pile {
	gear := sortedBy(v.hand.Only(rules.Is(rules.Equipment)), func(c *rules.Card) int { return -strength(c) })
	return firstOf(gear, v.Table.Slots)
}

// gain is how much better off one more copy of a card would leave the player.
func (v seatView) gain(c *rules.Card) int {
	p, replaced := v.Own(), 0
	switch {
	case c.Kind.Drawn() || !p.Wields(c.Requires) || c.Kind == rules.Equipment && v.Table.Slots == 0:
		return 0
	case c.Kind == rules.Avatar:
		replaced = strength(p.Avatar)
	case c.Kind == rules.Skill:
		for _, l := range v.usableSkills() {
			replaced = max(replaced, strength(l.Card))
		}
	case c.Kind == rules.Equipment && p.Equipped.Size() == v.Table.Slots:
		replaced = strength(sortedBy(p.Equipped, strength)[0].Card)
	case c.Kind != rules.Equipment && v.hand.CopiesOf(c) > 0:
		return 0
	}
	return strength(c) - replaced
}

// goal is the next card to craft: the best one, or something that it needs first.
func (v seatView) goal() (next rules.Bill, found bool) {
	const mostSteps = 3
	best := 0.0
	for _, b := range v.bills {
		if gain := v.gain(b.Product); gain > 0 {
			first, effort := v.route(b, mostSteps)
			if rate := float64(gain) / (1 + effort); rate > best && !v.isBlocked(first) {
				next, best = first, rate
			}
		}
	}
	return next, best > 0
}

// isBlocked reports whether a clause has refused the next move towards a card.
func (v seatView) isBlocked(goal rules.Bill) bool {
	if !v.wasRefused() {
		return false
	}
	move, found := v.towards(goal)
	return found && !v.permits(move.line)
}

// route returns the first card to craft on the way to a bill, and roughly how many Niro the whole
// way will cost. That is infinite if it cannot be done in so many steps.
func (v seatView) route(b rules.Bill, steps int) (first rules.Bill, effort float64) {
	if steps == 0 || !v.supply.has(b.Product) {
		return b, math.Inf(1)
	}
	const drawsForAHit = 2
	stats := v.Discounted(b).Stats
	first, effort = b, float64(stats[rules.StatATK]+stats[rules.StatPrice])
	for _, l := range slices.Concat(b.Kept, b.Materials) {
		missing := float64(l.Copies - v.copiesOf(l.Card))
		if missing <= 0 {
			continue
		}
		at := slices.IndexFunc(v.bills, func(other rules.Bill) bool { return other.Product == l.Card })
		switch {
		case at >= 0:
			sooner, each := v.route(v.bills[at], steps-1)
			first, effort = sooner, effort+missing*each
		case l.Kind.Drawn() && l.Rare <= v.KeepsUpTo(l.Kind):
			effort += missing * drawsForAHit * float64(max(1, v.GatherCost(l.Kind)))
		default:
			return b, math.Inf(1)
		}
	}
	return first, effort
}
