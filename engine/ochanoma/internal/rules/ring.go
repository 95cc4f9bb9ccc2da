package rules

import (
	"math/bits"
	"slices"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/options"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/ochanoma/internal/capped"
	"example.com/tabletop/engine/text"
)

// The sizes that a ring may have. With two colours, each would beat the other.
const (
	smallestRing = 3
	largestRing  = 12
)

// Ring is the colours in force. Each beats the one before it, and the first beats the last.
type Ring []Colour

func ringOf(terms []*words.Term) Ring {
	ring := make(Ring, len(terms))
	for i, term := range terms {
		ring[i] = Colour(term.Name)
	}
	return ring
}

// Has reports whether a colour stands on the ring.
func (g Ring) Has(c Colour) bool { return slices.Contains(g, c) }

// In implements text.Text.
func (g Ring) In(lang text.Lang) string { return text.And(g...).In(lang) }

// prey is the place that this place beats.
func (g Ring) prey(place int) int { return (place + len(g) - 1) % len(g) }

// chooseRing lets cards be declared in the ring's colours. One in a colour of the players' own could
// not be read back from a log without it, so that colour must stay.
func chooseRing(book *cards.Book, terms []*words.Term) error {
	if options.SameItems(terms, optionRing.List.Usual) {
		terms = nil
	}
	if book.HasChosen() {
		ring := ringOf(terms)
		for _, declared := range book.All() {
			for _, c := range [...]Colour{CardOf(declared).Colour, CardOf(declared).Gives} {
				if c != Colourless && c.term() == nil && !ring.Has(c) {
					return words.Fail(words.CodeBadOption, msgRingDrops.With(declared, c))
				}
			}
		}
	}
	book.Choose(terms)
	return nil
}

// warnOffRing says so if a card that is played has a colour that does not count.
func (a Actor) warnOffRing(r *core.Report, c *Card) {
	if ring := a.Table.Ring; c.Colour != Colourless && !ring.Has(c.Colour) {
		r.Tell("warning", ruleRing, a.Seat, text.Sentences(msgOffRing.With(c.Colour, ring), msgCountsColourless.With(c)), c.Name)
	}
}

// tally counts a side's cards at each place on the ring.
type tally [largestRing]int

func (t *tally) add(ring Ring, c Colour, copies int) {
	if place := slices.Index(ring, c); place >= 0 {
		t[place] = capped.Add(t[place], copies)
	}
}

// size is how many coloured cards there are, and in how many colours.
func (t *tally) size() (cards, colours int) {
	for _, copies := range t {
		if copies > 0 {
			cards, colours = capped.Add(cards, copies), colours+1
		}
	}
	return cards, colours
}

// elements is a set of places on the ring. The empty one is neutral.
type elements uint16

// elements is the most numerous colours, unless they are too scattered.
func (g Ring) elements(t *tally) elements {
	counts := t[:len(g)]
	most := slices.Max(counts)
	var tied elements
	for place, copies := range counts {
		if copies == most && most > 0 {
			tied |= 1 << place
		}
	}
	// Three colours are neighbours when two of them have their prey among the three.
	if count := tied.count(); count <= 2 || count == 3 && g.beating(tied, tied).count() >= 2 {
		return tied
	}
	return 0
}

func (e elements) count() int { return bits.OnesCount16(uint16(e)) }

func (e elements) has(place int) bool { return e&(1<<place) != 0 }

// beating is those of some elements that have the advantage over one of the others.
func (g Ring) beating(some, others elements) (winners elements) {
	for place := range g {
		if some.has(place) && others.has(g.prey(place)) {
			winners |= 1 << place
		}
	}
	return winners
}

func (g Ring) list(e elements) (list []Colour) {
	for place, c := range g {
		if e.has(place) {
			list = append(list, c)
		}
	}
	return list
}

var (
	msgOffRing          = text.Define("The colour {0} is not on the ring, which has {1}.", "{0}は属性の輪（{1}）にありません。")
	msgCountsColourless = text.Define("So {0} counts as colourless.", "そのため、{0}は無色として扱います。")
	msgRingDrops        = text.Define(
		"The card {0} uses the colour {1}, so the ring must keep it. Declare the card in another colour first.",
		"カード{0}が{1}を使っているため、その色は輪から外せません。先にカードを別の色で宣言し直してください。")
)
