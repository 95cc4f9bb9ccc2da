package engine

import (
	"slices"
	"strings"

	"example.com/tabletop/engine/internal/talk"
)

// mostClauses is the longest story that is retold.
const mostClauses = 8

// Retell supposes the moves that a question tells of, or gives nil. So that no circumstance is passed
// over, all of it must be moves, but for one clause at either end that only asks about them.
func (p Position) Retell(story string) *Supposition {
	clauses := talk.Clauses(story)
	if !p.Exists() || len(clauses) > mostClauses {
		return nil
	}
	m := p.newStager([]string{story}, "").withCards()
	var lines, asked []string
	var told []*talk.Said
	for at := 0; at < len(clauses); {
		said, length := m.longestMove(clauses[at:])
		line := strings.Join(clauses[at:at+max(length, 1)], "")
		at += max(length, 1)
		switch {
		case said == nil && talk.IsQuestion(line) && asked == nil && (told == nil || at == len(clauses)):
			asked = append(asked, line)
		case said == nil, talk.IsQuestion(line) && asked == nil && at < len(clauses):
			return nil // "can I summon a 5 if my 9 has attacked" is not in the order of play
		default:
			lines, told = append(lines, line), append(told, said)
		}
	}
	if told == nil || !slices.ContainsFunc(told[0].Things, func(t talk.Thing) bool { return t.Card != nil || t.Code != 0 }) {
		return nil
	}
	if asked != nil && (m.hearStory(asked[0]) != nil || !m.listener.NamesOnly(told)) {
		return nil
	}
	if s := p.suppose(lines, ""); s.Kind != Error && !s.isForced {
		return s
	}
	return nil
}

// withCards is a match that knows every card that the lines may name.
func (s *stager) withCards() *Match {
	m := s.from.scratch()
	for _, n := range s.needs {
		m.Do(n.Line)
	}
	return m
}

// longestMove hears as many of the clauses as make one move.
func (m *Match) longestMove(clauses []string) (said *talk.Said, length int) {
	for length = len(clauses); length > 0; length-- {
		if said := m.hearStory(strings.Join(clauses[:length], "")); said != nil {
			return said, length
		}
	}
	return nil, 0
}

// hearStory is the move that some words tell of, or nil.
func (m *Match) hearStory(told string) *talk.Said {
	told, _ = m.now.def.Shorthand(told)
	if m.line.Open(told, m.now.lexicon()) != nil || m.hear() != nil || m.said == nil || commands[m.line.Verb] != nil {
		return nil
	}
	return cloneSaid(m.said)
}
