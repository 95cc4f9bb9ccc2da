// Package hidden works out where the unseen cards of a two-player game can be.
//
// The unseen cards fall into pools: those that were never shown, and those of each reshuffle. A
// deck is drawn to its end before the next is made, so it is known how many cards of each pool a
// hand holds, and within a pool every arrangement is possible. The one doubt is a joker: they
// are alike, so a played one may have come from any pool that has one. Each reading is then kept
// until later cards rule it out.
package hidden

import (
	"slices"

	"example.com/tabletop/engine/masters/internal/pack"
)

// mostReadings bounds the work for one card. Past it, which pool a card is in is forgotten, so that
// a possible card is still never refused.
const mostReadings = 512

// Objection is why a card cannot be where it is claimed to be.
type Objection uint8

// The objections.
const (
	Possible       Objection = iota
	Shown                    // it is not among the unseen cards
	HeldElsewhere            // it is known to be in another hand
	HandUsedUp               // the hand has no unknown card left
	Reshuffled               // it was reshuffled, and that deck gave this place no card that is still unknown
	NeverInNewDeck           // it was not reshuffled, and every unknown card of the hand was
)

type pool struct {
	cards pack.Set
	held  [2]int8
}

// reading is one account of the pools. The shields belong to the first, and the deck to the last.
type reading struct {
	first pool
	later []pool // shared between copies, so never changed in place
}

// Cards is what is known about the unseen cards. Assigning it copies it.
type Cards struct {
	known  [2]pack.Set
	main   reading
	others []reading // shared between copies, so never changed in place
}

// Dealt is unseen cards of which nothing is known but the size of each hand.
func Dealt(unseen pack.Set, hands [2]int) Cards {
	return Cards{main: reading{first: pool{unseen, [2]int8{int8(hands[0]), int8(hands[1])}}}}
}

// Known is the cards that both players saw go into a hand.
func (h *Cards) Known(seat int) pack.Set { return h.known[seat] }

// Return puts a face-up card into a hand.
func (h *Cards) Return(seat int, card pack.Card) { h.known[seat] = h.known[seat].With(card) }

// Draw moves cards from the deck to a hand.
func (h *Cards) Draw(seat, count int) {
	h.change(func(r reading) reading { return r.gaining(len(r.later), seat, count) })
}

// Pocket moves a shield to a hand, unseen.
func (h *Cards) Pocket(seat int) {
	h.change(func(r reading) reading { return r.gaining(0, seat, 1) })
}

// Shield makes the top of the deck a shield. Shields are then of more than one pool, so the pools are forgotten.
func (h *Cards) Shield() {
	h.main, h.others = reading{first: h.main.merged()}, nil
}

// Reshuffle makes face-up cards the deck, which must be empty.
func (h *Cards) Reshuffle(cards pack.Set) {
	h.change(func(r reading) reading {
		r.later = append(slices.Clone(r.later), pool{cards: cards})
		r.later = slices.DeleteFunc(r.later, func(p pool) bool { return p.cards == 0 })
		return r
	})
}

// Play shows a card from a hand. After an objection nothing has changed.
func (h *Cards) Play(seat int, card pack.Card) Objection {
	// If the hand also held an unknown joker, that may as well be the one that is left.
	if h.known[seat].Has(card) {
		h.known[seat] = h.known[seat].Without(card)
		return Possible
	}
	var room [2]reading
	next := room[:0]
	for i := range 1 + len(h.others) {
		r := h.reading(i)
		for at := range 1 + len(r.later) {
			if p := r.pool(at); p.cards.Has(card) && p.held[seat] > 0 {
				p.cards = p.cards.Without(card)
				p.held[seat]--
				next = include(next, r.with(at, p))
			}
		}
	}
	if len(next) == 0 {
		return h.objectToHand(seat, card)
	}
	h.keep(next)
	return Possible
}

// Flip shows a shield. After an objection nothing has changed.
func (h *Cards) Flip(card pack.Card) Objection {
	var room [1]reading
	next := room[:0]
	for i := range 1 + len(h.others) {
		if r := h.reading(i); r.first.cards.Has(card) {
			r.first.cards = r.first.cards.Without(card)
			next = append(next, r)
		}
	}
	switch {
	case len(next) > 0:
		h.keep(next)
		return Possible
	case h.main.merged().cards.Has(card):
		return Reshuffled
	case (h.known[0] | h.known[1]).Has(card):
		return HeldElsewhere
	}
	return Shown
}

func (h *Cards) objectToHand(seat int, card pack.Card) Objection {
	all := h.main.merged()
	switch {
	case !all.cards.Has(card) && h.known[1-seat].Has(card):
		return HeldElsewhere
	case !all.cards.Has(card):
		return Shown
	case all.held[seat] == 0:
		return HandUsedUp
	case h.main.first.cards.Has(card):
		return NeverInNewDeck
	}
	return Reshuffled
}

func (h *Cards) reading(i int) reading {
	if i == 0 {
		return h.main
	}
	return h.others[i-1]
}

func (h *Cards) change(step func(reading) reading) {
	h.main, h.others = step(h.main), slices.Clone(h.others)
	for i, r := range h.others {
		h.others[i] = step(r)
	}
}

func (h *Cards) keep(readings []reading) {
	h.main, h.others = readings[0], nil
	if len(readings) > mostReadings {
		h.main = reading{first: h.main.merged()}
		return
	}
	h.others = append(h.others, readings[1:]...)
}

func include(readings []reading, r reading) []reading {
	for _, other := range readings {
		if other.first == r.first && slices.Equal(other.later, r.later) {
			return readings
		}
	}
	return append(readings, r)
}

func (r reading) pool(at int) pool {
	if at == 0 {
		return r.first
	}
	return r.later[at-1]
}

func (r reading) with(at int, p pool) reading {
	if at == 0 {
		r.first = p
		return r
	}
	r.later = slices.Clone(r.later)
	r.later[at-1] = p
	return r
}

func (r reading) gaining(at, seat, count int) reading {
	p := r.pool(at)
	p.held[seat] += int8(count)
	return r.with(at, p)
}

// merged is all the pools as one, which is the same in every reading.
func (r reading) merged() pool {
	all := r.first
	for _, p := range r.later {
		for card := range p.cards.All() {
			all.cards = all.cards.With(card)
		}
		all.held[0] += p.held[0]
		all.held[1] += p.held[1]
	}
	return all
}
