package cards

import "sync"

// Snapshot is a book of the cards as they are now, which later lines leave alone. It is only for
// looking them up. It costs the same however many there are, until a name is first looked up in it.
func (b *Book) Snapshot() *Book {
	if b.snapshot == nil {
		b.snapshot, b.shared = &Book{Schema: b.Schema, Hooks: b.Hooks, cards: b.cards, isSnapshot: true}, true
	}
	return b.snapshot
}

// lateIndex finds a snapshot's cards by name.
type lateIndex struct {
	once  sync.Once
	byKey map[string]*Card
}

func (x *lateIndex) find(cards []*Card, key string) *Card {
	x.once.Do(func() {
		x.byKey = make(map[string]*Card, len(cards))
		for _, card := range cards {
			for _, key := range card.keys {
				x.byKey[key] = card
			}
		}
	})
	return x.byKey[key]
}
