package core

import (
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/text"
)

// Staging is one move of a supposition, for which a game works out what the position lacks.
// If it lacks anything, the supposition starts again with that assumed.
type Staging struct {
	// Said is the game's to complete, with a suit, a speaker or a target.
	Said *talk.Said
	// Later is the moves that follow it.
	Later []talk.Said
	// Start is the table before the first move, and IsFirst is set for that move.
	Start   Table
	IsFirst bool
	// LastMover is who made the move before it.
	LastMover int

	Needs []Need
	// StandsFor is the lines to play in place of one that tells of several moves.
	StandsFor []string
	// IsSetUp is set for a move that comes before any position can.
	IsSetUp bool
	// LeavesOut is set for a move that rests on something which its line does not say.
	LeavesOut bool
	// Untaken tells of an answer that is open, and that no later line takes.
	Untaken *Untaken
}

// Untaken is an answer that would change the outcome.
type Untaken struct {
	Rule    RuleID
	Message text.Text
}

// Need is a line to assume.
type Need struct {
	When Moment
	Line string
	// Subject is what the line decides, as in "set P1 mana". It replaces an earlier need of that subject,
	// and gives way to a supposed line that starts so. Without one, the line is assumed once.
	Subject string
	// Copy tells apart the same line for a second card of one name.
	Copy int
}

// Moment is where an assumed line goes.
type Moment uint8

// The moments, in order.
const (
	Declaring  Moment = iota // before every line
	Opening                  // before the first `set` or move
	InPosition               // before the first move, or an earlier line that needs it
	JustBefore               // the line that needs it
)

// Lack is the error for a `set` line that a supposition could make good.
type Lack struct {
	Cause error
	Needs []Need
}

func (l *Lack) Error() string { return l.Cause.Error() }
func (l *Lack) Unwrap() error { return l.Cause }
