package world

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// What each difference between a step's text and a phrase costs.
const (
	costWord    = 1.0  // a word added, dropped or replaced
	costUnsaid  = 0.3  // a word after the end of a text that stops short
	costBadSlot = 0.7  // a word that does not fit its slot
	costBadMore = 0.5  // each further word there
	costSlotted = 0.12 // a word in a slot, so that a phrase which spells it out wins

	mostWords = 48
	mostForms = 64
)

// token is one word of a phrase: fixed, or with a slot in it.
type token struct {
	shown   string
	pattern *regexp.Regexp // nil for a fixed word
}

// guess is the start of a valid step, and how far the text is from it.
type guess struct {
	cost    float64
	step    string
	slotted int // words of the text that slots took
}

// Nearest returns the valid step most like a text, keeping the text's own names and numbers where
// they fit, and whether the two are alike enough for the text to be a slip.
func Nearest(step string, definitions []*Definition) (nearest string, alike bool) {
	words := strings.Fields(step)
	words = words[:min(len(words), mostWords)]
	best := guess{cost: math.Inf(1)}
	for _, definition := range definitions {
		for _, form := range definition.forms() {
			if found := align(words, form); found.cost < best.cost {
				best = found
			}
		}
	}
	// A slot takes nearly anything, so only the fixed words are evidence.
	slips := best.cost - costSlotted*float64(best.slotted)
	return strings.TrimSpace(best.step), slips <= 0.5*float64(len(words)-best.slotted)
}

// align is an edit distance over words, in which a slot takes any run of words that fits it.
func align(words []string, form []token) guess {
	row := make([]guess, len(words)+1)
	for i := range row {
		row[i].cost = float64(i) * costWord
	}
	for _, t := range form {
		next := make([]guess, len(row))
		for end := range next {
			best, added := row[end], t.shown
			if best.cost += costWord; end == len(words) && row[end].cost < costBadSlot {
				best.cost = row[end].cost + costUnsaid
			}
			for start := range end {
				if row[start].cost >= best.cost {
					continue
				}
				if taken := t.take(words[start:end]); row[start].cost+taken.cost < best.cost {
					best, added = row[start], taken.step
					best.cost, best.slotted = best.cost+taken.cost, best.slotted+taken.slotted
				}
			}
			if end > 0 && next[end-1].cost+costWord < best.cost {
				best = next[end-1]
				best.cost += costWord
			} else {
				best.step += " " + added
			}
			next[end] = best
		}
		row = next
	}
	return row[len(words)]
}

// take reads some words as this token.
func (t token) take(words []string) guess {
	if t.pattern != nil {
		if run := strings.Join(words, " "); t.pattern.MatchString(run) {
			return guess{costSlotted * float64(len(words)), run, len(words)}
		}
	}
	switch length := utf8.RuneCountInString(words[0]); {
	case t.pattern != nil:
		return guess{cost: costBadSlot + costBadMore*float64(len(words)-1), step: t.shown}
	case len(words) > 1 || length > 64:
		return guess{cost: math.Inf(1)}
	default:
		edits := levenshtein.ComputeDistance(strings.ToLower(words[0]), strings.ToLower(t.shown))
		return guess{cost: costWord * float64(edits) / float64(max(length, len(t.shown))), step: t.shown}
	}
}

// lazyForms spells out every way to write a phrase. Only a failure needs them.
func lazyForms(phrase string, slots Slots) func() [][]token {
	return sync.OnceValue(func() (forms [][]token) {
		spellings, _ := spellOut(cutPhrase(phrase))
		for _, spelling := range spellings {
			var form []token
			for word := range strings.FieldsSeq(spelling) {
				t := token{shown: word}
				if strings.Contains(word, "{") {
					t.pattern, _, _ = compile(word, slots) // the whole phrase has compiled
				}
				form = append(form, t)
			}
			forms = append(forms, form)
		}
		return forms
	})
}

// spellOut reads pieces up to a closing bracket.
func spellOut(pieces []string) (spellings, rest []string) {
	spellings = []string{""}
	for len(pieces) > 0 {
		piece := pieces[0]
		pieces = pieces[1:]
		choices := []string{piece}
		switch {
		case piece == ")":
			return spellings, pieces
		case piece == "(":
			choices, pieces = spellOut(pieces)
			choices = slices.Insert(choices, 0, "")
		case piece[0] == '{' && strings.Contains(piece, "|"):
			choices = strings.Split(strings.Trim(piece, "{}"), "|")
		case isAlternatives(piece):
			choices = strings.Split(piece, "/")
		}
		var longer []string
		for _, choice := range choices {
			for _, start := range spellings {
				longer = append(longer, start+choice)
			}
		}
		spellings = longer[:min(len(longer), mostForms)]
	}
	return spellings, nil
}
