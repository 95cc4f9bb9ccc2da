package book

import (
	"strings"
	"unicode"
)

// escape makes one line of text mean itself anywhere in CommonMark or GitHub's Markdown: at the start
// of a line, in a heading or in a table's cell.
func escape(s string) string {
	s = strings.TrimSpace(s)
	var escaped strings.Builder
	for i, c := range s {
		if isMarkup(s[:i], c, s[i:]) {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(c)
	}
	return escaped.String()
}

// isMarkup reports whether c, with which rest begins, could be more than text.
func isMarkup(before string, c rune, rest string) bool {
	switch c {
	case '-', '+', '=':
		return before == ""
	case '.', ')': // a numbered list, or a bare link
		return before != "" && strings.TrimLeft(before, "0123456789") == "" || strings.EqualFold(before[max(0, len(before)-3):], "www")
	case ':':
		return strings.HasPrefix(rest, "://")
	}
	return strings.ContainsRune("\\`*_[]<>&|~#$@", c)
}

// code is a code span, for anywhere but a table.
func code(s string) string {
	if !strings.Contains(s, "`") {
		return "`" + s + "`"
	}
	return fence(s, "`") + " " + s + " " + fence(s, "`")
}

// fenced is an example as a code block.
func fenced(e *example) string {
	var lines strings.Builder
	for _, s := range e.Steps {
		lines.WriteString(s.Text + "\n")
		for _, line := range s.Lines {
			lines.WriteString("  " + line + "\n")
		}
	}
	ticks := fence(lines.String(), "```")
	return ticks + "text\n" + lines.String() + ticks
}

// fence is a run of backticks that the content does not have.
func fence(content, shortest string) string {
	longest, run := 0, 0
	for _, c := range content {
		if run++; c != '`' {
			run = 0
		}
		longest = max(longest, run)
	}
	return strings.Repeat("`", max(len(shortest), longest+1))
}

// slug is the anchor that GitHub and most editors give a heading.
func slug(heading string) string {
	return strings.Map(func(c rune) rune {
		switch {
		case c == ' ' || c == '-':
			return '-'
		case unicode.IsLetter(c) || unicode.IsDigit(c):
			return unicode.ToLower(c)
		}
		return -1
	}, heading)
}
