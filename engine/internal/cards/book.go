package cards

import (
	"slices"

	"example.com/tabletop/engine/internal/options"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// MaxCards is the most cards that can be declared.
const MaxCards = 10_000

// Book is the cards of one game. What a line declares or uses counts at once, and the match then
// keeps it with Commit or takes it back with Rollback.
type Book struct {
	Schema *Schema
	Hooks  uint64 // of every card that it has ever had

	cards []*Card
	used  []bool
	byKey map[string]*Card
	tags  map[string]bool    // of every card that it has ever had
	loose map[string][]*Card // by words.Loose, for the names that it changes

	earlier []*Card // the last game's

	// The list in force, and the one before this line. See Choose.
	chosen, keptChosen []*words.Term

	declared []declaration
	touched  []int

	snapshot *Book // nil once the cards have changed
	shared   bool  // a snapshot looks at the array behind cards

	isSnapshot bool
	lateIndex  lateIndex // a snapshot has this in place of byKey
}

type declaration struct{ card, replaced *Card }

// NewBook starts an empty book.
func NewBook(schema *Schema) *Book {
	return &Book{Schema: schema, byKey: map[string]*Card{}, tags: map[string]bool{}, loose: map[string][]*Card{}}
}

// All lists the cards in the order that they were first declared. The slice is the book's own.
func (b *Book) All() []*Card { return b.cards }

// Knows implements words.Names.
func (b *Book) Knows(key string) bool { return b.Find(key) != nil }

// Find returns the card with this folded name, or nil. It does not count as using the card.
func (b *Book) Find(key string) *Card {
	if b.isSnapshot {
		return b.lateIndex.find(b.cards, key)
	}
	return b.byKey[key]
}

// FindFirst is the card of the first key that has one, or nil.
func (b *Book) FindFirst(keys []string) *Card {
	for _, key := range keys {
		if card := b.Find(key); card != nil {
			return card
		}
	}
	return nil
}

// Use fixes a card's values for the rest of the game. A snapshot has no such future.
func (b *Book) Use(card *Card) {
	if !b.isSnapshot && !b.used[card.ID] {
		b.used[card.ID] = true
		b.touched = append(b.touched, card.ID)
	}
}

// Declare adds a card, or replaces one that has not been used. It returns every fault that stops it.
func (b *Book) Declare(draft Draft) (*Card, []Fault) {
	if card := b.recall(draft); card != nil {
		b.cards, b.used = append(b.cards, nil), append(b.used, false)
		b.swap(nil, card)
		b.declared = append(b.declared, declaration{card, nil})
		return card, nil
	}
	card, faults := b.Schema.check(draft, b.chosen)
	if faults != nil {
		return nil, faults
	}
	keys := card.keys
	old := b.byKey[keys[0]]
	switch {
	case old != nil && words.Fold(old.Name) != keys[0]:
		return nil, []Fault{{Part: InName, Err: nameTaken(card.Name, old)}}
	case len(keys) > 1 && b.byKey[keys[1]] != nil && b.byKey[keys[1]] != old:
		return nil, []Fault{{InKey, JapaneseName, nameTaken(card.Value(JapaneseName), b.byKey[keys[1]])}}
	case old != nil && old.sameAs(card) && options.SameItems(old.chosen, b.chosen):
		return old, nil
	case old != nil && old.sameAs(card): // nothing changes, but the warnings must be today's
		card.ID = old.ID
		return card, nil
	case old != nil && b.used[old.ID]:
		return nil, []Fault{{Part: InName, Err: words.Fail(words.CodeCardInUse, msgInUse.With(old, b.Describe(old)))}}
	case old != nil:
		card.ID = old.ID
	case len(b.cards) == MaxCards:
		return nil, []Fault{{Part: InWhole, Err: words.Fail(words.CodeLimit, msgTooMany)}}
	default:
		card.ID = len(b.cards)
		b.cards, b.used = append(b.cards, nil), append(b.used, false)
	}
	b.swap(old, card)
	b.declared = append(b.declared, declaration{card, old})
	return card, nil
}

// Try is what Declare would make of a draft's values. It declares nothing.
func (b *Book) Try(draft Draft) (*Card, []Fault) { return b.Schema.check(draft, b.chosen) }

// Follow tells an empty book whose game this one comes after. A file of many games declares the same cards in each,
// and they need checking only once.
func (b *Book) Follow(last *Book) {
	if last != nil && last.Schema == b.Schema {
		b.earlier, b.cards, b.used = last.cards, make([]*Card, 0, len(last.cards)), make([]bool, 0, len(last.cards))
		b.byKey, b.loose = make(map[string]*Card, len(last.byKey)), make(map[string][]*Card, len(last.loose))
	}
}

// Expects returns the draft of the last game's card for the next place, if it was typed as this line, or nil.
func (b *Book) Expects(typed string) *Draft {
	if next := len(b.cards); next < len(b.earlier) && typed != "" && b.earlier[next].draft.Typed == typed {
		return &b.earlier[next].draft
	}
	return nil
}

// recall returns the last game's card for the next place, if it was written the same and its names are free.
func (b *Book) recall(draft Draft) *Card {
	if len(b.cards) >= len(b.earlier) {
		return nil
	}
	card := b.earlier[len(b.cards)]
	same := card.draft.Name == draft.Name && card.draft.Kind == draft.Kind && slices.Equal(card.draft.Values, draft.Values)
	if !same || !options.SameItems(card.chosen, b.chosen) || slices.ContainsFunc(card.keys, b.Knows) {
		return nil
	}
	return card
}

// Adopt declares in an empty book the cards that another book of the same schema began with.
func (b *Book) Adopt(first []*Card) {
	b.cards, b.used = make([]*Card, len(first)), make([]bool, len(first))
	for _, card := range first {
		b.swap(nil, card)
		b.declared = append(b.declared, declaration{card, nil})
	}
}

// Blank is a book with no cards, under the same options.
func (b *Book) Blank() *Book {
	blank := NewBook(b.Schema)
	blank.chosen, blank.keptChosen = b.chosen, b.chosen
	return blank
}

// Fresh is a book for another game with the same cards, none of which has been used yet.
func (b *Book) Fresh() *Book {
	fresh := b.Blank()
	fresh.Adopt(b.cards)
	fresh.Commit()
	return fresh
}

func nameTaken(name string, by *Card) error {
	return words.Fail(words.CodeBadCard, msgNameTaken.With(words.New(name), text.Raw(by.Name)))
}

func (b *Book) swap(out, in *Card) {
	if b.snapshot = nil; out != nil {
		if b.shared {
			b.cards, b.shared = slices.Clone(b.cards), false
		}
		for _, key := range out.keys {
			delete(b.byKey, key)
			if loose := words.Loose(key); loose != key {
				b.loose[loose] = slices.DeleteFunc(b.loose[loose], func(c *Card) bool { return c == out })
			}
		}
	}
	if in != nil {
		b.cards[in.ID], b.Hooks = in, b.Hooks|in.Compiled.Hooks()
		for _, tag := range in.tags {
			b.tags[tag] = true
		}
		for _, key := range in.keys {
			b.byKey[key] = in
			if loose := words.Loose(key); loose != key {
				b.loose[loose] = append(b.loose[loose], in)
			}
		}
	}
}

// Declared spells the declarations made since the last Commit or Rollback.
func (b *Book) Declared() []string {
	var lines []string
	for _, d := range b.declared {
		lines = append(lines, d.card.Line())
	}
	return lines
}

// Commit keeps what the line did.
func (b *Book) Commit() {
	b.declared, b.touched, b.keptChosen = b.declared[:0], b.touched[:0], b.chosen
}

// Rollback takes back what the line did.
func (b *Book) Rollback() {
	for _, id := range b.touched {
		b.used[id] = false
	}
	for i := len(b.declared) - 1; i >= 0; i-- {
		d := b.declared[i]
		b.swap(d.card, d.replaced)
		if d.replaced == nil {
			b.cards, b.used = b.cards[:d.card.ID], b.used[:d.card.ID]
		}
	}
	b.chosen = b.keptChosen
	b.Commit()
}
