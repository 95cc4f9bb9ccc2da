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
	waiting := setup.House.AllClauses()
	reach := func(card *cards.Card) {
		if card != nil && !had[card.ID] {
			had[card.ID], waiting = true, append(waiting, kit.ClausesOf(card)...)
		}
	}
	for _, card := range all {
		if card.Copies() != 0 {
			reach(card)
		}
	}
	for i := 0; i < len(waiting); i++ {
		for _, e := range waiting[i].Effects {
			if e.Action == clause.Token {
				reach(setup.Cards.FindFirst(e.Name.Keys))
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
	"{0}を手に入れる方法がありません。枚数が0で、トークンとして出すカードもデッキにありません。")
