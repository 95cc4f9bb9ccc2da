package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/ochanoma/internal/capped"
)

// Player is all that the referee knows of one player.
type Player struct {
	Avatar       *Card
	Damage, Mana int
	Secret       [DeckCount]int // drawn cards that have not been named
	Cards        Pile           // every other card but the avatar
	Equipped     Pile           // some of Cards
	// rarest is the highest RARE that the player has ever been allowed to keep.
	rarest     [DeckCount]int
	outForGood bool // whatever their damage
	progress
}

// progress is how far a player has come in this turn.
type progress struct {
	Step                   step
	Gathered               [DeckCount]bool
	acted, Ended, Attacked bool
	used                   Pile
}

// effects is what a card does while it works, or the sum for a player.
type effects struct {
	ATK, DEF, Income int
	Extra            [DeckCount]int // cards added to each gathering
	rarer            [DeckCount]int // added to the RARE limit
	Trades           bool
}

func (e *effects) add(more *effects, copies int) {
	grow := func(total *int, each int) { *total = capped.Add(*total, capped.Mul(each, copies)) }
	grow(&e.ATK, more.ATK)
	grow(&e.DEF, more.DEF)
	grow(&e.Income, more.Income)
	for deck := Plant; deck <= Mineral; deck++ {
		grow(&e.Extra[deck], more.Extra[deck])
		grow(&e.rarer[deck], more.rarer[deck])
	}
	e.Trades = e.Trades || more.Trades
}

// rareLimit is the highest RARE that may be kept from a plant or mineral draw.
func (t *Table) rareLimit(e *effects, deck Kind) int {
	return capped.Add(t.basicRare[deck], e.rarer[deck])
}

func hasRareLimit(deck Kind) bool { return deck == Plant || deck == Mineral }

// KeepsUpTo is the highest RARE that the player may keep from a deck now.
func (a Actor) KeepsUpTo(deck Kind) int {
	if !hasRareLimit(deck) {
		return Endless
	}
	now := a.Own().Effects()
	return a.Table.rareLimit(&now, deck)
}

// working yields each card whose effects are on: the avatar, what is equipped, and every facility,
// tech and item, each only with the weapon that it requires.
func (p *Player) working(yield func(Lot) bool) {
	if p.Avatar != nil && p.Wields(p.Avatar.Requires) && !yield(Lot{p.Avatar, 1}) {
		return
	}
	for _, l := range p.Equipped {
		if p.Wields(l.Requires) && !yield(l) {
			return
		}
	}
	for _, l := range p.Cards {
		if (l.Kind == Facility || l.Kind == Tech || l.Kind == item) && p.Wields(l.Requires) && !yield(l) {
			return
		}
	}
}

func (p *Player) Effects() effects {
	var sum effects
	for l := range p.working {
		sum.add(&l.effects, l.Copies)
	}
	return sum
}

// citeCopies names the ruling if a card that counts is at work more than once.
func (p *Player) citeCopies(r *core.Report, counts func(*Card) bool) {
	for l := range p.working {
		if l.Copies > 1 && counts(l.Card) {
			r.Cite(ruleCopies)
			return
		}
	}
}

// citeRaisedLimit names the rulings behind a RARE limit that effects have raised.
func (p *Player) citeRaisedLimit(r *core.Report, deck Kind) {
	if p.Effects().rarer[deck] > 0 {
		r.Cite(ruleRaisedLimit)
		p.citeCopies(r, func(c *Card) bool { return c.rarer[deck] != 0 })
	}
}

// refuseUnarmed refuses a card whose weapon is not equipped. Only a ruling passes over one in hand.
func (a Actor) refuseUnarmed(c *Card) *core.Refusal {
	p := a.Own()
	refusal := core.Refuse(RuleSkillWeapon, msgNeedsWeapon.With(c, c.Requires, a.Name(), p.Equipped))
	if p.Cards.First(func(held *Card) bool { return held.weapon == c.Requires }) != nil {
		return refusal.Also(ruleWornWeapon)
	}
	return refusal
}

// Wields reports whether that weapon type is equipped, or none is asked for.
func (p *Player) Wields(w weapon) bool {
	return w == "" || p.Equipped.First(func(c *Card) bool { return c.weapon == w }) != nil
}

// noteLimits must follow whatever may raise a RARE limit: a card kept under it stays legal for good.
func (t *Table) noteLimits(p *Player) {
	now := p.Effects()
	for deck := Plant; deck <= Mineral; deck++ {
		p.rarest[deck] = max(p.rarest[deck], t.rareLimit(&now, deck))
	}
}

func (a Actor) become(c *Card) {
	p := a.Own()
	p.Avatar, p.Mana = c, c.Mana
	a.Table.noteLimits(p)
}

// HandCount counts the cards of one deck, known or not.
func (p *Player) HandCount(deck Kind) int { return capped.Add(p.Secret[deck], p.Cards.SizeOf(deck)) }

// wear replaces the equipment with as many of these cards as the player holds.
func (p *Player) wear(cards Pile) { p.Equipped = cards.Minus(cards.Minus(p.Cards...)...) }

// putOn fills a free slot, and reports whether there was one.
func (a Actor) putOn(c *Card) bool {
	p := a.Own()
	free := p.Equipped.Size() < a.Table.Slots
	if free {
		p.Equipped = p.Equipped.Plus(Lot{c, 1})
	}
	return free
}

// hold replaces the known cards. Equipment that is gone comes off.
func (p *Player) hold(cards Pile) {
	if p.Cards = cards; len(p.Equipped) > 0 {
		p.wear(p.Equipped)
	}
}

func (p *Player) avatarPile() Pile {
	if p.Avatar == nil {
		return nil
	}
	return Pile{{p.Avatar, 1}}
}

func (p *Player) FromSupply() Pile { return p.Cards.Only(IsFromSupply) }

func (p *Player) known() Pile { return p.Cards.Only(isDrawn) }
