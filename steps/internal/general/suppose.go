package general

import (
	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/steps/internal/world"
)

func supposingSteps() []world.Step {
	return []world.Step{
		world.When(`the lines "{text}" are supposed`, "「{0}」と仮定する", world.Types("suppose {0}")),
		world.Then("the supposition is {legal|refused} under {rule}", "その仮定は{1}により{0:合法|ルール違反}である", onSupposition(isJudged)),
		world.Then(`the supposition assumes "{text}"`, "その仮定の前提は「{0}」である", onSupposition(assumes)),
	}
}

func onSupposition(check func(*world.World, world.Args) error) world.Run {
	return func(w *world.World, a world.Args) error {
		if w.Last.Supposed == nil {
			return w.ExpectAnswer(false, msgWantSupposed)
		}
		return check(w, a)
	}
}

func isJudged(w *world.World, a world.Args) error {
	kind, want := engine.Legal, msgWantLegalUnder
	if a[0] == "refused" {
		kind, want = engine.Illegal, msgWantRefused
	}
	return w.ExpectAnswer(w.Last.Supposed.Kind == kind && cites(w, a[1]), want.With(text.Raw(a[1])))
}

// assumes takes all the assumed lines as `suppose` shows them, in either language.
func assumes(w *world.World, a world.Args) error {
	assumed := text.Join("; ", w.Last.Supposed.Assumed...)
	if a[0] == assumed.In(text.Japanese) {
		return nil
	}
	return world.Equal(a[0], assumed.In(text.English))
}
