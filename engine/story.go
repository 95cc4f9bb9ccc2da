package engine

import (
	"slices"
	"strings"

	"example.com/tabletop/engine/internal/talk"
)

// mostParts is the longest story that is retold.
const mostParts = 8

// Retell supposes the moves that a question tells of, or gives nil. So that no circumstance is passed
// over, all of it must be moves, but for one part at either end that only asks about them.
func (p Position) Retell(story string) *Supposition {
	parts := talk.StoryParts(story)
	if !p.Exists() || len(parts) > mostParts {
		return nil
	}
	stager := p.newStager("")
	stager.declareInPassing(story)
	m := stager.reader
	var lines []string
	var moves []*talk.Said
	asked := ""
	for at := 0; at < len(parts); {
		said, length := m.longestMove(parts[at:], m.hearStory)
		line := strings.TrimSpace(strings.Join(parts[at:at+length], ""))
		isFirst, rest := at == 0, parts[at+length:]
		switch at += length; {
		case said != nil && (len(rest) == 0 || !talk.IsQuestion(line)): // "can I summon a 5 if my 9 attacked" is out of order
			lines, moves = append(lines, line), append(moves, said)
		case said == nil && asked == "" && talk.IsQuestion(line) && !talk.IsCondition(line) && (len(rest) == 0 || isFirst && talk.IsCondition(rest[0])):
			asked = line
		default:
			return nil
		}
	}
	if m.hearMove(asked); moves == nil || asked != "" && !m.listener.NamesOnly(moves) {
		return nil
	}
	if s := p.suppose(lines, ""); s.Kind != Error && !s.isIncomplete {
		s.IsAllAsked = asked == "" && (len(moves) == 1 || talk.AsksLeave(lines[len(lines)-1]))
		return s
	}
	return nil
}

// movesOf cuts a line that tells of several moves into one for each. Any other line stays whole.
func (m *Match) movesOf(line string) (lines []string) {
	parts := talk.StoryParts(line)
	for len(parts) > 0 && len(parts) <= mostParts {
		said, length := m.longestMove(parts, m.hearMove)
		if said == nil {
			break
		}
		lines, parts = append(lines, strings.TrimSpace(strings.Join(parts[:length], ""))), parts[length:]
	}
	if len(parts) > 0 {
		return []string{line}
	}
	return lines
}

// longestMove hears as many of the parts as make one move. With none, it takes the first part.
func (m *Match) longestMove(parts []string, hear func(string) *talk.Said) (said *talk.Said, length int) {
	for length = len(parts); length > 0; length-- {
		if said := hear(strings.Join(parts[:length], "")); said != nil && !m.setsTheScene(parts[:length]) {
			return said, length
		}
	}
	return nil, 1
}

// setsTheScene reports whether parts tell of a card and then ask something. Heard as one move,
// "I have a Hammer, can I attack?" would lose what it tells.
func (m *Match) setsTheScene(parts []string) bool {
	last := len(parts) - 1
	if last == 0 || talk.IsQuestion(parts[0]) || !talk.IsQuestion(parts[last]) {
		return false
	}
	m.hearMove(strings.Join(parts[:last], ""))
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
