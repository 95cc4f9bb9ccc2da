package kit

import (
	"slices"

	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Triggered lists the triggers that a deed sets off, one for each copy of a card. Their conditions
// have yet to be asked.
func Triggered(b Board, r *core.Report, d Deed) []*Firing {
	if asks(b, d.Event.Watched(), d.Card) {
		return triggered(b, r, d)
	}
	return nil
}

func triggered(b Board, r *core.Report, d Deed) (fired []*Firing) {
	f := new(Firing)
	causes(b, d.Event.Watched(), &d, func(c Cause) bool {
		if *f = (Firing{Cause: c, Deed: d}); !(scope{b, f}).concerns() {
			return true
		}
		copies := c.Self.copies()
		if c.Cards.Pick == clause.Self && f.Deed.Card.Same(c.Self) {
			copies = f.Deed.Card.copies() // of all that are held, only these had a part
		}
		for ; copies > 0 && r.MayGoOn(); copies-- {
			fired = append(fired, f)
		}
		f = new(Firing)
		return r.Fault == nil
	})
	return fired
}

// Fires reports whether the trigger's condition holds and it has a turn left, which it then uses.
func (f *Firing) Fires(b Board) bool {
	if !(scope{b, f}).conditionHolds() || f.Most > 0 && b.turns().used(f.user()) >= f.Most*f.Self.copies() {
		return false
	}
	if f.Most > 0 {
		b.turns().countUse(f.user())
	}
	return true
}

// warden is a Board whose own rules keep some cards from being chosen.
type warden interface{ Immunity(Piece) *core.Refusal }

// Objects says why a piece cannot be the target, or is nil. The game sees to its kind.
func (f *Firing) Objects(b Board, aim clause.Aim, p Piece) *core.Refusal {
	for i := range aim.Groups {
		if g := &aim.Groups[i]; !(scope{b, f}).fits(g, p) {
			return core.Refuse(b.Clauses().TargetRule, msgNotInGroup.With(b.NameOfPiece(p), *g))
		}
	}
	if game, has := b.(warden); has && game.Immunity(p) != nil {
		return game.Immunity(p)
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
		return slices.ContainsFunc(aim.Groups, func(g clause.Group) bool { return !s.fits(&g, p) }) || f.Objects(b, aim, p) != nil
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
		acts := f.Acts(b, e)
		if acts == nil && e.Who.Pick == clause.Target && f.Target.Exists() {
			r.Tell("nothing", b.Clauses().TargetRule, f.Me(), msgNoLongerFits.With(b.NameOfPiece(f.Target), e.Action.Term))
		}
		for _, a := range acts {
			if b.turns().Over() || !r.MayGoOn() {
				return
			}
			if e.Each == nil || a.N != 0 || a.Boost != (clause.Pair{}) {
				apply(b, r, a)
			}
		}
	}
}

func apply(b Board, r *core.Report, a Act) {
	t := b.turns()
	if fits := b.Clauses().Actions[a.Action]; a.On.Is != nil || (a.On.Kind == clause.Player) != (fits&clause.Player != 0) && (a.On.Kind == clause.Player || fits == clause.Player) {
		return // a pronoun has turned out to be something that the effect cannot act on
	}
	isGone := a.On.Kind != clause.Player && (a.Action == clause.Counter || a.Action == clause.Prevent) && !slices.ContainsFunc(b.Pieces(clause.InPlay), a.On.Same)
	switch name := b.NameOfPiece(a.On); {
	case isGone:
		TellGone(b, r, a)
	case a.Action == clause.Counter:
		before, after := t.addTally(a.On, a.Name.Raw, a.N)
		r.Tell("counter-change", a.Rule, a.On.Seat, msgCounterChanges.With(name, a.Name, text.Num(before), text.Num(after))).Count = after - before
	case a.Action == clause.Prevent:
		t.Mark(a)
		r.Tell("prevent", a.Rule, a.On.Seat, msgWillPrevent.With(name, text.Num(a.N))).Count = a.N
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

// Wait queues the triggers of a deed, in a game with no stack. CarryOut must follow.
func Wait(b Board, r *core.Report, d Deed) {
	if fired := Triggered(b, r, d); fired != nil {
		m := b.turns().revise()
		m.waiting = append(m.waiting, fired...)
	}
}

// CarryOut runs the queued triggers in order, and reports whether that is all: no player is waited for.
func CarryOut(b Board, r *core.Report) (done bool) {
	t := b.turns()
	for SettleDebts(b); !t.Over() && len(t.recall().waiting) > 0 && len(t.recall().debts) == 0 && r.MayGoOn(); SettleDebts(b) {
		f := t.memo.waiting[0]
		if !t.memo.asking {
			if t.IsOut(f.Me()) || !f.Fires(b) {
				t.dropFirst()
				continue
			}
			r.Tell("trigger", f.Rule(b.Clauses().WhenRule), f.Me(), msgApplies.With(f.Name(b), t.Seats[f.Me()]))
		}
		aim, _ := b.Clauses().AimOf(f.Clause)
		if aim.Kinds != 0 && !t.IsOut(f.Me()) && len(f.Targets(b, aim)) > 0 {
			t.revise().asking = true
			return false
		}
		if t.dropFirst(); aim.Kinds != 0 {
			r.Tell("dropped", b.Clauses().TargetRule, f.Me(), msgNoTarget)
		} else {
			f.Run(b, r)
		}
	}
	Decide(b, r)
	return len(t.recall().debts) == 0 && r.Fault == nil
}

func (t *Turns) dropFirst() {
	m := t.revise()
	m.waiting, m.asking = m.waiting[1:], false
}

// HasTriggersWaiting reports whether CarryOut has anything to do.
func (t *Turns) HasTriggersWaiting() bool { return len(t.recall().waiting) > 0 }

// Asking is the queued trigger that waits for its target, or nil.
func (t *Turns) Asking() *Firing {
	if m := t.recall(); m.asking && len(m.debts) == 0 {
		return m.waiting[0]
	}
	return nil
}

// Choices lists what that trigger could be aimed at.
func Choices(b Board) []Piece {
	f := b.turns().Asking()
	aim, _ := b.Clauses().AimOf(f.Clause)
	return f.Targets(b, aim)
}

// AwaitsTarget is the refusal of a target that nobody has asked that player for, or nil.
func AwaitsTarget(b Board, seat int) *core.Refusal {
	if f := b.turns().Asking(); f != nil && f.Me() == seat {
		return nil
	}
	if refusal := HeldUp(b); refusal != nil {
		return refusal
	}
	return core.Refuse(b.Clauses().TargetRule, msgNothingToAim.With(b.turns().Seats[seat]))
}

// Choose carries that trigger out on a target.
func Choose(b Board, r *core.Report, target Piece) error {
	t, rules := b.turns(), b.Clauses()
	f := *t.Asking()
	aim, _ := rules.AimOf(f.Clause)
	if target.Kind&aim.Kinds == 0 {
		return core.Refuse(rules.TargetRule, msgWrongKind.With(aim.Kinds, b.NameOfPiece(target)))
	}
	if refusal := f.Objects(b, aim, target); refusal != nil {
		return refusal
	}
	r.Tell("aim", rules.TargetRule, f.Me(), msgChooses.With(t.Seats[f.Me()], b.NameOfPiece(target), f.Name(b)))
	f.Target = target
	t.dropFirst()
	f.Run(b, r)
	return nil
}

// HeldUp is the refusal of any other move while a clause waits for a discard or a target, or nil.
func HeldUp(b Board) *core.Refusal {
	t := b.turns()
	if debt := t.Owed(words.Nobody); debt != nil {
		return debt.Refusal(b)
	}
	f := t.Asking()
	if f == nil {
		return nil
	}
	var names []text.Text
	for i, p := range Choices(b) {
		if i < mostNamed {
			names = append(names, b.NameOfPiece(p))
		}
	}
	refusal := core.Refuse(b.Clauses().TargetRule, msgAimFirst.With(t.Seats[f.Me()], f.Name(b))).Instead(msgHowToAim.With(text.Or(names...)))
	if f.House != "" {
		return refusal.Also(f.House)
	}
	return refusal
}

// Question says what a clause waits for, or is nil.
func Question(b Board) text.Text {
	if refusal := HeldUp(b); refusal != nil {
		return text.Sentences(refusal.Message, refusal.Hint)
	}
	return nil
}

// WaitedFor lists the players whom a clause waits for.
func (t *Turns) WaitedFor() (seats []int) {
	if f := t.Asking(); f != nil {
		return []int{f.Me()}
	}
	for _, debt := range t.recall().debts {
		if !slices.Contains(seats, debt.Seat) {
			seats = append(seats, debt.Seat)
		}
	}
	return seats
}

// mostNamed keeps a list of targets short enough to read.
const mostNamed = 8

var (
	msgNotInGroup     = text.Define("{0} does not fit {1}.", "{0}は{1}に当てはまりません。")
	msgWrongKind      = text.Define("The target must be {0}, and {1} is not.", "対象にできるのは{0}で、{1}は違います。")
	msgNoLongerFits   = text.Define("{0} no longer fits, so “{1}” does nothing.", "{0}はもう条件に合わないため、「{1}」は何もしません。")
	msgIsGone         = text.Define("{0} is no longer there, so “{1}” does nothing.", "{0}はもうそこにないため、「{1}」は何もしません。")
	msgCounterChanges = text.Define("The {1} counters on {0} go from {2} to {3}.", "{0}の{1}カウンターが{2}個から{3}個になります。")
	msgWillPrevent    = text.Define("For now, any damage to {0} is {1} less.", "しばらくの間、{0}が受けるダメージは{1}減ります。")
	msgApplies        = text.Define("For {1}, {0} applies.", "{1}に{0}が働きます。")
	msgNoTarget       = text.Define("It has no possible target, and does nothing.", "選べる対象がないため、何も起こりません。")
	msgNothingToAim   = text.Define("Nothing is waiting for {0} to choose a target.", "{0}が対象を選ぶ効果はありません。")
	msgChooses        = text.Define("{0} chooses {1} as the target of {2}.", "{0}は{2}の対象に{1}を選びます。")
	msgAimFirst       = text.Define("{0} must choose a target for {1}.", "{0}は{1}の対象を選んでください。")
	msgHowToAim       = text.Define("Type “on” and the target: {0}.", "「対象」に続けて入力します（候補: {0}）。")
)
