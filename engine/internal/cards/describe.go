package cards

import (
	"cmp"
	"strings"
	"unicode"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Description is a card with those that it mentions, so that it can be told in either language.
type Description struct {
	card      *Card
	mentioned map[string]string // its needs in Japanese
}

// Describe looks the other cards up at once, since the book may change before anybody reads it.
func (b *Book) Describe(card *Card) Description {
	d := Description{card: card}
	for _, need := range card.Compiled.Needs() {
		if other, count := b.needed(card, need); other != nil && other.Has(JapaneseName) {
			if d.mentioned == nil {
				d.mentioned = map[string]string{}
			}
			d.mentioned[need] = other.Value(JapaneseName) + count
		}
	}
	return d
}

// needed is the card that a need names, or nil, and any count that was written after the name.
func (b *Book) needed(card *Card, need string) (other *Card, count string) {
	for _, name := range card.Readings(need) {
		if other := b.Find(words.Fold(name)); other != nil {
			return other, need[len(name):]
		}
	}
	return nil, ""
}

// In implements text.Text: it is the card's declaration.
func (d Description) In(lang text.Lang) string {
	c := d.card
	if lang == text.English {
		return text.Raw(c.Line()).In(lang)
	}
	start := []string{"カード", text.Raw(c.Spelled).In(lang), c.Kind.In(lang)}
	if c.Has(JapaneseName) {
		start = append(start, d.pair(JapaneseName, lang))
	}
	return strings.Join(append(start, d.Values(lang)...), " ")
}

// Values gives each key but the second name as a `card` line would.
func (d Description) Values(lang text.Lang) (given []string) {
	for _, key := range d.card.schema.Keys {
		if key != JapaneseName && d.card.Has(key) {
			given = append(given, d.pair(key, lang))
		}
	}
	return given
}

func (d Description) pair(key *Key, lang text.Lang) string {
	if key.Type == Flag {
		return key.Name.In(lang)
	}
	value := d.card.Said(key, lang)
	if key.Show != nil && lang != text.English {
		value = key.Show(d.card.Value(key), lang, func(name string) string { return cmp.Or(d.mentioned[name], name) })
	}
	if strings.ContainsFunc(value, func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) }) {
		value = words.Quote(value)
	}
	return key.Name.In(lang) + "=" + text.Raw(value).In(lang)
}
