package kit

import (
	"slices"
	"strconv"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Staging is a core.Staging with the game's own table, as the earlier lines have left it.
type Staging[T Table] struct {
	*core.Staging
	Table T
}

// AtStart is the table before the first move.
func (s Staging[T]) AtStart() T { return s.Start.(T) }

// Assume adds a line.
func (s Staging[T]) Assume(when core.Moment, line string) {
	s.Needs = append(s.Needs, core.Need{When: when, Line: line})
}

// Place puts cards that the line names in a zone, beside whatever is there.
func (s Staging[T]) Place(seat int, zone *words.Term, cards string) {
	s.Needs = append(s.Needs, Placing(s.Table, seat, zone, cards))
}

// Placing is the need behind Place.
func Placing(t Table, seat int, zone *words.Term, cards string) core.Need {
	return core.Need{When: core.InPosition, Line: setting(t, seat, zone) + " += " + cards}
}

// Supply gives a part the value that the move needs, unless a supposed line has set that part.
func (s Staging[T]) Supply(seat int, part *words.Term, value string) {
	subject := setting(s.Table, seat, part)
	s.Needs = append(s.Needs, core.Need{When: core.InPosition, Line: subject + " " + value, Subject: subject})
}

// Raise is Supply for a count, which must have come to `wanted` by now.
func (s Staging[T]) Raise(seat int, part *words.Term, wanted int, count func(T) int) {
	if short := wanted - count(s.Table); short > 0 {
		s.Supply(seat, part, strconv.Itoa(count(s.AtStart())+short))
	}
}

// OpenOn has the lines start on a turn, unless one of them sets it.
func (s Staging[T]) OpenOn(turn int) {
	s.Needs = append(s.Needs, core.Need{When: core.Opening, Line: "set turn " + strconv.Itoa(turn), Subject: "set turn"})
}

// GiveTurn makes it that player's turn, if this is the first move. A later one takes the turn as it is.
func (s Staging[T]) GiveTurn(seat int) {
	if s.IsFirst && seat >= 0 && seat != s.Table.turns().Active {
		s.OpenOn(seat + 1)
	}
}

// StageTurn is all that some moves need: that it is the turn of the player whom the line names.
func StageTurn[T Table](s Staging[T]) { s.GiveTurn(s.Said.Speaker) }

// By is a line with a player's name before it.
func (s Staging[T]) By(seat int, line string) string {
	return s.Table.turns().Seats[seat].Spelled + ": " + line
}

func setting(t Table, seat int, part *words.Term) string {
	return "set " + t.turns().Seats[seat].Spelled + " " + part.Name
}

// ReadSeveral is the reader for a sentence that stands for several moves, and so is never played itself.
func ReadSeveral[T Table](T, *talk.Said) (core.Move, error) {
	return nil, words.Fail(words.CodeAmbiguous, msgSeveralMoves)
}

// Fates says which of the cards that a supposition has put in danger are left.
func Fates(survivors, fallen []text.Text) (fates []text.Text) {
	if survivors != nil {
		fates = append(fates, msgSurvive.With(text.And(survivors...), text.Num(len(survivors))))
	}
	if fallen != nil {
		fates = append(fates, msgAreDestroyed.With(text.And(fallen...), text.Num(len(fallen))))
	}
	return fates
}

// OfType lists the events of some types.
func OfType(events []core.Event, types ...string) []core.Event {
	return slices.DeleteFunc(slices.Clone(events), func(e core.Event) bool { return !slices.Contains(types, e.Type) })
}

var (
	msgSeveralMoves = text.Define("The line tells of several moves. Give each a line of its own.", "複数の行動が書かれています。1つずつ、別の行にしてください。")
	msgSurvive      = text.Define("{0} {1|survives|survive}.", "{0}は{1|場に|いずれも場に}残ります。")
	msgAreDestroyed = text.Define("{0} {1|is|are} destroyed.", "{0}は{1|破壊|いずれも破壊}されます。")
)
