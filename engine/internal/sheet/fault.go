package sheet

import (
	"strconv"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Place is where in a file something is. Its numbers start from 1, and are 0 where they do not apply.
type Place struct {
	Line    int // as an editor counts
	Row     int // as a spreadsheet counts: a cell may hold line breaks
	Column  int
	Heading string
}

// Fault is one thing wrong with a file.
type Fault struct {
	Place
	Err error
}

// Describe says where the fault is and what it is, starting with file:line.
func (f Fault) Describe(file string) text.Text {
	at, why := text.Raw(file), text.Explain(f.Err)
	if f.Line > 0 {
		at += text.Raw(":" + strconv.Itoa(f.Line))
	}
	if f.Row == 0 {
		return text.Join(": ", text.Text(at), why)
	}
	return text.Join(": ", text.Text(at), f.label(), why)
}

func (p Place) label() text.Text {
	switch {
	case p.Row == 0:
		return msgLine.With(text.Num(p.Line))
	case p.Column == 0:
		return msgRow.With(text.Num(p.Row))
	case p.Heading == "":
		return msgCell.With(text.Num(p.Row), letters(p.Column))
	}
	return msgHeadedCell.With(text.Num(p.Row), letters(p.Column), words.New(p.Heading))
}

// letters names a column as spreadsheets do: A to Z, then AA.
func letters(column int) text.Raw {
	name := ""
	for ; column > 0; column = (column - 1) / 26 {
		name = string(rune('A'+(column-1)%26)) + name
	}
	return text.Raw(name)
}
