package ochanoma

import (
	"slices"

	"example.com/tabletop/engine/ochanoma/internal/capped"
)

const equipmentSlots = 2

// player is all that the referee knows of one player.
type player struct {
	avatar       *card
	damage, mana int
	secret       [deckCount]int // drawn cards that have not been named
	cards        pile           // every other card but the avatar
	equipped     [equipmentSlots]*card
	// rarest is the highest RARE that the player has ever been allowed to keep.
	rarest   [deckCount]int
	conceded bool
	progress
}

// progress is how far a player has come in this turn.
type progress struct {
	step                   step
	gathered               [deckCount]bool
	acted, ended, attacked bool
}

// effects is what a card does while it works, or the sum for a player.
type effects struct {
	atk, def, income int
	extra            [deckCount]int // cards added to each gathering
	rarer            [deckCount]int // added to the RARE limit
	trades           bool
}

func (e *effects) add(more *effects, copies int) {
	grow := func(total *int, each int) { *total = capped.Add(*total, capped.Mul(each, copies)) }
	grow(&e.atk, more.atk)
	grow(&e.def, more.def)
	grow(&e.income, more.income)
	for deck := plant; deck <= mineral; deck++ {
		grow(&e.extra[deck], more.extra[deck])
		grow(&e.rarer[deck], more.rarer[deck])
	}
	e.trades = e.trades || more.trades
}

// rareLimit is the highest RARE that may be kept from a plant or mineral draw.
func (e *effects) rareLimit(deck kind) int {
	basic := [deckCount]int{plant: 1, mineral: 2}
	return capped.Add(basic[deck], e.rarer[deck])
}

func hasRareLimit(deck kind) bool { return deck == plant || deck == mineral }

// keepsUpTo is the highest RARE that the player may keep from a deck now.
func (p *player) keepsUpTo(deck kind) int {
	if !hasRareLimit(deck) {
		return endless
	}
	now := p.effects()
	return now.rareLimit(deck)
}

// working yields each card whose effects are on: the avatar, what is equipped, and every facility,
// tech and item, each only with the weapon that it requires.
func (p *player) working(yield func(lot) bool) {
	for _, c := range [...]*card{p.avatar, p.equipped[0], p.equipped[1]} {
		if c != nil && p.wields(c.requires) && !yield(lot{c, 1}) {
			return
		}
	}
	for _, l := range p.cards {
		if (l.kind == facility || l.kind == tech || l.kind == item) && p.wields(l.requires) && !yield(l) {
			return
		}
	}
}

func (p *player) effects() effects {
	var sum effects
	for l := range p.working {
		sum.add(&l.effects, l.copies)
	}
	return sum
}

// wields reports whether that weapon type is equipped, or none is asked for.
func (p *player) wields(w weapon) bool {
	return w == "" || slices.ContainsFunc(p.equipped[:], func(c *card) bool { return c != nil && c.weapon == w })
}

// noteLimits must follow whatever may raise a RARE limit: a card kept under it stays legal for good.
func (p *player) noteLimits() {
	now := p.effects()
	for deck := plant; deck <= mineral; deck++ {
		p.rarest[deck] = max(p.rarest[deck], now.rareLimit(deck))
	}
}

func (p *player) become(c *card) {
	p.avatar, p.mana = c, c.mana
	p.noteLimits()
}

// handCount counts the cards of one deck, known or not.
func (p *player) handCount(deck kind) int { return capped.Add(p.secret[deck], p.cards.sizeOf(deck)) }

func (p *player) worn() pile {
	var worn pile
	for _, c := range p.equipped {
		if c != nil {
			worn = worn.gain(c, 1)
		}
	}
	return worn
}

// wear replaces the equipment with as many of these cards as the player holds.
func (p *player) wear(cards pile) {
	p.equipped = [equipmentSlots]*card{}
	for _, l := range cards {
		for range min(l.copies, p.cards.copiesOf(l.card)) {
			p.putOn(l.card)
		}
	}
}

// putOn fills a free slot, and reports whether there was one.
func (p *player) putOn(c *card) bool {
	free := slices.Index(p.equipped[:], nil)
	if free >= 0 {
		p.equipped[free] = c
	}
	return free >= 0
}

// hold replaces the known cards. Equipment that is gone comes off.
func (p *player) hold(cards pile) {
	p.cards = cards
	if p.equipped[0] != nil {
		p.wear(p.worn())
	}
}

func (p *player) avatarPile() pile {
	if p.avatar == nil {
		return nil
	}
	return pile{{p.avatar, 1}}
}

func (p *player) crafted() pile { return p.cards.only(isCrafted) }

func (p *player) known() pile { return p.cards.only(isDrawn) }
