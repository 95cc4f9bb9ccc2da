package engine

import (
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Usages lists every form that help shows for the current game.
func (m *Match) Usages() (all []words.Usage) {
	for _, verb := range m.now.lexicon().Vocabulary.AllVerbs() {
		all = append(all, m.usagesOf(verb)...)
	}
	return all
}

// Verbs and Terms list the current game's words.
func (m *Match) Verbs() []*words.Verb { return m.now.lexicon().Vocabulary.AllVerbs() }
func (m *Match) Terms() []*words.Term { return m.terms() }

// Sayings is a line in each sentence of its move.
func (m *Match) Sayings(typed string, lang text.Lang) []string { return m.sayings(typed, lang) }

// Waivable lists the rules that a clause may set aside. It is nil in a game that takes no clauses.
func (m *Match) Waivable() []string {
	if m.now.def.Clauses == nil {
		return nil
	}
	return m.now.def.Clauses.Waivable
}
