package rules

import "testing"

func TestColoursAreReadInEitherLanguage(t *testing.T) {
	for _, typed := range []string{"red,red,blue", "2 RED blue", "red x2, none, water", "赤赤青", "赤×２・青", "赤2枚青1枚", "赤2枚、青1枚", "あかと赤色と青と無色"} {
		var got tally
		if err := got.read(typed, optionRing.List.Usual); err != nil || got != (tally{2, 1}) {
			t.Errorf("%q is read as %v: %v", typed, got, err)
		}
	}
}
