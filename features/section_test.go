package features

import (
	"slices"
	"testing"
)

func TestSourceLinesReadsListsAndRanges(t *testing.T) {
	for section, want := range map[string][]int{
		"":                           nil,
		"4のカード":                      nil,
		"4のカード (L72)":                {72},
		"AVATARカード (L2, L35–37, L8)": {2, 8, 35, 36, 37},
		"召喚 (L21-23), 効果 (L22–L24)":  {21, 22, 23, 24},
		"LEVEL3 (L9–7)":              {9},
		"(L99999999999)":             nil,
	} {
		if got := (&Rule{Section: section}).SourceLines(); !slices.Equal(got, want) {
			t.Errorf("%q cites %v, want %v", section, got, want)
		}
	}
}
