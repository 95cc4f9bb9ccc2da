package engine

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
)

const (
	maxUndo     = 1000    // steps that can be taken back or repaired
	maxRepairs  = 50      // repairs that can be taken back, each of which keeps the tables that it replaced
	maxListed   = 100_000 // steps that are remembered at all
	tidyingRate = 250     // steps between two rounds of forgetting
)

// step is a line that changed the table: a move, `ok`, `set` and the like. Steps are linked
// backwards, so a repaired game shares its past with the game before the repair.
type step struct {
	prev *step
	// unrepaired is set on the last step after a repair: `undo` goes back there, and not to prev.
	unrepaired *step
	repaired   int // with unrepaired, the number of the step that the repair changed

	setup *core.Setup // after the step
	table core.Table  // the same; nil once it is out of reach

	line   string    // a move's is spelled only when it is needed
	move   core.Move // nil for any other step, and once out of reach
	waived []RuleID  // under `allow`
	movers uint64    // a bit for each seat that had a part in it

	number, turn int
	serial       int // the order of typing, which a repair keeps
	seat, format int
	now          bool
}

// spelled is the step's line in the log.
func (s *step) spelled() string {
	if s.waived != nil {
		return "allow " + s.plain()
	}
	return s.plain()
}

// plain is that line without `allow`.
func (s *step) plain() string {
	if s.line == "" {
		s.line = s.moveBy(s.seat)
	}
	return s.line
}

func (s *step) moveBy(seat int) string {
	spelled := s.move.Spell()
	if seat >= 0 {
		spelled = s.setup.Seats[seat].Spelled + ": " + spelled
	} else if seat == words.Everyone {
		spelled = words.All.Name + ": " + spelled
	}
	if s.now {
		return "now " + spelled
	}
	return spelled
}

// after lists the steps that lead up to this one from the step of that number.
func (s *step) after(number int) []*step {
	var steps []*step
	for ; s.number > number && s.prev != nil; s = s.prev {
		steps = append(steps, s)
	}
	slices.Reverse(steps)
	return steps
}

// history is one game's past. A line works on a copy, which the match keeps or drops with the table.
type history struct {
	last    *step   // step 0 stands for the table before any move
	opening *step   // that step
	undone  []*step // what `redo` restores, the next one last
	repairs []*step // the latest that have unrepaired
	notes   []note

	floor     int // the earliest step that the game can go back to
	typed     int // steps ever played
	forgotten int // the floor when tables were last let go
}

// started reports whether any move or `set` stands.
func (h *history) started() bool { return h.last.number > 0 }

func (h *history) add(s *step) {
	h.typed++
	s.prev, s.number, s.serial = h.last, h.last.number+1, h.typed
	h.goOnFrom(s)
}

func (h *history) goOnFrom(s *step) {
	h.last, h.undone, h.floor = s, nil, max(h.floor, s.number-maxUndo)
}

// takeBack goes to an earlier step, and keeps the last for `redo`.
func (h *history) takeBack(to *step) { h.last, h.undone = to, append(h.undone, h.last) }

// beyondReach stands for the game before a repair that can no longer be taken back.
var beyondReach = &step{number: -1}

// forget lets go of what is out of reach, so that a game of any length takes the same memory.
func (h *history) forget() {
	if len(h.repairs) > maxRepairs {
		h.repairs[0].unrepaired, h.repairs = beyondReach, h.repairs[1:]
	}
	if h.floor < h.forgotten+tidyingRate {
		return
	}
	for s := h.last; s.prev != nil && s.table != nil; s = s.prev {
		if s.number < h.floor {
			s.spelled()
			s.table, s.move, s.unrepaired = nil, nil, nil
		}
	}
	if h.forgotten = h.floor; h.floor%(maxListed/10) < tidyingRate && h.last.number > maxListed {
		h.last.after(h.last.number - maxListed)[0].prev.prev = nil
	}
}

// at is the game just after a step that is within reach.
func (p Position) at(s *step) Position {
	p.setup, p.table = s.setup, s.table
	return p
}
