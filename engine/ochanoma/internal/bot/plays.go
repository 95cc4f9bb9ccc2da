package bot

import (
	"cmp"
	"slices"

	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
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
	judge  *judge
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

// waives is for the waivers that have no condition, since one that has may lapse half way through a move.
func (v seatView) waives(rule core.RuleID, card kit.Piece) bool {
	return kit.WaivedOutright(v.Table, rule, v.Seat, card)
}

// waivesInBattle is waives for a skill, whose own waivers are at work once it is put in.
func (v seatView) waivesInBattle(rule core.RuleID, skill *rules.Card) bool {
	return v.waives(rule, v.PieceOf(skill, false)) || slices.ContainsFunc(skill.Clauses, func(c *clause.Clause) bool {
		return c.Form == clause.Waiver && c.Rule == string(rule) && c.If == nil && c.Cards.Pick == clause.Unsaid && c.Whose == clause.Mine
	})
}

func (v seatView) deckPiece(deck rules.Kind) kit.Piece {
	return kit.Piece{Is: rules.KindTerms[deck], Seat: v.Seat}
}

func (v seatView) hasDiscounts() bool { return v.Table.Hooks()&clause.Discount.Standing() != 0 }

// gatherCost is the least ATK for one card of a deck, which a waiver makes none.
func (v seatView) gatherCost(deck rules.Kind) int {
	switch {
	case v.waives(rules.RuleGatherCost, v.deckPiece(deck)):
		return 0
	case v.hasDiscounts():
		return v.GatherCost(deck)
	}
	return v.Table.GatherCost[deck]
}

func (v seatView) statsOf(b *rules.Bill) [2]int {
	if v.hasDiscounts() {
		return v.Discounted(*b).Stats
	}
	return b.Stats
}

func (v seatView) mayGather(deck rules.Kind) bool {
	p, piece := v.Own(), v.deckPiece(deck)
	return (p.Step == rules.StepGather || v.waives(rules.RuleMainOrder, piece)) &&
		(!v.Table.GatherOnce || !p.Gathered[deck] || v.waives(rules.RuleGatherRepeat, piece)) && v.supply.lists(deck, v.KeepsUpTo(deck))
}

// gatherers is those of some cards that could pay for a deck.
func (v seatView) gatherers(deck rules.Kind, cards rules.Pile) rules.Pile {
	anyKind, isFree := v.waives(rules.RuleGatherSource, v.deckPiece(deck)), v.gatherCost(deck) == 0
	return cards.Only(func(c *rules.Card) bool { return (anyKind || c.Kind.PaysATK()) && (isFree || c.ATK > 0) })
}

func (v seatView) gathering(deck rules.Kind, payment rules.Pile) (play, bool) {
	if len(payment) == 0 || payment.Sum(rules.ATKOf) < v.gatherCost(deck) || !v.mayGather(deck) {
		return play{}, false
	}
	return play{seat: v.Seat, line: "gather " + rules.KindTerms[deck].Name + " with " + payment.Spell(), paid: payment, deck: deck}, true
}

func isSold(c *rules.Card) bool { return c.Price > 0 && c.Kind != rules.Niro }

func (v seatView) maySell() bool {
	return v.Own().Step <= rules.StepSell || v.waives(rules.RuleMainOrder, kit.Piece{})
}

func (v seatView) selling(cards rules.Pile) (play, bool) {
	if len(cards) == 0 || !v.maySell() {
		return play{}, false
	}
	return play{seat: v.Seat, line: "sell " + cards.Spell(), paid: cards}, true
}

// buyers is those of some cards that could pay for Niroim.
func (v seatView) buyers(cards rules.Pile) rules.Pile {
	if v.waives(rules.RuleBuy, v.deckPiece(rules.Niroim)) {
		return cards.Only(func(c *rules.Card) bool { return c.Price > 0 })
	}
	return cards.Only(givesPrice)
}

func (v seatView) buying(payment rules.Pile) (play, bool) {
	if len(payment) == 0 || payment.Sum(rules.PriceOf) < v.NiroimPrice() && !v.waives(rules.RuleBuy, v.deckPiece(rules.Niroim)) {
		return play{}, false
	}
	return play{seat: v.Seat, line: "buy niroim with " + payment.Spell(), paid: payment}, true
}

func (v seatView) equipping(outfit rules.Pile) play {
	return play{seat: v.Seat, line: "equip " + outfit.Spell()}
}

// slots is how many pieces of equipment the player may wear.
func (v seatView) slots() int {
	if v.waives(rules.RuleEquip, kit.Piece{}) {
		return words.MaxNumber
	}
	return v.Table.Slots
}

func (v seatView) craftsFree(c *rules.Card) bool {
	return v.waives(rules.RuleMaterials, v.PieceOf(c, false))
}

// mustKeep reports whether a tech or an avatar that a card needs is not waived.
func (v seatView) mustKeep(needed, product *rules.Card) bool {
	if needed.Kind == rules.Avatar {
		return !v.craftsFree(product)
	}
	return !v.waives(rules.RuleTech, v.PieceOf(product, false))
}

func (v seatView) crafting(b *rules.Bill) (play, bool) {
	lacks := func(l rules.Lot) bool { return v.copiesOf(l.Card) < l.Copies && v.mustKeep(l.Card, b.Product) }
	switch {
	case !v.supply.has(b.Product) || slices.ContainsFunc(b.Kept, lacks):
		return play{}, false
	case v.craftsFree(b.Product):
		return play{seat: v.Seat, line: rules.SpellCraft(b.Product, nil) + " with none", product: b.Product}, true
	case !v.holds(b.Materials):
		return play{}, false
	}
	rest, stats := v.hand.Minus(b.Materials...), v.statsOf(b)
	paid, enough := payStats(rest, stats)
	if !enough && v.waives(rules.RuleOneStat, v.PieceOf(b.Product, false)) {
		price, _ := payStats(rest, [2]int{rules.StatPrice: stats[rules.StatPrice]})
		atk, enoughATK := payStats(rest.Minus(price...), [2]int{rules.StatATK: stats[rules.StatATK] - price.Sum(rules.ATKOf)})
		paid, enough = price.Plus(atk...), enoughATK && price.Sum(rules.PriceOf) >= stats[rules.StatPrice]
	}
	if !enough {
		return play{}, false
	}
	payment := b.Materials.Plus(paid...)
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
func sortedBy[N cmp.Ordered](p rules.Pile, rank func(*rules.Card) N) rules.Pile {
	sorted := slices.Clone(p)
	slices.SortStableFunc(sorted, func(a, b rules.Lot) int { return cmp.Compare(rank(a.Card), rank(b.Card)) })
	return sorted
}

// covering takes cards from the front until they are worth an amount, and reports whether they are.
func covering(p rules.Pile, amount int, worth func(*rules.Card) int) (rules.Pile, bool) {
	var taken rules.Pile
	for _, l := range p {
		if each := worth(l.Card); amount > 0 && each > 0 {
			l.Copies = min(l.Copies, (amount+each-1)/each, words.MaxNumber)
			taken, amount = append(taken, l), amount-capped.Mul(each, l.Copies)
		}
	}
	return taken, amount <= 0
}

// payStats pays PRICE with the Niro that are least use for ATK, and then ATK with Niroim first.
func payStats(cards rules.Pile, stats [2]int) (rules.Pile, bool) {
	var paid rules.Pile
	enoughPrice, enoughATK := true, true
	if stats[rules.StatPrice] > 0 {
		paid, enoughPrice = covering(sortedBy(cards.Only(givesPrice), rules.ATKOf), stats[rules.StatPrice], rules.PriceOf)
	}
	if stats[rules.StatATK] > 0 {
		var atk rules.Pile
		atk, enoughATK = covering(sortedBy(cards.Minus(paid...).Only(givesATK), rules.PriceOf), stats[rules.StatATK], rules.ATKOf)
		paid = paid.Plus(atk...)
	}
	return paid, enoughPrice && enoughATK
}

func (v seatView) usableSkills() rules.Pile {
	return v.hand.Only(func(c *rules.Card) bool {
		return c.Kind == rules.Skill && (v.Own().Wields(c.Requires) || v.waivesInBattle(rules.RuleSkillWeapon, c))
	})
}

func (v seatView) mayAddSkill(c *rules.Card) bool {
	return v.Table.ManySkills || v.waivesInBattle(rules.RuleSkillCount, c)
}

// battleNiro is how many Niro the player may add to a battle.
func (v seatView) battleNiro() int {
	if v.waives(rules.RuleBattleNiro, kit.Piece{}) {
		return words.MaxNumber
	}
	return v.Table.BattleNiro
}

func (v seatView) maySkip() bool {
	return v.Table.MaySkip || v.waives(rules.RuleMustAttack, kit.Piece{})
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

// sideFor is the side that a commitment would make, before any berry. It reuses the room of another.
func (v seatView) sideFor(c rules.Commitment, room rules.Side) rules.Side {
	s := rules.Side{Seat: v.Seat, Skills: room.Skills[:0], Committed: room.Committed[:0]}
	commit := func(cards rules.Pile) {
		for _, l := range cards {
			s.Committed = append(s.Committed, rules.CommittedLot{Lot: l, Now: l.Colour})
		}
	}
	for _, cast := range c.SkillUses {
		s.Skills = s.Skills.Gain(cast.Skill.Card, 1)
		s.CountSkillColours()
		commit(cast.Niroim)
	}
	commit(c.Niro)
	return s
}
