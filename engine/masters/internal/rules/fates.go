package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

// Fates implements core.Definition's Fates.
func Fates(t *Table, events []core.Event) []text.Text {
	var survivors, fallen, broken []text.Text
	var told pack.Set
	for _, e := range kit.OfType(events, EventDestroy) {
		var stack []pack.Card
		for _, name := range e.Cards {
			stack = append(stack, pack.Named(name))
		}
		fallen, told = append(fallen, pack.StackOf(stack...)), told|pack.SetOf(stack...)
	}
	// An attack that a `set` has taken back leaves none of these.
	isSettled := len(kit.OfType(events, EventDestroy, EventPeel, eventNegate)) > 0
	for _, e := range kit.OfType(events, eventAttack) {
		for _, name := range e.Cards {
			if owner, stack := t.locate(pack.Named(name)); isSettled && owner != words.Nobody && len(e.Cards) > 1 && !told.Has(stack.Top()) {
				survivors, told = append(survivors, stack), told.With(stack.Top())
			}
		}
	}
	for _, e := range kit.OfType(events, EventBreak, eventNegate) {
		broken = append(broken, e.Message)
	}
	return append(kit.Fates(survivors, fallen), broken...)
}
