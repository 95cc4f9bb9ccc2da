package kit

import (
	"cmp"
	"slices"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Width is the widest that a picture may be.
const Width = 80

// Row is one line of the picture: a title, and a cell for each player.
type Row[T Table] struct {
	Part   *words.Term // whose title and cell it has, where it gives none of its own
	Title  text.Text
	Cell   func(t T, seat int) text.Text // nil where the player has nothing
	IsZone bool                          // for a view that lays lists out apart from numbers
	IsRare bool                          // it is left out while nobody has anything in it
}

// Rows is the rows that a view asks for, and after them one for every other part.
func (l *Layout[T]) Rows(rows ...Row[T]) []Row[T] {
	for _, p := range l.Parts {
		at := slices.IndexFunc(rows, func(r Row[T]) bool { return r.Part == p.Name })
		if p.Cell == nil && at < 0 {
			continue
		}
		if at < 0 {
			at, rows = len(rows), append(rows, Row[T]{Part: p.Name, IsZone: p.isZone, IsRare: p.Name == termCounter})
		}
		row := &rows[at]
		row.Title = cmp.Or(row.Title, p.title())
		if row.Cell == nil {
			row.Cell = p.Cell
		}
	}
	return rows
}

// Names is the row that heads the players' columns. The active player's name goes into the phrase.
func Names[T Table](active *text.Phrase) Row[T] {
	return Row[T]{Title: text.Raw(""), Cell: func(t T, seat int) text.Text {
		if seat == t.turns().Active {
			return active.With(t.turns().Seats[seat])
		}
		return t.turns().Seats[seat]
	}}
}

// Cell is items with a separator between them, or nil for none.
func Cell[I text.Text](separator string, items []I) text.Text {
	if len(items) == 0 {
		return nil
	}
	return text.Join(separator, items...)
}

// ListCell is a list, or nil for an empty one.
func ListCell(l List) text.Text {
	if l.IsEmpty() {
		return nil
	}
	return l
}

// Say is a player's cell, with a dash for nothing.
func (r Row[T]) Say(t T, seat int, lang text.Lang) string {
	return cmp.Or(r.Cell(t, seat), text.Text(text.Raw("-"))).In(lang)
}

// SideBySide gives each player a column, ready for text.Columns.
func SideBySide[T Table](t T, rows []Row[T], lang text.Lang) [][]string {
	var grid [][]string
	for _, row := range rows {
		cells, shown := []string{row.Title.In(lang)}, !row.IsRare
		for seat := range t.turns().Seats {
			cells, shown = append(cells, row.Say(t, seat, lang)), shown || row.Cell(t, seat) != nil
		}
		if shown {
			grid = append(grid, cells)
		}
	}
	return grid
}

var msgActive = text.Define("{0} (turn)", "{0}（手番）")
