package announce

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"unicode"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
)

// Answer is a verdict as JSON.
type Answer struct {
	File     string          `json:"file,omitempty"`
	Line     int             `json:"line"`
	Verdict  engine.Kind     `json:"verdict"`
	Code     string          `json:"code,omitempty"`
	Rules    []engine.RuleID `json:"rules"`
	Applied  bool            `json:"applied"`
	Player   *string         `json:"player"`
	Message  string          `json:"message"`
	Events   []event         `json:"events"`
	Pending  string          `json:"pending,omitempty"`
	State    json.RawMessage `json:"state,omitempty"`
	Moves    []string        `json:"moves,omitzero"`
	Patterns []string        `json:"patterns,omitzero"`
	Matches  json.RawMessage `json:"matches,omitempty"`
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

// NewAnswer puts a verdict into words.
func NewAnswer(line int, v *engine.Verdict, lang text.Lang) Answer {
	answer := Answer{
		Line: line, Verdict: v.Kind, Code: v.Code, Rules: v.Rules(), Applied: v.Applied, Player: OrNull(v.Player),
		Message: v.Summary().In(lang), Events: make([]event, len(v.Events)),
	}
	for i, e := range v.Events {
		answer.Events[i] = event{e.Type, OrNull(e.Rule), OrNull(e.Player), append([]string{}, e.Cards...), e.Count, e.Implied, e.Message.In(lang)}
	}
	if pending := pendingAfter(v); pending != nil {
		answer.Pending = pending.In(lang)
	}
	return answer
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
