package ochanoma

import (
	"cmp"
	"slices"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/ochanoma/internal/capped"
)

// seatView is what one program may look at: the referee's table, the supply and its own hand. Its
// methods find plays that are legal.
type seatView struct {
	actor
	hand   pile
	bills  []bill
	supply supply
}

// supply is what anyone may know of the stockroom.
type supply interface {
	has(*card) bool
	lists(deck kind, rare int) bool
}

func (v seatView) mayGather(deck kind) bool {
	p := v.own()
	return p.step == stepGather && (!v.Table.gatherOnce || !p.gathered[deck]) && v.supply.lists(deck, p.keepsUpTo(deck))
}

func (v seatView) gathering(deck kind, payment pile) (play, bool) {
	line := "gather " + kindTerms[deck].Name + " with " + payment.Spell()
	return play{seat: v.Seat, line: line, paid: payment, deck: deck}, v.mayGather(deck) && payment.sum(atkOf) >= gatherCost[deck]
}

func isSold(c *card) bool { return c.price > 0 && c.kind != niro }

func (v seatView) selling(cards pile) (play, bool) {
	return play{seat: v.Seat, line: "sell " + cards.Spell(), paid: cards}, len(cards) > 0 && v.own().step <= stepSell
}

func (v seatView) buying(payment pile) (play, bool) {
	return play{seat: v.Seat, line: "buy niroim with " + payment.Spell(), paid: payment}, len(payment) > 0
}

func (v seatView) equipping(outfit pile) play {
	return play{seat: v.Seat, line: "equip " + outfit.Spell()}
}

func (v seatView) crafting(b bill) (play, bool) {
	if !v.supply.has(b.product) || !v.holds(b.kept) || !v.holds(b.materials) {
		return play{}, false
	}
	stats, enough := payStats(v.hand.minus(b.materials...), b.stats)
	if !enough {
		return play{}, false
	}
	payment := b.materials.plus(stats...)
	return play{seat: v.Seat, line: spellCraft(b.product, payment), paid: payment, product: b.product}, true
}

// copiesOf counts the player's avatar too.
func (v seatView) copiesOf(c *card) int {
	if c == v.own().avatar {
		return 1
	}
	return v.hand.copiesOf(c)
}

func (v seatView) holds(cards pile) bool {
	return !slices.ContainsFunc(cards, func(l lot) bool { return v.copiesOf(l.card) < l.copies })
}

func givesATK(c *card) bool   { return c.kind.paysATK() && c.atk > 0 }
func givesPrice(c *card) bool { return c.kind == niro && c.price > 0 }

// sortedBy is a copy with the lowest rank first.
func (p pile) sortedBy(rank func(*card) int) pile {
	sorted := slices.Clone(p)
	slices.SortStableFunc(sorted, func(a, b lot) int { return cmp.Compare(rank(a.card), rank(b.card)) })
	return sorted
}

// covering takes cards from the front until they are worth an amount, and reports whether they are.
func (p pile) covering(amount int, worth func(*card) int) (pile, bool) {
	var taken pile
	for _, l := range p {
		if each := worth(l.card); amount > 0 {
			l.copies = min(l.copies, (amount+each-1)/each, words.MaxNumber)
			taken, amount = append(taken, l), amount-capped.Mul(each, l.copies)
		}
	}
	return taken, amount <= 0
}

// payStats pays PRICE with the Niro that are least use for ATK, and then ATK with Niroim first.
func payStats(cards pile, stats [2]int) (pile, bool) {
	price, enoughPrice := cards.only(givesPrice).sortedBy(atkOf).covering(stats[statPrice], priceOf)
	atk, enoughATK := cards.minus(price...).only(givesATK).sortedBy(priceOf).covering(stats[statATK], atkOf)
	return price.plus(atk...), enoughPrice && enoughATK
}

func (v seatView) usableSkills() pile {
	return v.hand.only(func(c *card) bool { return c.kind == skill && v.own().wields(c.requires) })
}

func givesMana(c *card) bool { return c.kind == niroim && c.mana > 0 }

// payForSkill pays up to an amount of a skill's cost with Niroim, taken from the front, and returns
// what is left for the avatar.
func payForSkill(used *card, niroim pile, most int) (c skillUse, rest int) {
	c, rest = skillUse{skill: lot{used, 1}}, used.cost
	for _, l := range niroim {
		if l.copies = min(l.copies, most/l.mana); l.copies > 0 {
			c.niroim, most, rest = append(c.niroim, l), most-l.mana*l.copies, rest-l.mana*l.copies
		}
	}
	return c, rest
}

// colourChanges lists the ways in which a berry among some cards could change a side.
func (v seatView) colourChanges(s *side, cards pile) (paints []colourChange) {
	for _, berry := range cards {
		for _, c := range s.committed {
			if berry.gives != colourless && berry.gives != c.now {
				paints = append(paints, colourChange{c.card, berry.card})
			}
		}
	}
	return paints
}

// sideFor is the side that a commitment would make, before any berry.
func (v seatView) sideFor(c commitment) side {
	s := side{seat: v.Seat}
	for _, cast := range c.skillUses {
		s.skills = s.skills.gain(cast.skill.card, 1)
	}
	for _, l := range c.fighters() {
		s.committed = append(s.committed, committedLot{l, l.colour})
	}
	return s
}
