package bot

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"example.com/tabletop/engine/internal/appraise"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/ochanoma/internal/rules"
)

// sensible works towards the card that gives most for the least effort, and in battle tries each
// way to commit its cards against what it can see.
type sensible struct{ ties *rand.Rand }

var gathered = [...]rules.Kind{rules.Plant, rules.Mineral, rules.Niroim}

func (sensible) chooseAvatar(v seatView, avatars []*rules.Card) *rules.Card {
	liked := func(c *rules.Card) float64 { return v.judge.strength(c) + v.liking(c) }
	return slices.MaxFunc(avatars, func(a, b *rules.Card) int { return cmp.Compare(liked(a), liked(b)) })
}

// mainMove keeps to the order of steps: it sells, buys and crafts only when it has done gathering.
func (sensible) mainMove(v seatView) (move play, found bool) {
	if move, found = v.bestEquipping(); found {
		return move, true
	}
	g := v.goal()
	if move, found = v.bestUse(g); found {
		return move, true
	}
	var craft play
	if v.mind().saving = 0; g.next != nil {
		if craft, found = v.crafting(g.next); !found {
			if move, found = v.gatheringFor(g.next); found {
				return move, true
			}
			v.mind().saving = g.rate
		}
	}
	if move, found = v.prospecting(g); found {
		return move, true
	}
	if move, found = v.bestSale(g); found {
		return move, true
	}
	if craft.product != nil {
		return v.making(crafted(craft.product), appraise.Few, craft)
	}
	return v.bestPurchase(g)
}

func (v seatView) bestEquipping() (play, bool) {
	worn := v.Own().Equipped
	gear := v.hand.Only(func(c *rules.Card) bool { return c.Kind == rules.Equipment && v.gearWorth(c) >= 0 })
	if gear == nil && len(worn) == 0 {
		return play{}, false
	}
	best := firstOf(sortedBy(gear, func(c *rules.Card) float64 { return -v.gearWorth(c) }), v.slots())
	if v.outfitWorth(best) > v.outfitWorth(worn)+worthSpare || best.Size() > worn.Size() {
		move := v.equipping(best)
		return move, v.permits(move.line)
	}
	// A piece is taken off only to be put on again, for what that sets off.
	again := repeated{event: onEquip}
	if c := worn.First(func(c *rules.Card) bool { return v.triggersOf(onEquip, c) > 0 }); c != nil && v.Table.Hooks()&onEquip.Guarded() == 0 && v.mayRepeat(again, 1) {
		return v.making(again, 1, v.equipping(worn.Minus(c.Times(1))))
	}
	return play{}, false
}

func (v seatView) outfitWorth(outfit rules.Pile) (sum float64) {
	for _, l := range outfit {
		sum += v.gearWorth(l.Card) * float64(l.Copies)
	}
	return sum
}

// spare is the cards in hand that crafting one would leave.
func (v seatView) spare(b *rules.Bill) rules.Pile {
	if b == nil {
		return v.hand
	}
	spare := v.hand.Minus(b.Materials...)
	if reserved, _ := payStats(spare, v.statsOf(b)); reserved != nil {
		return spare.Minus(reserved...)
	}
	return spare
}

// gatheringFor gathers what a card lacks.
func (v seatView) gatheringFor(b *rules.Bill) (play, bool) {
	for _, l := range b.Materials {
		if missing := l.Copies - v.copiesOf(l.Card); missing > 0 && l.Kind.Drawn() && l.Kind != rules.Niro && v.mayGather(l.Kind) {
			if move, found := v.gathering(l.Kind, v.payFor(l.Kind, missing, v.spare(b))); found {
				return move, true
			}
		}
	}
	return play{}, false
}

// payFor is the cheapest of some cards that gather so many from a deck, or as many as they can.
func (v seatView) payFor(deck rules.Kind, count int, spare rules.Pile) rules.Pile {
	cards := sortedBy(v.gatherers(deck, spare).Only(isDrawn), func(c *rules.Card) float64 { return float64(c.Price) + v.judge.looseWorth(c) })
	if cost := v.gatherCost(deck); cost > 0 {
		payment, _ := covering(cards, cost*count, rules.ATKOf)
		return payment
	}
	return firstOf(cards, 1)
}

func isDrawn(c *rules.Card) bool { return c.Kind.Drawn() }

// prospecting gathers cards that are worth more than the spare ones that pay for them.
func (v seatView) prospecting(g goal) (play, bool) {
	if v.Own().Step != rules.StepGather && !v.Table.HasClauses() {
		return play{}, false
	}
	each, count, most := worthNiro, 1, appraise.Few
	if niro := v.hand.SizeOf(rules.Niro); niro > plentyOfNiro {
		each, count, most = 0, niro/plentyOfNiro+1, 1 // to have materials at hand
	}
	for _, deck := range gathered {
		kind, setOff := repeated{event: onGather, deck: deck}, v.gatherTriggers(deck)
		draws := float64(count+v.Own().Effects().Extra[deck]) * v.judge.drawWorth(pool{deck, v.KeepsUpTo(deck)})
		if draws+setOff <= worthSpare+each*float64(count*max(1, v.gatherCost(deck))) || !v.mayGather(deck) || !v.mayRepeat(kind, most) {
			continue
		}
		spare := v.hand
		if setOff < max(worthWanted, g.rate) {
			spare = v.spare(g.next)
		}
		move, _ := v.gathering(deck, v.payFor(deck, count, spare))
		if move, found := v.making(kind, most, move); found {
			return move, true
		}
	}
	return play{}, false
}

func (v seatView) gatherTriggers(deck rules.Kind) float64 {
	d := kit.Deed{Event: onGather, Seat: v.Seat, Card: v.deckPiece(deck)}
	worth := v.judge.Triggers(v.Table, v.Seat, d)
	if d.Event = onMine; deck == rules.Mineral {
		worth += v.judge.Triggers(v.Table, v.Seat, d)
	}
	return worth
}
