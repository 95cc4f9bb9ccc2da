package view

import (
	"cmp"
	"strings"

	"example.com/tabletop/engine/gates/internal/rules"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Pending tells of the attack and the stack, who may act, and what `ok` would do.
func Pending(t *rules.Table) text.Text {
	waited, _ := t.Decision()
	if waited == rules.DecidePriority && !t.HasUsual() && !t.Passed {
		return nil
	}
	optional := t.Declinable(words.Nobody)
	full := text.Lazy(func(lang text.Lang) string {
		lines := append(describeWaiting(t), question(t))
		if optional >= 0 {
			lines = append(lines, msgMayDecline.With(t.Seats[t.Stack[optional].Seat()], t.ItemName(t.Stack[optional])))
		}
		if t.HasUsual() {
			lines = append(lines, msgForecast.With(forecast(t)))
		}
		return strings.Join(text.Wrap(text.Join("\n", lines...).In(lang), 76), "\n")
	})
	if waited != rules.DecidePriority || t.Passed || len(t.Stack) > 1 || optional >= 0 {
		return full
	}
	return text.Abridged{Text: full, Short: text.Lazy(func(lang text.Lang) string { return msgUnlessAnswered.With(forecast(t)).In(lang) })}
}

func question(t *rules.Table) text.Text {
	waited, seat := t.Decision()
	name, next := t.Seats[seat], t.Seats[kit.Other(seat)]
	switch {
	case waited == rules.DecideOrder:
		return text.Sentences(msgMayOrder.With(name), t.HowToOrder())
	case waited.NeedsAnswer():
		refusal := t.BlockedByChoice()
		return text.Sentences(refusal.Message, refusal.Hint)
	case waited == rules.DecideNothing:
		return rules.MsgTurnIsClosing
	case !t.Passed:
		return msgBothMayRespond.With(name, next)
	case t.HasUsual():
		return msgOneMayRespond.With(name, next)
	}
	return msgMayActOrPass.With(name, next, t.PhaseName())
}

// forecast plays `ok` out on a copy, as far as the end of what is waiting now.
func forecast(t *rules.Table) text.Text {
	const most = 4
	if isTall(t) {
		return msgThenResolves
	}
	ahead, report := t.Detached(), &core.Report{Seats: t.Seats}
	if err := ahead.RunWhile(report, func() bool { return !ahead.NothingWaits() }); cmp.Or(err, report.Fault) != nil {
		return text.Explain(cmp.Or(err, report.Fault))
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
	if report.Pause != nil {
		outcomes = append(outcomes, msgThenPauses)
	} else if next := afterwards(t, ahead); next != nil {
		outcomes = append(outcomes, next)
	} else if outcomes == nil && t.Attacking() {
		outcomes = append(outcomes, msgThenAttackEnds)
	} else if outcomes == nil {
		outcomes = append(outcomes, msgThenResolves)
	}
	return text.Sentences(outcomes...)
}

// afterwards plays the rest of `ok` out on a copy with nothing waiting, and says where that stops.
func afterwards(t *rules.Table, ahead *rules.Table) text.Text {
	if ahead.Over() {
		return nil
	}
	report := &core.Report{Seats: t.Seats}
	_, _ = ahead.TakeUsual(report) // only a few passes are left
	switch waited, seat := ahead.Decision(); {
	case ahead.Over():
		return report.Events[len(report.Events)-1].Message
	case ahead.Turn > t.Turn:
		return msgThenNextTurn.With(t.Seats[ahead.Active])
	case waited == rules.DecideOwed:
		return nil // the effect has said so
	case waited == rules.DecideDiscard:
		return msgThenDiscards.With(t.Seats[seat])
	case waited.NeedsAnswer():
		return msgThenChooses.With(t.Seats[seat])
	case t.Phase == rules.PhaseKeep:
		return msgThenDrawPhase.With(t.Seats[t.Active])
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

var (
	msgMayDecline     = text.Define("{0} may “decline” {1}.", "{0}は「発動しない」で{1}を見送れます。")
	msgMayOrder       = text.Define("{0} may put their triggers in another order.", "{0}は誘発した能力の順番を変えられます。")
	msgBothMayRespond = text.Define("{0}, then {1}, may respond with something quick.", "{0}、{1}の順に、クイックで対応できます。")
	msgOneMayRespond  = text.Define("{1} has passed. {0} may respond with something quick.", "{1}はパスしました。{0}はクイックで対応できます。")
	msgMayActOrPass   = text.Define(
		"{1} has passed. {0} may do something quick, or “pass” to end the {2} phase.",
		"{1}はパスしました。{0}はクイックを使うか、「パス」で{2}フェイズを終えられます。")
	msgForecast       = text.Define("If nobody acts (“ok”): {0}", "何もなければ（「了解」）: {0}")
	msgUnlessAnswered = text.Define("If nobody responds: {0}", "対応がなければ: {0}")
	msgThenAttackEnds = text.Define("The attack ends.", "攻撃が終わります。")
	msgThenPauses     = text.Define("Play stops there.", "そこでいったん止まります。")
	msgThenResolves   = text.Define("The stack resolves.", "スタックを解決します。")
	msgThenNextTurn   = text.Define("Play runs on to {0}'s turn.", "{0}のターンへ進みます。")
	msgThenDiscards   = text.Define("{0} has to discard.", "{0}が手札を上限まで捨てます。")
	msgThenChooses    = text.Define("{0} has a target to choose.", "{0}が対象を選びます。")
	msgThenDrawPhase  = text.Define("{0}'s draw phase follows.", "{0}のドローフェイズへ進みます。")
)
