package cards

import "sync"

// Snapshot is a book's cards at one moment, which later lines leave alone.
type Snapshot struct {
	book  Book
	index sync.Once
}

// Snapshot costs the same however many cards there are.
func (b *Book) Snapshot() *Snapshot {
	if b.snapshot == nil {
		b.snapshot, b.shared = &Snapshot{book: Book{Schema: b.Schema, cards: b.cards}}, true
	}
	return b.snapshot
}

// Book is a book of those cards, only for looking them up.
func (s *Snapshot) Book() *Book {
	s.index.Do(func() {
		s.book.used = make([]bool, len(s.book.cards))
		s.book.byKey = make(map[string]*Card, len(s.book.cards))
		for _, card := range s.book.cards {
			for _, key := range card.keys {
				s.book.byKey[key] = card
			}
		}
	})
	return &s.book
}
