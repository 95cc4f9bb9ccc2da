package cards

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Tags is the words by which clauses can name a card, besides its names.
var Tags = &Key{Name: words.NewTerm("tags", "タグ 種族 tag"), Type: Text, Takes: msgTakesTags, Read: spellTags}

func spellTags(value string) (string, error) {
	return strings.Join(strings.FieldsFunc(value, func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(",，、;；/／", c) }), ","), nil
}

// IsCalled reports whether the card has any of these folded words as a name or a tag.
func (c *Card) IsCalled(keys []string) bool {
	return slices.ContainsFunc(keys, func(key string) bool { return slices.Contains(c.keys, key) || slices.Contains(c.tags, key) })
}

// Unknown lists, once each, the words that are neither a name nor a tag, nor the plural of one.
func (b *Book) Unknown(mentioned []string) (unknown []words.Word) {
	for _, raw := range mentioned {
		word := words.New(raw)
		if !slices.ContainsFunc(words.Singulars(word.Key), func(key string) bool { return b.Knows(key) || b.tags[key] }) && !slices.Contains(unknown, word) {
			unknown = append(unknown, word)
		}
	}
	return unknown
}

// NamesNothing says that a word of a clause is unknown.
func NamesNothing(word words.Word) text.Text { return msgNamesNothing.With(word) }

// mostSearched keeps a long list from being searched once for each of its cards.
const mostSearched = 1000

// Suggesting is NamesNothing with the nearest name, if one is near.
func (b *Book) Suggesting(word words.Word) text.Text {
	if len(b.cards) > mostSearched {
		return NamesNothing(word)
	}
	names := slices.Sorted(maps.Keys(b.tags))
	if nearest := words.Nearest(word, append(names, b.Names()...)); nearest != "" {
		return text.Sentences(NamesNothing(word), msgNearestName.With(words.New(nearest)))
	}
	return text.Sentences(NamesNothing(word), text.Text(msgQuoteNames))
}

var (
	msgTakesTags    = text.Define("words, with commas between them", "カンマで区切った言葉")
	msgNamesNothing = text.Define("A clause takes “{0}” for a card's name or a tag, and no card has it.", "条項の「{0}」をカード名かタグとして読みましたが、当てはまるカードがありません。")
	msgNearestName  = text.Define("Did you mean “{0}”?", "「{0}」のことですか？")
	msgQuoteNames   = text.Define("A name of several words goes in quotes.", "複数の語からなる名前は「」で囲んでください。")
)
