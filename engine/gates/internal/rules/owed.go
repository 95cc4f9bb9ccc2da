package rules

import (
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// giveUp is `discard` for the cards that an effect takes.
type giveUp struct {
	Actor
	cards Runs
}

// owesSoon reports whether the usual answers lead to such a discard, and whose it is.
func (t *Table) owesSoon() (seat int, comes bool) {
	if !t.HasClauses() || t.NothingWaits() && !t.DiscardWaits() {
		return words.Nobody, false
	}
	return t.willAsk(DecideOwed)
}

func (m *giveUp) Imply(r *core.Report) (bool, error) {
	return m.Table.mayLeadTo(DecideOwed, words.Nobody) && m.Table.takeOneUsual(r), nil
}

func (m *giveUp) Make(r *core.Report) error {
	t, p, count := m.Table, m.Own(), m.cards.Count()
	debt, err := kit.Pay(t, r, m.Seat, count)
	if err != nil {
		return err
	}
	for _, run := range m.cards {
		t.bury(m.Seat, run.Card, run.Count)
	}
	from := len(t.Stack)
	if debt.Action == clause.Mill {
		p.Deck -= count
		r.Tell("mill", ruleOwed, m.Seat, msgMills.With(m.Name(), text.And(m.cards...), text.Num(p.Deck)), m.cards.Names()...).Count = count
	} else {
		m.discarded(m.cards, ruleOwed, r)
	}
	t.settle(from, r)
	return nil
}

func (m *giveUp) Spell() string { return verbDiscard.Name + " " + m.cards.Spell() }

var msgMills = text.Define("{0} puts {1} from the deck into the graveyard, and has {2} left.", "{0}は山札の{1}を墓地に置きます（残り{2}枚）。")
