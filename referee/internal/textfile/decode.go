package textfile

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/japanese"
)

func (l *Lines) decode(raw []byte) (string, bool) {
	if l.encoding.width() == 2 {
		return l.encoding.fromUTF16(raw)
	}
	if isASCII(raw) {
		return string(raw), true
	}
	// A mark speaks for its own line: files get joined, and Encode writes one where it must.
	if rest, marked := bytes.CutPrefix(raw, []byte(byteOrderMark)); marked {
		return string(rest), utf8.Valid(rest)
	}
	valid := utf8.Valid(raw)
	if l.encoding == surelyUTF8 {
		return string(raw), valid
	}
	if plainlyUTF8(raw) {
		if valid && l.encoding != shiftJIS {
			l.encoding = surelyUTF8
		}
		if valid || l.encoding != shiftJIS {
			return string(raw), valid
		}
	}
	if valid && l.encoding == asciiSoFar {
		l.encoding = probablyUTF8
		if l.shiftJISAhead() {
			l.encoding = shiftJIS
		}
	}
	if valid && l.encoding == probablyUTF8 {
		return string(raw), true
	}
	if line, ok := fromShiftJIS(raw); ok && (l.encoding == shiftJIS || !misleading(raw)) {
		l.encoding = shiftJIS
		return line, true
	}
	return string(raw), valid
}

func isASCII(raw []byte) bool {
	var all byte
	for _, c := range raw {
		all |= c
	}
	return all < utf8.RuneSelf
}

// fromShiftJIS checks for U+FFFD, since the decoder reports bad bytes in no other way.
func fromShiftJIS(raw []byte) (string, bool) {
	decoded, err := japanese.ShiftJIS.NewDecoder().Bytes(raw)
	line := string(decoded)
	return line, err == nil && !strings.ContainsAny(line, "\uFFFD\u0080")
}

// fromUTF16 refuses the half characters that x/text's decoder would replace in silence.
func (e encoding) fromUTF16(raw []byte) (string, bool) {
	line := make([]byte, 0, len(raw))
	for ; len(raw) >= 2; raw = raw[2:] {
		c := e.unit(raw)
		if utf16.IsSurrogate(c) {
			if len(raw) < 4 {
				return "", false
			}
			raw = raw[2:]
			if c = utf16.DecodeRune(c, e.unit(raw)); c == utf8.RuneError {
				return "", false
			}
		}
		line = utf8.AppendRune(line, c)
	}
	return strings.TrimPrefix(string(line), byteOrderMark), len(raw) == 0
}

// Encode spells a line, with its line end, so that it can follow the lines read so far. A line that
// Shift_JIS cannot hold is written in UTF-8 behind a byte order mark.
func (l *Lines) Encode(line string) []byte {
	line += cmp.Or(l.lineEnd, "\n")
	switch l.encoding {
	case utf16LE:
		return toUTF16(line, binary.LittleEndian)
	case utf16BE:
		return toUTF16(line, binary.BigEndian)
	case shiftJIS:
		raw, err := japanese.ShiftJIS.NewEncoder().Bytes([]byte(line))
		if back, _ := fromShiftJIS(raw); err == nil && back == line && !plainlyUTF8(raw) {
			return raw
		}
		return []byte(byteOrderMark + line)
	}
	return []byte(line)
}

func toUTF16(line string, order binary.AppendByteOrder) []byte {
	raw := make([]byte, 0, 2*len(line))
	for _, unit := range utf16.Encode([]rune(line)) {
		raw = order.AppendUint16(raw, unit)
	}
	return raw
}
