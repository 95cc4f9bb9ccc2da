package lookup

import "slices"

// inPassing is how many example questions may have a word that has nothing to do with the games.
const inPassing = 8

// onTopic reports whether a question is more about these games than about anything else.
func (s *searcher) onTopic(q question) bool {
	if len(q.tokens) == 0 {
		return false
	}
	if len(s.keywordsAmong(s.find(q.tokens), len(q.tokens))) > 0 {
		return true
	}
	balance := -0.4 * float64(q.guesses)
	for _, t := range q.terms {
		balance += s.familiarity(t)
	}
	return balance > 0
}

// familiarity is how far a word speaks for a question being about the games, or against it.
func (s *searcher) familiarity(t term) float64 {
	found := s.find(t.tokens)
	switch {
	case t.incidental:
		return 0
	case t.reaches(cardTalk):
		return 2
	case t.reaches(jargon):
		return 1
	case slices.ContainsFunc(found, func(at int32) bool { return s.places[at].field <= inKeywords }):
		return 0.45
	case t.reaches(everyday):
		return 0.3
	case len(found) > inPassing || slices.ContainsFunc(found, func(at int32) bool { return s.places[at].field != inAsked }):
		return 0.1
	case len(found) > 0, len(t.tokens) == 1 && scriptOfToken(t.tokens[0]) != latin:
		return -0.6
	}
	return -1.2
}
