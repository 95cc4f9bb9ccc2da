package gates

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
)

// readAim reads the `on TARGET` that may follow a card. Japanese leaves the "on" out.
func (a actor) readAim(line *words.Line, c *card, does ability) (reference, error) {
	marked := line.Ahead(1) != words.Word{} && line.TakeAny(termOn, termAt, termTarget) != nil || line.Take(termOn)
	if !marked && (line.Done() || does.targets == 0) {
		return reference{}, nil
	}
	ref, err := a.table.readTarget(line, a.seat, words.Nobody)
	if err == nil && does.targets == 0 && (does.effects != nil || line.Verb == verbPlay) {
		err = words.Fail(words.CodeUnexpected, msgTakesNoTarget.With(c))
	}
	return ref, err
}

// checkAim finds the target of a card's effects, which must be there and suit them.
func (a actor) checkAim(ref reference, c *card, does ability) (target, error) {
	t := a.table
	switch {
	case does.targets == 0:
		return target{}, nil
	case !ref.given && t.targets(does.targets) == nil:
		return target{}, core.Refuse(ruleStackTarget, msgNoPossibleTarget.With(c, does.targets)).Also(ruleStack)
	case !ref.given:
		return target{}, words.Fail(words.CodeIncomplete, msgNeedsTarget.With(c, t.listTargets(t.targets(does.targets), "on ", a.seat)))
	}
	aim, err := t.resolve(ref, ruleStackTarget, ruleStack)
	if err != nil || aim.sort&does.targets != 0 {
		return aim, err
	}
	refusal := core.Refuse(ruleStackTarget, msgWrongTarget.With(c, does.targets, t.nameOf(aim), aim.sort)).Also(ruleStack)
	if aim.sort == anAlter {
		refusal = refusal.Also(ruleZonesKinds)
	}
	return aim, refusal
}

func (a actor) spellAim(ref reference) string {
	if !ref.given {
		return ""
	}
	return " on " + a.table.spellReference(ref, a.seat)
}

// answerer is who an `on` or an `order` belongs to: whoever will next be asked for one.
func (t *table) answerer(wanted decision, line *words.Line) actor {
	if line.Speaker != words.Nobody {
		return actor{t, line.Speaker}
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
	return actor{t, seat}
}

// mayLeadTo reports whether usual answers still stand before that decision, by one seat or by anybody.
func (t *table) mayLeadTo(wanted decision, by int) bool {
	waited, seat := t.decision()
	return (waited != wanted || by != words.Nobody && by != seat) && t.hasUsual()
}

// aimTrigger is the move `on TARGET`.
type aimTrigger struct {
	actor
	target reference
}

func (t *table) parseAim(line *words.Line) (core.Move, error) {
	m := &aimTrigger{actor: t.answerer(decideAim, line)}
	var err error
	m.target, err = t.readTarget(line, m.seat, words.Nobody)
	return m, err
}

func (m *aimTrigger) Imply(r *core.Report) (bool, error) {
	return m.table.mayLeadTo(decideAim, m.seat) && m.table.takeOneUsual(r), nil
}

func (m *aimTrigger) Make(r *core.Report) error {
	t := m.table
	if waited, seat := t.decision(); waited != decideAim || seat != m.seat {
		if refusal := t.blockedByChoice(); refusal != nil {
			return refusal.Also(ruleStack)
		}
		return core.Refuse(ruleStackTarget, msgNothingToAim.With(m.name())).Also(ruleStack)
	}
	it := &t.stack[t.undecided()]
	aim, err := m.checkAim(m.target, it.source.card, it.ability())
	if err != nil {
		return err
	}
	it.target = aim
	r.Tell("aim", ruleStackTarget, m.seat, msgAims.With(m.name(), t.itemName(*it), t.nameOf(aim)), it.source.card.Name)
	r.Cite(ruleStack)
	return nil
}

func (m *aimTrigger) Spell() string { return m.spellAim(m.target)[1:] }
