package bot

import (
	"math/rand/v2"
	"slices"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/ochanoma/internal/rules"
)

// endlessWeight is how many copies a card with no count is taken to have in its deck, always.
const endlessWeight = 10

// stock is the real decks and the supply. A deck is shuffled after every payment, so a draw is
// a random pick from what it holds.
type stock struct {
	shuffle *rand.Rand
	byKind  [rules.Skill + 1][]*rules.Card
	left    []int // by card ID
}

func newStock(all []*cards.Card, shuffle *rand.Rand) *stock {
	s := &stock{shuffle: shuffle, left: make([]int, len(all))}
	for _, declared := range all {
		c := rules.CardOf(declared)
		s.byKind[c.Kind], s.left[c.ID] = append(s.byKind[c.Kind], c), rules.Endless
		if c.Limited {
			s.left[c.ID] = c.Count
		}
	}
	return s
}

func (s *stock) has(c *rules.Card) bool { return s.left[c.ID] > 0 }

// lists reports whether the game has any card of a deck up to a RARE.
func (s *stock) lists(deck rules.Kind, rare int) bool {
	return slices.ContainsFunc(s.byKind[deck], func(c *rules.Card) bool { return c.Rare <= rare })
}

// take returns how many of the copies there were.
func (s *stock) take(c *rules.Card, copies int) int {
	if c.Limited {
		copies = min(copies, s.left[c.ID])
		s.left[c.ID] -= copies
	}
	return copies
}

func (s *stock) putBack(cards ...rules.Lot) {
	for _, l := range cards {
		if l.Limited {
			s.left[l.ID] += l.Copies
		}
	}
}

// draw takes the next card up to a RARE, or no copies if there is none. It takes a run of copies
// when very many are still wanted, so that no draw takes long.
func (s *stock) draw(deck rules.Kind, rare, wanted int) rules.Lot {
	weight := func(c *rules.Card) int {
		switch {
		case c.Rare > rare:
			return 0
		case c.Limited:
			return s.left[c.ID]
		}
		return endlessWeight
	}
	total := 0
	for _, c := range s.byKind[deck] {
		total += weight(c)
	}
	if total == 0 {
		return rules.Lot{}
	}
	cards := s.byKind[deck]
	for at := s.shuffle.IntN(total); at >= weight(cards[0]); cards = cards[1:] {
		at -= weight(cards[0])
	}
	const runs = 100
	return cards[0].Times(s.take(cards[0], max(1, wanted/runs)))
}
