package kit

import (
	"slices"

	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

func waiver(b Board, rule core.RuleID, seat int, card Piece) (found Cause) {
	causes(b, clause.HasWaiver, &Deed{Seat: seat, Card: card}, func(f *Firing) bool {
		if s := (scope{b, f}); core.RuleID(f.Clause.Rule) == rule && s.concerns() && s.conditionHolds() {
			found = f.Cause
		}
		return found.Clause == nil
	})
	return found
}

// Waived reports whether a clause sets a rule aside for a player and their card, which may be nothing.
func Waived(b Board, rule core.RuleID, seat int, card Piece) bool {
	return b.turns().Hooks()&clause.HasWaiver != 0 && waiver(b, rule, seat, card).Clause != nil
}

// isWaived reports whether the cause is a house rule that a player, or their card, is excused from.
func (c Cause) isWaived(b Board, seat int, card Piece) bool {
	return c.House != "" && Waived(b, c.House, seat, card)
}

// Waives is Waived for a rule that is about to apply, and announces it.
func Waives(b Board, r *core.Report, rule core.RuleID, seat int, card Piece) bool {
	if b.turns().Hooks()&clause.HasWaiver == 0 {
		return false
	}
	c := waiver(b, rule, seat, card)
	if c.Clause == nil {
		return false
	}
	cited := c.Rule(b.Clauses().WaiveRule)
	if !slices.ContainsFunc(r.Events, func(e core.Event) bool { return e.Type == "waived" && e.Rule == cited }) || !slices.Contains(r.Rules, rule) {
		r.Tell("waived", cited, words.Nobody, msgWaived.With(c.Name(b), text.Raw(rule)))
		r.Cite(rule)
	}
	return true
}

var msgWaived = text.Define("By {0}, {1} is set aside.", "{0}により、{1}は適用されません。")
