package lookup

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/kljensen/snowball/english"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
)

// field is the part of a rule that a word stands in.
type field uint8

const (
	inID field = iota
	inTitle
	inKeywords
	inText
	inReason
	inScenarios
	inSection
	inAsked // an example question
	fields
)

// symbol is a token as a number: a character's own code, or from firstWord up for a word.
type symbol int32

const (
	pauseSymbol symbol = ','
	firstWord   symbol = 0x10000
)

// place is one token of one rule.
type place struct {
	symbol   symbol
	previous int32 // the place before this with the same symbol; 0 for none
	rule     uint16
	field    field
}

// index is every token of every rule in one row, with a chain through the places of each symbol.
// It is built for each run of the program, so it does nothing that can wait for a question: only
// words that begin like one of the question's are ever stemmed.
type index struct {
	rules   []*features.Rule
	places  []place
	last    []int32 // by symbol, the end of its chain
	words   map[string]symbol
	byStart map[string][]string // the words, by their first letters
	stems   map[string]string
	sizes   []float64 // by rule, its tokens, each at the weight of its field
}

func newIndex(rules []*features.Rule) *index {
	const tokensInRule, distinctWords = 2000, 6000
	x := &index{
		rules:   rules,
		places:  append(make([]place, 0, tokensInRule*len(rules)+1), place{symbol: pauseSymbol}),
		last:    make([]int32, firstWord, firstWord+distinctWords),
		words:   make(map[string]symbol, distinctWords),
		byStart: map[string][]string{},
		stems:   map[string]string{},
		sizes:   make([]float64, len(rules)),
	}
	var tokens []string
	for i, rule := range rules {
		for f, parts := range fieldsOf(rule) {
			tokens = tokens[:0]
			for _, part := range parts {
				tokens = append(appendTokens(tokens, part), pause)
			}
			for _, token := range tokens {
				s := x.intern(token)
				x.places = append(x.places, place{s, x.last[s], uint16(i), field(f)})
				x.last[s] = int32(len(x.places) - 1)
			}
			x.sizes[i] += fieldWeight[f] * float64(len(tokens))
		}
	}
	return x
}

func fieldsOf(rule *features.Rule) [fields][]string {
	keywords := slices.Concat(inBoth(rule.Keywords), []string{strings.Join(rule.Options, pause)}, rule.Sets())
	if features.IsHouse(rule.ID) {
		keywords = append(keywords, inBoth(msgIsHouse)...)
	}
	for _, clause := range rule.Clauses {
		keywords = append(append(keywords, clause.Spelled), inBoth(clause.Meaning)...)
	}
	section := strings.Map(func(c rune) rune {
		if c < utf8.RuneSelf { // line numbers
			return ','
		}
		return c
	}, rule.Section)
	return [fields][]string{
		inID:        {nameOf(rule)},
		inTitle:     inBoth(rule.Title),
		inKeywords:  keywords,
		inText:      inBoth(rule.Text),
		inReason:    inBoth(rule.Reason),
		inScenarios: rule.Scenarios,
		inSection:   {section},
		inAsked:     asked()[rule.ID],
	}
}

func inBoth(t text.Text) []string { return []string{t.In(text.English), t.In(text.Japanese)} }

func character(token string) (symbol, bool) {
	c, _ := utf8.DecodeRuneInString(token)
	return symbol(c), token == pause || c >= utf8.RuneSelf && symbol(c) < firstWord
}

func (x *index) intern(token string) symbol {
	if s, ok := character(token); ok {
		return s
	}
	s, ok := x.words[token]
	if !ok {
		s = symbol(len(x.last))
		x.words[token], x.last = s, append(x.last, 0)
		x.byStart[start(token)] = append(x.byStart[start(token)], token)
	}
	return s
}

// start is as much of a word as its other forms share.
func start(word string) string { return word[:min(len(word), 3)] }

// stem is what a word's forms have in common.
func (x *index) stem(word string) string {
	stem, ok := x.stems[word]
	if !ok {
		stem = english.Stem(word, true)
		x.stems[word] = stem
	}
	return stem
}

func (x *index) sameWord(a, b string) bool {
	return a == b || len(a) >= 3 && 'a' <= a[0] && a[0] <= 'z' && start(a) == start(b) && x.stem(a) == x.stem(b)
}

// symbols lists the forms of a token that the rules use.
func (x *index) symbols(token string) []symbol {
	if s, ok := character(token); ok {
		return []symbol{s}
	}
	var all []symbol
	for _, word := range x.byStart[start(token)] {
		if x.sameWord(token, word) {
			all = append(all, x.words[word])
		}
	}
	return all
}

// find lists the places where a phrase begins.
func (x *index) find(phrase []string) []int32 {
	var found []int32
	for _, s := range x.symbols(phrase[0]) {
		for at := x.last[s]; at != 0; at = x.places[at].previous {
			found = append(found, at)
		}
	}
	for i := 1; i < len(phrase) && len(found) > 0; i++ {
		found = x.narrow(found, i, phrase[i])
	}
	return found
}

// narrow keeps the places that have the token that many places on. It reuses found.
func (x *index) narrow(found []int32, offset int, token string) []int32 {
	symbols := x.symbols(token)
	return slices.DeleteFunc(found, func(at int32) bool {
		next := int(at) + offset
		return next >= len(x.places) || !slices.Contains(symbols, x.places[next].symbol)
	})
}

// findWord is find, except that two katakana do not count inside a longer word: ニロイム is no ニロ.
func (x *index) findWord(word []string) []int32 {
	found := x.find(word)
	if len(word) != 2 || scriptOfToken(word[0]) != katakana {
		return found
	}
	return slices.DeleteFunc(found, func(at int32) bool {
		return scriptOf(rune(x.places[at-1].symbol)) == katakana || scriptOf(rune(x.places[at+2].symbol)) == katakana
	})
}

// findMeanings lists the places that have any word for one of the meanings.
func (x *index) findMeanings(meanings []*meaning) []int32 {
	var found []int32
	for _, m := range meanings {
		for _, form := range m.forms {
			// One or two hiragana would be found inside unrelated words.
			if len(form) >= 3 || !isReading(form) {
				found = append(found, x.findWord(form)...)
			}
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// keywordsAmong lists the places where a phrase of that length is the whole of a keyword.
func (x *index) keywordsAmong(found []int32, length int) []int32 {
	var whole []int32
	for _, at := range found {
		if x.places[at].field == inKeywords && x.places[at-1].symbol == pauseSymbol && x.places[int(at)+length].symbol == pauseSymbol {
			whole = append(whole, at)
		}
	}
	return whole
}
