package rules

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Fates implements core.Definition's Fates. Once the game is over, nothing can be said to survive.
func Fates(t *Table, events []core.Event) []text.Text {
	var survivors, fallen, lives []text.Text
	var told []fullName
	tell := func(fates *[]text.Text, e core.Event) {
		name := fullName{t.Seats[e.Seat], Label{Card: Compiled(t.Cards.Find(words.Fold(e.Cards[0])))}}
		if e.Type == "destroy" || !t.Over() && !slices.Contains(told, name) && t.Nth(e.Seat, name.label.Card, 1) != nil {
			*fates, told = append(*fates, name), append(told, name)
		}
	}
	for _, e := range kit.OfType(events, "destroy") {
		tell(&fallen, e)
	}
	for _, e := range kit.OfType(events, "damage") {
		if e.Cards == nil {
			lives = append(lives, e.Message)
		} else {
			tell(&survivors, e)
		}
	}
	if told != nil {
		for _, e := range kit.OfType(events, "attack") {
			tell(&survivors, e)
		}
	}
	return append(kit.Fates(survivors, fallen), lives...)
}
