package core

import (
	"math/rand/v2"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/text"
)

// Style is how a program plays.
type Style uint8

// The styles.
const (
	Random Style = iota
	Sensible
)

// Deal is how to play one game with real cards.
type Deal struct {
	*Setup
	Styles []Style // one a seat
	// Shuffle orders the cards and Choose makes decisions, so that other rulings get the same deal.
	Shuffle, Choose *rand.Rand
	// Forbidden is the lines that clauses have refused, as the table stands, or nil. The match keeps it.
	Forbidden map[string]bool

	// Decks is each seat's own in the order that it is drawn, in a game with a DeckSize. It must not be changed.
	Decks [][]*cards.Card
	// Withheld is for a game without decks, and may be nil.
	Withheld *Withheld

	// The dealer keeps these two.
	Played []int // how often each of Definition.Dealt has been played
	Seen   []int // how many cards from the top of each of Decks have had a bearing on the game
}

// Withheld is a card that one seat must do without.
type Withheld struct {
	Card *cards.Card
	Seat int
}

// DealtCard is a card, or a rank of a fixed pack, as a playtest counts it.
type DealtCard struct {
	Name    string
	Title   text.Text
	Ratable bool // a seat can be made to do without it
	HasText bool // which no program can follow
	LeftOut bool // there is no copy of it
}

// DealtCards lists the declared cards.
func (s *Setup) DealtCards(ratable func(*cards.Card) bool) (dealt []DealtCard) {
	for _, card := range s.Cards.All() {
		dealt = append(dealt, DealtCard{card.Name, card, ratable(card), card.Has(s.Cards.Schema.Usual.Text), card.Copies() == 0})
	}
	return dealt
}

// Permits reports whether a line is still worth offering.
func (d *Deal) Permits(line string) bool { return !d.Forbidden[line] }

// Dealer holds the real cards of a game, and plays every seat.
type Dealer interface {
	// Next is a line that is true to the real cards and to the rules. Refusing it is a fault, unless a
	// clause does so: then the line joins Deal.Forbidden, and Next is asked again.
	Next(Table) string
	// Follow moves the real cards as the last line's events say.
	Follow(Table, []Event) error
	// Audit checks the table against the real cards: every count agrees and no card is lost.
	Audit(Table) error
}
