package textfile

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
)

const (
	// MaxLine is the longest line that is read, in bytes of UTF-8.
	MaxLine = 64 << 10
	// The longest line takes twice as many bytes in UTF-16, and its line end must fit behind it.
	bufferSize = 3 * MaxLine
	// startSize is how much of a stream is enough to show UTF-16.
	startSize = 4096
)

// Lines reads a stream a line at a time, in flat memory, and never waits for more than that line.
// It cuts lines before it decodes them, so that a log can be shortened and continued in its own bytes.
type Lines struct {
	// IsLog makes a last line with no line end ErrTorn.
	IsLog bool

	reader  Reader
	name    string
	in      *bufio.Reader
	failure error // why in has no more to give
	taken   int64 // bytes, from in

	encoding encoding.Encoding // nil while the stream could be any that agrees with ASCII
	cr, lf   []byte            // in that encoding
	lineEnd  string            // the latest one
	number   int
	offset   int64
	ended    bool
}

// Lines starts reading from source. The name is for messages.
func (r Reader) Lines(name string, source io.Reader) *Lines {
	return &Lines{reader: r, name: name, in: bufio.NewReaderSize(source, bufferSize)}
}

// Next returns the next line without its line end, or io.EOF. After a *Fault the following line
// can still be read; any other error is final.
func (l *Lines) Next() (string, error) {
	if l.lf == nil {
		l.start()
	}
	raw, tooLong, err := l.cut()
	if err != nil {
		return "", err
	}
	l.number++
	line, ok := "", false
	if !tooLong {
		line, ok = l.decode(raw)
	}
	switch {
	case tooLong || len(line) > MaxLine:
		line, err = "", ErrTooLong
	case !ok && l.reader.Encoding != nil:
		line, err = "", errNotAsNamed
	case !ok:
		line, err = "", ErrEncoding
	}
	if l.torn() {
		err = ErrTorn
	}
	return line, err
}

// Number is the number of the line that Next last met, from 1.
func (l *Lines) Number() int { return l.number }

// Offset is where in the stream that line began.
func (l *Lines) Offset() int64 { return l.offset }

// Encode spells a line, with its line end, so that it can follow the lines read so far. A line that
// their encoding cannot hold is written in UTF-8 behind a byte order mark.
func (l *Lines) Encode(line string) []byte {
	line += cmp.Or(l.lineEnd, "\n")
	raw := encode(cmp.Or(l.encoding, unicode.UTF8), line)
	if back, _ := l.toUTF8(raw); back != line {
		return []byte(byteOrderMark + line)
	}
	return raw
}

func (l *Lines) torn() bool { return l.IsLog && !l.ended }

func (l *Lines) isUTF16() bool { return len(l.lf) == 2 }

func (l *Lines) start() {
	for l.failure == nil && l.in.Buffered() < startSize && !bytes.ContainsAny(l.buffered(), "\r\n") {
		l.readMore()
	}
	found, markSize := l.reader.encodingAtStart(l.buffered())
	l.take(markSize)
	e := cmp.Or(found, unicode.UTF8)
	l.encoding, l.cr, l.lf = found, encode(e, "\r"), encode(e, "\n")
}

// cut takes the next line's bytes. It drops those of a line that is too long to hold.
func (l *Lines) cut() (raw []byte, tooLong bool, err error) {
	for l.offset = l.taken; ; {
		data := l.buffered()
		switch end := l.findLineEnd(data); {
		case l.lineEnd == "\r" && !tooLong && bytes.HasPrefix(data, l.lf): // the rest of the last line's CRLF
			l.take(len(l.lf))
			l.lineEnd, l.offset = "\r\n", l.taken
		case end >= 0:
			if l.lineEnd, l.ended = "\n", true; bytes.HasPrefix(data[end:], l.cr) {
				l.lineEnd = "\r"
			}
			return l.take(end + len(l.lf))[:end], tooLong, nil
		case len(data) > 2*MaxLine+1:
			tooLong = true
			l.take(2 * MaxLine)
		case l.failure == nil:
			l.readMore()
		case errors.Is(l.failure, io.EOF) && len(data) > 0:
			l.ended = false
			return l.take(len(data)), tooLong, nil
		default:
			return nil, false, l.failure
		}
	}
}

func (l *Lines) findLineEnd(data []byte) int {
	if len(l.lf) == 1 {
		return indexLineEnd(data)
	}
	for at, width := 0, len(l.lf); at < len(data); at += width {
		if data[at] <= '\r' && (bytes.HasPrefix(data[at:], l.lf) || bytes.HasPrefix(data[at:], l.cr)) {
			return at
		}
	}
	return -1
}

// indexLineEnd looks at a little at a time, or a file without one of the two would be searched through for each line.
func indexLineEnd(data []byte) int {
	const stretch = 256
	for at := 0; at < len(data); at += stretch {
		part := data[at:min(at+stretch, len(data))]
		lf := bytes.IndexByte(part, '\n')
		if lf >= 0 {
			part = part[:lf]
		}
		if cr := bytes.IndexByte(part, '\r'); cr >= 0 {
			return at + cr
		} else if lf >= 0 {
			return at + lf
		}
	}
	return -1
}

// decode settles the encoding at the first whole line that shows it.
func (l *Lines) decode(raw []byte) (string, bool) {
	if !l.isUTF16() && l.encoding != japanese.ISO2022JP && isASCII(raw) {
		return string(raw), true
	}
	if rest, marked := bytes.CutPrefix(raw, []byte(byteOrderMark)); marked && !l.isUTF16() {
		return string(rest), utf8.Valid(rest) // files get joined, and Encode writes such lines
	}
	if l.encoding == nil && !l.torn() { // half a UTF-8 character can pass for Shift_JIS
		after := l.buffered()
		e := l.reader.encodingOf(raw, after[:bytes.LastIndexAny(after, "\r\n")+1])
		if line, ok := decode(e, raw); ok {
			l.encoding = e
			l.reader.tell(l.name, e, line)
		}
	}
	return l.toUTF8(raw)
}

func (l *Lines) toUTF8(raw []byte) (string, bool) {
	if l.encoding != nil && l.encoding != unicode.UTF8 {
		// Another program may have added lines in UTF-8, though not to UTF-16.
		if line, ok := decode(l.encoding, raw); l.isUTF16() || ok && !utf8Kana.Match(raw) {
			return strings.TrimPrefix(line, byteOrderMark), ok
		}
	}
	return string(raw), utf8.Valid(raw)
}

func (l *Lines) buffered() []byte {
	data, _ := l.in.Peek(l.in.Buffered()) // cannot fail
	return data
}

func (l *Lines) readMore() { _, l.failure = l.in.Peek(l.in.Buffered() + 1) }

// take returns the next n buffered bytes, which are good until readMore.
func (l *Lines) take(n int) []byte {
	data := l.buffered()[:n]
	_, _ = l.in.Discard(n) // cannot fail
	l.taken += int64(n)
	return data
}
