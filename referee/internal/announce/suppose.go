package announce

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/fatih/color"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/lookup"
)

// Supposition gives the outcome, then how it comes about, what was assumed, and the options that would change it.
func (w *Writer) Supposition(s *engine.Supposition) {
	if s.Kind == engine.Legal || len(s.Answers) > 1 { // one refusal is its own outcome
		w.entry(w.mark(s.Kind), s.Outcome)
		fmt.Fprintln(w.out)
	}
	// What is cited here has not been cited in the game.
	aside := NewWriter(w.out, w.lang, w.colour)
	for _, v := range s.Answers {
		if v.Kind == engine.Illegal {
			aside.entry(w.mark(v.Kind), v.Message, v.Rules()...)
			aside.Hint(v.Hint)
		} else if v.Role == engine.Plays {
			aside.events(" ", &v, w.Verbose)
		}
	}
	if !s.After.HasUsualAnswer() {
		aside.Pending(s.After.Pending())
	}
	alternatives := s.Alternatives()
	if s.Assumed != nil || alternatives != nil {
		fmt.Fprintln(w.out)
	}
	w.assumed(s)
	for _, other := range alternatives {
		w.entry(" ", msgUnderOption.With(text.Raw(other.Option), other.Outcome))
	}
}

func (w *Writer) assumed(s *engine.Supposition) {
	if s.Assumed == nil {
		return
	}
	lines := lookup.SayAll(s.Assumed, w.lang)
	lines[0] = msgAssumed.With(text.Raw(lines[0])).In(w.lang)
	for i, row := range sideBySide(lines, "; ") {
		w.entry(strings.Repeat(" ", 1+2*min(i, 1)), text.Raw(row))
	}
}

func (w *Writer) mark(kind engine.Kind) string {
	switch kind {
	case engine.Legal:
		return w.paint(color.FgGreen, "✓")
	case engine.Illegal:
		return w.paint(color.FgRed, "✗")
	}
	return w.paint(color.FgYellow, "?")
}

// supposed is the keys that a supposition has, alone or in an answer of `play`.
type supposed struct {
	Outcome      outcome       `json:"outcome"`
	Assumed      []string      `json:"assumed"`
	Answers      []Record      `json:"answers"`
	Alternatives []alternative `json:"alternatives"`
}

type outcome struct {
	Verdict engine.Kind `json:"verdict"`
	Message string      `json:"message"`
}

type alternative struct {
	Option string `json:"option"`
	outcome
}

func newSupposed(s *engine.Supposition, lang text.Lang) *supposed {
	record := &supposed{Outcome: outcome{s.Kind, s.Outcome.In(lang)}, Assumed: lookup.SayAll(s.Assumed, text.English), Alternatives: []alternative{}}
	for i := range s.Answers {
		record.Answers = append(record.Answers, NewRecord(i+1, &s.Answers[i], lang))
	}
	for _, other := range s.Alternatives() {
		record.Alternatives = append(record.Alternatives, alternative{other.Option, outcome{other.Kind, other.Outcome.In(lang)}})
	}
	return record
}

// WriteSupposition writes the answer of `referee suppose`.
func WriteSupposition(w io.Writer, s *engine.Supposition, lang text.Lang) error {
	state, err := s.After.State()
	if err != nil {
		return err
	}
	return WriteJSON(w, struct {
		*supposed
		Rules []engine.RuleID `json:"rules"`
		State json.RawMessage `json:"state"`
	}{newSupposed(s, lang), append([]engine.RuleID{}, s.Rules()...), state})
}

var (
	msgAssumed     = text.Define("Assumed: {0}", "前提: {0}")
	msgUnderOption = text.Define("With {0}: {1}", "{0} なら: {1}")
)
