package kit

import (
	"slices"

	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/text"
)

// Triggered lists the triggers that a deed sets off and whose conditions hold, in a game with a stack.
func Triggered(b Board, r *core.Report, d *Deed) (fired []*Firing) {
	if asks(b, d.Event.Watched(), &d.Card) {
		triggers(b, r, d, func(f *Firing) {
			if (scope{b, f}).conditionHolds() {
				kept := *f
				fired = append(fired, &kept)
			}
		})
	}
	return fired
}

// triggers visits each that is about a deed, once for each copy of its card.
func triggers(b Board, r *core.Report, d *Deed, visit func(*Firing)) {
	if d.Event.Shape == clause.OfTurn {
		for _, f := range b.turns().due(d) {
			visit(f)
		}
	}
	causes(b, d.Event.Watched(), d, func(f *Firing) bool {
		if !(scope{b, f}).concerns() {
			return true
		}
		copies := f.Self.copies()
		if f.Cards.Pick == clause.Self && f.Deed.Card.Same(f.Self) {
			copies = f.Deed.Card.copies() // of all that are held, only these had a part
		}
		for ; copies > 0 && r.MayGoOn(); copies-- {
			visit(f)
		}
		return r.Fault == nil
	})
}

// Fires reports whether the trigger's condition holds and it has a turn left, which it then uses.
func (f *Firing) Fires(b Board) bool {
	if !f.WouldFire(b) {
		return false
	}
	if f.Most > 0 {
		b.turns().countUse(f.useKey())
	}
	return true
}

// warden is a Board whose own rules keep some cards from being chosen.
type warden interface{ Immunity(Piece) *core.Refusal }

// TargetRefusal says why a piece cannot be the target, or is nil. The game sees to its kind.
func (f *Firing) TargetRefusal(b Board, aim clause.Aim, p Piece) *core.Refusal {
	for i := range aim.Groups {
		if g := &aim.Groups[i]; !(scope{b, f}).fits(g, p) {
			return core.Refuse(b.Clauses().TargetRule, msgNotInGroup.With(b.NameOfPiece(p), *g))
		}
	}
	if game, has := b.(warden); has {
		if refusal := game.Immunity(p); refusal != nil {
			return refusal
		}
	}
	if targeted := b.Clauses().Targeted; targeted != nil && p.Kind&(clause.Player|clause.InPlay) != 0 {
		return Objection(b, Deed{Event: targeted, Seat: p.Seat, Card: p, Foe: f.source()})
	}
	return nil
}

// source is the card behind the effects, or for a house rule its player.
func (f *Firing) source() Piece {
	if f.House != "" {
		return Player(f.Me())
	}
	return f.Self
}

// Targets lists all that could be the target.
func (f *Firing) Targets(b Board, aim clause.Aim) []Piece {
	s := scope{b, f}
	return slices.DeleteFunc(s.all(aim.Kinds), func(p Piece) bool {
		// The groups come first, to spare a crowded field a refusal for each card.
		return slices.ContainsFunc(aim.Groups, func(g clause.Group) bool { return !s.fits(&g, p) }) || f.TargetRefusal(b, aim, p) != nil
	})
}

// Act is one effect, with its numbers worked out, on one piece.
type Act struct {
	clause.Effect
	On   Piece
	By   *Firing
	Rule core.RuleID
}

// Acts lists what one effect does as the table stands.
func (f *Firing) Acts(b Board, e clause.Effect) (acts []Act) {
	s, rules := scope{b, f}, b.Clauses()
	for _, p := range s.members(&e.Who, rules.Reach(e)) {
		acts = append(acts, Act{s.scaled(e), p, f, f.Rule(rules.EffectRule)})
	}
	return acts
}

// Run carries out the effects in the order written. Each finds its whole group before it changes any of it.
func (f *Firing) Run(b Board, r *core.Report) {
	for _, e := range f.Effects {
		s, rules := scope{b, f}, b.Clauses()
		members := s.members(&e.Who, rules.Reach(e))
		if members == nil && e.Who.Pick == clause.Target && f.Target.Exists() {
			r.Tell("nothing", rules.TargetRule, f.Me(), msgNoLongerFits.With(b.NameOfPiece(f.Target), e.Action.Term))
		}
		a := Act{Effect: s.scaled(e), By: f, Rule: f.Rule(rules.EffectRule)}
		for _, a.On = range members {
			if b.turns().Over() || !r.MayGoOn() {
				return
			}
			if e.Each == nil || a.N != 0 || a.Boost != (clause.Pair{}) {
				apply(b, r, a)
			}
		}
	}
}

// suits reports whether the effect can act on its piece. A pronoun may have turned out to be anything.
func (a *Act) suits(b Board) bool {
	fits := b.Clauses().Actions[a.Action]
	if a.On.Kind == clause.Player {
		return fits&clause.Player != 0
	}
	return a.On.Is == nil && fits != clause.Player
}

// marksGoneCard reports whether the kit would keep something for a card that is no longer in play.
func (a *Act) marksGoneCard(b Board) bool {
	marks := a.Action == clause.Counter || a.Action == clause.Prevent || a.Loan != nil
	return marks && a.On.Kind != clause.Player && !slices.ContainsFunc(b.Pieces(clause.InPlay), a.On.Same)
}

func apply(b Board, r *core.Report, a Act) {
	if !a.suits(b) {
		return
	}
	t := b.turns()
	switch name := b.NameOfPiece(a.On); {
	case a.Delay != nil:
		putOff(b, r, a)
	case a.marksGoneCard(b):
		TellGone(b, r, a)
	case a.Action == clause.Counter:
		before, after := t.addTally(a.On, a.Name.Raw, a.N)
		r.Tell("counter-change", a.Rule, a.On.Seat, msgCounterChanges.With(name, a.Name, text.Num(before), text.Num(after))).Count = after - before
	case a.Action == clause.Prevent:
		t.Mark(a)
		r.Tell("prevent", a.Rule, a.On.Seat, msgWillPrevent.With(name, text.Num(a.N))).Count = a.N
	case a.Loan != nil:
		lend(b, r, a)
	case a.Action == clause.Say:
		r.ReadOut(a.Rule, a.On.Seat, a.By.Name(b), a.By.cardName(), a.Name.Raw)
	case a.Action == clause.Discard || a.Action == clause.Mill || a.Action == clause.Steal:
		owe(b, r, a)
	default:
		b.Apply(r, a)
	}
}

func (f *Firing) cardName() string {
	if f.Self.Card == nil {
		return string(f.House)
	}
	return f.Self.Card.Name
}

// TellGone says that an effect finds its card no longer there.
func TellGone(b Board, r *core.Report, a Act) {
	r.Tell("nothing", a.Rule, a.By.Me(), msgIsGone.With(b.NameOfPiece(a.On), a.Action.Term))
}

var (
	msgNotInGroup     = text.Define("{0} does not fit {1}.", "{0}は{1}に当てはまりません。")
	msgNoLongerFits   = text.Define("{0} no longer fits, so “{1}” does nothing.", "{0}はもう条件に合わないため、「{1}」は何もしません。")
	msgIsGone         = text.Define("{0} is no longer there, so “{1}” does nothing.", "{0}はもうそこにないため、「{1}」は何もしません。")
	msgCounterChanges = text.Define("The {1} counters on {0} go from {2} to {3}.", "{0}の{1}カウンターが{2}個から{3}個になります。")
	msgWillPrevent    = text.Define("For now, any damage to {0} is {1} less.", "しばらくの間、{0}が受けるダメージは{1}減ります。")
)
