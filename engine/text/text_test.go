package text_test

import (
	"slices"
	"testing"

	"example.com/tabletop/engine/text"
)

func TestSentences(t *testing.T) {
	draws := text.Define("{0} draws {1} {1|card|cards}.", "{0}が{1}枚引きます。")
	for _, c := range []struct {
		said              text.Text
		english, japanese string
	}{
		{draws.With(text.Raw("Aki"), text.Num(1)), "Aki draws 1 card.", "Akiが1枚引きます。"},
		{draws.With(text.Raw("{1}"), text.Num(2)), "{1} draws 2 cards.", "{1}が2枚引きます。"},
		{text.And[text.Raw]("a", "b", "c"), "a, b and c", "a、b、c"},
		{text.Sentences[text.Text](text.Raw("A."), nil, text.Raw("B.")), "A. B.", "A.B."},
		{text.Raw("a\x1b[2J\u009b\u202e"), `a\x1b[2J\u009b\u202e`, `a\x1b[2J\u009b\u202e`},
	} {
		if english, japanese := c.said.In(text.English), c.said.In(text.Japanese); english != c.english || japanese != c.japanese {
			t.Errorf("got %q and %q, want %q and %q", english, japanese, c.english, c.japanese)
		}
	}
}

func TestWrap(t *testing.T) {
	for s, want := range map[string][]string{
		"one two three": {"one two", "three"},
		"abcdefghijkl":  {"abcdefghij", "kl"},
		"a\n  b":        {"a", "  b"},
		"あいうえお。かき":      {"あいうえ", "お。かき"},
		"あいうえ「おか」":      {"あいうえ", "「おか」"},
		"あいうsummonをする":  {"あいう", "summonをす", "る"},
	} {
		if got := text.Wrap(s, 10); !slices.Equal(got, want) {
			t.Errorf("%q wraps as %q, not %q", s, got, want)
		}
	}
}

func TestColumnsLineUpAndGiveWay(t *testing.T) {
	got := text.Columns(16, [][]string{{"手札", "five of them"}, {"7♥", "x"}})
	if want := "手札  five of\n      them\n7♥    x"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
