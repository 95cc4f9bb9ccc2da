package steps_test

import (
	"os"
	"testing"

	_ "example.com/tabletop/referee"
	_ "example.com/tabletop/steps"
	"example.com/tabletop/steps/testdata/early"
)

func TestAnImportersInitialiserSeesPath(t *testing.T) {
	if want := os.Getenv("PATH"); want == "" || early.Path != want {
		t.Errorf("it saw %q, and PATH is %q", early.Path, want)
	}
}
