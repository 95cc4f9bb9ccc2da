package sheet

import (
	"slices"
	"strings"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// grid is a sheet's rows under their header.
type grid struct {
	header
	width     int // of the header, with its empty cells
	separator rune
	rows      []record
	crosses   map[int]cross // by column
	headless  map[int]bool  // columns already reported for having no heading
}

func (l *loader) readRows(found layout) {
	t := grid{separator: found.separator, crosses: map[int]cross{}, headless: map[int]bool{}}
	for r := range records(found.fromHeader, found.separator, strings.Count(found.above, "\n")) {
		switch {
		case t.fields == nil && r.fault != nil:
			l.fail(r.Place, r.fault)
			return
		case t.fields == nil:
			t.header, t.width = newHeader(l.book.Schema, r.cells), r.width
			if !l.checkHeader(&t.header, r.Place) {
				return
			}
		case !t.isComment(l.book.Schema, r) && !t.holdsOnlyNotes(r) && !slices.Equal(r.cells, t.headings):
			t.rows = append(t.rows, r)
		}
		if len(t.rows) > cards.MaxCards {
			break
		}
	}
	// Sorting a whole sheet moves its header down among the cards.
	for r := range records(found.above, found.separator, 0) {
		if t.hasKind(l.book.Schema, r) && r.cell(t.find(nameField)) != "" {
			l.fail(r.Place, msgAboveHeader)
		}
	}
	for _, r := range t.rows {
		if !l.hasRoom(r.Place) {
			return
		}
		l.readRow(&t, r)
	}
}

func (t *grid) hasKind(schema *cards.Schema, r record) bool {
	return words.Find(words.New(r.cell(t.find(kindField))), schema.Kinds...) != nil
}

// isComment tells a note from a card whose name starts with #.
func (t *grid) isComment(schema *cards.Schema, r record) bool {
	first := words.Fold(r.cell(0))
	return strings.HasPrefix(first, "#") && len(r.cells) == 1 || strings.HasPrefix(first, "# ") && !t.hasKind(schema, r)
}

func (t *grid) holdsOnlyNotes(r record) bool {
	for i, cell := range r.cells {
		if cell != "" && (i >= len(t.headings) || !isNotes(t.headings[i])) {
			return false
		}
	}
	return r.fault == nil
}

func (l *loader) readRow(t *grid, r record) {
	e := entry{Place: r.Place, header: &t.header}
	e.draft.Name, e.draft.Kind = unguarded(r.cell(t.find(nameField))), r.cell(t.find(kindField))
	if r.fault == nil && t.spills(r) {
		r.Column, r.fault = t.width+1, msgTooManyCells.With(text.Num(r.width), text.Num(t.width), text.Raw(t.separator))
	}
	if r.fault != nil {
		l.fail(t.at(r.Place, r.Column-1), r.fault)
		l.entries = append(l.entries, e)
		return
	}
	for i, cell := range r.cells {
		switch {
		case cell == "":
		case i >= len(t.headings) || t.headings[i] == "":
			if !t.headless[i] {
				l.fail(t.at(r.Place, i), msgNoHeading.With(words.New(cell)))
			}
			t.headless[i] = true
		case t.fields[i].key != nil && t.find(t.fields[i]) == i:
			if value, doubt := t.value(i, cell); doubt != nil {
				l.fail(t.at(r.Place, i), doubt)
				e.unread = append(e.unread, t.fields[i].key)
			} else if value != "" {
				e.draft.Values = append(e.draft.Values, cards.Value{Key: t.fields[i].key, Value: value})
			}
		}
	}
	l.declare(e)
}

// spills reports whether a separator inside a cell has pushed the cells after it along. Empty cells
// beyond the header are harmless, unless the two halves would both pass as values.
func (t *grid) spills(r record) bool {
	if r.width <= t.width || len(r.cells) > t.width {
		return r.width > t.width
	}
	for i := 1; i < min(len(r.cells), len(t.fields)); i++ {
		left, right := t.fields[i-1].key, t.fields[i].key
		if left == nil || right == nil || r.cells[i-1] == "" || r.cells[i] == "" {
			continue
		}
		thousands := left.Type == cards.Number && t.separator == ',' && len(r.cells[i]) == 3 && words.New(r.cells[i]).IsNumber()
		if thousands || left.Type == cards.Text && right.Type == cards.Text {
			return true
		}
	}
	return false
}
