package sheet

import (
	"cmp"
	"iter"
	"strings"
	"unicode/utf8"

	"example.com/tabletop/engine/internal/cards"
)

const (
	mostTitleRows   = 100
	mostHeaderLines = 50
	separators      = ",\t;，、"
)

// layout is where a sheet's header is, and how its cells are separated.
type layout struct {
	header
	separator         rune             // 0 in a workbook
	above, fromHeader iter.Seq[record] // the title, and the rest from the header on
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
		above, rest := source[:start], source[start:]
		row := wholeRow(rest)
		for _, separator := range candidates {
			cells := looseCells(row, separator)
			if len(cells) > mostColumns {
				continue
			}
			if h := newHeader(schema, cells); h.isComplete() || h.known() > best.known() {
				best = layout{h, separator, records(above, separator, 0), records(rest, separator, strings.Count(above, "\n"))}
			}
			if best.isComplete() {
				return best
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
