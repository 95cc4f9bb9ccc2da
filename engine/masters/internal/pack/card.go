// Package pack is an ordinary pack of playing cards, and small flat ways to hold them.
package pack

import (
	"strings"

	"example.com/tabletop/engine/text"
)

// Rank runs from 1 for the Ace to 13 for the King. A joker's is 14, and means nothing.
type Rank uint8

// The ranks that have names.
const (
	Ace   Rank = 1
	Jack  Rank = 11
	Queen Rank = 12
	King  Rank = 13
)

// Suit is one of the four suits.
type Suit uint8

// The suits.
const (
	Spades Suit = iota
	Hearts
	Diamonds
	Clubs
	suits
)

// Card is one card. The jokers are all alike.
type Card uint8

// None is no card.
const (
	None  Card = 0
	Joker Card = 53
)

var (
	rankNames   = [...]string{"", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"}
	suitLetters = [suits]string{"S", "H", "D", "C"}
	suitSymbols = [suits]string{"♠", "♥", "♦", "♣"}
	cardNames   = nameCards()

	msgJoker = text.Define("joker", "ジョーカー")
)

func nameCards() (names [Joker + 1]string) {
	for c := None + 1; c < Joker; c++ {
		names[c] = rankNames[c.Rank()] + suitLetters[c.Suit()]
	}
	names[Joker] = "joker"
	return names
}

// Of is the card of that rank and suit.
func Of(rank Rank, suit Suit) Card { return Card(rank-1)*Card(suits) + Card(suit) + 1 }

// Rank is the card's rank, or 0 for None.
func (c Card) Rank() Rank { return Rank((c + 3) / Card(suits)) }

// Suit is the card's suit.
func (c Card) Suit() Suit { return Suit(c-1) % suits }

// String is the card's one spelling in lines and JSON.
func (c Card) String() string { return cardNames[c] }

// In implements text.Text.
func (c Card) In(lang text.Lang) string {
	switch {
	case c == Joker:
		return msgJoker.In(lang)
	case lang == text.Japanese:
		return suitSymbols[c.Suit()] + rankNames[c.Rank()]
	}
	return rankNames[c.Rank()] + suitSymbols[c.Suit()]
}

// In implements text.Text.
func (r Rank) In(text.Lang) string { return rankNames[r] }

// String is the suit's one spelling in lines.
func (s Suit) String() string { return suitLetters[s] }

// In implements text.Text.
func (s Suit) In(text.Lang) string { return suitSymbols[s] }

// Named is the card that String spells so.
func Named(name string) Card {
	if name == Joker.String() {
		return Joker
	}
	rank, suit := strings.IndexByte("A234567891JQK", name[0]), strings.IndexByte("SHDC", name[len(name)-1])
	return Of(Rank(rank+1), Suit(suit))
}

// Names spells each of the cards.
func Names(cards []Card) []string {
	names := make([]string, len(cards))
	for i, c := range cards {
		names[i] = c.String()
	}
	return names
}
