package kit

import (
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/text"
)

// refusal is the verdict of a clause, which it quotes in plain words.
func (c Cause) refusal(b Board, ruling core.RuleID, why text.Text) *core.Refusal {
	refusal := core.Refuse(c.Rule(ruling), text.Sentences(msgAgainst.With(c.Name(b), c.Clause), why))
	refusal.ByClause = true
	if refusal.Rules[0] != ruling {
		return refusal.Also(ruling)
	}
	return refusal
}

// allowed is how often an allowance may be used, which for a card's own moves is for each copy.
func (c Cause) allowed() int {
	if c.Cards.Pick == clause.Self {
		return c.Most * c.Self.copies()
	}
	return c.Most
}

// guards visits each ban and allowance that a deed comes under, with its refusal if the deed breaks it.
func guards(b Board, d Deed, visit func(*Firing, *core.Refusal) bool) {
	causes(b, d.Event.Guarded(), &d, func(f *Firing) bool {
		switch s, c := (scope{b, f}), &f.Cause; {
		case !s.concerns() || !s.conditionHolds():
			return true
		case c.Form == clause.Ban:
			return visit(f, c.refusal(b, b.Clauses().BanRule, nil))
		case b.turns().used(f.useKey()) >= c.allowed():
			return visit(f, c.refusal(b, b.Clauses().LimitRule, msgUsedUp.With(b.turns().Seats[d.Seat])))
		}
		return visit(f, nil)
	})
}

// Objection is why a deed could not be done now, or nil. It is for what the rules would otherwise
// require or offer, and counts nothing.
func Objection(b Board, d Deed) (objection *core.Refusal) {
	if asks(b, d.Event.Guarded(), &d.Card) {
		return firstObjection(b, d)
	}
	return nil
}

func firstObjection(b Board, d Deed) (objection *core.Refusal) {
	guards(b, d, func(f *Firing, refusal *core.Refusal) bool {
		if refusal != nil && !Waived(b, refusal.Rules[0], d.Seat, d.Card) {
			objection = refusal
		}
		return objection == nil
	})
	return objection
}

// Guard judges a deed against the bans and allowances, before anything changes, and counts it.
func Guard(b Board, r *core.Report, d Deed) error {
	if asks(b, d.Event.Guarded(), &d.Card) {
		return guard(b, r, d)
	}
	return nil
}

func guard(b Board, r *core.Report, d Deed) (err error) {
	guards(b, d, func(f *Firing, refusal *core.Refusal) bool {
		if err = r.Enforce(refusal); f.Form == clause.Allowance {
			b.turns().countUse(f.useKey())
		}
		return err == nil
	})
	return err
}

// Count counts a deed that has been judged already.
func Count(b Board, d Deed) {
	if asks(b, d.Event.Guarded(), &d.Card) {
		_ = guard(b, &core.Report{Allowing: true}, d)
	}
}

// Skips reports whether something that the rules require is forbidden, and if so says why it does not happen.
func Skips(b Board, r *core.Report, d Deed, skipped text.Text) bool {
	objection := Objection(b, d)
	if objection == nil {
		Count(b, d)
		return false
	}
	r.Tell("skipped", objection.Rules[0], d.Seat, text.Sentences(skipped, objection.Message))
	r.Cite(objection.Rules[1:]...)
	return true
}

var (
	msgAgainst = text.Define("By {0}: {1}", "{0}により、{1}")
	msgUsedUp  = text.Define("{0} has reached that number.", "{0}はすでにその回数に達しています。")
)
