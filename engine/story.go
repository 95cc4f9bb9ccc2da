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
// Unless it is plain, being one move and no more, it may ask about something that the outcome does not show.
func (p Position) Retell(story string) (told *Supposition, isPlain bool) {
	clauses := talk.Clauses(story)
	if !p.Exists() || len(clauses) > mostClauses {
		return nil, false
	}
	m := p.newStager([]string{story}, "").withCards()
	var lines []string
	var moves []*talk.Said
	asked := ""
	for at := 0; at < len(clauses); {
		said, length := m.longestMove(clauses[at:])
		line := strings.TrimSpace(strings.Join(clauses[at:at+length], ""))
		isFirst, rest := at == 0, clauses[at+length:]
		switch at += length; {
		case said != nil && (len(rest) == 0 || !talk.IsQuestion(line)): // "can I summon a 5 if my 9 attacked" is out of order
			lines, moves = append(lines, line), append(moves, said)
		case said == nil && asked == "" && talk.IsQuestion(line) && !talk.IsCondition(line) && (len(rest) == 0 || isFirst && talk.IsCondition(rest[0])):
			asked = line
		default:
			return nil, false
		}
	}
	if m.hearStory(asked); moves == nil || asked != "" && !m.listener.NamesOnly(moves) {
		return nil, false
	}
	if s := p.suppose(lines, ""); s.Kind != Error && !s.hasGap {
		return s, asked == "" && len(moves) == 1
	}
	return nil, false
}

// withCards is a match that knows every card that the lines may name.
func (s *stager) withCards() *Match {
	m := s.from.scratch()
	for _, n := range s.needs {
		m.Do(n.Line)
	}
	return m
}

// longestMove hears as many of the clauses as make one move. With none, it takes the first clause.
func (m *Match) longestMove(clauses []string) (said *talk.Said, length int) {
	for length = len(clauses); length > 0; length-- {
		if said := m.hearStory(strings.Join(clauses[:length], "")); said != nil {
			return said, length
		}
	}
	return nil, 1
}

// hearStory is the move that some words tell of, or nil. One that names no card is too
// often something else: "do I draw?" may ask about an Ace.
func (m *Match) hearStory(told string) *talk.Said {
	told, _ = m.now.def.Shorthand(told)
	if m.line.Open(told, m.now.lexicon()) != nil || m.hear() != nil || m.said == nil || m.listener.HasCircumstance() ||
		!slices.ContainsFunc(m.said.Things, func(t talk.Thing) bool { return t.IsCard() }) {
		return nil
	}
	return cloneSaid(m.said)
}
