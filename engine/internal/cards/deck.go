package cards

import (
	"math/rand/v2"
	"slices"

	"example.com/tabletop/engine/text"
)

// AnyNumber is the copies of a card that gives no count.
const AnyNumber = -1

// Copies is the card's count, or AnyNumber.
func (c *Card) Copies() int {
	if !c.Has(Count) {
		return AnyNumber
	}
	return c.Number(Count)
}

// SameButForCount reports whether two declarations make the same card.
func (c *Card) SameButForCount(other *Card) bool {
	differs := func(key *Key) bool { return key != Count && c.Value(key) != other.Value(key) }
	return c.Kind == other.Kind && !slices.ContainsFunc(c.schema.Keys, differs)
}

// Deck is what a player's deck is made from. It has a card once, and none with no copies.
type Deck []InDeck

// InDeck is a card and its copies, which may be AnyNumber.
type InDeck struct {
	Card   *Card
	Copies int
}

// DeckOf has each card by its own count.
func DeckOf(all []*Card) Deck {
	deck := make(Deck, 0, len(all))
	for _, card := range all {
		if copies := card.Copies(); copies != 0 {
			deck = append(deck, InDeck{card, copies})
		}
	}
	return deck
}

// Totals is the copies that are counted, and the number of cards that have no count.
func (d Deck) Totals() (counted, open int) {
	for _, in := range d {
		if in.Copies == AnyNumber {
			open++
		} else {
			counted += in.Copies
		}
	}
	return counted, open
}

// Fits reports whether a deck of that size can have every count exactly, and room for the other cards.
func (d Deck) Fits(size int) bool {
	counted, open := d.Totals()
	return counted == 0 || open == 0 && counted == size || open > 0 && counted < size
}

// weights is each card's share of a deck. The cards with no count share equally what the others leave,
// or count 1 each if that is nothing.
func (d Deck) weights(size int) (weights []int, total int) {
	counted, open := d.Totals()
	ofCopy, ofOpen := 1, 1
	if open > 0 && counted < size {
		ofCopy, ofOpen = open, size-counted
	}
	weights = make([]int, len(d))
	for i, in := range d {
		if weights[i] = in.Copies * ofCopy; in.Copies == AnyNumber {
			weights[i] = ofOpen
		}
		total += weights[i]
	}
	return weights, total
}

// Shuffled makes up a deck of that size. A share that is no whole number of cards is rounded up or down by chance.
func (d Deck) Shuffled(size int, chance *rand.Rand) ([]*Card, error) {
	if len(d) == 0 {
		return nil, text.Error{Text: msgNoDeck}
	}
	weights, total := d.weights(size)
	dealt, owed := make([]*Card, 0, size), chance.IntN(total)
	for _, i := range chance.Perm(len(d)) {
		for owed += weights[i] * size; owed >= total; owed -= total {
			dealt = append(dealt, d[i].Card)
		}
	}
	chance.Shuffle(size, func(i, j int) { dealt[i], dealt[j] = dealt[j], dealt[i] })
	return dealt, nil
}

// Toggle puts other cards of the deck in the places of a card. If it has no place, it gains one.
// It returns the first place that changed.
func (d Deck) Toggle(dealt []*Card, card *Card, chance *rand.Rand) (from int, gained bool, err error) {
	if len(dealt) == 0 {
		return 0, true, nil
	}
	if from = slices.Index(dealt, card); from < 0 {
		from = chance.IntN(len(dealt))
		dealt[from] = card
		return from, true, nil
	}
	others := slices.DeleteFunc(slices.Clone(d), func(in InDeck) bool { return in.Card == card })
	if counted, open := others.Totals(); open > 0 && counted < len(dealt) { // so that no card exceeds its count
		others = slices.DeleteFunc(others, func(in InDeck) bool { return in.Copies != AnyNumber })
	}
	weights, total := others.weights(len(dealt))
	if total == 0 {
		return 0, false, text.Error{Text: msgOnlyCard.With(card)}
	}
	for place := range dealt {
		if dealt[place] != card {
			continue
		}
		other := 0
		for at := chance.IntN(total); at >= weights[other]; other++ {
			at -= weights[other]
		}
		dealt[place] = others[other].Card
	}
	return from, false, nil
}

var (
	msgNoDeck = text.Define(
		"A game needs cards to make decks from: load some with a count above 0 or none, or use the starter set.",
		"デッキを作るカードがありません。枚数が0でないカードを読み込むか、スターターを使ってください。")
	msgOnlyCard = text.Define(
		"{0} cannot be rated, since its deck has no other card to take its place.",
		"デッキに{0}の代わりになるカードがないため、評価できません。")
)
