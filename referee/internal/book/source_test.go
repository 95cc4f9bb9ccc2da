package book

import (
	"slices"
	"strings"
	"testing"

	"example.com/tabletop/features"
)

func TestCoverListsTheUncitedLinesThatHaveText(t *testing.T) {
	var cited []int
	for _, r := range features.Rules("gates") {
		cited = append(cited, r.SourceLines()...)
	}
	last := slices.Max(cited)
	var source strings.Builder
	for number := 1; number <= last; number++ {
		if slices.Contains(cited, number) {
			source.WriteString("cited")
		}
		source.WriteString(" \u3000\n")
	}
	got := Cover("gates", "rules.txt", source.String()+"\n  an afterword")
	if want := []SourceLine{{last + 2, "an afterword"}}; !slices.Equal(got.Uncited, want) || len(got.PastEnd) > 0 {
		t.Errorf("got %+v", got)
	}
	if short := Cover("gates", "rules.txt", strings.Repeat("\n", last-1)); !slices.Equal(short.PastEnd, []int{last}) {
		t.Errorf("a file that is one line short lacks %v", short.PastEnd)
	}
}
