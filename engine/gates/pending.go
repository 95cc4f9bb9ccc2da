package gates

import (
	"strings"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/text"
)

// Pending implements core.Table: the attack and the stack, who may act, and what `ok` would do.
func (t *table) Pending() text.Text {
	waited, _ := t.decision()
	if waited == decidePriority && !t.hasUsual() && !t.passed {
		return nil
	}
	return text.Lazy(func(lang text.Lang) string {
		lines := append(t.describeWaiting(), t.question())
		if t.hasUsual() {
			lines = append(lines, t.forecast())
		}
		return strings.Join(text.Wrap(text.Join("\n", lines...).In(lang), 76), "\n")
	})
}

func (t *table) question() text.Text {
	waited, seat := t.decision()
	name, next := t.Seats[seat], t.Seats[other(seat)]
	switch {
	case waited == decideOrder:
		return text.Sentences(msgMayOrder.With(name), t.howToOrder())
	case waited.isReal():
		refusal := t.blockedByChoice()
		return text.Sentences(refusal.Message, refusal.Hint)
	case waited == decideNothing:
		return msgTurnIsClosing
	case !t.passed:
		return msgBothMayRespond.With(name, next)
	case t.hasUsual():
		return msgOneMayRespond.With(name, next)
	}
	return msgMayActOrPass.With(name, next, t.phase)
}

// forecast plays `ok` out on a copy, as far as the end of what is waiting now.
func (t *table) forecast() text.Text {
	const most = 4
	ahead, report := t.clone(), &core.Report{Seats: t.Seats}
	if err := ahead.runWhile(report, func() bool { return !ahead.calm() }); err != nil {
		return msgForecast.With(text.Explain(err))
	}
	var outcomes []text.Text
	for _, event := range report.Events {
		if isOutcome(event) {
			outcomes = append(outcomes, event.Message)
		}
	}
	if last := len(outcomes) - 1; last >= most {
		outcomes = append(outcomes[:most-1], text.Raw("…"), outcomes[last])
	}
	if next := t.afterwards(ahead); next != nil {
		outcomes = append(outcomes, next)
	} else if outcomes == nil && t.attacking() {
		outcomes = append(outcomes, msgThenAttackEnds)
	} else if outcomes == nil {
		outcomes = append(outcomes, msgThenResolves)
	}
	return msgForecast.With(text.Sentences(outcomes...))
}

// afterwards plays the rest of `ok` out on a copy with nothing waiting, and says where that stops.
func (t *table) afterwards(ahead *table) text.Text {
	if ahead.over() {
		return nil
	}
	report := &core.Report{Seats: t.Seats}
	_, _ = ahead.TakeUsual(report) // only a few passes are left
	switch waited, seat := ahead.decision(); {
	case ahead.over():
		return report.Events[len(report.Events)-1].Message
	case ahead.turn > t.turn:
		return msgThenNextTurn.With(t.Seats[ahead.active()])
	case waited == decideDiscard:
		return msgThenDiscards.With(t.Seats[seat])
	case waited.isReal():
		return msgThenChooses.With(t.Seats[seat])
	case t.phase == phaseKeep:
		return msgThenDrawPhase.With(t.Seats[t.active()])
	}
	return nil
}

// isOutcome tells a change to the cards and counts from the bookkeeping of the stack.
func isOutcome(event core.Event) bool {
	switch event.Type {
	case "pass", "resolve", "trigger", "order", "lethal":
		return false
	}
	return true
}
