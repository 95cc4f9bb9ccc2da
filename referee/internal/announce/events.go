package announce

import (
	"slices"
	"strings"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
)

// events writes what followed from a line, with a mark before the first. Unless it is to be full,
// it leaves out what is routine, and the rules that have been cited in this game already.
// A house rule is named every time, since no rulebook explains what it does.
func (w *Writer) events(mark string, v *engine.Verdict, full bool) {
	events, first := v.Events, msgFirstAsUsual
	if !full {
		events, first = abridge(events), msgFirst
	}
	var shown []engine.RuleID
	deciding := slices.IndexFunc(events, func(e engine.Event) bool { return !e.Implied && e.Rule != "" })
	for i, event := range events {
		message, rule := event.Message, event.Rule
		switch {
		case event.Implied && (i == 0 || !events[i-1].Implied):
			message = first.With(message)
		case !event.Implied && i > 0 && events[i-1].Implied:
			message = msgThen.With(message)
		}
		switch {
		case rule == "" || i > 0 && rule == events[i-1].Rule && i != deciding:
			w.entry(mark, message)
		case full || !w.cited[rule] || features.IsHouse(rule):
			w.entry(mark, message, rule)
		case i == deciding:
			w.flushRight(w.wrapped(mark, message, w.plainLabel(rule)))
		case !isOurs(rule):
			w.wrapped(mark, message, w.plainLabel(rule)) // if there is room
		default:
			w.entry(mark, message)
		}
		mark, shown = " ", append(shown, rule)
	}
	// `why` has the plain rules that needed no sentence, but no ruling decides a whole game unseen.
	rulings := slices.DeleteFunc(v.Rules(), func(rule engine.RuleID) bool {
		if features.IsHouse(rule) {
			return slices.Contains(shown, rule)
		}
		found := features.Find(rule)
		return slices.Contains(shown, rule) || found == nil || !found.Ruling || !full && w.cited[rule]
	})
	w.flushRight(w.labels(rulings))
	for _, rule := range slices.Concat(shown, rulings) {
		w.cited[rule] = true
	}
}

// abridge keeps a routine event only where there is no other.
func abridge(events []engine.Event) (kept []engine.Event) {
	for _, event := range events {
		if event.Message = Short(event.Message); event.Message != nil {
			kept = append(kept, event)
		}
	}
	if kept == nil {
		return events
	}
	return kept
}

// Short is a message's shorter form, if it has one. It is nil for one that can be left out.
func Short(message text.Text) text.Text {
	if abridged, ok := message.(text.Abridged); ok {
		return abridged.Short
	}
	return message
}

// isOurs reports whether a rule is a ruling, or has an option.
func isOurs(rule engine.RuleID) bool {
	found := features.Find(rule)
	return found != nil && (found.Ruling || len(found.Options) > 0)
}

// plainLabel names a rule that the players have met, without its options.
func (w *Writer) plainLabel(rule engine.RuleID) []string {
	label := text.Text(text.Raw(rule))
	if found := features.Find(rule); found != nil && found.Ruling {
		label = msgRuling.With(label)
	}
	return []string{label.In(w.lang)}
}

// labels names rules, several to a line where they fit.
func (w *Writer) labels(rules []engine.RuleID) []string {
	labels := make([]string, len(rules))
	for i, rule := range rules {
		labels[i] = Label(rule).In(w.lang)
	}
	return sideBySide(labels, ", ")
}

// sideBySide fills lines with items, and breaks none.
func sideBySide(items []string, between string) (lines []string) {
	for _, item := range items {
		if last := len(lines) - 1; last >= 0 && text.Width(lines[last]+between+item) <= Width-4 {
			lines[last] += between + item
		} else {
			lines = append(lines, item)
		}
	}
	return lines
}

// mostOptions keeps a label within one line. `rule` lists them all.
const mostOptions = 4

// Label is a rule's ID, marked if it is a ruling or a house rule, with the options that change it.
func Label(rule engine.RuleID) text.Text {
	mark, id := features.Find(rule), text.Raw(rule)
	if features.IsHouse(rule) {
		return msgHouseRule.With(id)
	} else if mark == nil {
		return id
	}
	named := mark.Options
	if len(named) > mostOptions {
		named = []string{named[0], named[1], "…"}
	}
	options := text.Raw(strings.Join(named, ", "))
	switch {
	case mark.Ruling && options != "":
		return msgRulingOption.With(id, options)
	case mark.Ruling:
		return msgRuling.With(id)
	case options != "":
		return msgOption.With(id, options)
	}
	return id
}

var (
	msgFirst        = text.Define("First: {0}", "まず: {0}")
	msgFirstAsUsual = text.Define("First, as usual: {0}", "その前に、通常の応答として: {0}")
	msgThen         = text.Define("Then: {0}", "続いて: {0}")
	msgHouseRule    = text.Define("{0} (house rule)", "{0}（ハウスルール）")
	msgOption       = text.Define("{0} (option {1})", "{0}（オプション {1}）")
	msgRuling       = text.Define("{0} (ruling)", "{0}（裁定）")
	msgRulingOption = text.Define("{0} (ruling; option {1})", "{0}（裁定・オプション {1}）")
)
