package workbook

import (
	"archive/zip"
	"bytes"
	"io"
	"path"
	"regexp"
	"strings"
	"sync"
)

const (
	indexPart  = "xl/workbook.xml"
	stylesPart = "xl/styles.xml"
)

// Uncomputed is the text of a cell whose formula was saved with no result.
const Uncomputed = "#UNCOMPUTED!"

// unpack returns the XML parts of an archive by name. It refuses a large one before it reads any.
func unpack(source string) (map[string][]byte, error) {
	archive, err := zip.NewReader(strings.NewReader(source), int64(len(source)))
	if err != nil {
		return nil, errDamaged
	}
	size, isXLSX := uint64(0), false
	for _, file := range archive.File {
		size, isXLSX = size+min(file.UncompressedSize64, mostUnpacked+1), isXLSX || file.Name == indexPart
	}
	if !isXLSX {
		return nil, errNotXLSX
	} else if size > mostUnpacked {
		return nil, errTooBig
	}
	parts := map[string][]byte{stylesPart: []byte("<styleSheet/>")} // which a workbook may lack, and the library requires
	for _, file := range archive.File {
		if extension := path.Ext(file.Name); extension == ".xml" || extension == ".rels" {
			if parts[file.Name], err = readPart(file); err != nil {
				return nil, errDamaged
			}
		}
	}
	return parts, nil
}

// readPart fails on a part that is not of the size or the checksum that the archive gives.
func readPart(file *zip.File) ([]byte, error) {
	part, err := file.Open()
	if err != nil {
		return nil, err
	}
	content := bytes.NewBuffer(make([]byte, 0, file.UncompressedSize64+bytes.MinRead))
	_, err = io.Copy(content, part)
	return content.Bytes(), err
}

// repack makes an archive of the parts, rid of what the library would misread.
func repack(parts map[string][]byte) (*zip.Reader, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for name, content := range parts {
		content = withoutPrefix(content)
		for _, m := range misreads() {
			if bytes.Contains(content, []byte(m.sign)) {
				content = m.form.ReplaceAllFunc(content, m.fix)
			}
		}
		part, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		if err != nil {
			return nil, err
		}
		_, _ = part.Write(content) // a Buffer never fails
	}
	if err := archive.Close(); err != nil {
		return nil, err
	}
	return zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
}

var prefixForm = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`xmlns:(\w+)="[^"]*/spreadsheetml/(?:2006/)?main"`)
})

// withoutPrefix turns <x:c> into <c>, for the programs that write it so.
func withoutPrefix(part []byte) []byte {
	const rootWithin = 4096
	found := prefixForm().FindSubmatch(part[:min(len(part), rootWithin)])
	if found == nil {
		return part
	}
	prefix := string(found[1]) + ":"
	return []byte(strings.NewReplacer("<"+prefix, "<", "</"+prefix, "</").Replace(string(part)))
}

// misread is a form of XML that the library gets wrong, and its fix. The sign spares most parts the search.
type misread struct {
	sign string
	form *regexp.Regexp
	fix  func([]byte) []byte
}

var misreads = sync.OnceValue(func() []misread {
	run := regexp.MustCompile(`<t(?:\s[^>]*)?>([^<]*)</t>`)
	reference := regexp.MustCompile(`\br="\w+"`)
	return []misread{
		// The library takes a name's furigana for the name.
		{"<rPh", regexp.MustCompile(`(?s)<rPh\b.*?</rPh>`), func([]byte) []byte { return nil }},
		// It stops at the first change of font in an inline string.
		{"</r>", regexp.MustCompile(`(?s)<is>.*?</is>`), func(inline []byte) []byte {
			whole := []byte("<is><t>")
			for _, found := range run.FindAllSubmatch(inline, -1) {
				whole = append(whole, found[1]...)
			}
			return append(whole, "</t></is>"...)
		}},
		// It takes a formula with no result for an empty cell.
		{"<f", regexp.MustCompile(`<c\s[^>]*[^/]>\s*<f(?:[^>]*/>|[^>]*>[^<]*</f>)\s*(?:<v\s*/>|<v></v>)?\s*</c>`), func(cell []byte) []byte {
			start, rest, _ := bytes.Cut(cell, []byte(">"))
			if bytes.Contains(start, []byte(`t="str"`)) && bytes.Contains(rest, []byte("<v")) {
				return cell // its result is ""
			}
			return []byte(`<c ` + string(reference.Find(start)) + ` t="e"><v>` + Uncomputed + `</v></c>`)
		}},
		// It panics at a wrong count of strings, or a negative number for one.
		{"sst", regexp.MustCompile(`^(?s).{0,200}<sst\b[^>]*`), func(start []byte) []byte {
			return bytes.ReplaceAll(start, []byte("count"), []byte("unused"))
		}},
		{"v>-", regexp.MustCompile(`t="s"[^>]*>\s*<v>-`), func(start []byte) []byte { return append(bytes.Clone(start), '-') }},
	}
})
