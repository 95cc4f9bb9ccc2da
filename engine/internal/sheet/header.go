package sheet

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

const (
	mostTitleRows   = 100
	mostHeaderLines = 50
	separators      = ",\t;，、"
)

var (
	termName = words.NewTerm("name", "カード名 名前 名称 カード名称 カード cardname card")
	termKind = words.NewTerm("kind", "種類 種別 タイプ カードの種類 カード種類 カード種別 カードタイプ type cardkind cardtype")

	nameField    = field{part: cards.InName}
	kindField    = field{part: cards.InKind}
	unknownField = field{part: cards.InWhole}
)

// field is what a column holds.
type field struct {
	part cards.Part
	key  *cards.Key
}

// header is the row that names the columns.
type header struct {
	headings []string
	fields   []field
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

func newHeader(schema *cards.Schema, headings []string) header {
	h := header{headings, make([]field, len(headings))}
	for i, heading := range headings {
		h.fields[i] = headed(schema, words.Fold(heading))
	}
	return h
}

// headed reads a folded heading however its words are joined, or one given twice as in 攻撃力(atk).
func headed(schema *cards.Schema, heading string) field {
	if heading == "" || len(heading) > 100 {
		return unknownField
	}
	if outer, inner, found := strings.Cut(strings.TrimSuffix(heading, ")"), "("); found {
		if f := headed(schema, strings.TrimSpace(outer)); f == headed(schema, strings.TrimSpace(inner)) {
			return f
		}
		return unknownField
	}
	parts := strings.FieldsFunc(heading, func(c rune) bool { return c == ' ' || c == '_' || c == '-' })
	for _, spelling := range []string{heading, strings.Join(parts, "-"), strings.Join(parts, "")} {
		word := words.Word{Key: spelling}
		for _, key := range schema.Keys {
			if key.Name.Matches(word) || strings.ReplaceAll(key.Name.Name, "-", "") == spelling {
				return field{cards.InKey, key}
			}
		}
		if termName.Matches(word) {
			return nameField
		}
		if termKind.Matches(word) {
			return kindField
		}
	}
	return unknownField
}

// isNotes reports whether a heading marks a column of the user's own, which is not read.
func isNotes(heading string) bool { return strings.HasPrefix(words.Fold(heading), "#") }

// layout is where a sheet's header is, and how its cells are separated.
type layout struct {
	header
	separator         rune
	above, fromHeader string // the title, and the rest from the header on
	known             int    // how many headings were recognised
}

// findLayout returns the first line that names both the name and the kind, or else the line with the
// most known headings.
func findLayout(schema *cards.Schema, source string) (best layout) {
	candidates, offset, seen := separators, 0, 0
	for line := range strings.Lines(source) {
		start := offset
		if offset += len(line); strings.Trim(line, separators+" \n") == "" || strings.HasPrefix(line, "# ") {
			continue
		}
		if seen++; seen > mostTitleRows {
			break
		}
		if named := namedSeparator(line); named != "" {
			candidates = named + separators
		}
		row := wholeRow(source[start:])
		for _, separator := range candidates {
			cells := looseCells(row, separator)
			if len(cells) > mostColumns {
				continue
			}
			found := layout{newHeader(schema, cells), separator, source[:start], source[start:], 0}
			for _, f := range found.fields {
				if f != unknownField {
					found.known++
				}
			}
			if found.isComplete() {
				return found
			}
			if found.known > best.known {
				best = found
			}
		}
	}
	return best
}

// wholeRow is the first line, and the next few if they close a quoted cell that it leaves open.
func wholeRow(source string) (first string) {
	end, quotes, lines := 0, 0, 0
	for line := range strings.Lines(source) {
		first, end, quotes = cmp.Or(first, line), end+len(line), quotes+strings.Count(line, `"`)
		if lines++; quotes%2 == 0 {
			return source[:end]
		} else if lines == mostHeaderLines {
			break
		}
	}
	return first
}

// namedSeparator reads the `sep=;` line that Excel understands.
func namedSeparator(line string) string {
	named, found := strings.CutPrefix(strings.ToLower(strings.Trim(line, "\"\n")), "sep=")
	if !found || utf8.RuneCountInString(named) != 1 {
		return ""
	}
	return named
}

// checkHeader reports the header's faults, and whether the rows can be read in spite of them.
func (l *loader) checkHeader(h *header, at Place) bool {
	known := append([]*words.Term{termName, termKind}, l.book.Schema.KeyNames()...)
	listing := msgColumnsAre.With(text.And(known...))
	for i, f := range h.fields {
		heading := words.New(h.headings[i])
		place := at
		place.Column = i + 1
		switch first := h.find(f); {
		case heading.Raw == "", isNotes(heading.Raw):
		case f == unknownField:
			l.fail(place, text.Sentences(msgUnknownColumn.With(heading), suggest(heading, words.Forms(known...)), listing))
			listing = nil
		case first != i:
			l.fail(place, msgRepeatedColumn.With(heading, letters(first+1), words.New(h.headings[first])))
		}
	}
	if h.find(nameField) < 0 {
		l.fail(at, msgMissingColumn.With(text.Raw(termName.Name), termName))
	}
	if h.find(kindField) < 0 {
		l.fail(at, msgMissingColumn.With(text.Raw(termKind.Name), termKind))
	}
	return h.isComplete()
}
