package suite

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"example.com/tabletop/steps/internal/feature"
)

// cutSlippedKeyword is feature.CutKeyword that also takes a keyword in the wrong case, misspelt, or run
// into what follows, and returns the one that was probably meant.
func cutSlippedKeyword(line string) (keyword, step string) {
	line = feature.Tidy(line)
	if keyword, step := feature.CutKeyword(line); keyword != "" {
		return keyword, step
	}
	first, rest, _ := strings.Cut(line, " ")
	word := strings.ToLower(strings.TrimRight(first, ":,."))
	keywords := []string{"Given", "When", "Then", "And", "But"}
	for _, keyword := range keywords {
		if sameLetters(word, strings.ToLower(keyword)) {
			return keyword, rest
		}
	}
	// Too many ordinary words are one letter from the other three.
	for _, keyword := range keywords[:2] {
		if glued, found := strings.CutPrefix(line, keyword); found && word != "whenever" {
			return keyword, strings.TrimLeft(glued, ": ")
		}
		if len(word) < 8 && levenshtein.ComputeDistance(word, strings.ToLower(keyword)) == 1 {
			return keyword, rest
		}
	}
	return "", line
}

func sameLetters(a, b string) bool {
	return len(a) == len(b) && slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b))))
}

// slippedHeader returns the line that a misspelt `Scenario:` or `Background:` was meant to be, or "".
func slippedHeader(line string) string {
	typed, name, found := strings.Cut(strings.Replace(line, "：", ":", 1), ":")
	if typed = feature.Tidy(typed); !found || len(typed) > 24 {
		return ""
	}
	for _, header := range []string{"Scenario", "Scenario Outline", "Background"} {
		if levenshtein.ComputeDistance(strings.ToLower(typed), strings.ToLower(header)) <= 2 {
			return strings.TrimSpace(header + ": " + strings.TrimSpace(name))
		}
	}
	return ""
}
