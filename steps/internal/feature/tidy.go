package feature

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// Tidy evens out the spaces, widths and quotation marks of a step. What lies between its first
// and last quotation mark stays as it is.
func Tidy(step string) string {
	first, last := strings.IndexAny(step, `"“”＂「`), strings.LastIndexAny(step, `"“”＂」`)
	if first < 0 || last <= first {
		return strings.TrimSpace(tidyPlain(step))
	}
	opener, openerSize := utf8.DecodeRuneInString(step[first:])
	_, closerSize := utf8.DecodeRuneInString(step[last:])
	inside := step[first+openerSize : last]
	if opener != '"' && opener != '「' {
		inside = strings.NewReplacer("“", `"`, "”", `"`, "＂", `"`).Replace(inside)
	}
	return strings.TrimSpace(tidyPlain(step[:first]) + `"` + inside + `"` + tidyPlain(step[last+closerSize:]))
}

func tidyPlain(s string) string {
	var b strings.Builder
	previous := rune(0)
	for _, c := range s {
		switch {
		case unicode.IsSpace(c):
			c = ' '
		case c == '’':
			c = '\''
		case c >= '！' && c <= '～':
			c = width.LookupRune(c).Folded()
		}
		if c != ' ' || previous != ' ' {
			b.WriteRune(c)
		}
		previous = c
	}
	return b.String()
}

// Trim takes the spaces off a line's ends, those of no width too.
func Trim(line string) string {
	return strings.TrimFunc(line, func(c rune) bool { return unicode.IsSpace(c) || c == '\uFEFF' || c == '\u200B' })
}
