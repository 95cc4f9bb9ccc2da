package lookup

import (
	"slices"
	"strings"
)

// question is what a player asked, cut up and with its spelling corrected.
type question struct {
	tokens  []string
	terms   []term
	ranks   []string // the first token of each card number
	guesses int      // words that were respelled
	game    string   // the game that it names, if any
}

func (s *searcher) read(typed string) question {
	tokens, game, alsoWord := s.cutGameName(appendTokens(nil, typed))
	q := question{game: game}
	tokens, q.guesses = s.respell(tokens)
	terms := s.terms(tokens)
	q.tokens = slices.Clone(tokens)
	for i, t := range slices.Backward(terms) {
		terms[i].tokens = t.inKanji()
		q.tokens = slices.Replace(q.tokens, t.at, t.at+len(t.tokens), terms[i].tokens...)
	}
	for _, t := range terms {
		if isRank(t) && !slices.Contains(q.ranks, t.tokens[0]) {
			q.ranks = append(q.ranks, t.tokens[0])
		}
		if slices.ContainsFunc(q.terms, t.repeats) {
			// "A queen attacks a queen" asks about the same rank.
			if isRank(t) {
				alsoWord = append(slices.Clip(alsoWord), "same", "rank")
			}
			continue
		}
		t.incidental = t.meanings == nil && strings.HasPrefix(t.tokens[0], countPrefix)
		q.terms = append(append(q.terms, t), s.partsOf(t)...)
	}
	for _, t := range s.terms(alsoWord) {
		t.incidental = true
		q.terms = append(q.terms, t)
	}
	return q
}

// partsOf lists the game words inside a phrase of the thesaurus, such as the deck of "deck out".
func (s *searcher) partsOf(phrase term) []term {
	n := len(phrase.tokens)
	if n < 2 || phrase.meanings == nil || scriptOfToken(phrase.tokens[0]) == katakana {
		return nil
	}
	var parts []term
	seen := slices.Clone(phrase.meanings)
	for _, t := range slices.Concat(s.terms(phrase.tokens[:n-1]), s.terms(phrase.tokens[1:])) {
		isWord := len(t.tokens) > 1 && !isReading(t.tokens) || scriptOfToken(t.tokens[0]) == latin
		if isWord && t.reaches(jargon) && !slices.Contains(seen, t.meanings[0]) {
			t.incidental = true
			parts, seen = append(parts, t), append(seen, t.meanings...)
		}
	}
	return parts
}

// term is a word of a question.
type term struct {
	tokens     []string
	at         int        // where it begins
	meanings   []*meaning // none for a word that the thesaurus lacks
	incidental bool       // it may not have been meant as this word
}

func (t term) repeats(earlier term) bool {
	return !earlier.incidental && slices.Equal(t.tokens, earlier.tokens)
}

// isRank reports whether a word is a number that counts nothing, or has one for a synonym.
func isRank(t term) bool {
	isNumber := func(form []string) bool { return len(form) == 1 && scriptOf(rune(form[0][0])) == digit }
	return isNumber(t.tokens) || slices.ContainsFunc(t.meanings, func(m *meaning) bool { return slices.ContainsFunc(m.forms, isNumber) })
}

// inKanji is the word as the rules would write it, if it was typed as a reading.
func (t term) inKanji() []string {
	for _, m := range t.meanings {
		at := slices.IndexFunc(m.forms, func(form []string) bool { return isReading(form) && slices.EqualFunc(form, t.tokens, sameKana) })
		for ; at >= 0; at-- {
			if !isReading(m.forms[at]) {
				return m.forms[at]
			}
		}
	}
	return t.tokens
}

func (t term) isFiller() bool {
	return slices.ContainsFunc(t.meanings, func(m *meaning) bool { return m.register == filler })
}

// reaches reports whether one of the word's meanings says at least that much.
func (t term) reaches(r register) bool {
	return slices.ContainsFunc(t.meanings, func(m *meaning) bool { return m.register >= r })
}

// terms cuts a question into words, leaving out the fillers and the hiragana that is only grammar.
func (s *searcher) terms(tokens []string) []term {
	var terms []term
	for at := 0; at < len(tokens); {
		t := s.firstTerm(tokens[at:], tokens[:at])
		t.at, at = at, at+len(t.tokens)
		grammar := t.meanings == nil && (t.tokens[0] == pause || scriptOfToken(t.tokens[0]) == hiragana)
		if !grammar && !t.isFiller() {
			terms = append(terms, t)
		}
	}
	return terms
}

func (s *searcher) firstTerm(tokens, before []string) term {
	previous := pause
	if len(before) > 0 {
		previous = before[len(before)-1]
	}
	length, meanings := s.thesaurus.longest(s.index, tokens)
	switch scriptOfToken(tokens[0]) {
	case hiragana:
		// Two kana after a kanji are its ending: 進まない has nothing to do with マナ.
		if scriptOfToken(previous) == kanji && length <= 2 {
			length = 0
		}
	case katakana:
		// パスタ is not パス with something left over.
		if run := runOf(tokens); length == 0 || length < run && !s.isCompound(tokens[:run], length) {
			return term{tokens: tokens[:run]}
		}
	case kanji:
		// The counter in 3枚集める is no part of the next word.
		if compound := s.kanjiWord(tokens); compound > length && !strings.HasPrefix(previous, countPrefix) {
			return term{tokens: tokens[:compound]}
		}
	}
	if length == 0 {
		return term{tokens: tokens[:1]}
	}
	return term{tokens: tokens[:length], meanings: meanings}
}

// runOf is how many tokens are in the script of the first.
func runOf(tokens []string) int {
	n := 1
	for n < len(tokens) && scriptOfToken(tokens[n]) == scriptOfToken(tokens[0]) {
		n++
	}
	return n
}

// isCompound reports whether a katakana word goes on with another word after the first part.
func (s *searcher) isCompound(word []string, first int) bool {
	next, _ := s.thesaurus.longest(s.index, word[first:])
	return next >= 2 || first >= 3 && len(word)-first >= 3
}

// kanjiWord is the length of the first word in a run of kanji. Most are two long, unless the second
// begins a word of the thesaurus, or both are words by themselves.
func (s *searcher) kanjiWord(tokens []string) int {
	if runOf(tokens) < 2 {
		return 1
	}
	first, _ := s.thesaurus.longest(s.index, tokens)
	if second, _ := s.thesaurus.longest(s.index, tokens[1:]); second >= 2 || first == 1 && second == 1 {
		return 1
	}
	return 2
}
