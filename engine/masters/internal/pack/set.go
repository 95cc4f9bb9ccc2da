package pack

import (
	"iter"
	"math/bits"
)

// Set is cards in no order. It holds each card once, but can hold every joker.
type Set uint64

// The limits of a pack.
const (
	MaxJokers = 4
	MaxSize   = 52 + MaxJokers
)

// The jokers are counted in the bits above the plain cards, from the lowest up.
const (
	firstJoker Set = 1 << Joker
	jokerBits      = firstJoker<<MaxJokers - firstJoker
	plainCards     = firstJoker - 2
)

// Whole is the pack with that many jokers.
func Whole(jokers int) Set {
	s := plainCards
	for range jokers {
		s = s.With(Joker)
	}
	return s
}

// SetOf gathers cards into a set.
func SetOf(cards ...Card) (s Set) {
	for _, c := range cards {
		s = s.With(c)
	}
	return s
}

// OfRank is the four cards of a rank.
func OfRank(rank Rank) Set { return 0b1111 << Of(rank, Spades) }

// OfSuit is the thirteen cards of a suit.
func OfSuit(suit Suit) Set { return 0x1111111111111 << Of(Ace, suit) }

// Has reports whether the set holds the card.
func (s Set) Has(c Card) bool { return s&(1<<c) != 0 }

// Len is the number of cards.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// Jokers is the number of jokers.
func (s Set) Jokers() int { return (s &^ plainCards).Len() }

// Plain is the set without its jokers.
func (s Set) Plain() Set { return s &^ jokerBits }

// With is the set after a card is added.
func (s Set) With(c Card) Set {
	if c == Joker {
		s |= (s & jokerBits << 1) & jokerBits
	}
	return s | 1<<c
}

// Without is the set after a card is removed.
func (s Set) Without(c Card) Set {
	if c == Joker {
		return s&^jokerBits | s>>1&jokerBits
	}
	return s &^ (1 << c)
}

// First is the lowest card of a set that is not empty.
func (s Set) First() Card { return min(Card(bits.TrailingZeros64(uint64(s))), Joker) }

// All yields the cards from the lowest rank up, and the jokers last.
func (s Set) All() iter.Seq[Card] {
	return func(yield func(Card) bool) {
		for rest := s; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}
