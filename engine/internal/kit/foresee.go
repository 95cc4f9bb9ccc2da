package kit

import (
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
)

// These ask what clauses would do, and change nothing.

// WouldFire is Fires without using up a turn.
func (f *Firing) WouldFire(b Board) bool {
	return !f.isWaived(b, f.Me(), f.Deed.Card) && scope{b, f}.conditionHolds() &&
		(f.Most == 0 || b.turns().used(f.useKey()) < f.Most*f.Self.copies())
}

// WouldTrigger visits the triggers that a deed would fire. The Firing is only lent for the visit.
func WouldTrigger(b Board, d Deed, visit func(*Firing)) {
	if asks(b, d.Event.Watched(), &d.Card) {
		causes(b, d.Event.Watched(), &d, func(f *Firing) bool {
			if (scope{b, f}).concerns() && f.WouldFire(b) {
				visit(f)
			}
			return true
		})
	}
}

// WouldAct visits each piece that an effect would act on, with its numbers as a pair whose Power is N.
func (f *Firing) WouldAct(b Board, e *clause.Effect, visit func(Piece, clause.Pair)) {
	s, change := scope{b, f}, clause.Pair{Power: e.Boost.Power + e.N, Toughness: e.Boost.Toughness}
	if e.Each != nil {
		if change = amountOf(s.scaled(*e)); change == (clause.Pair{}) {
			return
		}
	}
	switch e.Who.Pick {
	case clause.Me, clause.Target: // the commonest, which need no list
		if p := s.pointedAt(e.Who.Pick); p.Exists() && s.fits(&e.Who, p) {
			visit(p, change)
		}
	default:
		for _, p := range s.members(&e.Who, b.Clauses().Reach(*e)) {
			if a := (Act{Effect: clause.Effect{Action: e.Action}, On: p}); a.suits(b) {
				visit(p, change)
			}
		}
	}
}

// Value is what an amount comes to just now.
func (f *Firing) Value(b Board, a *clause.Amount) int { return scope{b, f}.value(a) }

// WaivedOutright is Waived by a clause with no condition, which will therefore still hold half way through a move.
func WaivedOutright(b Board, rule core.RuleID, seat int, card Piece) bool {
	if b.turns().Hooks()&clause.HasWaiver == 0 {
		return false
	}
	found := waiver(b, rule, seat, card)
	return found.Clause != nil && found.If == nil
}
