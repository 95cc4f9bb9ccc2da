package bot

import (
	"cmp"
	"slices"

	"example.com/tabletop/engine/internal/appraise"
	"example.com/tabletop/engine/internal/clause"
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
		return t.Seats[asking.Me()].Spelled + ": " + d.appraiser(t).Answer(t, d.Styles[asking.Me()], d.Choose)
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

// prices counts a card in hand as 2. Masters has only house rules, which no player chooses to have,
// so all that is weighed is a target or a consent.
var prices = &appraise.Prices{
	Turns: 3, Toughness: 1,
	Actions: map[*clause.Action]float64{
		clause.Draw: 2, clause.Discard: -2, clause.Shields: 4, clause.Rights: 1,
		clause.Destroy: -4, clause.Revive: 4, clause.Return: -2, clause.Boost: 1, clause.Grow: 1,
	},
	Events: map[*clause.Event]appraise.Event{
		rules.Clauses.EventNamed("attack"):   {ToPlayer: 1, ToCard: 1, Worth: 2},
		rules.Clauses.EventNamed("attacked"): {ToPlayer: 1, ToCard: 1, Worth: -2},
		rules.Clauses.EventNamed("summon"):   {ToPlayer: 1, Worth: 4},
		rules.Clauses.EventNamed("draw"):     {ToPlayer: 1, Worth: 2},
	},
}

func (d *dealer) appraiser(t *rules.Table) *appraise.Appraiser {
	const worthWin = 30
	if d.judge == nil {
		d.judge = appraise.New(t.Setup, prices, worthWin, nil)
	}
	return d.judge
}
