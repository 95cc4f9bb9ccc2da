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

	// Thousands of lines are made of a few hundred things. Keeping each once spares the cache and the collector.
	lines  map[string]remembered
	things map[Thing]*Thing
	lists  []*Thing // of every line, end to end

	recalled Said
}

// remembered is a Said whose things are a stretch of the memory's lists.
type remembered struct {
	move     *Move
	from, to int32
	speaker  int32
	try, now bool
}

// Recall is what a terse line was heard to say under the same names, or nil.
func (l *Listener) Recall(g *Grammar, scene Scene, typed string) *Said {
	m := &l.memory
	line := m.lines[typed]
	if line.move == nil || !m.follow(g, &scene) {
		return nil
	}
	l.Scene, l.grammar, l.compiled, l.ways = scene, g, g.terse(), nil
	said := &m.recalled
	said.Move, said.Speaker, said.Try, said.Now, said.Terse = line.move, int(line.speaker), line.try, line.now, true
	said.Things = said.Things[:0]
	for _, thing := range m.lists[line.from:line.to] {
		said.Things = append(said.Things, *thing)
	}
	return said
}

// Remember keeps what the line that was just heard said, if it was terse.
func (l *Listener) Remember(typed string, said *Said) {
	if !said.Terse || len(typed) > longestRemembered {
		return
	}
	m := &l.memory
	if m.follow(l.grammar, &l.Scene); len(m.lines) >= mostRemembered {
		m.forget()
	}
	from := len(m.lists)
	for _, thing := range said.Things {
		if m.things[thing] == nil {
			m.things[thing] = new(thing)
		}
		m.lists = append(m.lists, m.things[thing])
	}
	m.lines[typed] = remembered{said.Move, int32(from), int32(len(m.lists)), int32(said.Speaker), said.Try, said.Now}
}

// follow reports whether the names are as they were, and forgets every line if they are not.
func (m *memory) follow(g *Grammar, scene *Scene) bool {
	var book *cards.Book
	if scene.Cards != nil {
		book = scene.Cards.Snapshot()
	}
	sameSeats := slices.EqualFunc(m.seats, scene.Seats, func(a, b *words.Seat) bool { return a == b || *a == *b })
	sameCards := book == m.cards || book != nil && m.cards != nil && slices.Equal(book.All(), m.cards.All())
	same := g == m.grammar && sameSeats && sameCards
	if !same {
		m.forget()
	}
	m.grammar, m.seats, m.cards = g, scene.Seats, book
	return same
}

func (m *memory) forget() {
	m.lines, m.things, m.lists = map[string]remembered{}, map[Thing]*Thing{}, nil
}
