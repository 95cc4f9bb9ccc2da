package gates

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbOn = vocabulary.Verb("on", "対象 たいしょう 対象に取る 対象にとる", words.Verb{
	Usages: []words.Usage{words.NewUsage(formOn, helpOn, givenGates+"\nplay Slinger\nok", "on Sentry", "対象 番兵")},
})

// readAim reads the `on TARGET` that may follow a card. Japanese leaves the "on" out.
func (a actor) readAim(line *words.Line, c *card, does ability) (reference, error) {
	marked := line.Ahead(1) != words.Word{} && line.TakeAny(termOn, termAt, termTarget) != nil || line.Take(termOn)
	if !marked && (line.Done() || does.targets == 0) {
		return reference{}, nil
	}
	ref, err := a.Table.readTarget(line, a.Seat, words.Nobody)
	if err == nil && does.targets == 0 && (does.effects != nil || line.Verb == verbPlay) {
		err = words.Fail(words.CodeUnexpected, msgTakesNoTarget.With(c))
	}
	return ref, err
}

// checkAim finds the target of a card's effects, which must be there and suit them.
func (a actor) checkAim(ref reference, c *card, does ability) (target, error) {
	t := a.Table
	switch {
	case does.targets == 0:
		return target{}, nil
	case !ref.given && t.targets(does.targets) == nil:
		return target{}, core.Refuse(ruleStackTarget, msgNoPossibleTarget.With(c, does.targets)).Also(ruleStack)
	case !ref.given:
		return target{}, words.Fail(words.CodeIncomplete, msgNeedsTarget.With(c, t.listTargets(t.targets(does.targets), "on ", a.Seat)))
	}
	aim, err := t.resolve(ref, ruleStackTarget, ruleStack)
	if err != nil || aim.kind&does.targets != 0 {
		return aim, err
	}
	refusal := core.Refuse(ruleStackTarget, msgWrongTarget.With(c, does.targets, t.nameOf(aim), aim.kind)).Also(ruleStack)
	if aim.kind == anAlter {
		refusal = refusal.Also(ruleZonesKinds)
	}
	return aim, refusal
}

func (a actor) spellAim(ref reference) string {
	if !ref.given {
		return ""
	}
	return " on " + a.Table.spellReference(ref, a.Seat)
}

// nextAsked is who an `on` or an `order` belongs to: whoever will next be asked for one.
func (t *table) nextAsked(wanted decision, line *words.Line) actor {
	if line.Speaker != words.Nobody {
		return t.actor(line.Speaker)
	}
	waited, seat := t.decision()
	if waited != wanted {
		ahead := t.clone()
		// A chain too long to follow here is reported when the move itself runs into it.
		_ = ahead.runWhile(&core.Report{Seats: t.Seats}, func() bool { return ahead.mayLeadTo(wanted, words.Nobody) })
		if later, asked := ahead.decision(); later == wanted {
			seat = asked
		}
	}
	return t.actor(seat)
}

// mayLeadTo reports whether usual answers still stand before that decision, by one seat or by anybody.
func (t *table) mayLeadTo(wanted decision, by int) bool {
	waited, seat := t.decision()
	return (waited != wanted || by != words.Nobody && by != seat) && t.HasUsual()
}

// aimTrigger is the move `on TARGET`.
type aimTrigger struct {
	actor
	target reference
}

func readOn(t *table, line *words.Line) (core.Move, error) {
	m := &aimTrigger{actor: t.nextAsked(decideAim, line)}
	var err error
	m.target, err = t.readTarget(line, m.Seat, words.Nobody)
	return m, err
}

func (m *aimTrigger) Imply(r *core.Report) (bool, error) {
	return m.Table.mayLeadTo(decideAim, m.Seat) && m.Table.takeOneUsual(r), nil
}

func (m *aimTrigger) Make(r *core.Report) error {
	t := m.Table
	if waited, seat := t.decision(); waited != decideAim || seat != m.Seat {
		if refusal := t.blockedByChoice(); refusal != nil {
			return refusal.Also(ruleStack)
		}
		return core.Refuse(ruleStackTarget, msgNothingToAim.With(m.Name())).Also(ruleStack)
	}
	it := &t.stack[t.undecided()]
	aim, err := m.checkAim(m.target, it.source.card, it.ability())
	if err != nil {
		return err
	}
	it.target = aim
	r.Tell("aim", ruleStackTarget, m.Seat, msgAims.With(m.Name(), t.itemName(*it), t.nameOf(aim)), it.source.card.Name)
	r.Cite(ruleStack)
	return nil
}

func (m *aimTrigger) Spell() string { return m.spellAim(m.target)[1:] }

func (t *table) howToAim() text.Text {
	it := t.stack[t.undecided()]
	return msgTypeOneOf.With(t.listTargets(t.targets(it.ability().targets), "on ", it.seat()))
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
