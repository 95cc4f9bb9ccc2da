package world

import (
	"fmt"
	"slices"

	"example.com/tabletop/engine/text"
)

// Mismatch is a step that did not find what it expected.
type Mismatch struct{ Expected, Happened text.Text }

func (m *Mismatch) Error() string {
	return msgMismatch.With(m.Expected, m.Happened).In(text.English)
}

// Refusal is a line that a step typed and the referee refused.
type Refusal struct{ Mismatch }

func (r *Refusal) Unwrap() error { return &r.Mismatch }

// Expect is nil if something holds, and otherwise says what was expected and what happened.
func Expect(holds bool, expected, happened text.Text) error {
	if holds {
		return nil
	}
	return &Mismatch{Expected: expected, Happened: happened}
}

// Equal checks a value.
func Equal[T comparable](want, got T) error { return Expect(want == got, value(want), value(got)) }

// SameList checks a list and its order.
func SameList(want, got []string) error {
	return Expect(slices.Equal(want, got), list(want), list(got))
}

// SameItems checks a list in any order.
func SameItems(want, got []string) error {
	same := slices.Equal(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(got)))
	return Expect(same, list(want), list(got))
}

// That checks a fact which the step itself puts into words.
func That(fact bool) error { return Expect(fact, msgAsStepSays, msgNotSo) }

func value[T any](v T) text.Text {
	if shown := fmt.Sprint(v); shown != "" {
		return text.Raw(shown)
	}
	return msgNothing
}

func list(items []string) text.Text {
	if len(items) == 0 {
		return msgNothing
	}
	shown := make([]text.Text, len(items))
	for i, item := range items {
		shown[i] = value(item)
	}
	return text.And(shown...)
}

// DocError is a failure at one line of a step's doc string.
type DocError struct {
	Index int // from 0
	Line  string
	Err   error
}

func (d *DocError) Error() string { return d.Err.Error() }
