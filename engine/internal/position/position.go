// Package position reads the parts of `set` lines that every game shares.
package position

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Turn is the word in `set turn`.
var Turn = words.General.Term("turn", "ターン 手番")

// Impossible is the error for a position that cannot be.
func Impossible(message text.Text) error { return words.Fail(words.CodeBadPosition, message) }

// Part reads whose part of the table is set, and which.
func Part(line *words.Line, parts []*words.Term) (seat int, part *words.Term, err error) {
	if seat, err = line.Player(); err != nil {
		return seat, nil, err
	}
	line.TakeMark("/") // アキの手札
	part, err = line.OneOf(parts...)
	return seat, part, err
}

// Amount reads N, = N, += N or -= N, and returns the new value. It may be negative.
func Amount(line *words.Line, current int) (int, error) {
	sign := line.Peek()
	if !sign.IsMark("+") && !sign.IsMark("-") {
		line.TakeMark("=")
		return line.Number()
	}
	if !line.Ahead(1).IsMark("=") {
		return 0, &words.Error{Code: words.CodeBadNumber, Message: msgSigned.With(sign), Nearest: line.Replacing(1, sign.Key+"=")}
	}
	line.Next()
	line.Next()
	n, err := line.Number()
	if sign.IsMark("-") {
		n = -n
	}
	return current + n, err
}

// Count is Amount for what lies between 0 and the largest number that can be typed, so that the
// result can be logged as it stands.
func Count(line *words.Line, current int) (int, error) {
	n, err := Amount(line, current)
	if err == nil && (n < 0 || n > words.MaxNumber) {
		err = Impossible(msgOutOfRange.With(text.Num(current), text.Num(n)))
	}
	return n, err
}

// TurnNumber reads what follows `set turn` in a game where two players alternate: a number, or a
// player, who gets the current turn if it is theirs and past the first, and otherwise their next.
func TurnNumber(line *words.Line, current int) (int, error) {
	if w := line.Peek(); !w.IsNumber() && !w.IsMark("+") && !w.IsMark("-") && !w.IsMark("=") {
		seat, err := line.Player()
		turn := max(current, 2)
		if (turn-1)%2 != seat {
			turn++
		}
		return turn, err
	}
	turn, err := Count(line, current)
	if err == nil && turn == 0 {
		err = Impossible(msgTurnZero)
	}
	return turn, err
}

// Changed announces before → after. The seat is words.Nobody for what belongs to no player.
func Changed(r *core.Report, seat int, what, before, after text.Text) {
	message := msgChanged.With(what, before, after)
	if seat >= 0 {
		message = msgOwnChanged.With(r.Seats[seat], what, before, after)
	}
	r.Tell("set", "", seat, message)
}

// List shows the cards of a zone for Changed.
func List[T text.Text](items []T) text.Text {
	if len(items) == 0 {
		return words.None
	}
	return text.Join(" ", items...)
}

var (
	msgChanged    = text.Define("Set {0}: {1} → {2}.", "{0}を設定: {1} → {2}")
	msgOwnChanged = text.Define("Set {0}'s {1}: {2} → {3}.", "{0}の{1}を設定: {2} → {3}")
	msgOutOfRange = text.Define("That would turn {0} into {1}, which is outside 0 to 1,000,000.", "{0}が{1}になり、0〜1,000,000の範囲を外れます。")
	msgSigned     = text.Define(
		"A signed number could be a new value or a change. Write it with no sign for a new value, or after {0}= for a change.",
		"符号付きの数は、新しい値とも増減とも読めます。新しい値なら符号なしで、増減なら {0}= のあとに書いてください。")
	msgTurnZero = text.Define("Turns are counted from 1.", "ターンは1から数えます。")
)
