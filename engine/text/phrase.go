package text

import "strings"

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
	f := &filled{phrase: p}
	f.values = append(f.room[:0], values...)
	return f
}

type filled struct {
	phrase *Phrase
	values []Text
	room   [3]Text // for the values of most phrases, which saves an allocation
}

func (f *filled) In(lang Lang) string {
	var b strings.Builder
	rest := f.phrase.forms[lang]
	for {
		before, after, found := strings.Cut(rest, "{")
		b.WriteString(before)
		if !found {
			return b.String()
		}
		var slot string
		slot, rest, _ = strings.Cut(after, "}")
		b.WriteString(f.fill(slot, lang))
	}
}

func (f *filled) fill(slot string, lang Lang) string {
	if slot == "" || int(slot[0]-'0') >= len(f.values) {
		return "{" + slot + "}"
	}
	value := f.values[slot[0]-'0']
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
