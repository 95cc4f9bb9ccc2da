package textfile

import (
	"bytes"
	"unicode"
	"unicode/utf8"
)

// encoding is what is known so far of how a stream is written. UTF-16 shows in the first line, but
// UTF-8 and Shift_JIS look alike until a line goes beyond ASCII.
type encoding uint8

const (
	unseen encoding = iota
	asciiSoFar
	probablyUTF8
	surelyUTF8
	shiftJIS
	utf16LE
	utf16BE
)

const (
	byteOrderMark = "\uFEFF"
	sampleSize    = 4096
)

// width is the size in bytes of one code unit.
func (e encoding) width() int {
	if e >= utf16LE {
		return 2
	}
	return 1
}

// unit is the code unit at the start of b.
func (e encoding) unit(b []byte) rune {
	switch e {
	case utf16LE:
		return rune(b[0]) | rune(b[1])<<8
	case utf16BE:
		return rune(b[0])<<8 | rune(b[1])
	}
	return rune(b[0])
}

// sniff reads up to the first line end, and tells UTF-16 from the rest.
func (l *Lines) sniff() {
	for l.failure == nil && len(l.buf) < sampleSize && !bytes.ContainsAny(l.buf, "\r\n") {
		l.fill()
	}
	switch {
	case bytes.HasPrefix(l.buf, []byte(byteOrderMark)):
		l.encoding, l.start = surelyUTF8, len(byteOrderMark)
	case bytes.HasPrefix(l.buf, []byte{0xFF, 0xFE}):
		l.encoding, l.start = utf16LE, 2
	case bytes.HasPrefix(l.buf, []byte{0xFE, 0xFF}):
		l.encoding, l.start = utf16BE, 2
	default:
		l.encoding = unmarkedEncoding(l.buf[:min(len(l.buf), sampleSize)])
	}
	l.searched = l.start
}

// unmarkedEncoding recognises UTF-16 with no byte order mark by how much of it is ASCII or kana. A
// stray NUL in other text is not enough.
func unmarkedEncoding(sample []byte) encoding {
	if startsWithASCIILine(sample) {
		return asciiSoFar
	}
	best, most := asciiSoFar, 1
	for _, order := range []encoding{utf16LE, utf16BE} {
		ascii, kana := 0, 0
		for i := 0; i+2 <= len(sample); i += 2 {
			switch c := order.unit(sample[i:]); {
			case c >= ' ' && c <= '~', c == '\t', isLineEnd(c):
				ascii++
			case c > 0x3000 && isKanaOrWide(c):
				kana++
			}
		}
		if known := ascii + kana; ascii > 0 && known > most && known*3 >= len(sample)/2 {
			best, most = order, known
		}
	}
	return best
}

// startsWithASCIILine leaves out lines with a 0, which is also the high byte of every kana.
func startsWithASCIILine(sample []byte) bool {
	end := bytes.IndexFunc(sample, func(c rune) bool { return c < ' ' || c > '~' || c == '0' })
	return end >= len("game") && isLineEnd(rune(sample[end])) && !bytes.HasPrefix(sample[end+1:], []byte{0})
}

func isKanaOrWide(c rune) bool { return c >= 0x3000 && c <= 0x30FF || c >= 0xFF01 && c <= 0xFF5E }

// plainlyUTF8 reports whether raw, damaged or not, holds more Japanese in UTF-8 than Shift_JIS
// would spell by accident.
func plainlyUTF8(raw []byte) bool {
	evidence := 0
	for len(raw) > 0 {
		c, size := utf8.DecodeRune(raw)
		raw = raw[size:]
		switch {
		case c == utf8.RuneError && size == 1:
			evidence--
		case isKanaOrWide(c), c >= '♠' && c <= '♧':
			evidence += 2
		case unicode.Is(unicode.Han, c):
			evidence++
		}
	}
	return evidence >= 2
}

// misleading reports whether raw is more likely something else than the Shift_JIS it can pass for.
func misleading(raw []byte) bool {
	cut := len(raw) - 2
	cutKana := cut >= 0 && raw[cut] == 0xE3 && raw[cut+1] >= 0x80 && raw[cut+1] <= 0x83 && utf8.Valid(raw[:cut])
	return cutKana || looksWestern(raw)
}

// looksWestern reports whether raw is Latin letters with Windows-1252 accents, such as Ren\xe9e,
// which Shift_JIS would turn into rare kanji.
func looksWestern(raw []byte) bool {
	isLetter := func(i int) bool { return i >= 0 && i < len(raw) && raw[i]|0x20 >= 'a' && raw[i]|0x20 <= 'z' }
	for i, c := range raw {
		accent := c >= 0xC0 && (isLetter(i-1) || isLetter(i+1) && isLetter(i+2))
		apostrophe := c == 0x92 && isLetter(i-1) && isLetter(i+1)
		if c >= utf8.RuneSelf && !accent && !apostrophe {
			return false
		}
	}
	return true
}

// shiftJISAhead reports whether the whole lines already buffered show that the stream is Shift_JIS.
func (l *Lines) shiftJISAhead() bool {
	ahead := l.buf[l.start:]
	ahead = ahead[:bytes.LastIndexAny(ahead, "\r\n")+1]
	for raw := range bytes.FieldsFuncSeq(ahead, isLineEnd) {
		if plainlyUTF8(raw) {
			return false
		}
		if !utf8.Valid(raw) {
			_, ok := fromShiftJIS(raw)
			return ok && !misleading(raw)
		}
	}
	return false
}
