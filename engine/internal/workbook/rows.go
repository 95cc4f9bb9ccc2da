package workbook

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/thedatashed/xlsxreader"
)

// Sheet is one sheet of a Book.
type Sheet struct {
	Name   string
	Hidden bool

	book   *Book
	unread chan xlsxreader.Row
	read   []Row
	merged merges
}

// Row is a row that is not empty.
type Row struct {
	Number int
	cells  []cell
	width  int
}

type cell struct {
	column int // from 0
	value  string
}

// Width is the column of its last cell, from 1.
func (r Row) Width() int { return r.width }

// Cells is the text of each column as far as that, trimmed.
func (r Row) Cells() []string {
	cells := make([]string, r.width)
	for _, c := range r.cells {
		cells[c.column] = c.value
	}
	return cells
}

// Rows yields the rows that are not empty, counting them from 0. It may be called again.
func (s *Sheet) Rows(yield func(int, Row) bool) {
	for i := 0; (i < len(s.read) || s.readMore()) && yield(i, s.read[i]); i++ {
	}
}

// readMore reports whether there was another row.
func (s *Sheet) readMore() bool {
	if s.unread == nil {
		s.unread = s.book.file.ReadRows(s.Name)
	}
	for s.book.err == nil {
		raw, more := <-s.unread
		if !more {
			break
		}
		s.merged.fill(&raw)
		row, err := s.book.newRow(raw)
		if s.book.err = err; err == nil && row.width > 0 {
			s.read = append(s.read, row)
			return true
		}
	}
	return false
}

func (b *Book) newRow(raw xlsxreader.Row) (Row, error) {
	const longestColumn = len("XFD")
	row := Row{Number: raw.Index}
	if raw.Error != nil || raw.Index < 1 {
		return row, errDamaged
	}
	for _, c := range raw.Cells {
		// The library leaves empty cells out, so one with no address cannot be placed.
		if c.Column == "" || len(c.Column) > longestColumn {
			return row, errDamaged
		}
		if b.room -= len(c.Value); b.room < 0 {
			return row, errTooBig
		}
		if value := textOf(c); value != "" {
			row.cells, row.width = append(row.cells, cell{c.ColumnIndex(), value}), max(row.width, c.ColumnIndex()+1)
		}
	}
	b.room -= row.width
	return row, nil
}

// textOf is a cell as a spreadsheet shows it, with no format.
func textOf(c xlsxreader.Cell) string {
	switch {
	case c.Type == xlsxreader.TypeBoolean && c.Value == "1":
		return "TRUE"
	case c.Type == xlsxreader.TypeBoolean && c.Value == "0":
		return "FALSE"
	case c.Type == xlsxreader.TypeNumerical:
		// A spreadsheet shows 15 digits, so a formula's 2.9999999999999996 is 3.
		if n, err := strconv.ParseFloat(c.Value, 64); err == nil {
			return strconv.FormatFloat(n, 'g', 15, 64)
		}
	}
	return strings.TrimSpace(unescaped(c.Value))
}

// escape is how a workbook writes a control character.
var escape = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`_x[[:xdigit:]]{4}_`) })

func unescaped(value string) string {
	if strings.Contains(value, "_x") {
		value = escape().ReplaceAllStringFunc(value, func(found string) string {
			code, _ := strconv.ParseUint(found[2:6], 16, 16) // the pattern has checked it
			return string(rune(code))
		})
	}
	return strings.ReplaceAll(strings.ReplaceAll(value, "\r\n", "\n"), "\r", "\n")
}
