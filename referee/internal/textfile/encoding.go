package textfile

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"regexp"
	"strings"
	"unicode/utf8"

	gotext "github.com/mithrandie/go-text"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"example.com/tabletop/engine/text"
)

const byteOrderMark = "\uFEFF"

var (
	utf16LE = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	utf16BE = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)

	// Text in these encodings can be valid UTF-8 too. It has this byte, which other text has not.
	telltale = map[encoding.Encoding]byte{utf16LE: 0, utf16BE: 0, japanese.ISO2022JP: 0x1B}

	asciiOrKana = regexp.MustCompile(`[\t\n\r -~ぁ-ヿ！-～]`)
	// A line with kana in UTF-8 can pass for Shift_JIS, and is not.
	utf8Kana = regexp.MustCompile(`^[^\x{FFFD}]*[ぁ-ヿ！-～♠-♧]`)
)

// FindEncoding returns the encoding with this name.
func FindEncoding(name string) (encoding.Encoding, error) {
	found, err := htmlindex.Get(name)
	if err != nil || found == encoding.Replacement {
		return nil, text.Error{Text: msgUnknownEncoding.With(text.Raw(name))}
	}
	return found, nil
}

// encodingAtStart returns the encoding that a file's first bytes show, if any, and the size of its mark.
func (r Reader) encodingAtStart(start []byte) (found encoding.Encoding, markSize int) {
	for _, e := range []encoding.Encoding{unicode.UTF8, utf16LE, utf16BE} {
		if mark := encode(e, byteOrderMark); bytes.HasPrefix(start, mark) {
			return e, len(mark)
		}
	}
	if sign, has := telltale[r.Encoding]; has {
		if bytes.IndexByte(start, sign) >= 0 {
			return r.Encoding, 0
		}
		return unicode.UTF8, 0
	}
	// InferEncoding cannot find UTF-16 with no mark: it gives up at ポ or マ, and takes one stray NUL for it.
	if start = start[:min(len(start), startSize)]; bytes.IndexByte(start, 0) >= 0 {
		for _, e := range []encoding.Encoding{utf16LE, utf16BE} {
			decoded, _ := decode(e, start)
			if n := len(asciiOrKana.FindAllString(decoded, -1)); n > 1 && 3*n >= len(start)/2 {
				return e, 0
			}
		}
	}
	return nil, 0
}

// encodingOf judges the first line that is not ASCII, together with the lines after it.
func (r Reader) encodingOf(line, after []byte) encoding.Encoding {
	other := cmp.Or(r.Encoding, japanese.ShiftJIS)
	switch {
	case utf8Kana.Match(line):
		return unicode.UTF8
	case !utf8.Valid(line): // InferEncoding would miss Shift_JIS with 髙 or ﾘｻﾞ in it
		return other
	}
	after, _, _ = bytes.Cut(after, []byte(byteOrderMark)) // a marked line speaks only for itself
	sample := bytes.Join([][]byte{line, after}, []byte("\n"))
	if inferred, _ := gotext.InferEncoding(sample, true); inferred == gotext.SJIS || r.Encoding != nil && !utf8.Valid(sample) {
		return other
	}
	return unicode.UTF8
}

// decode also reports whether raw is whole text. A decoder puts a stand-in for bad bytes, and gives no error.
func decode(e encoding.Encoding, raw []byte) (string, bool) {
	decoded, err := e.NewDecoder().String(string(raw))
	return decoded, err == nil && (!strings.ContainsAny(decoded, "\uFFFD\u0080") || bytes.Equal(encode(e, decoded), raw))
}

// encode returns nil for text that the encoding cannot hold.
func encode(e encoding.Encoding, s string) []byte {
	raw, _ := e.NewEncoder().Bytes([]byte(s))
	return raw
}

func isASCII(raw []byte) bool {
	var all uint64
	for ; len(raw) >= 8; raw = raw[8:] {
		all |= binary.LittleEndian.Uint64(raw)
	}
	for _, c := range raw {
		all |= uint64(c)
	}
	return all&0x8080808080808080 == 0
}
