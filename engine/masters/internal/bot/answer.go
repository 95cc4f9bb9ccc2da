package bot

import (
	"cmp"
	"slices"

	"example.com/tabletop/engine/internal/appraise"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/masters/internal/rules"
)

// answer is the discard, the target or the consent that a house rule waits for, or "".
func (d *dealer) answer(t *rules.Table) string {
	if debt := t.Owed(words.Nobody); debt != nil {
		return t.Seats[debt.Seat].Spelled + ": discard " + rules.SpellCards(d.leastWanted(t, debt.Seat)[:debt.Count])
	}
	if asking := t.Asking(); asking != nil {
		return t.Seats[asking.Me()].Spelled + ": " + appraise.Answer(t, d.Deal)
	}
	return ""
}

// leastWanted is a hand in the order that its player would part with it.
func (d *dealer) leastWanted(t *rules.Table, seat int) []pack.Card {
	v := d.viewOf(t, seat)
	hand := slices.Collect(v.hand.All())
	if d.Styles[seat] == core.Random {
		d.Choose.Shuffle(len(hand), func(i, j int) { hand[i], hand[j] = hand[j], hand[i] })
		return hand
	}
	worth := func(card pack.Card) int {
		if card == pack.Joker {
			return worthUrgent
		}
		return v.strength(card.Rank())
	}
	slices.SortStableFunc(hand, func(a, b pack.Card) int { return cmp.Compare(worth(a), worth(b)) })
	return hand
}
