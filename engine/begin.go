package engine

import (
	"errors"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
)

// beginsWithClauses reports whether a house rule could act as turn 1 starts.
func beginsWithClauses(def *core.Definition, setup *core.Setup) bool {
	return setup.House.Hooks != 0 && setup.House.Hooks&def.Clauses.OpeningHooks() != 0
}

// begin makes a table, and lets the house rules act on it as turn 1 starts.
func (p Position) begin() (core.Table, *core.Report) {
	report := &core.Report{Seats: p.setup.Seats}
	table, err := p.def.NewTable(p.setup)
	if report.Fault = err; err == nil {
		p.def.Begin(table, report)
	}
	return table, report
}

// firstTable is the table before any move. House rules may come before the cards, so one that needs a card waits for it.
func (p Position) firstTable() (core.Table, error) {
	if !beginsWithClauses(p.def, p.setup) {
		return p.def.NewTable(p.setup)
	}
	table, report := p.begin()
	fault, _ := errors.AsType[*words.Error](report.Fault)
	if p.setup.AwaitsCard = fault != nil && fault.Code == words.CodeUnknownCard; p.setup.AwaitsCard {
		return p.def.NewTable(p.setup)
	}
	return table, report.Fault
}

// beginning is what the house rules did as turn 1 started.
func (p Position) beginning() []Event {
	if !beginsWithClauses(p.def, p.setup) || p.setup.AwaitsCard {
		return nil
	}
	_, report := p.begin()
	return report.Events
}

// beginWithCards follows a declaration, which may be the one that a house rule waits for.
func (m *Match) beginWithCards(c *change) error {
	if !m.now.setup.AwaitsCard || m.history.started() {
		return nil
	}
	err := m.setTable(c, *m.now.setup)
	m.report.Events = append(m.report.Events, c.to.beginning()...)
	return err
}
