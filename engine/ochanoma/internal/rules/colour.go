package rules

import (
	"math/bits"
	"slices"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/ochanoma/internal/capped"
	"example.com/tabletop/engine/text"
)

// Colour is a place on the ring. Each colour beats the one before it, and the first beats the last.
type Colour int8

const Colourless Colour = -1

const RingSize = 5

var (
	colourVocabulary = words.NewVocabulary()

	colourTerms = []*words.Term{
		colourVocabulary.Term("red", "赤 赤色 あか 炎 火 fire"),
		colourVocabulary.Term("blue", "青 青色 あお 水 water"),
		colourVocabulary.Term("yellow", "黄 黄色 きいろ 雷 thunder"),
		colourVocabulary.Term("green", "緑 緑色 みどり 地 earth"),
		colourVocabulary.Term("sky", "空 空色 そら 風 wind"),
	}
	termColourless = colourVocabulary.Term("colourless", "無色 無属性 無 colorless neutral")
)

func colourOf(term *words.Term) Colour { return Colour(slices.Index(colourTerms, term)) }

// In implements text.Text.
func (c Colour) In(lang text.Lang) string { return colourTerms[c].In(lang) }

// prey is the colour that c beats.
func (c Colour) prey() Colour { return (c + RingSize - 1) % RingSize }

// tally counts a side's cards of each colour.
type tally [RingSize]int

func (t *tally) add(c Colour, copies int) {
	if c != Colourless {
		t[c] = capped.Add(t[c], copies)
	}
}

// size is how many coloured cards there are, and in how many colours.
func (t *tally) size() (cards, colours int) {
	for _, copies := range t {
		cards = capped.Add(cards, copies)
		colours += min(copies, 1)
	}
	return cards, colours
}

// elements is a set of colours. The empty one is neutral.
type elements uint8

// elements is the most numerous colours, unless they are too scattered.
func (t *tally) elements() elements {
	most := slices.Max(t[:])
	var tied elements
	for c, copies := range t {
		if copies == most {
			tied |= 1 << c
		}
	}
	// Three colours are neighbours when two of them have their prey among the three.
	if count := tied.count(); count <= 2 || count == 3 && tied.beating(tied).count() == 2 {
		return tied
	}
	return 0
}

func (e elements) count() int { return bits.OnesCount8(uint8(e)) }

func (e elements) has(c Colour) bool { return e&(1<<c) != 0 }

// beating is those of e that have the advantage over one of the others.
func (e elements) beating(others elements) elements {
	var winners elements
	for c := range Colour(RingSize) {
		if e.has(c) && others.has(c.prey()) {
			winners |= 1 << c
		}
	}
	return winners
}

func (e elements) list() []Colour {
	var list []Colour
	for c := range Colour(RingSize) {
		if e.has(c) {
			list = append(list, c)
		}
	}
	return list
}
