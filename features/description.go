package features

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	messages "github.com/cucumber/messages/go/v34"
	"golang.org/x/text/width"

	"example.com/tabletop/engine/text"
)

// key names a field of a description.
type key string

const (
	keyNone       key = "" // the prose before any field
	keyTitleJa    key = "見出し"
	keyText       key = "Text"
	keyTextJa     key = "本文"
	keyReason     key = "Reason"
	keyReasonJa   key = "理由"
	keyKeywords   key = "Keywords"
	keyKeywordsJa key = "キーワード"
	keySection    key = "Section"
	keyRelated    key = "Related"
	keyOverrides  key = "Overrides"
	keyClause     key = "Clause"
	keyClauseJa   key = "条項"
	keyOption     key = "Option"
	keyOptionJa   key = "オプション"
)

var keys = []key{
	keyClause, keyOption, keyText, keyReason, keyKeywords, keySection, keyRelated, keyOverrides,
	keyClauseJa, keyOptionJa, keyTextJa, keyTitleJa, keyReasonJa, keyKeywordsJa,
}

func (k key) isClause() bool { return k == keyClause || k == keyClauseJa }

func (k key) isOption() bool { return k == keyOption || k == keyOptionJa }

// changesPlay reports whether the field is one of a house rule's, which alone may repeat.
func (k key) changesPlay() bool { return k.isClause() || k.isOption() }

// keyOf is the key that a word is, in any case.
func keyOf(word string) key {
	if at := slices.IndexFunc(keys, func(k key) bool { return strings.EqualFold(string(k), word) }); at >= 0 {
		return keys[at]
	}
	return keyNone
}

// field is a `Key: value` line, with the lines that go on from it.
type field struct {
	key   key
	line  int    // in the file; 0 if it is not known
	typed string // its first line
	parts []string
}

// value puts a space between lines, except after Japanese, which has none.
func (f field) value() string {
	var joined strings.Builder
	for _, part := range f.parts {
		if last, size := utf8.DecodeLastRuneInString(joined.String()); size > 0 && part != "" && last < '\u3000' {
			joined.WriteByte(' ')
		}
		joined.WriteString(part)
	}
	return joined.String()
}

// description is the free text under a heading.
type description struct {
	fields []field
	strays []field // lines that look like a field and are none, each with the word that it has for a key
}

// describe reads the lines of `Key: value`. Any other line goes on with the value above. source is
// the file's lines, for a caller that needs their numbers.
func describe(heading *messages.Location, written string, source []string) description {
	d := description{fields: []field{{key: keyNone}}}
	margin, number := len(written), min(int(heading.Line), len(source))
	for line := range strings.Lines(written) {
		typed := strings.TrimFunc(line, isBlank)
		if typed == "" {
			continue
		}
		number += slices.Index(source[number:], typed) + 1
		indent := utf8.RuneCountInString(line) - utf8.RuneCountInString(strings.TrimLeftFunc(line, isBlank))
		word, value, hasColon := cutKey(typed)
		switch k := keyOf(word); {
		case hasColon && (k.changesPlay() || k != keyNone && d.value(k) == ""):
			d.fields, margin = append(d.fields, field{k, number, typed, []string{value}}), indent
			continue
		case hasColon && slipFor(word) != keyNone, indent <= margin && (hasColon || k.changesPlay()):
			d.strays = append(d.strays, field{key(word), number, typed, []string{value}})
		}
		above := &d.fields[len(d.fields)-1]
		above.parts = append(above.parts, typed)
	}
	return d
}

// cutKey splits a line at the end of its first word, passing over a bullet before it.
func cutKey(line string) (word, rest string, hasColon bool) {
	const longestKey = 12
	line = strings.TrimLeft(line, "-*•・ \t")
	end := strings.IndexFunc(line, func(c rune) bool { return !unicode.IsLetter(c) })
	if end <= 0 || utf8.RuneCountInString(line[:end]) > longestKey {
		return "", line, false
	}
	word, rest = width.Fold.String(line[:end]), strings.TrimLeftFunc(line[end:], isBlank)
	if mark, size := utf8.DecodeRuneInString(rest); mark == ':' || mark == '：' {
		return word, strings.TrimLeftFunc(rest[size:], isBlank), true
	}
	return word, rest, false
}

// value is that of a field which does not repeat, or "".
func (d description) value(k key) string {
	for _, f := range d.fields {
		if f.key == k && len(f.parts) > 0 {
			if value := f.value(); value != "" {
				return value
			}
		}
	}
	return ""
}

// wording is the same thing said in English and in Japanese.
type wording [2]string

func (w wording) In(lang text.Lang) string { return w[lang] }

// orOther lets either language stand in for one that is missing.
func (w wording) orOther() wording { return wording{cmp.Or(w[0], w[1]), cmp.Or(w[1], w[0])} }

// Title is the name of a rule as Parse gives it, with the Japanese one that its description may have.
// It is as the file has it: show it through text.Raw.
func Title(rule *messages.Rule) text.Text {
	return wording{rule.Name, describe(rule.Location, rule.Description, nil).value(keyTitleJa)}.orOther()
}
