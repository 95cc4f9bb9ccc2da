package announce

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"unicode"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/lookup"
	"example.com/tabletop/referee/internal/session"
)

// Record is a verdict as JSON.
type Record struct {
	File       string          `json:"file,omitempty"`
	Line       int             `json:"line"`
	Verdict    engine.Kind     `json:"verdict"`
	Code       string          `json:"code,omitempty"`
	Rules      []engine.RuleID `json:"rules"`
	Applied    bool            `json:"applied"`
	Player     *string         `json:"player"`
	Message    string          `json:"message"`
	Suggestion string          `json:"suggestion,omitempty"`
	Events     []event         `json:"events"`
	Pending    string          `json:"pending,omitempty"`
	State      json.RawMessage `json:"state,omitempty"`
	Moves      []string        `json:"moves,omitzero"`
	Patterns   []string        `json:"patterns,omitzero"`
	Matches    []lookup.Record `json:"matches,omitzero"`
	History    []step          `json:"history,omitzero"`
	Notes      []note          `json:"notes,omitzero"`
	*supposed
}

type step struct {
	Step    int             `json:"step"`
	Turn    int             `json:"turn"`
	Player  *string         `json:"player"`
	Line    string          `json:"line"`
	Allowed []engine.RuleID `json:"allowed,omitempty"`
}

type note struct {
	After int    `json:"after"`
	Text  string `json:"text"`
}

func (r *Record) addHistory(steps []engine.Step) {
	r.History, r.Notes = []step{}, []note{}
	after := 0
	for _, s := range steps {
		if s.Number == 0 {
			r.Notes = append(r.Notes, note{after, s.Line})
		} else {
			r.History, after = append(r.History, step{s.Number, s.Turn, OrNull(s.Player), s.Line, s.Allowed}), s.Number
		}
	}
}

type event struct {
	Type    string         `json:"type"`
	Rule    *engine.RuleID `json:"rule"`
	Player  *string        `json:"player"`
	Cards   []string       `json:"cards"`
	Count   int            `json:"count,omitempty"`
	Implied bool           `json:"implied"`
	Message string         `json:"message"`
}

// NewRecord puts a verdict into words.
func NewRecord(line int, v *engine.Verdict, lang text.Lang) Record {
	record := Record{
		Line: line, Verdict: v.Kind, Code: v.Code, Rules: v.Rules(), Applied: v.Applied, Player: OrNull(v.Player),
		Message: v.Summary().In(lang), Events: make([]event, len(v.Events)),
	}
	for i, e := range v.Events {
		record.Events[i] = event{e.Type, OrNull(e.Rule), OrNull(e.Player), append([]string{}, e.Cards...), e.Count, e.Implied, e.Message.In(lang)}
	}
	if v.Suggestion != nil {
		record.Suggestion = v.Suggestion.In(lang)
	}
	if pending := pendingAfter(v); pending != nil {
		record.Pending = pending.In(lang)
	}
	return record
}

// WriteAnswer writes the answer to one line of `play`.
func WriteAnswer(w io.Writer, line int, answer *session.Answer, lang text.Lang) (err error) {
	record := NewRecord(line, &answer.Verdict, lang)
	record.Matches = answer.Matches
	switch {
	case answer.Supposed != nil:
		if record.State, err = answer.Supposed.After.State(); err != nil {
			return err
		}
		record.supposed = newSupposed(answer.Supposed, lang)
	case answer.Kind == engine.Info && answer.Shows == engine.ShowsTable:
		if record.State, err = answer.After.State(); err != nil {
			return err
		}
	case answer.Kind == engine.Info && answer.Shows == engine.ShowsMoves:
		record.Moves, record.Patterns = lookup.SayAll(answer.Moves, text.English), lookup.SayAll(answer.Patterns, lang)
	case answer.Kind == engine.Info && answer.Shows == engine.ShowsHistory:
		record.addHistory(answer.Steps)
	case answer.Detail != nil:
		record.Message = text.Join("\n", answer.Message, answer.Detail).In(lang)
	}
	return WriteJSON(w, record)
}

// OrNull makes an empty string a JSON null.
func OrNull[S ~string](s S) *S {
	if s == "" {
		return nil
	}
	return &s
}

// WriteJSON writes one value on one line. It also escapes the control characters that JSON lets
// through, since a name could use them to drive a terminal.
func WriteJSON[T any](w io.Writer, value T) error {
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	rest := encoded.Bytes()
	for {
		at := bytes.IndexFunc(rest, func(c rune) bool { return c >= 0x7f && (unicode.IsControl(c) || unicode.Is(unicode.Bidi_Control, c)) })
		if at < 0 {
			_, err := w.Write(rest)
			return err
		}
		c := bytes.Runes(rest[at:min(at+3, len(rest))])[0]
		if _, err := fmt.Fprintf(w, `%s\u%04x`, rest[:at], c); err != nil {
			return err
		}
		rest = rest[at+len(string(c)):]
	}
}
