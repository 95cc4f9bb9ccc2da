// Package lookup finds the rules that answer a question, and shows them.
package lookup

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"example.com/tabletop/features"
)

const (
	maxQuestion = 600 // bytes that are read; no question is longer
	maxResults  = 10

	// Shares of the best score. Below the second, the question is plainly about another game.
	worthListing    = 0.15
	worthPreferring = 0.1

	// What a rule keeps of its score for each better rule of its own game.
	sameGameDiscount = 0.85

	// A house rule has few words to be found by, and overrules a written one on the same subject.
	houseAdvantage = 1.5
)

// searcher is what a search needs. It remembers stems, so one question is taken at a time.
type searcher struct {
	sync.Mutex
	*index
	thesaurus thesaurus
}

var (
	sharedThesaurus = sync.OnceValue(func() thesaurus { return readThesaurus(thesaurusFile) })
	shared          = sync.OnceValue(func() *searcher { return newSearcher(features.Rules("")) })
)

func newSearcher(rules []*features.Rule) *searcher {
	return &searcher{index: newIndex(rules), thesaurus: sharedThesaurus()}
}

// Search finds the rules for an ID, part of one, or a question in either language, best first. The
// rules of a game that the question names come first, or else those of the current game, if any.
func Search(query, currentGame string, house ...*features.Rule) []*features.Rule {
	return search(query, currentGame, house, func(*features.Rule) bool { return true })
}

// SearchAmong is Search for only some of the rules.
func SearchAmong(rules []*features.Rule, query string) []*features.Rule {
	house := slices.DeleteFunc(slices.Clone(rules), func(rule *features.Rule) bool { return !features.IsHouse(rule.ID) })
	return search(query, features.House(house).Game(), house, func(rule *features.Rule) bool { return slices.Contains(rules, rule) })
}

func search(query, game string, house []*features.Rule, wanted func(*features.Rule) bool) []*features.Rule {
	query = strings.Trim(norm.NFKC.String(query[:min(len(query), maxQuestion)]), " \t\"“”「」[]")
	all := slices.Concat(house, features.Rules(""))
	rules := slices.DeleteFunc(slices.Clone(all), func(rule *features.Rule) bool { return !wanted(rule) })
	found, certain := byID(rules, query)
	if certain {
		return gameFirst(found, game)
	}
	var s *searcher
	if len(house) == 0 {
		s = shared()
	} else {
		s = newSearcher(all)
	}
	s.Lock()
	defer s.Unlock()
	q := s.read(query)
	if q.game != "" && !slices.ContainsFunc(q.terms, func(t term) bool { return !t.incidental }) {
		return slices.DeleteFunc(rules, func(rule *features.Rule) bool { return rule.Game != q.game })
	}
	game = cmp.Or(q.game, game)
	matches := slices.DeleteFunc(s.matches(q), func(m match) bool { return !wanted(m.rule) })
	for _, rule := range shortlist(matches, game) {
		if !slices.Contains(found, rule) {
			found = append(found, rule)
		}
	}
	if slices.ContainsFunc(matches, func(m match) bool { return m.rule.Game == game && m.score >= worthPreferring*matches[0].score }) {
		found = gameFirst(found, game)
	}
	if len(found) == 0 {
		return gameFirst(byStartOfID(rules, query), game)
	}
	return found[:min(len(found), maxResults)]
}

// shortlist drops the matches that are far behind the best: for the game in hand, its own best.
func shortlist(matches []match, game string) []*features.Rule {
	var rules []*features.Rule
	bestInGame := 0.0
	for _, m := range matches {
		best := matches[0].score
		if m.rule.Game == game {
			bestInGame = max(bestInGame, m.score)
			best = bestInGame
		}
		if m.score >= worthListing*best {
			rules = append(rules, m.rule)
		}
	}
	return rules
}

func gameFirst(rules []*features.Rule, game string) []*features.Rule {
	var here, elsewhere []*features.Rule
	for _, rule := range rules {
		if rule.Game == game {
			here = append(here, rule)
		} else {
			elsewhere = append(elsewhere, rule)
		}
	}
	return append(here, elsewhere...)
}

type match struct {
	rule  *features.Rule
	score float64
}

// matches lists the rules that have anything to do with a question, best first.
func (s *searcher) matches(q question) []match {
	if !s.onTopic(q) {
		return nil
	}
	var matches []match
	for i, score := range s.weigh(q) {
		if features.IsHouse(s.rules[i].ID) {
			score *= houseAdvantage
		}
		if score > 0 {
			matches = append(matches, match{s.rules[i], score})
		}
	}
	bestFirst := func(a, b match) int { return cmp.Compare(b.score, a.score) }
	slices.SortStableFunc(matches, bestFirst)
	// A question may fit several games, so one game's lesser rules give way to another's best.
	ahead := map[string]int{}
	for i, m := range matches {
		matches[i].score *= math.Pow(sameGameDiscount, float64(min(ahead[m.rule.Game], 2)))
		ahead[m.rule.Game]++
	}
	slices.SortStableFunc(matches, bestFirst)
	return matches
}
