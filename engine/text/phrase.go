package text

import (
	"slices"
	"strings"
)

// Phrase is one entry of the catalogue: a sentence, or part of one, in both languages.
//
// {0}, {1}… stand for the values given to With. {0|card|cards} is "card" when value 0 is 1, and
// "cards" otherwise.
type Phrase struct {
	forms [2]string
}

// Define makes a catalogue entry. A test reads every call, and fails on a missing language or value.
func Define(english, japanese string) *Phrase {
	return &Phrase{[2]string{english, japanese}}
}

// In implements Text for a phrase that takes no values.
func (p *Phrase) In(lang Lang) string { return p.forms[lang] }

// With gives the phrase its values.
func (p *Phrase) With(values ...Text) Text {
	switch len(values) {
	case 1:
		return &withOne{p, values[0]}
	case 2:
		return &withTwo{p, values[0], values[1]}
	case 3:
		return &withThree{p, values[0], values[1], values[2]}
	}
	return &withMany{p, slices.Clone(values)}
}

// These are a phrase with its values. Most are never read, so each is as small as it can be.
type (
	withOne struct {
		phrase *Phrase
		a      Text
	}
	withTwo struct {
		phrase *Phrase
		a, b   Text
	}
	withThree struct {
		phrase  *Phrase
		a, b, c Text
	}
	withMany struct {
		phrase *Phrase
		values []Text
	}
)

func (w *withOne) In(lang Lang) string   { return w.phrase.say(lang, w.a) }
func (w *withTwo) In(lang Lang) string   { return w.phrase.say(lang, w.a, w.b) }
func (w *withThree) In(lang Lang) string { return w.phrase.say(lang, w.a, w.b, w.c) }
func (w *withMany) In(lang Lang) string  { return w.phrase.say(lang, w.values...) }

func (p *Phrase) say(lang Lang, values ...Text) string {
	var b strings.Builder
	rest := p.forms[lang]
	for {
		before, after, found := strings.Cut(rest, "{")
		b.WriteString(before)
		if !found {
			return b.String()
		}
		var slot string
		slot, rest, _ = strings.Cut(after, "}")
		b.WriteString(fill(slot, lang, values))
	}
}

func fill(slot string, lang Lang, values []Text) string {
	if slot == "" || int(slot[0]-'0') >= len(values) {
		return "{" + slot + "}"
	}
	value := values[slot[0]-'0']
	if value == nil {
		return ""
	}
	said := value.In(lang)
	if len(slot) == 1 {
		return said
	}
	one, many, _ := strings.Cut(slot[2:], "|")
	if said == "1" {
		return one
	}
	return many
}
