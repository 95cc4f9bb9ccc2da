package kit

import (
	"strconv"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Counter is a number that each player has. `set` takes N, += N and -= N for it.
type Counter[T Table] struct {
	At func(t T, seat int) *int
	// Get and Put take the place of At where the number is worked out, or setting it has effects.
	Get   func(t T, seat int) int
	Put   func(e Edit[T], n int) error
	Range Range
	Unit  *words.Term // a word that may follow the number, as in "5 cards"
}

// Range is the numbers that `set` can give a counter.
type Range uint8

// The ranges.
const (
	Typeable    Range = iota // from 0 to words.MaxNumber
	NotNegative              // from 0 to Huge
	Signed                   // within ±Huge
)

// Huge is far above any real game, and exact in every JSON reader.
const Huge = 1_000_000_000_000_000

// Add is a + b, held within ±Huge.
func Add(a, b int) int { return max(-Huge, min(Huge, a+b)) }

// Store is the counter as a part of a Layout.
func (c Counter[T]) Store() Store[T] {
	if c.At != nil {
		c.Get = func(t T, seat int) int { return *c.At(t, seat) }
		c.Put = func(e Edit[T], n int) error { *c.At(e.Table, e.Seat) = n; return nil }
	}
	say := func(t T, seat int) text.Text { return text.Num(c.Get(t, seat)) }
	return Store[T]{
		Say: say, Cell: say, help: counterForm, count: c.Get,
		State: func(t T, seat int) Value { return JSON(c.Get(t, seat)) },
		Set: func(e Edit[T]) (string, error) {
			n, spelled, err := e.ReadNumber(c.Get(e.Table, e.Seat), c.Range)
			if err != nil {
				return "", err
			}
			if c.Unit != nil {
				e.Line.Take(c.Unit)
			}
			return spelled, c.Put(e, n)
		},
	}
}

// WorkedOut is the Store of a count that follows from the others, and so cannot be set.
func WorkedOut[T Table](count func(t T, seat int) int) Store[T] { return Store[T]{count: count} }

// ReadNumber reads N, = N, += N or -= N, and returns the new value with its one spelling. One that
// could not be typed is spelled as the change that led to it.
func (e Edit[T]) ReadNumber(current int, within Range) (n int, spelled string, err error) {
	switch n, err = readAmount(e.Line, current); {
	case err != nil:
		return 0, "", err
	case n >= 0 && n <= words.MaxNumber:
		return n, strconv.Itoa(n), nil
	case within == Typeable:
		return 0, "", Impossible(msgOutOfRange.With(text.Num(current), text.Num(n)))
	case n < -Huge || n < 0 && within == NotNegative:
		return 0, "", Impossible(msgBelowZero.With(text.Num(current), text.Num(n)))
	case n < current:
		return n, "-= " + strconv.Itoa(current-n), nil
	}
	return min(n, Huge), "+= " + strconv.Itoa(n-current), nil
}

func readAmount(line *words.Line, current int) (int, error) {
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

var counterForm = &Form{
	Pattern: text.Define("set NAME {0} N", "設定 名前 {0} 数"),
	Meaning: text.Define("Set a number, or change it with += or -=.", "数を設定します。+= や -= で増減もできます。"),
}

var (
	msgBelowZero  = text.Define("That would turn {0} into {1}, and it cannot be below 0.", "{0}が{1}になりますが、0より少なくはできません。")
	msgOutOfRange = text.Define("That would turn {0} into {1}, which is outside 0 to 1,000,000.", "{0}が{1}になり、0〜1,000,000の範囲を外れます。")
	msgSigned     = text.Define(
		"A signed number could be a new value or a change. Write it with no sign for a new value, or after {0}= for a change.",
		"符号付きの数は、新しい値とも増減とも読めます。新しい値なら符号なしで、増減なら {0}= のあとに書いてください。")
)
