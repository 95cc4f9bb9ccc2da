package sheet

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/words"
)

var (
	termName = words.NewTerm("name", "カード名 名前 名称 カード名称 カード cardname card")
	termKind = words.NewTerm("kind", "種類 種別 タイプ カードの種類 カード種類 カード種別 カードタイプ type cardkind cardtype")

	// The usual headings of every game. Where a game has a key of the same name, the key is meant.
	termEffect = words.NewTerm("effect", "effects card-effect effect-text 効果 カード効果")
	termCopies = words.NewTerm("copies", "qty quantity 数量 個数 投入枚数 デッキ枚数")
	termRules  = words.NewTerm("rules-text", "card-text カードテキスト 効果テキスト")

	// These may also head flavour, so they count only where no other column has the same meaning.
	termTitle       = words.NewTerm("title", "タイトル")
	termDescription = words.NewTerm("description", "desc 説明 説明文")

	nameField    = field{part: cards.InName}
	kindField    = field{part: cards.InKind}
	effectField  = field{part: cards.InKey} // which key depends on the card
	unknownField = field{part: cards.InWhole}
)

// field is what a column holds.
type field struct {
	part cards.Part
	key  *cards.Key
}

func (f field) takes(t cards.Type) bool {
	return f.key != nil && f.key.Type == t || f == effectField && t == cards.Text
}

// term is the field's own name.
func (f field) term() *words.Term {
	switch f {
	case nameField:
		return termName
	case kindField:
		return termKind
	case effectField:
		return termEffect
	}
	return f.key.Name
}

// meaning is some headings, and what they head.
type meaning struct {
	*words.Term
	field
}

// meanings lists a game's headings. The first that fits is meant.
func meanings(schema *cards.Schema) []meaning {
	all := make([]meaning, 0, len(schema.Keys)+len(schema.Usual.Headings)+5)
	for _, key := range schema.Keys {
		all = append(all, meaning{key.Name, field{cards.InKey, key}})
	}
	all = append(all, meaning{termName, nameField}, meaning{termKind, kindField})
	for _, usual := range schema.Usual.Headings {
		all = append(all, meaning{usual.Also, field{cards.InKey, usual.Key}})
	}
	if slices.Contains(schema.Keys, cards.Count) {
		all = append(all, meaning{termCopies, field{cards.InKey, cards.Count}})
	}
	if key := schema.Usual.Text; key != nil {
		all = append(all, meaning{termEffect, effectField}, meaning{termRules, field{cards.InKey, key}})
	}
	return all
}

// header is the row that names the columns.
type header struct {
	headings []string
	fields   []field
}

func newHeader(schema *cards.Schema, headings []string) header {
	h, known := header{headings, make([]field, len(headings))}, meanings(schema)
	for i, heading := range headings {
		h.fields[i] = headed(known, words.Fold(heading))
	}
	if h.known() >= 2 { // "Title" and "Type" alone may well be a remark above the header
		h.fillIn(meaning{termTitle, nameField})
	}
	if key := schema.Usual.Text; key != nil {
		h.fillIn(meaning{termDescription, field{cards.InKey, key}})
	}
	return h
}

func (h *header) fillIn(spare meaning) {
	at := slices.IndexFunc(h.headings, func(heading string) bool { return spare.Matches(words.New(heading)) })
	if at >= 0 && h.find(spare.field) < 0 {
		h.fields[at] = spare.field
	}
}

// find returns the index of a field's first column, or -1.
func (h *header) find(f field) int {
	if f == unknownField {
		return -1
	}
	return slices.Index(h.fields, f)
}

func (h *header) at(row Place, index int) Place {
	row.Column = index + 1
	if index >= 0 && index < len(h.headings) {
		row.Heading = h.headings[index]
	}
	return row
}

func (h *header) isComplete() bool { return h.find(nameField) >= 0 && h.find(kindField) >= 0 }

// known counts the headings that were recognised.
func (h *header) known() (count int) {
	for _, f := range h.fields {
		if f != unknownField {
			count++
		}
	}
	return count
}

// skips reports whether a column has a heading, and is not read.
func (h *header) skips(index int) bool {
	return h.fields[index] == unknownField && h.headings[index] != ""
}

func (h *header) hasKind(schema *cards.Schema, r record) bool {
	return kindNamed(schema, r.cell(h.find(kindField))) != nil
}

const longestHeading = 100

// headed reads a folded heading however its words are joined, or one given twice as in 攻撃力(atk).
func headed(known []meaning, heading string) field {
	if heading == "" || len(heading) > longestHeading {
		return unknownField
	}
	if outer, inner, found := strings.Cut(strings.TrimSuffix(heading, ")"), "("); found {
		if f := headed(known, strings.TrimSpace(outer)); f == headed(known, strings.TrimSpace(inner)) {
			return f
		}
		return unknownField
	}
	heading = strings.TrimRight(heading, ".:*?")
	parts := strings.FieldsFunc(heading, isBetweenWords)
	for _, spelling := range slices.Compact([]string{heading, strings.Join(parts, "-"), strings.Join(parts, "")}) {
		for _, m := range known {
			if slices.ContainsFunc(m.Keys(), func(form string) bool { return form == spelling || isRunTogether(spelling, form) }) {
				return m.field
			}
		}
	}
	return unknownField
}

func isBetweenWords(c rune) bool { return c == ' ' || c == '_' || c == '-' }

// isRunTogether is for "onplay". In Japanese the hyphen was a ー, which is no gap.
func isRunTogether(spelling, form string) bool {
	return len(spelling) < len(form) && form[0] < utf8.RuneSelf && strings.ReplaceAll(form, "-", "") == spelling
}

// isNotes reports whether a heading marks a column of the user's own, which is skipped without a word.
func isNotes(heading string) bool { return strings.HasPrefix(words.Fold(heading), "#") }

// kindNamed is the kind that a cell names, in the game's word or a usual one, or nil.
func kindNamed(schema *cards.Schema, cell string) *words.Term {
	word := words.New(cell)
	if kind := words.Find(word, schema.Kinds...); kind != nil {
		return kind
	}
	for _, usual := range schema.Usual.Kinds {
		if usual.Also.Matches(word) {
			return usual.Kind
		}
	}
	return nil
}
