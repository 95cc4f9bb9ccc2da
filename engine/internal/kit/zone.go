package kit

import (
	"cmp"
	"encoding/json"
	"strings"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// List is the cards of a zone, kept in whatever way suits the game. Pile is the stock one.
type List interface {
	text.Text
	json.Marshaler
	IsEmpty() bool
	Spell() string // as a `set` line writes it
	Items() []Item
}

// Zone is a place where each player has cards that the referee can see.
type Zone[T Table, L List] struct {
	Get func(t T, seat int) L
	// Read reads the cards that a `set` line lists, and Put makes them all that the zone holds.
	Read func(Edit[T]) (L, error)
	Put  func(Edit[T], L) error
	// Plus and Minus are what += and -= leave.
	Plus, Minus func(held, listed L) (L, error)
}

// Store is the zone as a part of a Layout.
func (z Zone[T, L]) Store() Store[T] {
	return Store[T]{
		Set: z.set, isZone: true, help: zoneForm,
		Say:   func(t T, seat int) text.Text { return z.Get(t, seat) },
		State: func(t T, seat int) Value { return z.Get(t, seat) },
		Cell:  func(t T, seat int) text.Text { return ListCell(z.Get(t, seat)) },
		Items: func(t T, seat int) []Item { return z.Get(t, seat).Items() },
	}
}

func (z Zone[T, L]) set(e Edit[T]) (string, error) {
	how := e.ReadOperator()
	listed, err := z.Read(e)
	if err != nil {
		return "", err
	}
	held := listed
	switch how {
	case AddTo:
		held, err = z.Plus(z.Get(e.Table, e.Seat), listed)
	case TakeFrom:
		held, err = z.Minus(z.Get(e.Table, e.Seat), listed)
	}
	if err != nil {
		return "", err
	}
	return how.Spell(listed.Spell()), z.Put(e, held)
}

// Operator is what the list on a `set` line does to the cards that are there.
type Operator string

// The operators.
const (
	Replace  Operator = ""
	AddTo    Operator = "+="
	TakeFrom Operator = "-="
)

// Spell writes the operator before a list.
func (o Operator) Spell(list string) string { return strings.TrimSpace(string(o) + " " + list) }

// ReadOperator reads what may open a list: "+=", "-=" or "=".
func (e Edit[T]) ReadOperator() Operator {
	line, how := e.Line, Replace
	if line.Ahead(1).IsMark("=") {
		if line.TakeMark("+") {
			how = AddTo
		} else if line.TakeMark("-") {
			how = TakeFrom
		}
	}
	line.TakeMark("=")
	return how
}

// SayList is items with a separator between them, or "none".
func SayList[I text.Text](separator string, items []I) text.Text {
	return cmp.Or(Cell(separator, items), text.Text(words.None))
}

var zoneForm = &Form{
	Pattern: text.Define("set NAME {0} CARD…", "設定 名前 {0} カード…"),
	Meaning: text.Define("Replace a zone's cards, or change them with += or -=.", "その場所のカードを置き直します。+= や -= で増減もできます。"),
}
