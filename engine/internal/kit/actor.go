package kit

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
)

// Actor is who makes a move, and on which table. A move that embeds it needs only Make and Spell.
type Actor[T Table] struct {
	Table T
	Seat  int
}

// Speaker is the player whom a line names as acting, or else the seat whose move it would usually be.
func Speaker(said *talk.Said, usual int) int {
	if said.Speaker != words.Nobody {
		return said.Speaker
	}
	return usual
}

// settle fixes the cards that a line names for the rest of the game, and finds who "the opponent" is.
func (t *Turns) settle(said *talk.Said) {
	for i := range said.Things {
		if card := said.Things[i].Card; card != nil && said.Things[i].Player == words.Nobody {
			t.Cards.Use(card)
		}
	}
	if said.Speaker == int(talk.Opponent) {
		if said.Speaker = words.Nobody; len(t.Seats) == 2 {
			said.Speaker = Other(t.Active)
		}
	}
}

// Player implements core.Move.
func (a Actor[T]) Player() int { return a.Seat }

// Imply implements core.Move for a move that takes no usual answer for granted.
func (a Actor[T]) Imply(*core.Report) (bool, error) { return false, nil }

// Name is the actor in a sentence.
func (a Actor[T]) Name() *words.Seat { return a.Table.turns().Seats[a.Seat] }

// HasTurn reports whether the actor is the active player.
func (a Actor[T]) HasTurn() bool { return a.Seat == a.Table.turns().Active }
