package kit

import (
	"cmp"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// answer is a move that gives what a queued trigger waits for.
type answer interface{ answers() }

// Answering is the Actor of such a move.
type Answering[T Table] struct{ Actor[T] }

//nolint:unused // called through answer, which the linter does not follow into generic code
func (Answering[T]) answers() {}

// Imply takes the usual answer only if a question would follow it.
func (a Answering[T]) Imply(r *core.Report) (bool, error) {
	if !AfterUsual(a.Table).turns().IsHeldUp() {
		return false, nil
	}
	return a.Table.TakeUsual(r)
}

// AfterUsual is the table as it will be once the usual answer is taken, as when a waiting attack goes through.
func AfterUsual[T Table](t T) T {
	if !t.turns().HasClauses() || !t.HasUsual() {
		return t
	}
	ahead := t.Clone().(T)
	_, _ = ahead.TakeUsual(&core.Report{Seats: t.turns().Seats}) // any fault is reported when it is taken for real
	return ahead
}

// Asked is who gives an answer: the player that the line names, or else the one whom a trigger is about to ask.
func Asked[T Table](t T, said *talk.Said) Answering[T] {
	usual := t.turns().Order()[0]
	if asking := AfterUsual(t).turns().Asking(); asking != nil {
		usual = asking.Me()
	}
	return Answering[T]{Actor[T]{t, Speaker(said, usual)}}
}

// SaysDecline makes the move that turns down an effect with "may". Its example is typed after the given lines.
func SaysDecline(v *words.Vocabulary, given string) *talk.Move {
	verb := v.Verb("decline", "発動しない 辞退", words.Verb{Usages: []words.Usage{words.NewUsage(formDecline, helpDecline, given, "decline", "発動しない")}})
	return &talk.Move{Verb: verb, Terse: `decline`, Answers: `
		not use [effect|trigger] | no thanks
		[効果 を] (使う|発動) ない`}
}

// Consent makes the moves `accept` and `decline`, for a game whose triggers are queued.
func Consent[T Table](v *words.Vocabulary, given string) []Move[T] {
	verb := v.Verb("accept", "発動する", words.Verb{Usages: []words.Usage{words.NewUsage(formAccept, helpAccept, given, "accept", "発動する")}})
	saysAccept := &talk.Move{Verb: verb, Terse: `accept`, Answers: `
		use (effect|trigger)
		[効果 を] (使う|発動)`}
	row := func(says *talk.Move, accepts bool) Move[T] {
		return Move[T]{
			Move:  says,
			Read:  func(t T, said *talk.Said) (core.Move, error) { return &consent[T]{Asked(t, said), accepts}, nil },
			Waits: func(t T) bool { return t.turns().Asking() != nil && t.turns().Asking().Optional },
		}
	}
	return []Move[T]{row(saysAccept, true), row(SaysDecline(v, given), false)}
}

type consent[T Table] struct {
	Answering[T]
	accepts bool
}

func (m *consent[T]) Make(r *core.Report) error {
	b, t := Table(m.Table).(Board), m.Table.turns()
	f := t.Asking()
	if f == nil || f.Me() != m.Seat || !f.Optional || m.accepts && f.TakesTarget() {
		return cmp.Or(HeldUp(b), NothingOptional(b, m.Seat))
	}
	if t.stopAsking(); m.accepts {
		r.Tell("accept", f.Rule(b.Clauses().WhenRule), m.Seat, msgAccepts.With(m.Name(), f.Name(b)))
		f.Run(b, r)
	} else {
		f.TellDeclined(b, r)
	}
	return nil
}

func (m *consent[T]) Spell() string {
	if m.accepts {
		return "accept"
	}
	return "decline"
}

// NothingOptional is the refusal of an answer to a question that nobody has asked.
func NothingOptional(b Board, seat int) *core.Refusal {
	return core.Refuse(b.Clauses().WhenRule, msgNothingOptional.With(b.turns().Seats[seat]))
}

// TellDeclined says that the trigger's player turns it down.
func (f *Firing) TellDeclined(b Board, r *core.Report) {
	r.Tell("decline", f.Rule(b.Clauses().WhenRule), f.Me(), msgDeclines.With(b.turns().Seats[f.Me()], f.Name(b)))
}

// consentLines is the lines that would settle an optional trigger, other than its targets.
func (t *Turns) consentLines() []string {
	f := t.Asking()
	if f == nil || !f.Optional {
		return nil
	}
	speaker := t.Seats[f.Me()].Spelled + ": "
	if f.TakesTarget() {
		return []string{speaker + "decline"}
	}
	return []string{speaker + "accept", speaker + "decline"}
}

var (
	formAccept         = text.Define("accept", "発動する")
	helpAccept         = text.Define("Take an effect that you “may” take.", "「〜してもよい」の効果を使います。")
	formDecline        = text.Define("decline", "発動しない")
	helpDecline        = text.Define("Turn down an effect that you “may” take.", "「〜してもよい」の効果を見送ります。")
	msgAccepts         = text.Define("{0} uses {1}.", "{0}は{1}を使います。")
	msgDeclines        = text.Define("{0} declines {1}.", "{0}は{1}を使いません。")
	msgNothingOptional = text.Define("No effect is waiting that {0} may take or leave.", "{0}が使うかどうかを選べる効果はありません。")
)
