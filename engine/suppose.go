package engine

import (
	"slices"
	"strings"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// mostSupposed is the most lines in one supposition.
const mostSupposed = 30

// Supposition is what would follow from some lines, on a table of their own.
type Supposition struct {
	// Kind is Error if a line was not understood, or else Illegal if one was refused.
	Kind    Kind
	Outcome text.Text
	// Assumed is the lines that make the position, and Moves the supposed moves as they were understood.
	Assumed, Moves []text.Text
	// Answers has a verdict for each line, and then for the usual answers. It stops at an Error.
	Answers []Verdict
	After   Position
	// IsAllAsked is set by Retell for a story that is one move, or asks whether its last may be made.
	// Any other may ask about something that the outcome does not show.
	IsAllAsked bool

	from         Position
	typed        []string
	untaken      *core.Untaken
	isIncomplete bool // something that it needed could not be assumed
}

func (m *Match) suppose(_ *change, v *Verdict) error {
	typed, isQuoted := words.Unquote(strings.TrimSpace(m.rest))
	if !isQuoted {
		typed = m.rest
	}
	s := m.now.Suppose(typed)
	v.Kind, v.Supposed, v.Message, v.cited = Info, s, s.Outcome, s.Rules()
	if s.Kind == Error {
		last := s.Answers[len(s.Answers)-1]
		v.Kind, v.Code, v.Hint = Error, last.Code, last.Hint
	}
	return nil
}

func withSampleSupposition(def *core.Definition, c command) []words.Usage {
	if def.SampleSupposition == nil {
		return []words.Usage{c.help}
	}
	return []words.Usage{c.help.As("suppose "+def.SampleSupposition.In(text.English), "仮定 "+def.SampleSupposition.In(text.Japanese))}
}

// Suppose plays lines, with semicolons between them, on the least position that they need. It takes
// this game's players, options, cards and house rules, and nothing of its table.
func (p Position) Suppose(lines string) *Supposition {
	var err error
	typed := words.SplitLines(lines)
	switch {
	case !p.Exists():
		err = words.Fail(words.CodeNoGame, msgNoState)
	case len(lines) > words.MaxLine || len(typed) > mostSupposed:
		err = words.Fail(words.CodeLimit, msgTooMuchSupposed.With(text.Num(mostSupposed)))
	case typed == nil:
		err = words.Missing(msgASupposition)
	default:
		return p.suppose(typed, "")
	}
	return p.notSupposed(err)
}

func (p Position) notSupposed(err error) *Supposition {
	v := Verdict{After: p}
	v.refuse(err)
	return &Supposition{Kind: Error, Outcome: v.Message, Answers: []Verdict{v}, After: p}
}

func (p Position) suppose(typed []string, option string) *Supposition {
	stager := p.newStager(option)
	for _, line := range typed {
		stager.addLine(line)
	}
	if stager.fault != nil {
		return p.notSupposed(words.Fail(words.CodeBadCard, stager.fault))
	}
	r := stager.run()
	s := &r.result
	s.After, s.from, s.typed = r.match.now, p, typed
	s.sumUp(r.lines)
	return s
}

// sumUp finds the outcome: a line that was not understood, the first refusal, or what became of the cards.
func (s *Supposition) sumUp(lines []string) {
	var events, latest []Event
	for i, v := range s.Answers {
		if v.Kind == Error || v.Kind == Illegal && s.Kind == "" {
			if s.Kind, s.Outcome = v.Kind, v.Message; len(lines) > 1 && i < len(lines) {
				s.Outcome = msgInLine.With(text.Raw(words.Clip(lines[i])), v.Message)
			}
		}
		if events = append(events, v.Events...); i < len(lines) {
			latest = nil
		}
		latest = append(latest, v.Events...)
	}
	if s.Kind != "" {
		return
	}
	def, table := s.After.def, s.After.table
	latest = slices.DeleteFunc(latest, func(e Event) bool { return e.Implied })
	said := def.Fates(table, events)
	if s.After.Over() {
		said = append(said, events[len(events)-1].Message)
	} else if def.Fates(table, latest) == nil { // the last move is the question
		said = slices.Concat([]text.Text{msgIsLegal}, inBrief(latest), said)
	}
	if s.untaken != nil {
		said = append(said, s.untaken.Message)
	}
	s.Kind, s.Outcome = Legal, text.Sentences(said...)
}

// inBrief is the first few things that a move did, without what is routine.
func inBrief(events []Event) (said []text.Text) {
	for _, e := range events {
		if abridged, ok := e.Message.(text.Abridged); ok {
			e.Message = abridged.Short
		}
		if e.Message != nil && len(said) < 3 {
			said = append(said, e.Message)
		}
	}
	return said
}

// Rules lists the rules behind the answers to the moves, once each. A broken rule comes first.
func (s *Supposition) Rules() (rules []RuleID) {
	for _, kind := range []Kind{Illegal, Legal} {
		for _, v := range s.Answers {
			if v.Kind == kind && v.Role == Plays {
				rules = appendRules(rules, v.Events, v.cited)
			}
		}
	}
	if s.untaken != nil {
		rules = appendRules(rules, nil, []RuleID{s.untaken.Rule})
	}
	return rules
}

var (
	msgASupposition    = text.Define("the moves to suppose", "仮定する行動")
	msgTooMuchSupposed = text.Define("A supposition has a limit of {0} lines and 64 KiB.", "仮定できるのは{0}行、64 KiBまでです。")
	msgInLine          = text.Define("“{0}”: {1}", "「{0}」: {1}")
	msgIsLegal         = text.Define("That is legal.", "認められます。")
)
