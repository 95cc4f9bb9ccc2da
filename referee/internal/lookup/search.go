// Package lookup finds the rules that answer a question, and shows them.
package lookup

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
)

const (
	maxQuestion = 600 // bytes that are read; no question is longer
	maxResults  = 10

	// worthListing is a share of the best score. If no rule of a game has it, the question is about another.
	worthListing = 0.4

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
	return &searcher{index: newIndex(slices.Concat(rules, gaps())), thesaurus: sharedThesaurus()}
}

// Scope is where a question is asked. The zero Scope is every written rule.
type Scope struct {
	Game   string          // its rules come first, unless the question names another
	Table  engine.Position // gives the options, cards and house rules; may be no game
	InPlay bool            // the table is that of a real game
	House  []*features.Rule
	Keeps  func(*features.Rule) bool // nil for all
}

func (s Scope) keeps(rule *features.Rule) bool { return s.Keeps == nil || s.Keeps(rule) }

// Rules lists all that can be found.
func (s Scope) Rules() []*features.Rule {
	return slices.DeleteFunc(slices.Concat(features.Rules(""), s.House), func(rule *features.Rule) bool { return !s.keeps(rule) })
}

// Finding is the answer to a look-up.
type Finding struct {
	Rules []*features.Rule // best first
	// Supposed is what comes of the moves that the question tells of, or nil.
	Supposed *engine.Supposition
	// Missing says why there are no rules.
	Missing text.Text

	inForce []engine.Option
	inPlay  bool
}

// Search finds the rules for an ID, part of one, a line of the rulebook, or a question in either language.
func Search(query string, scope Scope) Finding {
	query = strings.Trim(norm.NFKC.String(query[:min(len(query), maxQuestion)]), " \t\"“”「」[]")
	f := Finding{Missing: noMatch(query), inForce: scope.Table.Options(), inPlay: scope.InPlay}
	rules := scope.Rules()
	if line, isLine := lineOfBook(query); isLine {
		f.Rules, f.Missing = gameFirst(citing(rules, line), scope.Game), msgNotCited.With(text.Num(line))
		return f
	}
	named, certain := byID(rules, query)
	if f.Rules = gameFirst(named, scope.Game); !certain {
		f.ask(query, scope, named)
	}
	return f
}

// ask answers a question. The rules that it could also name come first.
func (f *Finding) ask(query string, scope Scope, named []*features.Rule) {
	var s *searcher
	if len(scope.House) == 0 {
		s = shared()
	} else {
		s = newSearcher(slices.Concat(scope.House, features.Rules("")))
	}
	s.Lock()
	defer s.Unlock()
	q := s.read(query)
	if q.game != "" && !slices.ContainsFunc(q.terms, func(t term) bool { return !t.incidental }) {
		f.Rules = slices.DeleteFunc(scope.Rules(), func(rule *features.Rule) bool { return rule.Game != q.game })
		return
	}
	game := cmp.Or(q.game, scope.Game)
	matches := s.matches(q)
	gap := gapAhead(matches, game)
	matches = slices.DeleteFunc(matches, func(m match) bool { return isGap(m.rule) || !scope.keeps(m.rule) })
	found := withoutRepeats(named, shortlist(matches, game))
	if slices.ContainsFunc(matches, func(m match) bool { return m.rule.Game == game && m.score >= worthListing*matches[0].score }) {
		found = gameFirst(found, game)
	}
	if len(found) == 0 {
		f.Rules = gameFirst(byStartOfID(scope.Rules(), query), game)
		return
	}
	if f.Rules = found; named == nil {
		s.retell(f, query, q, scope)
	}
	if gap != nil && named == nil && f.Supposed == nil {
		f.Rules, f.Missing = nil, uncovered(gap, found)
	}
	f.Rules = f.Rules[:min(len(f.Rules), maxResults)]
}

func withoutRepeats(lists ...[]*features.Rule) (rules []*features.Rule) {
	for _, rule := range slices.Concat(lists...) {
		if !slices.Contains(rules, rule) {
			rules = append(rules, rule)
		}
	}
	return rules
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
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(b.score, a.score) })
	return matches
}
