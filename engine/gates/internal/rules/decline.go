package rules

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
)

var saysDecline = kit.SaysDecline(Vocabulary, `house tithe "when gate: may draw 1 me"`+"\ngate red")

// decline takes a trigger with "may" off the stack. Left there, it resolves like any other.
type decline struct{ Actor }

// Declinable is the place of the topmost such trigger of a player's, or with words.Nobody of anyone's, or -1.
func (t *Table) Declinable(seat int) int {
	for i := len(t.Stack) - 1; i >= 0 && t.HasClauses(); i-- {
		if it := &t.Stack[i]; it.isOptional() && (seat == words.Nobody || it.Seat() == seat) {
			return i
		}
	}
	return -1
}

func (it Item) isOptional() bool { return it.Kind == ItemTrigger && it.fired.Optional }

func (t *Table) declineWaits() bool { return t.Declinable(words.Nobody) >= 0 }

// willOffer is whose trigger the usual answers would bring to the stack, or words.Nobody.
func (t *Table) willOffer(seat int) int {
	ahead := t.Detached()
	_ = ahead.RunWhile(&core.Report{Seats: t.Seats}, func() bool { return ahead.Declinable(seat) < 0 && ahead.HasUsual() })
	if at := ahead.Declinable(seat); at >= 0 {
		return ahead.Stack[at].Seat()
	}
	return words.Nobody
}

func readDecline(t *Table, said *talk.Said) (core.Move, error) {
	usual := t.willOffer(words.Nobody)
	if usual == words.Nobody {
		usual = t.Active
	}
	return &decline{t.Actor(kit.Speaker(said, usual))}, nil
}

func (m *decline) Imply(r *core.Report) (bool, error) {
	t := m.Table
	return t.Declinable(m.Seat) < 0 && t.willOffer(m.Seat) == m.Seat && t.takeOneUsual(r), nil
}

func (m *decline) Make(r *core.Report) error {
	t := m.Table
	at := t.Declinable(m.Seat)
	if at < 0 {
		return kit.NothingOptional(t, m.Seat)
	}
	t.Stack[at].fired.TellDeclined(t, r)
	t.ownStack()
	t.Stack, t.decided = slices.Delete(t.Stack, at, at+1), min(t.decided, at)
	return nil
}

func (*decline) Spell() string { return "decline" }
