package audit

import (
	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/text"
)

// unreachable finds the cards that are in no deck, and that nothing which can be had makes as a token.
// Any other can be drawn, and gates have no limit.
func unreachable(setup *core.Setup) (warnings []cards.Warning) {
	all := setup.Cards.All()
	had := make([]bool, len(all))
	var waiting []*clause.Clause
	reach := func(card *cards.Card) {
		if card != nil && !had[card.ID] {
			had[card.ID], waiting = true, append(waiting, kit.ClausesOf(card)...)
		}
	}
	for _, rule := range setup.House.Additions() {
		waiting = append(waiting, rule.Clauses...)
	}
	for _, card := range all {
		if card.Value(cards.Count) != "0" {
			reach(card)
		}
	}
	for i := 0; i < len(waiting); i++ {
		for _, e := range waiting[i].Effects {
			for j := 0; j < len(e.Name.Keys) && e.Action == clause.Token; j++ {
				reach(setup.Cards.Find(e.Name.Keys[j]))
			}
		}
	}
	for _, card := range all {
		if !had[card.ID] {
			warnings = append(warnings, cards.Warning{Card: card, Key: cards.Count, Code: cards.CodeUnreachable, Why: msgInNoDeck.With(card)})
		}
	}
	return warnings
}

var msgInNoDeck = text.Define(
	"{0} can never be had: its count is 0, and no card in a deck makes it as a token.",
	"{0}は決して手に入りません。枚数が0で、トークンとして出すカードもデッキにありません。")
