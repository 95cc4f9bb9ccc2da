package sheet

import (
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// CSV writes cards as a sheet that Load reads back the same, with a column for every key.
func CSV(schema *cards.Schema, list []*cards.Card, lang text.Lang) string {
	rows := [][]string{{termName.In(lang), termKind.In(lang)}}
	for _, key := range schema.Keys {
		rows[0] = append(rows[0], key.Name.In(lang))
	}
	for _, card := range list {
		row := []string{guarded(card.Name), card.Kind.In(lang)}
		for _, key := range schema.Keys {
			row = append(row, guarded(card.Said(key, lang)))
		}
		rows = append(rows, row)
	}
	var out strings.Builder
	_ = csv.NewWriter(&out).WriteAll(rows) // a Builder never fails
	return out.String()
}

// startsFormula looks past apostrophes, so that text which has its own is guarded and comes back whole.
func startsFormula(cell string) bool {
	folded := words.Fold(strings.TrimLeft(cell, "'"))
	return strings.IndexAny(folded, "=+-@") == 0
}

func isEscaped(c rune) bool {
	return unicode.IsControl(c) || unicode.Is(unicode.Bidi_Control, c) || c == '\uFEFF'
}

// guarded keeps text from being run as a formula, with the apostrophe that spreadsheets know, and
// from driving a terminal, with the \uXXXX of a quoted name.
func guarded(value string) string {
	var b strings.Builder
	for i, c := range value {
		if _, looksEscaped := escapeAt(value[i:]); isEscaped(c) || looksEscaped {
			fmt.Fprintf(&b, `\u%04x`, c)
		} else {
			b.WriteRune(c)
		}
	}
	if startsFormula(b.String()) {
		return "'" + b.String()
	}
	return b.String()
}

func unguarded(cell string) string {
	if startsFormula(cell) {
		cell = strings.TrimPrefix(cell, "'")
	}
	var b strings.Builder
	for i := 0; i < len(cell); i++ {
		if c, ok := escapeAt(cell[i:]); ok {
			b.WriteRune(c)
			i += escapeLength - 1
		} else {
			b.WriteByte(cell[i])
		}
	}
	return b.String()
}

const escapeLength = len(`\u0000`)

func escapeAt(s string) (rune, bool) {
	if len(s) < escapeLength || !strings.HasPrefix(s, `\u`) {
		return 0, false
	}
	code, err := strconv.ParseUint(s[2:escapeLength], 16, 16)
	return rune(code), err == nil && (isEscaped(rune(code)) || code == '\\')
}
