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
// A plain story is one move, or asks whether its last may be made. Any other may ask what the outcome does not show.
func (p Position) Retell(story string) (told *Supposition, isPlain bool) {
	clauses := talk.Clauses(story)
	if !p.Exists() || len(clauses) > mostClauses {
		return nil, false
	}
	_, m := p.newStager([]string{story}, "")
	var lines []string
	var moves []*talk.Said
	asked := ""
	for at := 0; at < len(clauses); {
		said, length := m.longestMove(clauses[at:], m.hearStory)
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
	if m.hearMove(asked); moves == nil || asked != "" && !m.listener.NamesOnly(moves) {
		return nil, false
	}
	if s := p.suppose(lines, ""); s.Kind != Error && !s.hasGap {
		return s, asked == "" && (len(moves) == 1 || talk.AsksLeave(lines[len(lines)-1]))
	}
	return nil, false
}

// movesOf cuts a line that tells of several moves into one for each. Any other line stays whole.
func (m *Match) movesOf(line string) (lines []string) {
	clauses := talk.Clauses(line)
	for len(clauses) > 0 && len(clauses) <= mostClauses {
		said, length := m.longestMove(clauses, m.hearMove)
		if said == nil {
			break
		}
		lines, clauses = append(lines, strings.TrimSpace(strings.Join(clauses[:length], ""))), clauses[length:]
	}
	if len(clauses) > 0 {
		return []string{line}
	}
	return lines
}

// longestMove hears as many of the clauses as make one move. With none, it takes the first clause.
func (m *Match) longestMove(clauses []string, hear func(string) *talk.Said) (said *talk.Said, length int) {
	for length = len(clauses); length > 0; length-- {
		if said := hear(strings.Join(clauses[:length], "")); said != nil && !m.setsTheScene(clauses[:length]) {
			return said, length
		}
	}
	return nil, 1
}

// setsTheScene reports whether clauses tell of a card and then ask something. Heard as one move,
// "I have a Hammer, can I attack?" would lose what it tells.
func (m *Match) setsTheScene(clauses []string) bool {
	last := len(clauses) - 1
	if last == 0 || talk.IsQuestion(clauses[0]) || !talk.IsQuestion(clauses[last]) {
		return false
	}
	m.hearMove(strings.Join(clauses[:last], ""))
	return !m.listener.NamesOnly(nil)
}

// hearMove is the sentence that some words are, or nil.
func (m *Match) hearMove(told string) *talk.Said {
	told, _ = m.now.def.Shorthand(told)
	if m.line.Open(told, m.now.lexicon()) != nil || m.hear() != nil || m.said == nil {
		return nil
	}
	return cloneSaid(m.said)
}

// hearStory is hearMove for a move that names a card and has no circumstance. One with no card is too
// often something else: "do I draw?" may ask about an Ace.
func (m *Match) hearStory(told string) *talk.Said {
	said := m.hearMove(told)
	if said == nil || m.listener.HasCircumstance() || !slices.ContainsFunc(said.Things, func(t talk.Thing) bool { return t.IsCard() }) {
		return nil
	}
	return said
}
