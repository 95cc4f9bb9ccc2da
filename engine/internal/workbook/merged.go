package workbook

import (
	"regexp"
	"strconv"
	"sync"

	"github.com/thedatashed/xlsxreader"
)

// merges gives the value of a cell that spans several rows to each of them. A file keeps it only in the first.
type merges struct {
	bottoms map[address]int // by the first cell
	open    []merge         // that reach the row being read
}

type address struct {
	row    int
	column string
}

type merge struct {
	xlsxreader.Cell
	bottom int
}

var mergeForm = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"`) })

func mergesIn(sheet []byte) merges {
	m := merges{bottoms: map[address]int{}}
	for _, found := range mergeForm().FindAllSubmatch(sheet, -1) {
		top, _ := strconv.Atoi(string(found[2])) // a number too large for it is no row
		m.bottoms[address{top, string(found[1])}], _ = strconv.Atoi(string(found[3]))
	}
	return m
}

// fill must be given the rows in order.
func (m *merges) fill(row *xlsxreader.Row) {
	own, open := row.Cells, m.open[:0]
	for _, above := range m.open {
		if above.bottom >= row.Index {
			row.Cells, open = append(row.Cells, above.Cell), append(open, above)
		}
	}
	for _, c := range own {
		if bottom := m.bottoms[address{row.Index, c.Column}]; bottom > row.Index {
			open = append(open, merge{c, bottom})
		}
	}
	m.open = open
}
