package ochanoma

import (
	"math/rand/v2"
	"slices"

	"example.com/tabletop/engine/internal/cards"
)

// endlessWeight is how many copies a card with no count is taken to have in its deck, always.
const endlessWeight = 10

// stock is the real decks and the supply. A deck is shuffled after every payment, so a draw is
// a random pick from what it holds.
type stock struct {
	shuffle *rand.Rand
	byKind  [skill + 1][]*card
	left    []int // by card ID
}

func newStock(all []*cards.Card, shuffle *rand.Rand) *stock {
	s := &stock{shuffle: shuffle, left: make([]int, len(all))}
	for _, declared := range all {
		c := cardOf(declared)
		s.byKind[c.kind], s.left[c.ID] = append(s.byKind[c.kind], c), endless
		if c.limited {
			s.left[c.ID] = c.count
		}
	}
	return s
}

func (s *stock) has(c *card) bool { return s.left[c.ID] > 0 }

// lists reports whether the game has any card of a deck up to a RARE.
func (s *stock) lists(deck kind, rare int) bool {
	return slices.ContainsFunc(s.byKind[deck], func(c *card) bool { return c.rare <= rare })
}

// take returns how many of the copies there were.
func (s *stock) take(c *card, copies int) int {
	if c.limited {
		copies = min(copies, s.left[c.ID])
		s.left[c.ID] -= copies
	}
	return copies
}

func (s *stock) putBack(cards ...lot) {
	for _, l := range cards {
		if l.limited {
			s.left[l.ID] += l.copies
		}
	}
}

// draw takes the next card up to a RARE, or no copies if there is none. It takes a run of copies
// when very many are still wanted, so that no draw takes long.
func (s *stock) draw(deck kind, rare, wanted int) lot {
	weight := func(c *card) int {
		switch {
		case c.rare > rare:
			return 0
		case c.limited:
			return s.left[c.ID]
		}
		return endlessWeight
	}
	total := 0
	for _, c := range s.byKind[deck] {
		total += weight(c)
	}
	if total == 0 {
		return lot{}
	}
	cards := s.byKind[deck]
	for at := s.shuffle.IntN(total); at >= weight(cards[0]); cards = cards[1:] {
		at -= weight(cards[0])
	}
	const runs = 100
	return lot{cards[0], s.take(cards[0], max(1, wanted/runs))}
}
