package rules

import (
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Colour is a colour's one spelling.
type Colour string

const Colourless Colour = ""

// usualColours is how many of colourTerms, from the first on, make the rulebook's ring.
const usualColours = 5

var (
	colourVocabulary = words.NewVocabulary()

	// These have a name in both languages. The option ring may add any other word.
	colourTerms = []*words.Term{
		colourVocabulary.Term("red", "赤 赤色 あか 炎 火 fire"),
		colourVocabulary.Term("blue", "青 青色 あお 水 water"),
		colourVocabulary.Term("yellow", "黄 黄色 きいろ 雷 thunder"),
		colourVocabulary.Term("green", "緑 緑色 みどり 地 earth"),
		colourVocabulary.Term("sky", "空 空色 そら 風 wind"),
		colourVocabulary.Term("light", "光 ひかり"),
		colourVocabulary.Term("dark", "闇 やみ darkness"),
	}
	termColourless = colourVocabulary.Term("colourless", "無色 無属性 無 colorless neutral")
)

// term is nil for a colour of the players' own.
func (c Colour) term() *words.Term {
	for _, term := range colourTerms {
		if term.Name == string(c) {
			return term
		}
	}
	return nil
}

// In implements text.Text.
func (c Colour) In(lang text.Lang) string {
	if term := c.term(); term != nil {
		return term.In(lang)
	}
	return text.Raw(c).In(lang)
}
