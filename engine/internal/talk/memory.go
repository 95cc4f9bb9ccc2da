package talk

import (
	"slices"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/words"
)

const (
	mostRemembered    = 4096
	longestRemembered = 80 // bytes
)

// memory holds the terse lines that were understood, because a log says the same few again and again.
// Such a line's reading depends on nothing but the game, the players and the cards.
type memory struct {
	grammar *Grammar
	seats   words.Seats
	cards   *cards.Book
	lines   map[string]*Said
}

// recall is what a line was heard to say under the same names, or nil.
func (m *memory) recall(g *Grammar, scene Scene, typed string) *Said {
	var book *cards.Book
	if scene.Cards != nil {
		book = scene.Cards.Snapshot()
	}
	sameSeats := slices.EqualFunc(m.seats, scene.Seats, func(a, b *words.Seat) bool { return a == b || *a == *b })
	sameCards := book == m.cards || book != nil && m.cards != nil && slices.Equal(book.All(), m.cards.All())
	if g != m.grammar || !sameCards || !sameSeats || len(m.lines) >= mostRemembered {
		m.lines = map[string]*Said{}
	}
	m.grammar, m.seats, m.cards = g, scene.Seats, book
	return m.lines[typed]
}

// keep follows a recall that found nothing.
func (m *memory) keep(typed string, said Said) {
	if len(typed) <= longestRemembered {
		said.Things = slices.Clone(said.Things)
		m.lines[typed] = &said
	}
}
