package kit

import (
	"slices"

	"example.com/tabletop/engine/internal/clause"
)

// memo is what few games need to remember, mostly for clauses. Copies of a table share it, so it is
// replaced and never changed.
type memo struct {
	next    []int // who comes after each seat, once a late arrival has sat down among them
	tallies []tally
	uses    []use
	marks   []mark
	waiting []queued // triggers that have yet to be carried out, the next first
	asking  *Firing  // the one before them, if it waits for an answer
	debts   []Debt
	loans   []loan
	delayed []delayed
}

var noMemo memo

func (t *Turns) recall() *memo {
	if t.memo == nil {
		return &noMemo
	}
	return t.memo
}

// revise gives the table a memo of its own, whose lists may be appended to or replaced.
func (t *Turns) revise() *memo {
	m := *t.recall()
	m.uses, m.marks, m.waiting = slices.Clip(m.uses), slices.Clip(m.marks), slices.Clip(m.waiting)
	m.debts, m.loans, m.delayed = slices.Clip(m.debts), slices.Clip(m.loans), slices.Clip(m.delayed)
	t.memo = &m
	return t.memo
}

func without[T use | mark | tally | Debt | loan | delayed](items []T, drop func(T) bool) []T {
	if !slices.ContainsFunc(items, drop) {
		return items
	}
	return slices.DeleteFunc(slices.Clone(items), drop)
}

// use counts how often one clause has met one player.
type use struct {
	useKey
	count int
}

type useKey struct {
	clause    *clause.Clause
	seat      int // who acted
	owner, id int // of the card that has the clause
	actor     int // the card that acted, where each has its own count
}

func (f *Firing) useKey() useKey {
	if f.Form == clause.Trigger {
		return useKey{f.Clause, f.Me(), f.Self.Seat, f.Self.ID, 0}
	}
	key := useKey{f.Clause, f.Deed.Seat, f.Self.Seat, f.Self.ID, 0}
	if f.Apiece {
		key.actor = f.Deed.Card.ID
	}
	return key
}

func (t *Turns) used(who useKey) int {
	for _, u := range t.recall().uses {
		if u.useKey == who {
			return u.count
		}
	}
	return 0
}

func (t *Turns) countUse(who useKey) {
	count, m := t.used(who)+1, t.revise()
	m.uses = append(slices.Clip(without(m.uses, func(u use) bool { return u.useKey == who })), use{who, count})
}

// mark is a change to one piece that lasts a while.
type mark struct {
	on     Piece
	action *clause.Action // Boost, Grow or Prevent
	change clause.Pair
	battle bool
}

// Mark keeps a boost, or what is prevented, for as long as the effect says.
func (t *Turns) Mark(a Act) {
	m, made := t.revise(), mark{a.On, a.Action, amountOf(a.Effect), a.Battle}
	// Marks of one sort add up, so that a long game keeps few.
	at := slices.IndexFunc(m.marks, func(k mark) bool { return k.on.Same(made.on) && k.action == made.action && k.battle == made.battle })
	if at < 0 {
		m.marks = append(m.marks, made)
		return
	}
	m.marks = slices.Clone(m.marks)
	sum := &m.marks[at].change
	sum.Power, sum.Toughness = Add(sum.Power, made.change.Power), Add(sum.Toughness, made.change.Toughness)
}

func (t *Turns) forgetTurn() {
	if t.memo != nil {
		m := t.revise()
		m.uses = without(m.uses, func(u use) bool { return !u.clause.PerGame })
		m.marks = without(m.marks, func(k mark) bool { return k.action != clause.Grow })
		m.loans = without(m.loans, func(l loan) bool { return l.until < t.Turn })
	}
}

// ForgetBattle ends what lasts for one battle, for those players or with none named for all.
func (t *Turns) ForgetBattle(seats ...int) {
	if len(t.recall().marks) > 0 {
		m := t.revise()
		m.marks = without(m.marks, func(k mark) bool { return k.battle && (seats == nil || slices.Contains(seats, k.on.Seat)) })
	}
}

// Forget drops all that is remembered of a card that has left play.
func (t *Turns) Forget(card Piece) {
	if t.memo != nil {
		m := t.revise()
		m.tallies = without(m.tallies, func(c tally) bool { return c.seat == card.Seat && c.id == card.ID })
		m.loans = without(m.loans, func(l loan) bool { return l.Self.Same(card) })
		m.delayed = without(m.delayed, func(d delayed) bool { return d.Deed.Card.Same(card) && !d.Effects[0].Who.Buried })
		m.marks = without(m.marks, func(k mark) bool { return k.on.Same(card) })
	}
}
