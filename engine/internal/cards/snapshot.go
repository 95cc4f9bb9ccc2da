package cards

import "sync"

// Snapshot is a book of the cards as they are now, which later lines leave alone. It is only for
// looking them up. It costs the same however many there are, until a name is first looked up in it.
func (b *Book) Snapshot() *Book {
	if b.snapshot == nil {
		cards := b.cards
		index := sync.OnceValue(func() map[string]*Card { return indexByKey(cards) })
		b.snapshot, b.shared = &Book{Schema: b.Schema, Hooks: b.Hooks, cards: cards, lateIndex: index}, true
	}
	return b.snapshot
}

func indexByKey(cards []*Card) map[string]*Card {
	byKey := make(map[string]*Card, len(cards))
	for _, card := range cards {
		for _, key := range card.keys {
			byKey[key] = card
		}
	}
	return byKey
}
