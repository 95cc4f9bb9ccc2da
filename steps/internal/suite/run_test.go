package suite

import (
	"testing"

	"example.com/tabletop/steps/internal/report"
	"example.com/tabletop/steps/internal/world"
)

func TestEachGameHasItsOwnSteps(t *testing.T) {
	var heard []string
	note := func(said string) world.Run {
		return func(*world.World, world.Args) error { heard = append(heard, said); return nil }
	}
	start := func(w *world.World, a world.Args) error {
		heard = append(heard, "start")
		return w.Must("game " + a[0])
	}
	var steps []*world.Definition
	for _, set := range []world.Set{
		{Slots: world.Slots{"game": `\w+`}, Steps: []world.Step{world.Given("a game of {game}", "", start)}},
		{Game: "masters", Steps: []world.Step{
			world.Then("all is well", "", note("masters")),
			world.Then("{player} is ready", "", note("one way")),
			world.Then("Aki is {word}", "", note("the other way")),
			world.Then("the step breaks", "", func(_ *world.World, a world.Args) error { return world.Equal("", a[0]) }),
		}},
		{Game: "gates", Steps: []world.Step{world.Then("all is well", "", note("gates"))}},
	} {
		compiled, err := set.Compile()
		if err != nil {
			t.Fatal(err)
		}
		steps = append(steps, compiled...)
	}
	results, err := NewLibrary(steps).RunAll([]Source{{Path: "a.feature", Content: `Feature: F
Scenario: One meaning
  Given a game of masters
  Then all is well
Scenario: Another
  Given a game of gates
  Then all is well
Scenario: Two at once
  Given a game of masters
  Then Aki is ready
Scenario: A panic
  Given a game of masters
  Then the step breaks
  And all is well`}}, Filter{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []report.Cause{"", "", report.Ambiguous, report.Failed} {
		var got report.Cause
		if results[i].Failure != nil {
			got = results[i].Failure.Cause
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", results[i].Name, got, want)
		}
	}
	if err := world.SameList([]string{"start", "masters", "start", "gates", "start", "start"}, heard); err != nil {
		t.Error(err)
	}
}
