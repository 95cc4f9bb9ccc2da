package lookup

import (
	"math"
	"slices"
)

// BM25's k1 and b.
const (
	saturation   = 2.0
	lengthEffect = 0.4
)

// fieldWeight is the worth of a word in each field.
var fieldWeight = [fields]float64{inID: 2, inTitle: 2.5, inKeywords: 1.5, inText: 0.8, inReason: 0.3, inScenarios: 0.3, inSection: 0.5}

// The worth of each kind of evidence.
const (
	asTyped   = 0.5 // a word of the question
	asSynonym = 0.8 // any word of that meaning, in either language
	asPart    = 0.4 // a word inside a phrase of the thesaurus
	asKeyword = 0.4 // a whole keyword
	asPair    = 0.2 // two tokens side by side
	asKanji   = 0.2 // one kanji of a compound that the thesaurus lacks
	asSubject = 0.3 // the share that is added when the question has every word of the ID
)

// tally is a number for each rule.
type tally []float64

// weigh scores every rule against a question.
func (s *searcher) weigh(q question) tally {
	scores := make(tally, len(s.rules))
	var found [][]int32
	for _, t := range q.terms {
		found = append(found, s.creditTerm(scores, t))
	}
	s.creditPhrases(scores, q.tokens)
	subject, cover, fit := s.subjects(slices.Concat(found...)), s.coverage(found), s.gameFit(found)
	for i, rule := range s.rules {
		scores[i] *= (1 + asSubject*subject[i]) * math.Sqrt(cover[i]*fit[rule.Game])
	}
	return scores
}

// creditTerm scores one word of the question, and returns the places that have its meaning.
func (s *searcher) creditTerm(scores tally, t term) []int32 {
	typed := s.findWord(t.tokens)
	alike := typed
	if t.meanings != nil {
		alike = s.findMeanings(t.meanings)
	}
	if t.incidental {
		s.credit(scores, alike, asPart)
		return nil
	}
	if len(typed) == 0 {
		typed = alike
	}
	s.credit(scores, typed, asTyped)
	s.credit(scores, alike, asSynonym)
	if t.meanings == nil && len(t.tokens) > 1 && scriptOfToken(t.tokens[0]) == kanji {
		for i := range t.tokens {
			s.credit(scores, s.find(t.tokens[i:i+1]), asKanji)
		}
	}
	return alike
}

// creditPhrases rewards the question's own wording: pairs of tokens, and whole keywords.
func (s *searcher) creditPhrases(scores tally, tokens []string) {
	for from := range tokens {
		if tokens[from] == pause {
			continue
		}
		found := s.find(tokens[from : from+1])
		for length := 1; len(found) > 0; length++ {
			if length == 2 {
				s.credit(scores, found, asPair)
			}
			s.credit(scores, s.keywordsAmong(found, length), asKeyword)
			if from+length == len(tokens) || tokens[from+length] == pause {
				break
			}
			found = s.narrow(found, length, tokens[from+length])
		}
	}
}

// frequencies is how often each rule has something, with each field at its own weight.
func (s *searcher) frequencies(found []int32) tally {
	frequency := make(tally, len(s.rules))
	for _, at := range found {
		p := s.places[at]
		frequency[p.rule] += fieldWeight[p.field] / (1 - lengthEffect + lengthEffect*s.lengths[p.rule][p.field])
	}
	return frequency
}

// credit adds BM25F for one piece of evidence, given the places where it is found.
func (s *searcher) credit(scores tally, found []int32, worth float64) {
	if len(found) == 0 {
		return
	}
	frequency, spread := s.frequencies(found), 0.0
	for _, f := range frequency {
		spread += min(f, 1)
	}
	rarity := math.Log(1 + (float64(len(scores))-spread+0.5)/(spread+0.5))
	for i, f := range frequency {
		scores[i] += worth * rarity * f / (f + saturation)
	}
}

// subjects is the share of the words of each rule's ID that are among the places.
func (s *searcher) subjects(found []int32) tally {
	share := make(tally, len(s.rules))
	slices.Sort(found)
	for _, at := range slices.Compact(found) {
		if p := s.places[at]; p.field == inID {
			share[p.rule] += 1 / float64(s.idWords[p.rule])
		}
	}
	return share
}

// coverage favours the rule that has all of the question's words over one that has much of one.
func (s *searcher) coverage(found [][]int32) tally {
	cover := slices.Repeat(tally{1}, len(s.rules))
	for _, places := range found {
		for i, f := range s.frequencies(places) {
			cover[i] += min(f, 1)
		}
	}
	return cover
}

// gameFit favours the game that uses the question's words most: with a joker in it, a question
// about drawing is about masters.
func (s *searcher) gameFit(found [][]int32) map[string]float64 {
	fit := map[string]float64{}
	for _, rule := range s.rules {
		fit[rule.Game] = 0.5
	}
	for _, places := range found {
		uses, most := map[string]float64{}, 0.0
		for _, at := range places {
			game := s.rules[s.places[at].rule].Game
			uses[game]++
			most = max(most, uses[game])
		}
		for game, n := range uses {
			fit[game] += math.Sqrt(n / most)
		}
	}
	return fit
}
