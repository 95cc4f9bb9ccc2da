package sheet

import (
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"

	"example.com/tabletop/engine/text"
)

const mostColumns = 1000

// record is one row that is not empty.
type record struct {
	Place
	cells []string // trimmed, and without the empty ones at the end
	width int      // how many there were
	fault text.Text
}

func (r record) cell(index int) string {
	if index < 0 || index >= len(r.cells) {
		return ""
	}
	return r.cells[index]
}

func newReader(source string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(source))
	reader.Comma, reader.FieldsPerRecord = separator, -1
	reader.TrimLeadingSpace = separator != '\t' // it would take tabs too, and with them empty cells
	return reader
}

// looseCells reads one line as far as any open quote, with stray quotes as text.
func looseCells(row string, separator rune) []string {
	cells, open := lazyCells(row, separator)
	if open {
		cells = cells[:len(cells)-1]
	}
	return trimmed(cells)
}

func lazyCells(row string, separator rune) (cells []string, open bool) {
	reader := newReader(strings.TrimSuffix(row, "\n")+"\n", separator)
	reader.LazyQuotes = true
	cells, err := reader.Read()
	return cells, err == nil && strings.HasSuffix(cells[len(cells)-1], "\n")
}

func trimmed(cells []string) []string {
	used := 0
	for i := range cells {
		if cells[i] = strings.TrimSpace(cells[i]); cells[i] != "" {
			used = i + 1
		}
	}
	return slices.Clone(cells[:used])
}

// records reads rows strictly, since lazy quoting would let one open quote swallow the cards below
// it. Only a quote in the middle of a cell, as in 6" sword, is let through.
func records(source string, separator rune, linesAbove int) iter.Seq[record] {
	return func(yield func(record) bool) {
		reader := newReader(source, separator)
		reader.ReuseRecord = true
		line, breaksInCells := linesAbove+1, 0
		for start := int64(0); ; start = reader.InputOffset() {
			cells, err := reader.Read()
			if errors.Is(err, io.EOF) {
				return
			}
			read := source[start:reader.InputOffset()]
			row := strings.TrimLeft(read, "\n")
			line += len(read) - len(row)
			r := record{Place: Place{Line: line, Row: line - breaksInCells}}
			line += strings.Count(row, "\n")
			breaksInCells += strings.Count(strings.TrimSuffix(row, "\n"), "\n")

			open, brokenAt := err != nil, len(cells)+1
			if errors.Is(err, csv.ErrBareQuote) {
				cells, open = lazyCells(row, separator)
				brokenAt = len(cells)
			}
			switch r.width, r.cells = len(cells), trimmed(cells); {
			case open:
				r.Column, r.fault = brokenAt, msgBadQuote
			case len(r.cells) > mostColumns:
				r.cells, r.fault = nil, msgTooManyColumns
			case len(r.cells) == 0:
				continue
			}
			if !yield(r) {
				return
			}
		}
	}
}
