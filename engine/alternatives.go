package engine

import (
	"slices"
	"strconv"
	"strings"

	"example.com/tabletop/engine/text"
)

// Alternative is an option under which a supposition would go otherwise.
type Alternative struct {
	Option  string // NAME=VALUE
	Kind    Kind
	Outcome text.Text
}

// Alternatives tries every other choice of each option, and against a refusal one more or less of each
// number that its rules have.
func (s *Supposition) Alternatives() (found []Alternative) {
	if s.Kind == Error {
		return nil
	}
	for _, option := range s.After.Options() {
		values := option.Choices
		if n, err := strconv.Atoi(option.Value); err == nil && values == nil && s.Kind == Illegal && slices.Contains(s.Rules(), option.Rule) {
			values = []string{strconv.Itoa(n + 1), strconv.Itoa(n - 1)}
		}
		for _, value := range values {
			if value == option.Value {
				continue
			}
			pair := option.Name + "=" + value
			other := s.from.suppose(s.typed, pair)
			counts := other.Kind == Legal || other.Kind == Illegal && option.Choices != nil
			if counts && other.isIncomplete == s.isIncomplete && !s.goesAs(other) {
				found = append(found, Alternative{pair, other.Kind, s.contrast(other)})
				break
			}
		}
	}
	return found
}

func sameEvent(a, b Event) bool {
	return a.Type == b.Type && a.Seat == b.Seat && a.Count == b.Count && slices.Equal(a.Cards, b.Cards)
}

func (s *Supposition) goesAs(other *Supposition) bool {
	return slices.EqualFunc(s.Answers, other.Answers, func(a, b Verdict) bool {
		return a.Kind == b.Kind && slices.EqualFunc(a.Events, b.Events, sameEvent)
	})
}

// contrast is the other supposition's outcome or, if that reads the same, what happens only there or only here.
func (s *Supposition) contrast(other *Supposition) text.Text {
	outcome := other.Outcome.In(text.English)
	if s.Kind == Illegal && other.Kind == Legal && !strings.HasPrefix(outcome, msgIsLegal.In(text.English)) {
		return text.Sentences(text.Text(msgIsLegal), other.Outcome)
	}
	if outcome != s.Outcome.In(text.English) {
		return other.Outcome
	}
	if there := other.eventsNotIn(s); there != nil {
		return text.Sentences(there...)
	}
	return msgDoesNotHappen.With(text.Sentences(s.eventsNotIn(other)...))
}

func (s *Supposition) eventsNotIn(other *Supposition) (messages []text.Text) {
	var theirs []Event
	for _, v := range other.Answers {
		theirs = append(theirs, v.Events...)
	}
	for _, v := range s.Answers {
		for _, e := range v.Events {
			if !slices.ContainsFunc(theirs, func(their Event) bool { return sameEvent(e, their) }) {
				messages = append(messages, e.Message)
			}
		}
	}
	return messages
}

var msgDoesNotHappen = text.Define("This does not happen: {0}", "次のことは起きません: {0}")
