// Package textfile reads text however it was saved: UTF-8, UTF-16 or Shift_JIS, with any line ends.
package textfile

import (
	"errors"
	"io"
)

// MaxLine is the longest line that is read, in bytes of UTF-8.
const MaxLine = 64 << 10

// The longest line takes twice as many bytes in UTF-16, and its line end must fit behind it.
const bufferSize = 3 * MaxLine

// Lines reads a stream a line at a time, in flat memory, and never waits for more than that line.
type Lines struct {
	source  io.Reader
	failure error // why source has no more to give

	buf      []byte
	start    int   // where in buf the next line begins
	searched int   // buf[start:searched] holds no line end
	dropped  int64 // bytes of the stream that came before buf
	afterCR  bool  // an LF now would only finish the previous line's CRLF

	encoding encoding
	lineEnd  string
	number   int
	offset   int64
	ended    bool
}

// NewLines starts reading from source.
func NewLines(source io.Reader) *Lines {
	return &Lines{source: source, buf: make([]byte, 0, bufferSize)}
}

// Next returns the next line without its line end, or io.EOF. After ErrTooLong or ErrEncoding the
// following line can still be read; any other error is the source's, and is final.
func (l *Lines) Next() (string, error) {
	if l.encoding == unseen {
		l.sniff()
	}
	tooLong := false
	for {
		found := l.findLineEnd()
		if !tooLong {
			l.offset = l.dropped + int64(l.start)
		}
		if found {
			return l.take(l.searched, true, tooLong)
		}
		if l.failure != nil {
			if !errors.Is(l.failure, io.EOF) || (l.start == len(l.buf) && !tooLong) {
				return "", l.failure
			}
			return l.take(len(l.buf), false, tooLong)
		}
		if l.searched-l.start > 2*MaxLine {
			tooLong, l.start = true, l.searched
		}
		l.fill()
	}
}

// Number is the number of the line that Next last met, from 1.
func (l *Lines) Number() int { return l.number }

// Offset is where in the stream that line began.
func (l *Lines) Offset() int64 { return l.offset }

// Ended reports whether that line had a line end. Only the last one can lack it.
func (l *Lines) Ended() bool { return l.ended }

// Buffered reports whether Next can return a whole line without waiting for the source.
func (l *Lines) Buffered() bool { return l.encoding != unseen && l.findLineEnd() }

func (l *Lines) take(end int, ended, tooLong bool) (string, error) {
	raw := l.buf[l.start:end]
	l.number++
	l.ended = ended
	if ended {
		l.afterCR = l.encoding.unit(l.buf[end:]) == '\r'
		l.lineEnd = "\n"
		if l.afterCR {
			l.lineEnd = "\r"
		}
		end += l.encoding.width()
	}
	l.start, l.searched = end, end
	if tooLong {
		return "", ErrTooLong
	}
	known := l.encoding
	line, ok := l.decode(raw)
	if !ended {
		l.encoding = known // half a UTF-8 character can pass for Shift_JIS, and must not mislead Encode
	}
	switch {
	case len(line) > MaxLine, !ok && len(raw) > MaxLine*l.encoding.width():
		return "", ErrTooLong
	case !ok:
		return "", ErrEncoding
	}
	return line, nil
}

// findLineEnd moves searched up to the next line end, and reports whether there is one.
func (l *Lines) findLineEnd() bool {
	width := l.encoding.width()
	if l.afterCR && l.start+width <= len(l.buf) {
		l.afterCR = false
		if l.encoding.unit(l.buf[l.start:]) == '\n' {
			l.start += width
			l.searched, l.lineEnd = l.start, "\r\n"
		}
	}
	if width == 1 {
		for i, c := range l.buf[l.searched:] {
			if c <= '\r' && isLineEnd(rune(c)) {
				l.searched += i
				return true
			}
		}
		l.searched = len(l.buf)
		return false
	}
	for ; l.searched+width <= len(l.buf); l.searched += width {
		if isLineEnd(l.encoding.unit(l.buf[l.searched:])) {
			return true
		}
	}
	return false
}

func isLineEnd(c rune) bool { return c == '\n' || c == '\r' }

// fill drops the lines already taken, and reads once.
func (l *Lines) fill() {
	if l.start > 0 {
		l.buf = l.buf[:copy(l.buf, l.buf[l.start:])]
		l.dropped += int64(l.start)
		l.searched -= l.start
		l.start = 0
	}
	n, err := l.source.Read(l.buf[len(l.buf):cap(l.buf)])
	l.buf, l.failure = l.buf[:len(l.buf)+n], err
}
