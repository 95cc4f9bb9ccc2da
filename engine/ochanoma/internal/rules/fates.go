package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/text"
)

// Fates implements core.Definition's Fates.
func Fates(_ *Table, events []core.Event) (fates []text.Text) {
	for _, e := range kit.OfType(events, "damage", EventCounter, "blocked") {
		fates = append(fates, e.Message)
	}
	return fates
}
