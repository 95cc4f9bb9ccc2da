package kit

import (
	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Board is a table as clauses see it.
type Board interface {
	Table
	Clauses() *core.Clauses
	// Pieces lists the cards of those kinds, and Working those in force that have a clause with the hook.
	Pieces(clause.Kinds) []Piece
	Working(clause.Hooks) []Piece
	// Has reports whether a card has a trait of the game's own, or in a fixed pack a name.
	Has(Piece, clause.Trait) bool
	// Measure is a number of the game's own.
	Measure(Piece, *clause.Measure) int
	// Opponents is whom "opponent" means to a player just now.
	Opponents(seat int) []int
	NameOfPiece(Piece) text.Text
	// Apply carries out an effect on one piece, which may have left the table. The kit itself does
	// `counter`, `prevent`, `say`, loans, delays, and those that make a Debt.
	Apply(*core.Report, Act)
}

// Piece is a player or a card. The zero Piece is nothing.
type Piece struct {
	Card *cards.Card // nil for a player, and in a fixed pack
	Is   *words.Term // for what is no one card, such as a gate of a colour or a deck
	Seat int         // the player, or the card's owner
	// ID tells a card from its owner's others, and Host is that of the card that it is attached to.
	ID, Host int
	Copies   int          // 0 for one
	Kind     clause.Kinds // 0 for a card in hand
}

// Player is the player in a seat.
func Player(seat int) Piece { return Piece{Kind: clause.Player, Seat: seat} }

// Exists reports whether the piece is anything.
func (p Piece) Exists() bool { return p.Kind != 0 || p.Card != nil || p.ID != 0 || p.Is != nil }

// Same reports whether two pieces are one, wherever it lay at the time.
func (p Piece) Same(other Piece) bool {
	return p.Seat == other.Seat && p.ID == other.ID && p.Card == other.Card && p.Is == other.Is && p.Exists() && other.Exists()
}

func (p Piece) copies() int { return max(p.Copies, 1) }

var noClauses clause.Set

func (p *Piece) clauses() *clause.Set {
	if p.Card == nil {
		return &noClauses
	}
	return p.Card.Compiled.(able).set()
}

// ClausesOf lists a declared card's abilities, and none for nil.
func ClausesOf(card *cards.Card) []*clause.Clause { return (&Piece{Card: card}).clauses().Clauses }

// Deed is one occurrence of an event.
type Deed struct {
	Event *clause.Event
	Seat  int     // whose it is
	Card  Piece   // that it is about
	With  []Piece // other cards that have a part in it
	Foe   Piece
	Dealt int
	Stage Stage
}

// Stage is for an attack whose target is chosen after it is declared, and which is therefore two deeds.
type Stage uint8

// The stages.
const (
	Whole    Stage = iota
	Declared       // for the clauses that do not speak of the foe
	Aimed          // for those that do
)

// IDs lists rules as a clause.Language has them.
func IDs(rules ...core.RuleID) (ids []string) {
	for _, rule := range rules {
		ids = append(ids, string(rule))
	}
	return ids
}
