package steps

import (
	"regexp"
	"slices"
	"strings"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/steps/internal/suite"
)

// Formats names the formatters of godog's that Report.Format takes.
func Formats() []string { return []string{"pretty", "progress", "cucumber", "events", "junit"} }

// Format is the report as one of godog's formatters tells it. Only pretty and progress have colour.
func (r *Report) Format(name string, lang text.Lang, colour bool) ([]byte, error) {
	if !slices.Contains(Formats(), name) {
		return nil, text.Error{Text: msgNoFormat.With(text.Raw(name))}
	}
	var out strings.Builder
	if err := suite.Replay(r.sources, r.run, name, &out, lang); err != nil {
		return nil, err
	}
	page := strings.TrimSuffix(out.String(), "\n") + "\n"
	if name == "pretty" || name == "progress" {
		page = forTerminal(page, colour)
	}
	return []byte(page), nil
}

// forTerminal escapes whatever else in a user's file could drive a terminal, and drops unwanted colour codes.
func forTerminal(page string, colour bool) string {
	return regexp.MustCompile(`\x1b\[[0-9;]*m|\x1b|[^\x1b\n\t]+`).ReplaceAllStringFunc(page, func(piece string) string {
		switch isColour := strings.HasPrefix(piece, "\x1b["); {
		case isColour && colour:
			return piece
		case isColour:
			return ""
		}
		return text.Raw(piece).In(text.English)
	})
}
