package engine

import (
	"slices"
	"strconv"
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

	from    Position
	typed   []string
	untaken *core.Untaken
	hasGap  bool // something that it needed could not be assumed
}

// Alternative is an option under which a supposition would go otherwise.
type Alternative struct {
	Option  string // NAME=VALUE
	Kind    Kind
	Outcome text.Text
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
	if def.Supposition == nil {
		return []words.Usage{c.help}
	}
	return []words.Usage{c.help.As("suppose "+def.Supposition.In(text.English), "仮定 "+def.Supposition.In(text.Japanese))}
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
	v := Verdict{After: p}
	v.refuse(err)
	return &Supposition{Kind: Error, Outcome: v.Message, Answers: []Verdict{v}, After: p}
}

func (p Position) suppose(typed []string, option string) *Supposition {
	stager, _ := p.newStager(typed, option)
	r := stager.run()
	s := &r.result
	s.After, s.from, s.typed = r.match.now, p, typed
	s.sumUp(r.lines)
	return s
}

// newStager assumes the starter cards in a game that has none, and the cards that the lines declare in passing.
// The match knows them all.
func (p Position) newStager(typed []string, option string) (*stager, *Match) {
	s, m, declarations := &stager{from: p, option: option}, p.scratch(), []string{}
	if p.cards != nil && len(p.cards.All()) == 0 {
		declarations = append(declarations, "cards "+termStarter.Name)
		m.Do(declarations[0])
	}
	for _, line := range typed {
		if general := m.commandOf(line); general != nil {
			if s.lines = append(s.lines, line); general.role == DeclaresCards {
				m.Do(line)
			}
			continue
		}
		rest, declared := p.def.Shorthand(line)
		for _, card := range declared {
			m.Do(card)
		}
		if declarations = append(declarations, declared...); declared == nil || len(m.now.Cards(rest)) != len(declared) {
			s.lines = append(s.lines, m.movesOf(rest)...)
		}
	}
	for _, line := range declarations {
		if n := (need{Need: core.Need{When: core.Declaring, Line: line}}); !slices.Contains(s.needs, n) {
			s.needs = append(s.needs, n)
		}
	}
	return s, m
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
			if counts && other.hasGap == s.hasGap && !s.goesAs(other) {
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
	if other.Outcome.In(text.English) != s.Outcome.In(text.English) {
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

var (
	msgASupposition    = text.Define("the moves to suppose", "仮定する行動")
	msgTooMuchSupposed = text.Define("A supposition has a limit of {0} lines and 64 KiB.", "仮定できるのは{0}行、64 KiBまでです。")
	msgInLine          = text.Define("“{0}”: {1}", "「{0}」: {1}")
	msgIsLegal         = text.Define("That is legal.", "認められます。")
	msgDoesNotHappen   = text.Define("This does not happen: {0}", "次のことは起きません: {0}")
)
