// Package workbook reads the cells of an .xlsx file as text.
package workbook

import (
	"archive/zip"
	"encoding/xml"
	"strings"

	"github.com/thedatashed/xlsxreader"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// mostUnpacked bounds the parts of a file, and also its cells, which may repeat one string many times.
const mostUnpacked = 32 << 20

// Is reports whether a file's content is a workbook, or some other archive, and not text.
func Is(source string) bool { return strings.HasPrefix(source, "PK\x03\x04") }

// Book is an open workbook.
type Book struct {
	Sheets []*Sheet

	file *xlsxreader.XlsxFileCloser
	room int // for more cells, in bytes as CSV
	err  error
}

// Open reads a workbook's list of sheets. Their rows are read as they are asked for.
func Open(source string) (*Book, error) {
	parts, err := unpack(source)
	if err != nil {
		return nil, err
	}
	var index struct {
		Sheets []sheetEntry `xml:"sheets>sheet"`
	}
	if err := xml.Unmarshal(parts[indexPart], &index); err != nil {
		return nil, errDamaged
	}
	mended, err := repack(parts)
	if err != nil {
		return nil, errDamaged
	}
	// Only a file that is opened in this way can be closed before its last row.
	file, err := xlsxreader.OpenReaderZip(&zip.ReadCloser{Reader: zip.Reader{File: mended.File}})
	if err != nil {
		return nil, errDamaged
	}
	book := &Book{file: file, room: mostUnpacked}
	for _, entry := range index.Sheets {
		sheet := &Sheet{Name: entry.Name, Hidden: entry.State != "" && entry.State != "visible", book: book}
		if part := file.GetSheetFileForSheetName(entry.Name); part != nil {
			sheet.merged = mergesIn(parts[part.Name])
		}
		book.Sheets = append(book.Sheets, sheet)
	}
	return book, nil
}

// sheetEntry has what the library does not tell: whether a sheet is hidden.
type sheetEntry struct {
	Name  string `xml:"name,attr"`
	State string `xml:"state,attr"`
}

// Err is why the rows of some sheet stopped short, or nil.
func (b *Book) Err() error { return b.err }

// Close stops the reading of every sheet.
func (b *Book) Close() { _ = b.file.Close() } // there is no file behind it

var (
	errTooBig = words.Fail(words.CodeLimit, text.Define(
		"Once unpacked, the workbook is larger than the limit of 32 MiB. Take out its pictures and other sheets, or save the sheet as CSV.",
		"ブックの展開後の大きさが上限の 32 MiB を超えています。画像やほかのシートを除くか、シートを CSV で保存してください。"))
	errNotXLSX = words.Fail(words.CodeBadFile, text.Define(
		"It is an .ods, .numbers or other archive, and not an .xlsx workbook. Save the sheet as CSV or .xlsx.",
		".xlsx 形式のブックではなく、.ods や .numbers などの圧縮ファイルです。シートを CSV か .xlsx で保存してください。"))
	errDamaged = words.Fail(words.CodeBadFile, text.Define(
		"The workbook is damaged, or in a form that cannot be read. Save the sheet as CSV, or again as a plain .xlsx.",
		"ブックが壊れているか、読めない形式です。シートを CSV で保存するか、通常の .xlsx で保存し直してください。"))
)
