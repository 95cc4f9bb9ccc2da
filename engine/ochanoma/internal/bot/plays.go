package bot

import (
	"cmp"
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/ochanoma/internal/capped"
	"example.com/tabletop/engine/ochanoma/internal/rules"
)

// seatView is what one program may look at: the referee's table, the supply and its own hand. Its
// methods find plays that are legal.
type seatView struct {
	rules.Actor
	hand   rules.Pile
	bills  []rules.Bill
	supply supply
	deal   *core.Deal
}

// wasRefused reports whether a clause has refused any line as the table stands. Until then, none needs spelling.
func (v seatView) wasRefused() bool { return v.deal.Forbidden != nil }

func (v seatView) permits(line string) bool {
	return !v.wasRefused() || v.deal.Permits(v.Name().Spelled+": "+line)
}

func spellAttack(t *rules.Table, victim int, c rules.Commitment) string {
	return "attack " + t.Seats[victim].Spelled + c.SpellParts()
}

func spellDefence(c rules.Commitment) string { return "defend" + c.SpellParts() }

func spellRecolour(change rules.ColourChange) string { return "recolour " + change.Spell() }

// supply is what anyone may know of the stockroom.
type supply interface {
	has(*rules.Card) bool
	lists(deck rules.Kind, rare int) bool
}

func (v seatView) mayGather(deck rules.Kind) bool {
	p := v.Own()
	return p.Step == rules.StepGather && (!v.Table.GatherOnce || !p.Gathered[deck]) && v.supply.lists(deck, v.KeepsUpTo(deck))
}

func (v seatView) gathering(deck rules.Kind, payment rules.Pile) (play, bool) {
	line := "gather " + rules.KindTerms[deck].Name + " with " + payment.Spell()
	return play{seat: v.Seat, line: line, paid: payment, deck: deck}, v.mayGather(deck) && payment.Sum(rules.ATKOf) >= v.GatherCost(deck)
}

func isSold(c *rules.Card) bool { return c.Price > 0 && c.Kind != rules.Niro }

func (v seatView) selling(cards rules.Pile) (play, bool) {
	return play{seat: v.Seat, line: "sell " + cards.Spell(), paid: cards}, len(cards) > 0 && v.Own().Step <= rules.StepSell
}

func (v seatView) buying(payment rules.Pile) (play, bool) {
	return play{seat: v.Seat, line: "buy niroim with " + payment.Spell(), paid: payment}, payment.Sum(rules.PriceOf) >= v.NiroimPrice()
}

func (v seatView) equipping(outfit rules.Pile) play {
	return play{seat: v.Seat, line: "equip " + outfit.Spell()}
}

func (v seatView) crafting(b rules.Bill) (play, bool) {
	if !v.supply.has(b.Product) || !v.holds(b.Kept) || !v.holds(b.Materials) {
		return play{}, false
	}
	stats, enough := payStats(v.hand.Minus(b.Materials...), v.Discounted(b).Stats)
	if !enough {
		return play{}, false
	}
	payment := b.Materials.Plus(stats...)
	return play{seat: v.Seat, line: rules.SpellCraft(b.Product, payment), paid: payment, product: b.Product}, true
}

// copiesOf counts the player's avatar too.
func (v seatView) copiesOf(c *rules.Card) int {
	if c == v.Own().Avatar {
		return 1
	}
	return v.hand.CopiesOf(c)
}

func (v seatView) holds(cards rules.Pile) bool {
	return !slices.ContainsFunc(cards, func(l rules.Lot) bool { return v.copiesOf(l.Card) < l.Copies })
}

func givesATK(c *rules.Card) bool   { return c.Kind.PaysATK() && c.ATK > 0 }
func givesPrice(c *rules.Card) bool { return c.Kind == rules.Niro && c.Price > 0 }

// sortedBy is a copy with the lowest rank first.
func sortedBy(p rules.Pile, rank func(*rules.Card) int) rules.Pile {
	sorted := slices.Clone(p)
	slices.SortStableFunc(sorted, func(a, b rules.Lot) int { return cmp.Compare(rank(a.Card), rank(b.Card)) })
	return sorted
}

// covering takes cards from the front until they are worth an amount, and reports whether they are.
func covering(p rules.Pile, amount int, worth func(*rules.Card) int) (rules.Pile, bool) {
	var taken rules.Pile
	for _, l := range p {
		if each := worth(l.Card); amount > 0 {
			l.Copies = min(l.Copies, (amount+each-1)/each, words.MaxNumber)
			taken, amount = append(taken, l), amount-capped.Mul(each, l.Copies)
		}
	}
	return taken, amount <= 0
}

// payStats pays PRICE with the Niro that are least use for ATK, and then ATK with Niroim first.
func payStats(cards rules.Pile, stats [2]int) (rules.Pile, bool) {
	price, enoughPrice := covering(sortedBy(cards.Only(givesPrice), rules.ATKOf), stats[rules.StatPrice], rules.PriceOf)
	atk, enoughATK := covering(sortedBy(cards.Minus(price...).Only(givesATK), rules.PriceOf), stats[rules.StatATK], rules.ATKOf)
	return price.Plus(atk...), enoughPrice && enoughATK
}

func (v seatView) usableSkills() rules.Pile {
	return v.hand.Only(func(c *rules.Card) bool { return c.Kind == rules.Skill && v.Own().Wields(c.Requires) })
}

func givesMana(c *rules.Card) bool { return c.Kind == rules.Niroim && c.Mana > 0 }

// payForSkill pays up to an amount of a skill's cost with Niroim, taken from the front, and returns
// what is left for the avatar.
func payForSkill(used *rules.Card, cost int, niroim rules.Pile, most int) (c rules.SkillUse, rest int) {
	c, rest = rules.SkillUse{Skill: used.Times(1)}, cost
	for _, l := range niroim {
		if l.Copies = min(l.Copies, most/l.Mana); l.Copies > 0 {
			c.Niroim, most, rest = append(c.Niroim, l), most-l.Mana*l.Copies, rest-l.Mana*l.Copies
		}
	}
	return c, rest
}

// colourChanges lists the ways in which a berry among some cards could change a side.
func (v seatView) colourChanges(s *rules.Side, cards rules.Pile) (changes []rules.ColourChange) {
	for _, berry := range cards {
		for _, c := range s.Committed {
			if v.Table.Ring.Has(berry.Gives) && berry.Gives != c.Now {
				changes = append(changes, rules.ColourChange{Target: c.Card, Berry: berry.Card})
			}
		}
	}
	return changes
}

// sideFor is the side that a commitment would make, before any berry.
func (v seatView) sideFor(c rules.Commitment) rules.Side {
	s := rules.Side{Seat: v.Seat}
	for _, cast := range c.SkillUses {
		s.Skills = s.Skills.Gain(cast.Skill.Card, 1)
		s.CountSkillColours()
	}
	for _, l := range c.Fighters() {
		s.Committed = append(s.Committed, rules.CommittedLot{Lot: l, Now: l.Colour})
	}
	return s
}
