package engine

import (
	"errors"
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// RuleID names a rule or a ruling. It is the tag of a `Rule:` in the feature files.
type RuleID = core.RuleID

// Event is one thing that followed from a line.
type Event = core.Event

// Kind is the verdict in a word.
type Kind string

// The kinds of verdict.
const (
	Blank   Kind = ""        // an empty line or a comment, which gets no answer
	Legal   Kind = "legal"   // accepted
	Illegal Kind = "illegal" // understood, and against a rule
	Error   Kind = "error"   // not understood
	Info    Kind = "info"    // a question
)

// Role is the part that a line plays in a match. A caller goes by it, and not by the verb's name.
type Role uint8

// The roles.
const (
	Plays Role = iota // a move, `ok`, `set`, `undo` and the like
	StartsGame
	SeatsPlayers
	ChoosesRules
	DeclaresCards
	NamesFormat
	Asks    // a question, or any other line that leaves the game alone
	Remarks // a note, which is kept but is no step
)

// Subject is what the answer to a question shows, for a caller that gives it as data too.
type Subject uint8

// The subjects. Most answers have none.
const (
	ShowsTable   Subject = iota + 1 // After.State has it
	ShowsMoves                      // Match.Moves lists them
	ShowsRules                      // Rules lists them
	ShowsHistory                    // Match.History has it
)

// Verdict is the answer to one line.
type Verdict struct {
	Kind      Kind
	Code      string // for an Error, what kind
	Applied   bool
	Tried     bool // the line was only tried
	Idle      bool // the move ends a turn in which nothing was done; false for a line that starts with `try`
	SkipsTurn bool // the move passes over the rest of a turn as a side effect; false too with `try`
	// EndsUnanswered is for a move that ends the game through passes which nobody typed; false too with `try`.
	EndsUnanswered bool
	Player         string // who acted, if one player did
	Role           Role
	Shows          Subject
	Quit           bool // the line asks the caller to stop reading lines

	// Verb is the line's verb in English. Argument is the rest of a `rule` or `scenario` line.
	Verb, Argument string

	// Message is the reason for a refusal, or the answer to a question. An accepted line has
	// Events instead.
	Message text.Text
	Hint    text.Text // what would work instead; may be nil
	Detail  text.Text // lines laid out already, such as the table or the help; may be nil
	Events  []Event

	// Suggestion is the best guess at a line that was not understood, or nil. It is a whole line that
	// would be accepted.
	Suggestion text.Text

	// Supposed is the answer to `suppose`, or nil.
	Supposed *Supposition

	// After is the game after the line, or as it would be after a line that was tried.
	After Position

	cited []RuleID
}

// Refused reports whether the line was Illegal or an Error.
func (v Verdict) Refused() bool { return v.Kind.refuses() }

func (k Kind) refuses() bool { return k == Illegal || k == Error }

// Rules lists, once each, every rule behind the verdict and its events. A broken rule comes first.
func (v Verdict) Rules() []RuleID {
	// Small enough to be inlined, so that a caller who only reads the list keeps it on the stack.
	return appendRules(make([]RuleID, 0, 8), v.Events, v.cited)
}

func appendRules(rules []RuleID, events []Event, cited []RuleID) []RuleID {
	add := func(rule RuleID) {
		if rule != "" && !slices.Contains(rules, rule) {
			rules = append(rules, rule)
		}
	}
	for i := range events {
		add(events[i].Rule)
	}
	for _, rule := range cited {
		add(rule)
	}
	return rules
}

// Summary is the whole verdict as running text.
func (v Verdict) Summary() text.Text {
	parts := []text.Text{v.Message}
	for _, event := range v.Events {
		parts = append(parts, event.Message)
	}
	return text.Sentences(append(parts, v.Hint)...)
}

// refuse turns the error that stopped a line, if any, into its verdict.
func (v *Verdict) refuse(err error) {
	if err == nil {
		return
	}
	if refusal, ok := errors.AsType[*core.Refusal](err); ok {
		v.Kind, v.cited, v.Message, v.Hint = Illegal, refusal.Rules, refusal.Message, refusal.Hint
	} else if remark, ok := errors.AsType[*core.Remark](err); ok {
		v.Kind, v.Message = Info, remark.Message
	} else if misread, ok := errors.AsType[*words.Error](err); ok {
		v.Kind, v.Code, v.Message = Error, string(misread.Code), misread.Message
	} else {
		v.Kind, v.Code, v.Message = Error, string(words.CodeBadText), text.Explain(err)
	}
}
