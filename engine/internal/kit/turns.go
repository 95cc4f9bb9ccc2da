package kit

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Phase is a place in a game's Phases, so an earlier phase is the lesser.
type Phase uint8

// Phases names the phases of a turn, in order.
type Phases []*words.Term

// Turns is the part of a table that says who plays, whose turn it is, and how the game ended.
type Turns struct {
	*core.Setup
	phases *Phases
	ending *core.RuleID // nil while playing
	memo   *memo

	// Every move copies the table, so these are packed.
	Turn   int
	Active int    // the seat whose turn it is; where all play at once, the one that goes first
	out    uint32 // a bit for each seat
	winner int8
	Phase  Phase
}

// FirstTurn is turn 1, which is the first seat's, in that phase.
func FirstTurn(setup *core.Setup, phases Phases, phase Phase) Turns {
	return Turns{Setup: setup, phases: &phases, Turn: 1, Phase: phase, winner: words.Nobody}
}

//nolint:unused // called through Table, which the linter does not follow into generic code
func (t *Turns) turns() *Turns { return t }

// UseSetup implements core.Table.
func (t *Turns) UseSetup(setup *core.Setup) { t.Setup = setup }

// Status implements core.Table.
func (t *Turns) Status() core.Status {
	return core.Status{Turn: t.Turn, Phase: t.PhaseName(), Over: t.Over(), Winner: int(t.winner)}
}

// Ending implements core.Table.
func (t *Turns) Ending() core.RuleID {
	if t.ending == nil {
		return ""
	}
	return *t.ending
}

// PhaseName is the name of the current phase.
func (t *Turns) PhaseName() *words.Term { return (*t.phases)[t.Phase] }

// Over reports whether the game has ended.
func (t *Turns) Over() bool { return t.ending != nil }

// End implements core.Table.
func (t *Turns) End(rule core.RuleID, winner int) { t.ending, t.winner = &rule, int8(winner) }

// NextTurn gives the next turn to the next seat that is still in.
func (t *Turns) NextTurn() {
	t.Turn, t.Active = t.Turn+1, t.after(t.Active)
	t.SkipThoseOut()
	t.forgetTurn()
}

func (t *Turns) after(seat int) int {
	if next := t.recall().next; next != nil {
		return next[seat]
	}
	return (seat + 1) % len(t.Seats)
}

// SeatLast takes a setup that has one more player, who comes last in this turn's order.
func (t *Turns) SeatLast(setup *core.Setup) {
	next := make([]int, len(t.Seats), len(t.Seats)+1)
	for seat := range next {
		next[seat] = t.after(seat)
	}
	next[slices.Index(next, t.Active)] = len(next)
	next = append(next, t.Active)
	t.Setup, t.revise().next = setup, next
}

// SkipThoseOut passes the turn on from a seat that has gone out.
func (t *Turns) SkipThoseOut() {
	for t.IsOut(t.Active) {
		t.Active = t.after(t.Active)
	}
}

// IsOut reports whether a seat has left a game that the others play on.
func (t *Turns) IsOut(seat int) bool { return t.out&(1<<seat) != 0 }

// PutOut takes a seat out of the order of play.
func (t *Turns) PutOut(seat int) { t.out |= 1 << seat }

// BringBack undoes PutOut.
func (t *Turns) BringBack(seat int) { t.out &^= 1 << seat }

// InOrder yields the seats that are still in, from the active one on.
func (t *Turns) InOrder(yield func(int) bool) {
	seat := t.Active
	for range t.Seats {
		if !t.IsOut(seat) && !yield(seat) {
			return
		}
		seat = t.after(seat)
	}
}

// Order lists what InOrder yields.
func (t *Turns) Order() []int { return slices.AppendSeq(make([]int, 0, len(t.Seats)), t.InOrder) }

// SeatsInOrder is Order for a sentence.
func (t *Turns) SeatsInOrder() words.Seats {
	seats := make(words.Seats, 0, len(t.Seats))
	for seat := range t.InOrder {
		seats = append(seats, t.Seats[seat])
	}
	return seats
}

// Other is the opposing seat in a game for two.
func Other(seat int) int { return 1 - seat }

// Slot is the slot {phase} of a sentence.
func (p Phases) Slot() *talk.Slot { return &talk.Slot{Name: "phase", Asks: text.Or(p...), Terms: p} }

// Of is the phase of that name.
func (p Phases) Of(name *words.Term) Phase { return Phase(slices.Index(p, name)) }
