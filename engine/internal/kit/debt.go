package kit

import (
	"cmp"
	"slices"

	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Debt is hidden cards that a player must give up, and so must name.
type Debt struct {
	Seat, Count int
	Action      *clause.Action // Discard, Steal, or Mill for cards from the deck
	By          *Firing
	Only        *words.Term // the kind of card, or nil for any
}

// Thief is who gets the cards of a Steal.
func (d *Debt) Thief() int { return d.By.Me() }

// stock is how many cards the player has to pay from.
func (d *Debt) stock(b Board) int {
	from := cmp.Or(d.Only, b.Clauses().Hand)
	if d.Action == clause.Mill {
		from = b.Clauses().Deck
	}
	return b.Measure(Player(d.Seat), &clause.Measure{Term: from})
}

func owe(b Board, r *core.Report, a Act) {
	t, debt := b.turns(), Debt{Seat: a.On.Seat, Action: a.Action, By: a.By, Only: a.Term}
	left := debt.stock(b)
	for _, earlier := range t.recall().debts {
		if earlier.Seat == debt.Seat && (earlier.Action == clause.Mill) == (a.Action == clause.Mill) && (debt.Only == nil || earlier.Only == debt.Only) {
			left -= earlier.Count
		}
	}
	if debt.Count = min(a.N, left); debt.Count <= 0 || a.Action == clause.Steal && debt.Thief() == debt.Seat {
		r.Tell("nothing", a.Rule, debt.Seat, msgNothingToGive.With(t.Seats[debt.Seat]))
		return
	}
	m := t.revise()
	m.debts = append(m.debts, debt)
	r.Tell("owe", a.Rule, debt.Seat, core.Routine(debt.say(b))).Count = debt.Count
	r.Cite(b.Clauses().DiscardRule)
}

func (d *Debt) say(b Board) text.Text {
	if d.Only != nil {
		return text.Sentences(d.sayCount(b), msgOfOneKind.With(d.Only))
	}
	return d.sayCount(b)
}

func (d *Debt) sayCount(b Board) text.Text {
	seats := b.turns().Seats
	switch d.Action {
	case clause.Mill:
		return msgMustMill.With(seats[d.Seat], text.Num(d.Count), d.By.Name(b))
	case clause.Steal:
		return msgMustGive.With(seats[d.Seat], text.Num(d.Count), d.By.Name(b), seats[d.Thief()])
	}
	return msgMustDiscard.With(seats[d.Seat], text.Num(d.Count), d.By.Name(b))
}

// Refusal is that of any other move, while the debt stands.
func (d *Debt) Refusal(b Board) *core.Refusal {
	how := msgHowToPay.With(text.Raw(b.turns().Seats[d.Seat].Spelled))
	if d.Action == clause.Steal {
		how = msgHowToSteal.With(text.Raw(b.turns().Seats[d.Thief()].Spelled))
	}
	refusal := core.Refuse(b.Clauses().DiscardRule, d.say(b)).Instead(how)
	if d.By.House != "" {
		return refusal.Also(d.By.House)
	}
	return refusal
}

// Owed is a player's first debt, or with words.Nobody anyone's, or nil.
func (t *Turns) Owed(seat int) *Debt {
	debts := t.recall().debts
	for i := range debts {
		if debts[i].Seat == seat || seat == words.Nobody {
			return &debts[i]
		}
	}
	return nil
}

// Debtor is who a `discard` line is from: the player that it names, or else the first who owes any.
func (t *Turns) Debtor(speaker, usual int) int {
	if debt := t.Owed(words.Nobody); speaker == words.Nobody && debt != nil {
		return debt.Seat
	} else if speaker == words.Nobody {
		return usual
	}
	return speaker
}

// Pay takes some cards off a player's first debt, and returns that debt as it was.
func Pay(b Board, r *core.Report, seat, count int) (Debt, error) {
	t, rule := b.turns(), b.Clauses().DiscardRule
	debt := t.Owed(seat)
	switch {
	case debt == nil:
		return Debt{}, core.Refuse(rule, msgOwesNothing.With(t.Seats[seat])).Instead(Question(b))
	case count > debt.Count:
		return Debt{}, core.Refuse(rule, msgTooMany.With(debt.say(b), text.Num(count)))
	}
	m := t.revise()
	m.debts = slices.Clone(m.debts)
	t.Owed(seat).Count -= count
	m.debts = without(m.debts, func(d Debt) bool { return d.Count == 0 })
	r.Cite(debt.By.Rule(rule))
	return *debt, nil
}

// SettleDebts lets off a player who is out, or who no longer has the cards.
func SettleDebts(b Board) {
	t := b.turns()
	if len(t.recall().debts) == 0 {
		return
	}
	m := t.revise()
	m.debts = slices.Clone(m.debts)
	for i := range m.debts {
		if d := &m.debts[i]; t.IsOut(d.Seat) || d.Action == clause.Steal && t.IsOut(d.Thief()) {
			d.Count = 0
		} else {
			d.Count = min(d.Count, d.stock(b))
		}
	}
	m.debts = without(m.debts, func(d Debt) bool { return d.Count == 0 })
}

var (
	msgMustDiscard   = text.Define("By {2}, {0} must discard {1} {1|card|cards}.", "{2}により、{0}は手札を{1}枚捨てます。")
	msgMustMill      = text.Define("By {2}, {0} must put the top {1} of the deck into the graveyard.", "{2}により、{0}は山札の上から{1}枚を墓地に置きます。")
	msgMustGive      = text.Define("By {2}, {3} takes {1} {1|card|cards} at random from {0}'s hand, and shows {1|it|them}.", "{2}により、{3}は{0}の手札から見ずに{1}枚を取り、公開します。")
	msgHowToPay      = text.Define("Type “{0}: discard” and the cards' names.", "「{0}: 捨てる」に続けてカード名を入力してください。")
	msgHowToSteal    = text.Define("Type “{0}: steal” and the cards' names.", "「{0}: 〜を奪う」の形でカード名を入力してください。")
	msgOfOneKind     = text.Define("Only {0} cards count.", "対象は{0}だけです。")
	msgNothingToGive = text.Define("{0} has no card to give up.", "{0}には手放すカードがありません。")
	msgOwesNothing   = text.Define("Nothing makes {0} discard.", "{0}がカードを捨てる理由はありません。")
	msgTooMany       = text.Define("{0} The line names {1}.", "{0}この行には{1}枚書かれています。")
)
