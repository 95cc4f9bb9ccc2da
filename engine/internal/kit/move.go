package kit

import (
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
)

// Carded is a move that one card makes, or that is made with one.
type Carded interface{ Piece() Piece }

// moveUnderClauses is a move that clauses may waive a rule for, hold up, or follow.
type moveUnderClauses[T Table] struct {
	core.Move
	table  T
	follow func(T, *core.Report)
}

func underClauses[T Table](t T, move core.Move, follow func(T, *core.Report)) core.Move {
	if hooks := t.turns().Hooks(); hooks&clause.HasWaiver == 0 && (follow == nil || hooks == 0) {
		return move
	}
	return &moveUnderClauses[T]{move, t, follow}
}

func (m *moveUnderClauses[T]) board() Board { return Table(m.table).(Board) }

func (m *moveUnderClauses[T]) heldUp() *core.Refusal {
	if _, answers := m.Move.(answer); answers || m.follow == nil {
		return nil
	}
	return HeldUp(m.board())
}

func (m *moveUnderClauses[T]) Imply(r *core.Report) (bool, error) {
	if m.heldUp() != nil {
		return false, nil
	}
	return m.Move.Imply(r)
}

func (m *moveUnderClauses[T]) Make(r *core.Report) error {
	if refusal := m.heldUp(); refusal != nil {
		return refusal
	}
	if m.table.turns().Hooks()&clause.HasWaiver != 0 && m.Player() >= 0 {
		r.Waiver = func(rule core.RuleID) bool {
			var card Piece
			if carded, has := m.Move.(Carded); has {
				card = carded.Piece()
			}
			return Waives(m.board(), r, rule, m.Player(), card)
		}
	}
	err := m.Move.Make(r)
	r.Waiver = nil
	if err == nil && m.follow != nil {
		m.follow(m.table, r)
	}
	return err
}
