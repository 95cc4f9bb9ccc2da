package kit

import (
	"slices"

	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// refusal is the verdict of a clause, which it quotes in plain words.
func (c Cause) refusal(b Board, ruling core.RuleID, why text.Text) *core.Refusal {
	refusal := core.Refuse(c.Rule(ruling), text.Sentences(msgAgainst.With(c.Name(b), c.Clause), why))
	if refusal.ByClause = true; refusal.Rules[0] != ruling {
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
	f := borrow()
	defer trials.Put(f)
	causes(b, d.Event.Guarded(), &d, func(c Cause) bool {
		*f = Firing{Cause: c, Deed: d}
		switch s := (scope{b, f}); {
		case !s.concerns() || !s.conditionHolds():
			return true
		case c.Form == clause.Ban:
			return visit(f, c.refusal(b, b.Clauses().BanRule, nil))
		case b.turns().used(f.user()) >= c.allowed():
			return visit(f, c.refusal(b, b.Clauses().LimitRule, msgUsedUp.With(b.turns().Seats[d.Seat])))
		}
		return visit(f, nil)
	})
}

// Objection is why a deed could not be done now, or nil. It is for what the rules would otherwise
// require or offer, and counts nothing.
func Objection(b Board, d Deed) (objection *core.Refusal) {
	if asks(b, d.Event.Guarded(), d.Card) {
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
	if asks(b, d.Event.Guarded(), d.Card) {
		return guard(b, r, d)
	}
	return nil
}

func guard(b Board, r *core.Report, d Deed) (err error) {
	guards(b, d, func(f *Firing, refusal *core.Refusal) bool {
		if err = r.Enforce(refusal); f.Form == clause.Allowance {
			b.turns().countUse(f.user())
		}
		return err == nil
	})
	return err
}

// Count counts a deed that has been judged already.
func Count(b Board, d Deed) {
	if asks(b, d.Event.Guarded(), d.Card) {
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

// Levels is how each limited amount stood before a move.
type Levels []level

type level struct {
	Cause
	seat, before int
}

// forecaster is a Board on which a move may raise an amount later, as a card on the stack does.
type forecaster interface{ Forecast() Board }

func forecast(b Board) Board {
	if f, waits := b.(forecaster); waits {
		return f.Forecast()
	}
	return b
}

// Attempt is Guard for a move that a `limit` may refuse too. Levels.Check must follow the move's own changes.
func Attempt(b Board, r *core.Report, d Deed) (Levels, error) {
	if err := Guard(b, r, d); err != nil || b.turns().Hooks()&clause.HasLimit == 0 {
		return nil, err
	}
	return Measure(b), nil
}

// Measure takes the levels for a move that is no event.
func Measure(b Board) (levels Levels) {
	if b.turns().Hooks()&clause.HasLimit == 0 {
		return nil
	}
	ahead, f := forecast(b), borrow()
	defer trials.Put(f)
	causes(b, clause.HasLimit, &Deed{}, func(c Cause) bool {
		for seat := range b.turns().Seats {
			*f = Firing{Cause: c, Deed: Deed{Seat: seat}}
			if s := (scope{b, f}); s.isOn(c.Whose, seat) && s.conditionHolds() {
				levels = append(levels, level{c, seat, f.level(ahead, seat)})
			}
		}
		return true
	})
	return levels
}

// level is the limited amount, which speaks of whichever player it is measured for.
func (f *Firing) level(b Board, seat int) int {
	f.Self.Seat, f.Deed.Seat = seat, seat
	return scope{b, f}.value(&f.Amount)
}

// Check refuses a move that has raised an amount above its limit.
func (levels Levels) Check(b Board, r *core.Report) error {
	if levels == nil {
		return nil
	}
	ahead, f := forecast(b), borrow()
	defer trials.Put(f)
	for _, l := range levels {
		f.Cause = l.Cause
		if now := f.level(ahead, l.seat); now > l.before && now > l.Most {
			if err := r.Enforce(l.refusal(b, b.Clauses().LimitRule, msgWouldHave.With(b.turns().Seats[l.seat], text.Num(now)))); err != nil {
				return err
			}
		}
	}
	return nil
}

func waiver(b Board, rule core.RuleID, seat int, card Piece) (found Cause) {
	f := borrow()
	defer trials.Put(f)
	causes(b, clause.HasWaiver, &Deed{Card: card}, func(c Cause) bool {
		*f = Firing{Cause: c, Deed: Deed{Seat: seat, Card: card}}
		if s := (scope{b, f}); core.RuleID(c.Clause.Rule) == rule && s.concerns() && s.conditionHolds() {
			found = c
		}
		return found.Clause == nil
	})
	return found
}

// Waived reports whether a clause sets a rule aside for a player and their card, which may be nothing.
func Waived(b Board, rule core.RuleID, seat int, card Piece) bool {
	return b.turns().Hooks()&clause.HasWaiver != 0 && waiver(b, rule, seat, card).Clause != nil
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

// Carded is a move that one card makes, or that is made with one.
type Carded interface{ Piece() Piece }

// moveUnderClauses is a move that clauses may waive a rule for, hold up, or follow.
type moveUnderClauses[T Table] struct {
	core.Move
	table  T
	follow func(T, *core.Report)
}

func (g Game[T]) underClauses(t T, move core.Move) core.Move {
	if hooks := t.turns().Hooks(); hooks&clause.HasWaiver == 0 && (g.Follow == nil || hooks == 0) {
		return move
	}
	return &moveUnderClauses[T]{move, t, g.Follow}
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
	if r.Waiver = nil; err == nil && m.follow != nil {
		m.follow(m.table, r)
	}
	return err
}

var (
	msgAgainst   = text.Define("By {0}: {1}", "{0}により、{1}")
	msgUsedUp    = text.Define("{0} has had them all.", "{0}はもう使い切っています。")
	msgWouldHave = text.Define("{0} would have {1}.", "この行動で{0}は{1}になります。")
	msgWaived    = text.Define("By {0}, {1} is set aside.", "{0}により、{1}は適用されません。")
)
