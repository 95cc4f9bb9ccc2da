package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbOn = Vocabulary.Verb("on", "対象 たいしょう 対象に取る 対象にとる", words.Verb{
	Usages: []words.Usage{words.NewUsage(formOn, helpOn, givenGates+"\nplay Slinger\nok", "on Sentry", "対象 番兵")},
})

// readAim reads the `on TARGET` that may follow a card. Japanese leaves the "on" out.
func (a Actor) readAim(line *words.Line, c *Card, does Ability) (reference, error) {
	marked := line.Ahead(1) != words.Word{} && line.TakeAny(termOn, termAt, termTarget) != nil || line.Take(termOn)
	if !marked && (line.Done() || does.Targets == 0) {
		return reference{}, nil
	}
	ref, err := a.Table.readTarget(line, a.Seat, words.Nobody)
	if err == nil && does.Targets == 0 && (does.Effects != nil || line.Verb == verbPlay) {
		err = words.Fail(words.CodeUnexpected, msgTakesNoTarget.With(c))
	}
	return ref, err
}

// checkAim finds the target of a card's effects, which must be there and suit them.
func (a Actor) checkAim(ref reference, c *Card, does Ability) (Target, error) {
	t := a.Table
	switch {
	case does.Targets == 0:
		return Target{}, nil
	case !ref.given && t.Targets(does.Targets) == nil:
		return Target{}, core.Refuse(ruleStackTarget, msgNoPossibleTarget.With(c, does.Targets)).Also(ruleStack)
	case !ref.given:
		return Target{}, words.Fail(words.CodeIncomplete, msgNeedsTarget.With(c, t.listTargets(t.Targets(does.Targets), "on ", a.Seat)))
	}
	aim, err := t.resolve(ref, ruleStackTarget, ruleStack)
	if err != nil || aim.Kind&does.Targets != 0 {
		return aim, err
	}
	refusal := core.Refuse(ruleStackTarget, msgWrongTarget.With(c, does.Targets, t.NameOf(aim), aim.Kind)).Also(ruleStack)
	if aim.Kind == anAlter {
		refusal = refusal.Also(ruleZonesKinds)
	}
	return aim, refusal
}

func (a Actor) spellAim(ref reference) string {
	if !ref.given {
		return ""
	}
	return " on " + a.Table.spellReference(ref, a.Seat)
}

// nextAsked is who an `on` or an `order` belongs to: whoever will next be asked for one.
func (t *Table) nextAsked(wanted Decision, line *words.Line) Actor {
	if line.Speaker != words.Nobody {
		return t.Actor(line.Speaker)
	}
	waited, seat := t.Decision()
	if waited != wanted {
		ahead := t.Copy()
		// A chain too long to follow here is reported when the move itself runs into it.
		_ = ahead.RunWhile(&core.Report{Seats: t.Seats}, func() bool { return ahead.mayLeadTo(wanted, words.Nobody) })
		if later, asked := ahead.Decision(); later == wanted {
			seat = asked
		}
	}
	return t.Actor(seat)
}

// mayLeadTo reports whether usual answers still stand before that decision, by one seat or by anybody.
func (t *Table) mayLeadTo(wanted Decision, by int) bool {
	waited, seat := t.Decision()
	return (waited != wanted || by != words.Nobody && by != seat) && t.HasUsual()
}

// aimTrigger is the move `on TARGET`.
type aimTrigger struct {
	Actor
	target reference
}

func readOn(t *Table, line *words.Line) (core.Move, error) {
	m := &aimTrigger{Actor: t.nextAsked(DecideAim, line)}
	var err error
	m.target, err = t.readTarget(line, m.Seat, words.Nobody)
	return m, err
}

func (m *aimTrigger) Imply(r *core.Report) (bool, error) {
	return m.Table.mayLeadTo(DecideAim, m.Seat) && m.Table.takeOneUsual(r), nil
}

func (m *aimTrigger) Make(r *core.Report) error {
	t := m.Table
	if waited, seat := t.Decision(); waited != DecideAim || seat != m.Seat {
		if refusal := t.BlockedByChoice(); refusal != nil {
			return refusal.Also(ruleStack)
		}
		return core.Refuse(ruleStackTarget, msgNothingToAim.With(m.Name())).Also(ruleStack)
	}
	it := &t.Stack[t.Undecided()]
	aim, err := m.checkAim(m.target, it.Source.Card, it.Ability())
	if err != nil {
		return err
	}
	it.Target = aim
	r.Tell("aim", ruleStackTarget, m.Seat, msgAims.With(m.Name(), t.ItemName(*it), t.NameOf(aim)), it.Source.Card.Name)
	r.Cite(ruleStack)
	return nil
}

func (m *aimTrigger) Spell() string { return m.spellAim(m.target)[1:] }

func (t *Table) howToAim() text.Text {
	it := t.Stack[t.Undecided()]
	return msgTypeOneOf.With(t.listTargets(t.Targets(it.Ability().Targets), "on ", it.Seat()))
}

var (
	formOn              = text.Define("on TARGET", "対象 名前")
	helpOn              = text.Define("Choose a trigger's target. Ben/Wolf says whose.", "誘発した能力の対象を選びます。「Benの狼」のように持ち主も書けます。")
	msgTakesNoTarget    = text.Define("{0} takes no target.", "{0}は対象を取りません。")
	msgNoPossibleTarget = text.Define("{0} needs {1} as its target, and there is none.", "{0}の対象には{1}が必要ですが、場にありません。")
	msgNeedsTarget      = text.Define("{0} needs a target. Add {1}.", "{0}には対象が必要です。{1}のいずれかを付け加えてください。")
	msgWrongTarget      = text.Define("{0} acts on {1}, and {2} is {3}.", "{0}の対象にできるのは{1}ですが、{2}は{3}です。")
	msgNothingToAim     = text.Define("No trigger of {0}'s is waiting for a target.", "対象を待っている{0}の能力はありません。")
	msgAims             = text.Define("{0} chooses {2} as the target of {1}.", "{0}は{1}の対象に{2}を選びます。")
	msgTypeOneOf        = text.Define("Type {0}.", "{0}のいずれかを入力してください。")
)
