package engine

import (
	"cmp"
	"slices"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/core"
)

// CardWarnings lists what is odd about the declared cards under this position's options and house
// rules, in the order of the cards. The codes are no-effect, free-loop and unreachable.
func (p Position) CardWarnings() (warnings []CardWarning) {
	if p.cards == nil {
		return nil
	}
	setup := p.frozenSetup()
	var found []cards.Warning
	for _, card := range p.cards.All() {
		found = append(found, card.WarningsUnder(setup.Options)...)
	}
	found = append(found, audit(p.def, setup)...)
	slices.SortStableFunc(found, func(a, b cards.Warning) int { return cmp.Compare(a.Card.ID, b.Card.ID) })
	for _, w := range found {
		warnings = append(warnings, CardWarning{CardFault{Message: w.Why}, w.Card.Name, string(w.Code)})
	}
	return warnings
}

func audit(def *core.Definition, setup *core.Setup) []cards.Warning {
	if def.Audit == nil {
		return nil
	}
	return def.Audit(setup)
}
