package text

import (
	"strings"
	"unicode/utf8"

	"github.com/mattn/go-runewidth"
)

// Suit symbols count as one cell whatever the locale, as terminals draw them by default.
var cells = &runewidth.Condition{StrictEmojiNeutral: true}

// Width is the number of terminal cells that s takes.
func Width(s string) int { return cells.StringWidth(s) }

// Wrap breaks s into lines of at most width cells: at its own line ends, at spaces, and between
// Japanese characters.
func Wrap(s string, width int) []string {
	var lines []string
	for rest := range strings.SplitSeq(s, "\n") {
		for {
			end := breakPoint(rest, width)
			lines = append(lines, strings.TrimRight(rest[:end], " "))
			if rest = strings.TrimLeft(rest[end:], " "); rest == "" {
				break
			}
		}
	}
	return lines
}

func breakPoint(s string, width int) int {
	used, best, previous := 0, 0, ' '
	for i, c := range s {
		if i > 0 && mayBreak(previous, c) {
			best = i
		}
		if used += cells.RuneWidth(c); used > width && i > 0 && c != ' ' {
			if best == 0 {
				return i
			}
			return best
		}
		previous = c
	}
	return len(s)
}

func mayBreak(before, after rune) bool {
	if before == ' ' {
		return true
	}
	if before < utf8.RuneSelf && after < utf8.RuneSelf ||
		strings.ContainsRune("、。）」』！？：ーっゃゅょッャュョ,.):", after) || strings.ContainsRune("（「『(", before) {
		return false
	}
	return cells.RuneWidth(before) == 2 || cells.RuneWidth(after) == 2
}

// Columns lines rows up, two spaces apart, within width cells. The widest columns give way first,
// and their cells wrap. The result has no final line end.
func Columns(width int, rows [][]string) string {
	widths := fitColumns(width, rows)
	var lines []string
	for _, row := range rows {
		wrapped, height := make([][]string, len(row)), 1
		for i, cell := range row {
			wrapped[i] = Wrap(cell, widths[i])
			height = max(height, len(wrapped[i]))
		}
		for depth := range height {
			var b strings.Builder
			for i, cell := range wrapped {
				part := ""
				if depth < len(cell) {
					part = cell[depth]
				}
				b.WriteString(part + strings.Repeat(" ", max(0, widths[i]-Width(part))+2))
			}
			lines = append(lines, strings.TrimRight(b.String(), " "))
		}
	}
	return strings.Join(lines, "\n")
}

func fitColumns(width int, rows [][]string) []int {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			for line := range strings.SplitSeq(cell, "\n") {
				widths[i] = min(width, max(widths[i], Width(line)))
			}
		}
	}
	for len(widths) > 0 {
		total, widest := -2, 0
		for i, w := range widths {
			if total += w + 2; w >= widths[widest] {
				widest = i
			}
		}
		if total <= width || widths[widest] <= 2 {
			break
		}
		widths[widest]--
	}
	return widths
}
