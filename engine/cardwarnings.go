package engine

import (
	"cmp"
	"slices"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/options"
	"example.com/tabletop/engine/internal/words"
)

// CardWarnings lists what is odd about the declared cards under this position's options and house
// rules, in the order of the cards. The codes are no-effect, unknown-name, free-loop and unreachable.
// One about a house rule has no Card.
func (p Position) CardWarnings() (warnings []CardWarning) {
	if p.cards == nil {
		return nil
	}
	setup := p.frozenSetup()
	found := setup.Cards.UnknownNames(nil, p.houseMentions())
	for _, card := range p.cards.All() {
		found = append(found, card.WarningsUnder(setup.Options)...)
		found = append(found, setup.Cards.UnknownNames(card, card.Compiled.Mentions())...)
	}
	found = append(found, audit(p.def, setup)...)
	slices.SortStableFunc(found, func(a, b cards.Warning) int { return cmp.Compare(cardOf(a).ID, cardOf(b).ID) })
	for _, w := range found {
		warnings = append(warnings, CardWarning{CardFault{Message: w.Why}, cardOf(w).Name, string(w.Code)})
	}
	return warnings
}

// cardOf puts a warning about a house rule before the others, with no name.
func cardOf(w cards.Warning) *cards.Card { return cmp.Or(w.Card, &cards.Card{ID: -1}) }

// usualSetup is a table for these cards with no house rule, and every option at its default.
func (g Game) usualSetup(book *cards.Book) *core.Setup {
	seats := make(words.Seats, g.def.MinPlayers)
	for i := range seats {
		seats[i] = &words.Seat{}
	}
	return &core.Setup{Seats: seats, Options: options.Defaults(g.def.Options), Cards: book}
}

func audit(def *core.Definition, setup *core.Setup) []cards.Warning {
	if def.Audit == nil {
		return nil
	}
	return def.Audit(setup)
}
