package ochanoma

import (
	"math/bits"
	"slices"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/ochanoma/internal/capped"
	"example.com/tabletop/engine/text"
)

// colour is a place on the ring. Each colour beats the one before it, and the first beats the last.
type colour int8

const colourless colour = -1

const ringSize = 5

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

func colourOf(term *words.Term) colour { return colour(slices.Index(colourTerms, term)) }

// In implements text.Text.
func (c colour) In(lang text.Lang) string { return colourTerms[c].In(lang) }

// prey is the colour that c beats.
func (c colour) prey() colour { return (c + ringSize - 1) % ringSize }

// tally counts a side's cards of each colour.
type tally [ringSize]int

func (t *tally) add(c colour, copies int) {
	if c != colourless {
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

func (e elements) has(c colour) bool { return e&(1<<c) != 0 }

// beating is those of e that have the advantage over one of the others.
func (e elements) beating(others elements) elements {
	var winners elements
	for c := range colour(ringSize) {
		if e.has(c) && others.has(c.prey()) {
			winners |= 1 << c
		}
	}
	return winners
}

func (e elements) list() []colour {
	var list []colour
	for c := range colour(ringSize) {
		if e.has(c) {
			list = append(list, c)
		}
	}
	return list
}
