package lookup

import (
	"math"
	"slices"
)

// fieldWeight is the worth of a word in each field.
var fieldWeight = [fields]float64{inID: 4, inTitle: 4, inKeywords: 2, inText: 1, inReason: 0.25, inScenarios: 0.25, inSection: 1, inAsked: 1}

const (
	// padding is added to the size of every rule, so that a short one does not win on common words.
	padding = 1000
	// common is how often a word may occur before it tells next to nothing.
	common = 5000
	// asKeyword is the advantage of a rule that has the whole question for a keyword.
	asKeyword = 2
)

// tally is a number for each rule.
type tally []float64

// weigh scores every rule against a question: by its words, by each pair of tokens, and by its
// words' meanings in either language, alone and beside the one before.
func (s *searcher) weigh(q question) tally {
	scores := make(tally, len(s.rules))
	var before []int32
	for _, t := range q.terms {
		alike := s.findMeanings(t.meanings)
		if alike != nil {
			s.credit(scores, alike, q.share(t.tokens[0]))
			s.credit(scores, near(before, alike), q.share(t.tokens[0]))
			before = alike
		}
	}
	for at, token := range q.tokens {
		if token == pause {
			continue
		}
		found := s.find(q.tokens[at : at+1])
		if script := scriptOfToken(token); script != hiragana && script != katakana {
			s.credit(scores, found, q.share(token))
		}
		if at+1 < len(q.tokens) && q.tokens[at+1] != pause {
			s.credit(scores, s.narrow(found, 1, q.tokens[at+1]), min(q.share(token), q.share(q.tokens[at+1])))
		}
	}
	for i := range scores {
		scores[i] /= math.Sqrt(s.sizes[i] + padding)
	}
	subject := q.tokens
	if len(q.terms) == 1 { // "what is a revolution"
		subject = q.terms[0].tokens
	}
	for i, n := range s.count(s.keywordsAmong(s.find(subject), len(subject))) {
		if n > 0 {
			scores[i] *= asKeyword
		}
	}
	return scores
}

// share is the worth of a token. The more card numbers a story has, the likelier that each only
// happens to be there.
func (q question) share(token string) float64 {
	if slices.Contains(q.ranks, token) {
		return 1 / float64(len(q.ranks)*len(q.ranks))
	}
	return 1
}

// credit adds one piece of evidence, given the places where it is found. The rarer it is the more it
// counts, and each repeat within a rule counts for less than the one before.
func (s *searcher) credit(scores tally, found []int32, worth float64) {
	if len(found) == 0 {
		return
	}
	rarity := math.Log(1 + common/float64(len(found)))
	for i, n := range s.count(found) {
		scores[i] += worth * rarity * math.Sqrt(n)
	}
}

// count is how often each rule has something, with each field at its own weight.
func (s *searcher) count(found []int32) tally {
	counts := make(tally, len(s.rules))
	for _, at := range found {
		counts[s.places[at].rule] += fieldWeight[s.places[at].field]
	}
	return counts
}

// near lists the places of the first list that have one of the second close by. Both are in order.
func near(first, second []int32) (found []int32) {
	const reach = 5 // tokens
	for _, at := range first {
		if next, _ := slices.BinarySearch(second, at-reach); next < len(second) && second[next] <= at+reach {
			found = append(found, at)
		}
	}
	return found
}
