package talk

import (
	"slices"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/words"
)

const (
	mostRemembered    = 8192
	longestRemembered = 80 // bytes
)

// memory holds the terse lines that were understood, because a log says the same few again and again.
// Such a line's reading depends on nothing but the game, the players and the cards.
type memory struct {
	grammar *Grammar
	seats   words.Seats
	cards   *cards.Book // a snapshot
	lines   map[string]*Said
}

// Recall is what a terse line was heard to say under the same names, or nil.
func (l *Listener) Recall(g *Grammar, scene Scene, typed string) *Said {
	said := l.memory.lines[typed]
	if said == nil || !l.memory.follow(g, scene) {
		return nil
	}
	l.Scene, l.grammar, l.compiled, l.ways = scene, g, g.terse(), nil
	return said
}

// Remember keeps what the line that was just heard said, if it was terse.
func (l *Listener) Remember(typed string, said *Said) {
	if !said.Terse || len(typed) > longestRemembered {
		return
	}
	if l.memory.follow(l.grammar, l.Scene); len(l.memory.lines) >= mostRemembered {
		clear(l.memory.lines)
	}
	kept := *said
	kept.Things = slices.Clone(said.Things)
	l.memory.lines[typed] = &kept
}

// follow reports whether the names are as they were, and forgets every line if they are not.
func (m *memory) follow(g *Grammar, scene Scene) bool {
	var book *cards.Book
	if scene.Cards != nil {
		book = scene.Cards.Snapshot()
	}
	sameSeats := slices.EqualFunc(m.seats, scene.Seats, func(a, b *words.Seat) bool { return a == b || *a == *b })
	sameCards := book == m.cards || book != nil && m.cards != nil && slices.Equal(book.All(), m.cards.All())
	same := g == m.grammar && sameSeats && sameCards
	if !same {
		m.lines = map[string]*Said{}
	}
	m.grammar, m.seats, m.cards = g, scene.Seats, book
	return same
}
