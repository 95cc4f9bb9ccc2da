package engine

import (
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/text"
)

// DeclaredCard is a card of the table's own, as people read it.
type DeclaredCard struct {
	Name        string    // as it was declared
	Title, Kind text.Text // Title is its name in each language
	Values      []text.Text
	Abilities   []Clause
}

// DeclaredCards describes every declared card. Each value is a flag or KEY=VALUE, as a `card` line gives it.
func (p Position) DeclaredCards() (declared []DeclaredCard) {
	if p.cards == nil {
		return nil
	}
	for _, card := range p.cards.All() {
		described := p.cards.Describe(card)
		values := make([]text.Text, len(described.Values(text.English)))
		for i := range values {
			values[i] = text.Lazy(func(lang text.Lang) string { return described.Values(lang)[i] })
		}
		declared = append(declared, DeclaredCard{card.Name, card, card.Kind, values, listClauses(kit.ClausesOf(card))})
	}
	return declared
}
