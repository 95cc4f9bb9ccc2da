package sheet

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// grid is a sheet's rows under their header.
type grid struct {
	header
	width      int // of the header, with its empty cells
	separator  rune
	rows       iter.Seq[record] // read afresh each time, so that a huge file is never held as cells
	crosses    map[int]cross    // by column
	headless   map[int]bool     // columns already reported for having no heading
	schema     *cards.Schema
	keptAsText int             // effects so far
	textsTried int             // as effects
	named      map[string]bool // the folded names and tags of its cards, once an effect has needed them
}

// newGrid also returns the header's own row.
func newGrid(schema *cards.Schema, found layout) (t *grid, top record) {
	t = &grid{schema: schema, separator: found.separator, crosses: map[int]cross{}, headless: map[int]bool{}}
	all := found.fromHeader
	for top = range all {
		break
	}
	t.header, t.width = newHeader(schema, top.cells), top.width
	t.rows = func(yield func(record) bool) {
		for r := range all {
			if t.isCrammed(schema, r) {
				r.Column, r.fault = len(r.cells), msgInOneCell.With(words.New(r.cell(len(r.cells)-1)), text.Raw(t.separator))
			}
			if !t.isComment(schema, r) && !t.holdsOnlyNotes(r) && !slices.Equal(r.cells, t.headings) && !yield(r) {
				return
			}
		}
	}
	return t, top
}

func (l *loader) readRows(found layout) {
	t, top := newGrid(l.book.Schema, found)
	if top.fault != nil {
		l.fail(top.Place, top.fault)
		return
	}
	if !l.checkHeader(t, top.Place) || !l.hasRoomFor(t) {
		return
	}
	// Sorting a whole sheet moves its header down among the cards.
	for r := range found.above {
		if t.hasKind(t.schema, r) && r.cell(t.find(nameField)) != "" {
			l.fail(r.Place, msgAboveHeader)
		}
	}
	for r := range t.rows {
		if !l.hasRoom(r.Place) {
			return
		}
		l.readRow(t, r)
	}
}

// hasRoomFor counts the rows first, since reading 10,000 abilities only to refuse them takes seconds.
func (l *loader) hasRoomFor(t *grid) bool {
	count := 0
	for r := range t.rows {
		if count++; count > cards.MaxCards {
			l.overflow(r.Place)
			break
		}
	}
	return !l.full
}

// isCrammed tells a card that was typed without separators from a note.
func (t *grid) isCrammed(schema *cards.Schema, r record) bool {
	if t.separator == 0 || len(r.cells) == 0 || !t.holdsOnlyNotes(r) || t.isComment(schema, r) {
		return false
	}
	parts := strings.FieldsFunc(words.Clip(r.cell(len(r.cells)-1)), func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(separators+"|", c) })
	namesAKind := slices.ContainsFunc(parts, func(part string) bool { return kindNamed(schema, part) != nil })
	hasANumber := slices.ContainsFunc(parts, func(part string) bool { return words.New(part).IsNumber() })
	if r.width < t.width { // typed by hand, since a spreadsheet saves every cell
		return namesAKind && len(parts) >= 2 || hasANumber && len(parts) >= 4
	}
	return namesAKind && len(parts) >= 3 && len(r.cells) == 1
}

// isComment tells a note from a card whose name starts with #.
func (t *grid) isComment(schema *cards.Schema, r record) bool {
	first := words.Fold(r.cell(0))
	return strings.HasPrefix(first, "#") && len(r.cells) == 1 || strings.HasPrefix(first, "# ") && !t.hasKind(schema, r)
}

func (t *grid) holdsOnlyNotes(r record) bool {
	for i, cell := range r.cells {
		if cell != "" && (i >= len(t.headings) || !t.skips(i)) {
			return false
		}
	}
	return r.fault == nil
}

func (l *loader) readRow(t *grid, r record) {
	e := entry{Place: r.Place, header: &t.header}
	e.draft.Name, e.draft.Kind = unguarded(r.cell(t.find(nameField))), r.cell(t.find(kindField))
	if kind := kindNamed(t.schema, e.draft.Kind); kind != nil {
		e.draft.Kind = kind.Name
	}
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
		case t.separator == 0 && t.fields[i] != unknownField && cellError(cell) != nil:
			l.fail(t.at(r.Place, i), cellError(cell))
			if e.unread = append(e.unread, t.fields[i].key); t.fields[i].key == nil {
				l.entries = append(l.entries, e)
				return
			}
		case t.fields[i].key != nil && t.find(t.fields[i]) == i:
			if value, doubt := t.value(i, cell); doubt != nil {
				l.fail(t.at(r.Place, i), doubt)
				e.unread = append(e.unread, t.fields[i].key)
			} else if value != "" {
				e.draft.Values = append(e.draft.Values, cards.Value{Key: t.fields[i].key, Value: value})
			}
		}
	}
	l.readEffect(t, &e, r.cell(t.find(effectField)))
	l.suggestEffects(t, &e)
	l.declare(e)
}

// spills reports whether a separator inside a cell has pushed the cells after it along. Empty cells
// beyond the header are harmless, unless the two halves would both pass as values.
func (t *grid) spills(r record) bool {
	if r.width <= t.width || len(r.cells) > t.width {
		return r.width > t.width
	}
	for i := 1; i < min(len(r.cells), len(t.fields)); i++ {
		left, right := t.fields[i-1], t.fields[i]
		// What is pushed into a column that is skipped would be lost.
		lost := t.skips(i) && !isNotes(t.headings[i])
		if left.part != cards.InKey || right.part != cards.InKey && !lost || r.cells[i-1] == "" || r.cells[i] == "" {
			continue
		}
		thousands := left.takes(cards.Number) && t.separator == ',' && len(r.cells[i]) == 3 && words.New(r.cells[i]).IsNumber()
		if thousands || left.takes(cards.Text) && (lost || right.takes(cards.Text)) {
			return true
		}
	}
	return false
}
