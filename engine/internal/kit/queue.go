package kit

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// queued is a trigger that has yet to be asked its condition. Those of one deed share it.
type queued struct {
	Cause
	deed *Deed
}

// Queue adds the triggers of a deed, in a game with no stack. CarryOut must follow.
func Queue(b Board, r *core.Report, d Deed) {
	if !asks(b, d.Event.Watched(), &d.Card) {
		return
	}
	var deed *Deed
	t := b.turns()
	more := make([]queued, 0, len(t.House.Clauses(d.Event.Watched())))
	triggers(b, r, &d, func(f *Firing) {
		if deed == nil || deed.Card != f.Deed.Card || deed.Seat != f.Deed.Seat {
			own := f.Deed
			deed = &own
		}
		more = append(more, queued{f.Cause, deed})
	})
	if len(more) == 0 {
		return
	}
	if m := t.revise(); len(m.waiting) == 0 {
		m.waiting = more
	} else {
		m.waiting = append(m.waiting, more...)
	}
}

// CarryOut runs the queued triggers in order, and reports whether that is all: no player is waited for.
func CarryOut(b Board, r *core.Report) (done bool) {
	t := b.turns()
	for SettleDebts(b); !t.Over() && t.HasTriggersWaiting() && len(t.recall().debts) == 0 && r.MayGoOn(); SettleDebts(b) {
		f := t.memo.asking
		if f == nil {
			if f = takeNext(b); f == nil {
				break
			}
			f.announce(b, r)
		}
		aim, _ := b.Clauses().AimOf(f.Clause)
		if !t.IsOut(f.Me()) && (aim.Kinds == 0 && f.Optional || aim.Kinds != 0 && len(f.Targets(b, aim)) > 0) {
			t.revise().asking = f
			return false
		}
		if t.stopAsking(); aim.Kinds != 0 || f.Optional {
			r.Tell("dropped", b.Clauses().TargetRule, f.Me(), msgNoTarget)
		} else {
			f.Run(b, r)
		}
	}
	Decide(b, r)
	return len(t.recall().debts) == 0 && r.Fault == nil
}

func (f *Firing) announce(b Board, r *core.Report) {
	message := msgRuleApplies.With(f.Name(b), b.turns().Seats[f.Me()])
	if f.House == "" {
		message = msgTriggers.With(b.NameOfPiece(f.Self))
	}
	r.Tell("trigger", f.Rule(b.Clauses().WhenRule), f.Me(), message)
}

// takeNext takes triggers off the queue until one fires, and returns that one, or nil.
func takeNext(b Board) (next *Firing) {
	t, f := b.turns(), scratchFirings.Get().(*Firing)
	defer scratchFirings.Put(f)
	waiting := t.memo.waiting
	for ; len(waiting) > 0 && next == nil; waiting = waiting[1:] {
		if *f = (Firing{Cause: waiting[0].Cause, Deed: *waiting[0].deed}); !t.IsOut(f.Me()) && f.Fires(b) {
			kept := *f
			next = &kept
		}
	}
	t.revise().waiting = waiting
	return next
}

func (t *Turns) stopAsking() {
	if t.memo.asking != nil {
		t.revise().asking = nil
	}
}

// HasTriggersWaiting reports whether CarryOut has anything to do.
func (t *Turns) HasTriggersWaiting() bool {
	return len(t.recall().waiting) > 0 || t.recall().asking != nil
}

// Asking is the trigger that waits for its target, or for its player to accept it, or nil.
func (t *Turns) Asking() *Firing {
	if m := t.recall(); len(m.debts) == 0 {
		return m.asking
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
	if f := b.turns().Asking(); f != nil && f.Me() == seat && f.TakesTarget() {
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
	if refusal := f.TargetRefusal(b, aim, target); refusal != nil {
		return refusal
	}
	r.Tell("aim", rules.TargetRule, f.Me(), msgChooses.With(t.Seats[f.Me()], b.NameOfPiece(target), f.Name(b)))
	f.Target = target
	t.stopAsking()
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
	refusal := core.Refuse(b.Clauses().WhenRule, msgMayOrNot.With(t.Seats[f.Me()], f.Name(b))).Instead(msgHowToAccept)
	if f.TakesTarget() {
		refusal = core.Refuse(b.Clauses().TargetRule, msgAimFirst.With(t.Seats[f.Me()], f.Name(b))).Instead(howToAim(b))
	}
	if f.House != "" {
		return refusal.Also(f.House)
	}
	return refusal
}

func howToAim(b Board) text.Text {
	var names []text.Text
	for i, p := range Choices(b) {
		if i < mostNamed {
			names = append(names, b.NameOfPiece(p))
		}
	}
	how := msgHowToAim.With(text.Or(names...))
	if b.turns().Asking().Optional {
		return text.Sentences(how, msgOrDecline.With())
	}
	return how
}

// Question says what a clause waits for, or is nil.
func Question(b Board) text.Text {
	if refusal := HeldUp(b); refusal != nil {
		return text.Sentences(refusal.Message, refusal.Hint)
	}
	return nil
}

// IsHeldUp reports whether a clause waits for any answer.
func (t *Turns) IsHeldUp() bool { return t.AnswerWaits() || t.DiscardWaits() }

// AnswerWaits reports whether a queued trigger waits for its player.
func (t *Turns) AnswerWaits() bool { return t.Asking() != nil }

// DiscardWaits reports whether any player owes cards.
func (t *Turns) DiscardWaits() bool { return len(t.recall().debts) > 0 }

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
	msgWrongKind    = text.Define("The target must be {0}, and {1} is not.", "対象にできるのは{0}で、{1}は違います。")
	msgTriggers     = text.Define("{0} takes effect.", "{0}の能力が働きます。")
	msgRuleApplies  = text.Define("For {1}, {0} applies.", "{1}に{0}が働きます。")
	msgNoTarget     = text.Define("It has no possible target, and does nothing.", "選べる対象がないため、何も起こりません。")
	msgNothingToAim = text.Define("Nothing is waiting for {0} to choose a target.", "{0}が対象を選ぶ効果はありません。")
	msgChooses      = text.Define("{0} chooses {1} as the target of {2}.", "{0}は{2}の対象に{1}を選びます。")
	msgAimFirst     = text.Define("{0} must choose a target for {1}.", "{0}は{1}の対象を選んでください。")
	msgHowToAim     = text.Define("Type “on” and the target: {0}.", "「対象」に続けて入力します（候補: {0}）。")
	msgMayOrNot     = text.Define("{0} may use {1}, or not.", "{0}は{1}を使うかどうかを選んでください。")
	msgHowToAccept  = text.Define("Type “accept” or “decline”.", "「発動する」か「発動しない」と入力します。")
	msgOrDecline    = text.Define("Or type “decline”.", "使わないなら「発動しない」と入力します。")
)
