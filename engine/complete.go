package engine

import (
	"slices"
	"strings"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Complete offers endings for the last word of a line that is being typed. Each goes after head.
// Of players and cards it offers those that fit the move, where any do.
func (m *Match) Complete(typed string, lang text.Lang) (head string, endings []string) {
	start := 0
	if i := strings.LastIndexAny(typed, " \u3000:：,、"); i >= 0 {
		start = i + len(string([]rune(typed[i:])[0]))
	}
	if endings = m.endings(typed[:start], typed[start:], lang); endings != nil {
		return typed[:start], endings
	}
	// Japanese has no spaces, so its last word may start anywhere.
	for i, c := range typed[start:] {
		if at := start + i; i > 0 && (c > '~' || typed[at-1] > '~' || typed[at-1] == '/' || typed[at-1] == '+') {
			if endings = m.endings(typed[:at], typed[at:], lang); endings != nil {
				return typed[:at], endings
			}
		}
	}
	return typed, nil
}

func (m *Match) endings(head, begun string, lang text.Lang) []string {
	key := words.Fold(strings.TrimPrefix(begun, `"`))
	if strings.ContainsFunc(key, func(c rune) bool { return c > '~' }) {
		lang = text.Japanese
	} else if begun != "" {
		lang = text.English
	}
	pool, judged := m.pool(head, lang)
	other := func(word string) bool { return !strings.HasPrefix(words.Fold(strings.TrimPrefix(word, `"`)), key) }
	// Failing those, a sentence may start with a card, and has many verbs besides.
	if judged && begun != "" {
		pool = append(m.verbNames(lang), pool...)
	}
	if pool = slices.DeleteFunc(pool, other); len(pool) == 0 && m.now.Exists() && len(key) > 1 && (judged || m.line.Done()) {
		pool = slices.DeleteFunc(append(m.names(lang), m.now.grammar().Verbs(lang)...), other)
	}
	var endings []string
	for _, word := range pool[:min(len(pool), core.MostMoves)] {
		if !slices.Contains(endings, word) {
			endings = append(endings, word)
		}
	}
	if !judged {
		return endings
	}
	if fitting := m.fitting(head, endings); fitting != nil || begun == "" {
		return fitting
	}
	return endings
}

// pool lists the words that could follow head, and whether the table can tell which of them fit.
func (m *Match) pool(head string, lang text.Lang) (pool []string, judged bool) {
	lexicon := m.now.lexicon()
	_ = m.line.Open(head, lexicon) // an unfinished line may well be an error; only its start matters
	switch verb := words.General.FindVerb(m.line.Peek()); {
	case m.line.Done():
		if pool = m.verbNames(lang); m.line.Speaker == words.Nobody {
			for _, name := range lexicon.Seats.Spelled() {
				pool = append(pool, name+":")
			}
		}
	case verb != nil && commands[verb].completes != nil && (commands[verb].needsNoGame || m.now.Exists()):
		m.line.Next()
		pool = commands[verb].completes(m, lang)
	case m.now.Exists() && (verb == nil || !verb.Verbatim):
		return m.names(lang), true
	}
	return pool, false
}

func (m *Match) verbNames(lang text.Lang) (names []string) {
	for _, verb := range m.now.lexicon().Vocabulary.AllVerbs() {
		if len(m.usagesOf(verb)) > 0 {
			names = append(names, verb.In(lang))
		}
	}
	return names
}

func (m *Match) gameChoices(text.Lang) (names []string) {
	for _, game := range m.games {
		names = append(names, game.Name())
	}
	return names
}

func (m *Match) optionChoices(text.Lang) (pairs []string) {
	for _, option := range m.now.Options() {
		if option.Choices == nil {
			pairs = append(pairs, option.Name+"=")
		}
		for _, choice := range option.Choices {
			pairs = append(pairs, option.Name+"="+choice)
		}
	}
	return pairs
}

func (m *Match) starterWord(lang text.Lang) []string { return []string{termStarter.In(lang)} }

// cardWords lists the kinds and keys, once the line has the card's name.
func (m *Match) cardWords(lang text.Lang) (names []string) {
	if schema := m.now.def.Cards; schema != nil && !m.line.Done() {
		for _, term := range slices.Concat(schema.Kinds, schema.KeyNames()) {
			names = append(names, term.In(lang))
		}
	}
	return names
}

func (m *Match) names(lang text.Lang) []string {
	vocabulary := m.now.def.Vocabulary
	names := m.now.setup.Seats.Spelled()
	if vocabulary.Tokens != nil {
		names = append(names, vocabulary.Tokens()...)
	}
	if book := m.book(); book != nil {
		for _, card := range book.All() {
			names = append(names, vocabulary.Spell(card.In(lang)))
		}
	}
	for _, term := range slices.Concat(vocabulary.Terms(), words.General.Terms()) {
		names = append(names, term.In(lang))
	}
	return names
}

// fitting keeps the words after which the line is legal or starts a legal one. Failing those, it
// keeps the words that the line can be read with.
func (m *Match) fitting(head string, candidates []string) (fitting []string) {
	var legal, readable []string
	lines, patterns := m.Moves()
	for _, line := range append(lines, patterns...) {
		legal = append(legal, moveOnly(line.In(text.English)), moveOnly(line.In(text.Japanese)))
	}
	for _, word := range candidates {
		begun := moveOnly(head + word)
		v, _ := m.trial(head + word)
		if v.Kind == Legal || slices.ContainsFunc(legal, func(line string) bool { return strings.HasPrefix(line, begun) }) {
			fitting = append(fitting, word)
		} else if v.Code == string(words.CodeIncomplete) {
			readable = append(readable, word)
		}
	}
	if fitting == nil {
		return readable
	}
	return fitting
}

// moveOnly folds a line, less `try`, `now` and its speaker, so that two ways of starting it compare equal.
func moveOnly(line string) string {
	line = words.Fold(line)
	line = strings.TrimSpace(line[strings.Index(line, ":")+1:])
	return strings.TrimPrefix(strings.TrimPrefix(line, "try "), "now ") + " "
}
