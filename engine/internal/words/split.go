package words

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/tabletop/engine/text"
)

// MaxLine is the longest line, in bytes.
const MaxLine = 64 << 10

// Split is the words of text that is no command, before any is cut into known ones.
func Split(typed string) ([]Word, error) {
	if len(typed) > MaxLine {
		return nil, Fail(CodeLimit, msgLineTooLong)
	}
	found, _, err := split(typed, nil)
	return found, err
}

// split cuts a line at spaces, quotes, "=", ":" and ",", and drops its comment. It runs before any
// folding, so that quoted text stays as it was typed. The tail is a comment that starts inside a word.
func split(typed string, into []Word) (_ []Word, tail string, _ error) {
	lower := ""
	if isASCII(typed) {
		lower = strings.ToLower(typed)
	} else if !utf8.ValidString(typed) {
		return into, "", Fail(CodeBadText, msgNotText)
	}
	joined := false
	for at := 0; at < len(typed); {
		c, size := rune(typed[at]), 1
		if c >= utf8.RuneSelf {
			c, size = utf8.DecodeRuneInString(typed[at:])
		}
		word := Word{Joined: joined, start: int32(at)}
		switch {
		case unicode.IsSpace(c) || c == '\uFEFF':
			at, joined = at+size, false
			continue
		case c == '#' || c == '＃':
			if rest := typed[at+size:]; joined && rest != "" && wordLength(rest) > 0 {
				tail = typed[at:]
			}
			return into, tail, nil
		case closers(c) != "":
			inside, length, closed := unquote(typed[at+size:], closers(c))
			if !closed {
				return into, "", Fail(CodeOpenQuote, msgOpenQuote.With(text.Raw(Clip(typed[at:]))))
			}
			word.Raw, word.Key, word.Quoted = inside, Fold(inside), true
			size += length
		case separator(c) != "":
			word.Raw, word.Key = typed[at:at+size], separator(c)
		default:
			size = wordLength(typed[at:])
			if word.Raw = typed[at : at+size]; lower != "" {
				word.Key = lower[at : at+size]
			} else {
				word.Key = Fold(word.Raw)
			}
		}
		into = append(into, word)
		at, joined = at+size, true
	}
	return into, "", nil
}

// SplitLines cuts text at each semicolon and line end that is outside quotes, and drops what is blank.
func SplitLines(typed string) (lines []string) {
	for start, at := 0, 0; start < len(typed); {
		c, size := utf8.DecodeRuneInString(typed[at:])
		if closers(c) != "" {
			if _, length, closed := unquote(typed[at+size:], closers(c)); closed {
				size += length
			} else {
				size = len(typed) - at
			}
		} else if size == 0 || strings.ContainsRune(";；\n", c) {
			if line := strings.TrimSpace(typed[start:at]); line != "" {
				lines = append(lines, line)
			}
			start = at + max(size, 1)
		}
		at += size
	}
	return lines
}

func wordLength(s string) int {
	for i, c := range s {
		if isAlphanumeric(c) {
			continue
		}
		if unicode.IsSpace(c) || c == '#' || closers(c) != "" || separator(c) != "" {
			return i
		}
	}
	return len(s)
}

func isAlphanumeric(c rune) bool {
	return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9'
}

func separator(c rune) string {
	switch c {
	case '=', '＝':
		return "="
	case ':', '：':
		return ":"
	case ',', '，', '、', '､':
		return ","
	}
	return ""
}

func closers(opener rune) string {
	switch opener {
	case '"':
		return `"`
	case '“', '”', '＂':
		return `“”＂"`
	case '「', '｢':
		return "」｣"
	case '『':
		return "』"
	}
	return ""
}

// unquote knows \", \\ and \uXXXX. Any other backslash is itself, as in a Windows path.
func unquote(s, closers string) (inside string, length int, closed bool) {
	if end := strings.IndexAny(s, closers); end >= 0 && !strings.Contains(s[:end], `\`) {
		_, size := utf8.DecodeRuneInString(s[end:])
		return s[:end], end + size, true
	}
	var b strings.Builder
	for at := 0; at < len(s); {
		c, size := utf8.DecodeRuneInString(s[at:])
		rest := s[at+size:]
		switch {
		case strings.ContainsRune(closers, c):
			return b.String(), at + size, true
		case c != '\\' || rest == "":
		case rest[0] == '"' || rest[0] == '\\':
			c, size = rune(rest[0]), 2
		case rest[0] == 'u' && len(rest) >= 5:
			if code, err := strconv.ParseUint(rest[1:5], 16, 16); err == nil {
				c, size = rune(code), 6
			}
		}
		b.WriteRune(c)
		at += size
	}
	return "", 0, false
}

// Unquote reads text that is one quoted word and nothing else.
func Unquote(s string) (inside string, isQuoted bool) {
	opener, size := utf8.DecodeRuneInString(s)
	if closers(opener) == "" {
		return "", false
	}
	inside, length, closed := unquote(s[size:], closers(opener))
	return inside, closed && size+length == len(s)
}

// Quote writes any text as one quoted word, with nothing in it that could end a line or drive a terminal.
func Quote(s string) string {
	var b strings.Builder
	b.WriteByte('"')
	for _, c := range s {
		switch {
		case c == '"' || c == '\\':
			b.WriteByte('\\')
			b.WriteRune(c)
		case c <= 0xFFFF && !unicode.IsGraphic(c):
			fmt.Fprintf(&b, `\u%04x`, c)
		default:
			b.WriteRune(c)
		}
	}
	b.WriteByte('"')
	return b.String()
}
