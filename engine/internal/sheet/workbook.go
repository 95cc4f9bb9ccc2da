package sheet

import (
	"iter"
	"slices"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/internal/workbook"
	"example.com/tabletop/engine/text"
)

// candidate is one sheet of a workbook, and how much it looks like a list of cards.
type candidate struct {
	layout
	sheet    *workbook.Sheet
	hasCards bool // a row below the header names a kind
}

func (c candidate) rank() int {
	switch {
	case c.hasCards:
		return mostColumns + 2
	case c.isComplete():
		return mostColumns + 1
	}
	return c.known()
}

// readWorkbook reads the first sheet that shows and holds cards, or else the likeliest, for its faults.
func (l *loader) readWorkbook(source string) {
	book, err := workbook.Open(source)
	if err != nil {
		l.Faults = append(l.Faults, Fault{Err: err})
		return
	}
	defer book.Close()
	best, shown := likeliest(l.book.Schema, book)
	if best.known() > 0 {
		l.Sheet = best.sheet.Name
		l.tellSheet(book.Sheets, shown)
		l.readRows(best.layout)
	}
	switch {
	case book.Err() != nil: // a sheet that stops short has faults that are not its own
		l.Faults, l.Warnings, l.Cards, l.entries = []Fault{{Err: book.Err()}}, nil, nil, nil
	case best.known() == 0:
		l.fail(Place{}, msgNoCardSheet)
	}
}

func likeliest(schema *cards.Schema, book *workbook.Book) (best candidate, shown []candidate) {
	for _, sheet := range book.Sheets {
		if sheet.Hidden {
			continue
		}
		c := examine(schema, sheet)
		if shown = append(shown, c); c.rank() > best.rank() {
			best = c
		}
	}
	return best, shown
}

func examine(schema *cards.Schema, sheet *workbook.Sheet) candidate {
	c, seen := candidate{sheet: sheet}, 0
	for r := range recordsOf(sheet, 0, -1) {
		if seen++; c.isComplete() {
			c.hasCards = c.hasKind(schema, r)
		} else if h := newHeader(schema, r.cells); seen <= mostTitleRows && (h.isComplete() || h.known() > c.known()) {
			c.layout = layout{header: h, above: recordsOf(sheet, 0, seen-1), fromHeader: recordsOf(sheet, seen-1, -1)}
		}
		if c.hasCards || seen == 2*mostTitleRows {
			break
		}
	}
	return c
}

// recordsOf yields some of the rows that are not empty. They are counted from 0, and -1 is the end.
func recordsOf(sheet *workbook.Sheet, from, to int) iter.Seq[record] {
	return func(yield func(record) bool) {
		for i, row := range sheet.Rows {
			if i == to {
				return
			} else if i < from {
				continue
			}
			// All are as wide as the header, since no cell can spill into the next.
			r := record{Place: Place{Line: row.Number, Row: row.Number}, width: mostColumns}
			if row.Width() > mostColumns {
				r.Column, r.fault = row.Width(), msgTooFarRight
			} else {
				r.cells = row.Cells()
			}
			if !yield(r) {
				return
			}
		}
	}
}

func (l *loader) tellSheet(all []*workbook.Sheet, shown []candidate) {
	if len(all) == 1 {
		return
	}
	var alike []words.Word
	for _, c := range shown {
		if (c.hasCards || c.known() >= 2 && c.find(kindField) < 0) && c.sheet.Name != l.Sheet {
			alike = append(alike, words.New(c.sheet.Name))
		}
	}
	why := msgSheetRead.With(words.New(l.Sheet), text.Num(len(all)))
	if alike != nil {
		why = text.Sentences(why, msgOtherCardSheets.With(quotedList(alike)))
	}
	l.Warnings = append(l.Warnings, newWarning(Place{}, "", codeSheetRead, why))
}

// cellError says why a cell of a workbook has no value, or is nil.
func cellError(cell string) text.Text {
	if cell == workbook.Uncomputed {
		return msgUncomputed
	} else if slices.Contains([]string{"#REF!", "#N/A", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#ERROR!"}, cell) {
		return msgFormulaFailed.With(text.Raw(cell))
	}
	return nil
}

var (
	msgSheetRead       = text.Define("Of the workbook's {1} sheets, only “{0}” was read.", "ブックの{1}枚のシートのうち、「{0}」だけを読みました。")
	msgOtherCardSheets = text.Define("There seem to be cards in {0} too: put them all in one sheet with a column for their kind, or save each sheet as a file.", "{0}にもカードがあるようです。種類の列を付けて1枚のシートにまとめるか、シートごとに別のファイルに保存してください。")
	msgTooFarRight     = text.Define("This cell is beyond the limit of 1,000 columns.", "このセルは上限の1,000列より右にあります。")
	msgFormulaFailed   = text.Define("The formula gives the error {0}.", "数式がエラー（{0}）になっています。")
	msgUncomputed      = text.Define(
		"The formula was saved without its result. Open the workbook in a spreadsheet, and save it again.",
		"数式の計算結果が保存されていません。表計算ソフトで開いて、保存し直してください。")
	msgNoCardSheet = text.Define(
		"No sheet has a header: a row with “name”, “kind” and the keys, each in a cell of its own. Hidden sheets are not read.",
		"見出し行のあるシートがありません。「カード名」「種類」と各項目を1つずつセルに入れた行が必要です。非表示のシートは読みません。")
)
