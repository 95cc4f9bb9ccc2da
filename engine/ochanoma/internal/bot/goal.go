package bot

import (
	"math"
	"slices"

	"example.com/tabletop/engine/internal/appraise"
	"example.com/tabletop/engine/ochanoma/internal/rules"
)

// goal is the card that gives most for the least effort.
type goal struct {
	final *rules.Bill
	next  *rules.Bill // to craft: that one, or something that it needs first; nil if nothing is worth crafting
	rate  float64
}

// route is the way to a card: what to craft first, and roughly how many Niro it will all cost.
type route struct {
	known  bool
	first  *rules.Bill
	effort float64
}

var noRoute = route{known: true, effort: math.Inf(1)}

// plus adds a card that is needed first, so many times.
func (r route) plus(sooner route, times float64) route {
	return route{true, sooner.first, r.effort + times*sooner.effort}
}

func (v seatView) goal() (best goal) {
	clear(v.judge.routes)
	for i := range v.bills {
		b := &v.bills[i]
		gain := v.gain(b)
		if gain <= best.rate {
			continue
		}
		way := v.routeTo(b)
		if rate := gain / (1 + way.effort) * v.liking(b.Product); rate > best.rate && !v.isBlocked(way.first) {
			best = goal{b, way.first, rate}
		}
	}
	return best
}

func crafted(c *rules.Card) repeated { return repeated{event: onCraft, card: c} }

// isBlocked reports whether a card has been crafted enough for one turn, or a clause has refused the next move towards it.
func (v seatView) isBlocked(b *rules.Bill) bool {
	if !v.mayRepeat(crafted(b.Product), appraise.Few) {
		return true
	}
	if !v.wasRefused() {
		return false
	}
	move, found := v.crafting(b)
	if !found {
		move, found = v.gatheringFor(b)
	}
	return found && !v.permits(move.line)
}

// gain is how much better off crafting a card would leave the player, whether they keep it or sell it.
func (v seatView) gain(b *rules.Bill) float64 {
	c := b.Product
	gain := v.keeping(c, v.copiesOf(c)+1)
	if profit := v.profit(b); profit > max(0, gain) && v.hand.SizeOf(rules.Niro)+v.Table.SellsFor(c)*v.copiesOf(c) < 2*plentyOfNiro {
		gain = profit
	}
	return gain + v.triggersOf(onCraft, c)
}

// profit is what a card sells for, less what it takes to craft.
func (v seatView) profit(b *rules.Bill) float64 {
	sold := v.judge.worthOf(b.Product).sold
	if sold <= 0 || v.craftsFree(b.Product) {
		return sold
	}
	stats := v.statsOf(b)
	return sold - worthNiro*float64(stats[rules.StatATK]+stats[rules.StatPrice]) - worthWanted*float64(b.Materials.Size())
}

// keeping is what the nth copy of a card adds to all else that the player has.
func (v seatView) keeping(c *rules.Card, nth int) float64 {
	w := v.judge.worthOf(c)
	switch c.Kind {
	case rules.Avatar:
		return w.strength - v.judge.strength(v.Own().Avatar)
	case rules.Skill:
		return v.skillGain(c, nth)
	case rules.Equipment:
		return v.gearGain(c, nth)
	case rules.Niro, rules.Niroim, rules.Plant, rules.Mineral:
		if nth > 1 || v.judge.looseWorth(c) <= worthWanted {
			return min(0, w.strength)
		}
		return v.judge.looseWorth(c)
	}
	// Copies add up, but a player does better with a little of everything.
	const mostCopies = 4
	if nth > mostCopies {
		return min(0, w.strength)
	}
	return w.strength / float64(nth*nth)
}

func (v seatView) skillGain(c *rules.Card, nth int) float64 {
	const saved = 4 // MANA from the Niroim that a player can come by
	if nth > 1 || c.Cost > v.Own().Avatar.Mana+v.hand.SizeOf(rules.Niroim)+saved && v.SkillCost(c) == c.Cost && !v.waivesInBattle(rules.RuleSkillMana, c) {
		return 0
	}
	rival := 0.0
	for _, l := range v.hand {
		if l.Kind == rules.Skill && l.Card != c && v.Own().Wields(l.Requires) && !v.mayAddSkill(c) {
			rival = max(rival, v.judge.strength(l.Card))
		}
	}
	// A weaker skill may still be the better in some battles.
	const sometimes = 0.1
	return max(v.judge.strength(c)-rival, sometimes*v.judge.strength(c))
}

// gearGain is what a piece of equipment has over the one that would be worn in its place.
func (v seatView) gearGain(c *rules.Card, nth int) float64 {
	worth, free, weakest := v.gearWorth(c), v.slots()-(nth-1), 0.0
	for _, l := range v.Own().Equipped {
		if l.Card != c {
			if free -= l.Copies; weakest == 0 || v.gearWorth(l.Card) < weakest {
				weakest = v.gearWorth(l.Card)
			}
		}
	}
	switch {
	case free > 0:
		return worth
	case nth > v.slots():
		return 0
	}
	return worth - weakest
}

// gearWorth counts half of what a weapon lets work.
func (v seatView) gearWorth(c *rules.Card) float64 {
	worth := v.judge.strength(c)
	for _, l := range v.hand {
		if c.Arms(l.Card) && l.Card != c {
			worth += v.judge.strength(l.Card) / 2
		}
	}
	return worth
}

// billFor is nil for a card that the player cannot craft.
func (v seatView) billFor(c *rules.Card) *rules.Bill {
	m := v.mind()
	if m.bills == nil {
		m.bills = make([]*rules.Bill, len(v.judge.routes))
		for i := range v.bills {
			m.bills[v.bills[i].Product.ID] = &v.bills[i]
		}
	}
	return m.bills[c.ID]
}

func (v seatView) routeTo(b *rules.Bill) route {
	r := &v.judge.routes[b.Product.ID]
	if !r.known {
		*r = noRoute // for a card that needs itself
		*r = v.findRoute(b)
	}
	return *r
}

func (v seatView) findRoute(b *rules.Bill) route {
	c := b.Product
	if !v.supply.has(c) {
		return noRoute
	}
	way := route{known: true, first: b}
	if !v.Own().Wields(c.Requires) && !c.Arms(c) && !v.waivesInBattle(rules.RuleSkillWeapon, c) && v.hand.First(func(held *rules.Card) bool { return held.Arms(c) }) == nil {
		way = way.plus(v.easiest(func(weapon *rules.Card) bool { return weapon.Arms(c) }), 1)
	}
	for _, l := range b.Kept {
		if v.mustKeep(l.Card, c) {
			way = v.withCards(way, l)
		}
	}
	if v.craftsFree(c) {
		return way
	}
	for _, l := range b.Materials {
		way = v.withCards(way, l)
	}
	stats := v.statsOf(b)
	way.effort += float64(stats[rules.StatATK] + stats[rules.StatPrice])
	return way
}

// withCards adds to a route the getting of as many of some cards as the player lacks.
func (v seatView) withCards(way route, l rules.Lot) route {
	const drawsForAHit = 2
	missing := float64(l.Copies - v.copiesOf(l.Card))
	switch b := v.billFor(l.Card); {
	case missing <= 0:
		return way
	case b != nil:
		return way.plus(v.routeTo(b), missing)
	case !l.Kind.Drawn() || !v.supply.has(l.Card):
		return noRoute
	}
	if l.Rare > 0 {
		if short := l.Rare - v.KeepsUpTo(l.Kind); short > 0 {
			way = way.plus(v.easiest(func(tool *rules.Card) bool { return tool.Rarer(l.Kind) > 0 && tool.Kind != rules.Avatar }), float64(short))
		}
	}
	way.effort += missing * drawsForAHit * float64(max(1, v.gatherCost(l.Kind)))
	return way
}

// easiest is the route to any card of some sort.
func (v seatView) easiest(fits func(*rules.Card) bool) route {
	best, least := noRoute, noRoute.effort
	for i := range v.bills {
		if b := &v.bills[i]; fits(b.Product) {
			if way := v.routeTo(b); (1+way.effort)/v.liking(b.Product) < least {
				best, least = way, (1+way.effort)/v.liking(b.Product)
			}
		}
	}
	return best
}

// needs is how many copies of a card the goal is to be made with.
func (g goal) needs(c *rules.Card) (copies int) {
	for _, b := range slices.Compact([]*rules.Bill{g.next, g.final}) {
		if b != nil {
			copies += b.Materials.CopiesOf(c) + b.Kept.CopiesOf(c)
		}
	}
	return copies
}

// copyWorth is that of the nth copy of a card in the player's hand.
func (v seatView) copyWorth(c *rules.Card, nth int, g goal) float64 {
	worth := v.judge.looseWorth(c)
	if !c.Kind.Drawn() {
		worth = max(v.keeping(c, nth), v.judge.worthOf(c).sold)
	}
	if nth <= g.needs(c) {
		return max(worth, worthWanted)
	}
	return worth
}
