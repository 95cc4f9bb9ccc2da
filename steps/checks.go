package steps

import (
	"slices"
	"strings"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/steps/internal/world"
)

func generalChecks() []world.Step {
	return []world.Step{
		world.Then("the move is legal( under {rule})", isLegal),
		{Role: world.Check, Phrase: "the move is refused under {rule}", Run: isRefused, AssertsRefusal: true},
		{Role: world.Check, Phrase: "the line is not understood( with the code {word})", Run: isMisread, AssertsRefusal: true},
		world.Then("the line makes no move", isQuestion),
		world.Then("the rule {rule} is {cited|not cited}", isCited),
		world.Then(`the announcement includes "{text}"`, announces),
		world.Then("the turn is {n}", onPosition(func(p engine.Position, a world.Args) error {
			return world.Equal(a.Int(0), p.Turn())
		})),
		world.Then("the phase is {word}", onPosition(isPhase)),
		world.Then("the referee waits for {names}", world.InGame(waitsFor)),
		world.Then("{player} has won", world.InGame(hasWon)),
		world.Then("the game is drawn", onPosition(func(p engine.Position, _ world.Args) error {
			return world.Expect(p.Over() && p.Winner() == "", msgWantDraw, p.Standing())
		})),
		world.Then("the game goes on", onPosition(func(p engine.Position, _ world.Args) error {
			return world.Expect(!p.Over(), msgWantPlaying, p.Standing())
		})),
		world.Then("the state {is|would be}:", world.InGame(hasState)),
		world.Then("the usual answers would lead to:", world.InGame(leadsTo)),
	}
}

func cites(w *world.World, rule string) bool {
	return slices.Contains(w.Last.Rules(), engine.RuleID(rule))
}

func isLegal(w *world.World, a world.Args) error {
	if a[0] == "" {
		return w.ExpectAnswer(w.Last.Kind == engine.Legal, msgWantLegal)
	}
	return w.ExpectAnswer(w.Last.Kind == engine.Legal && cites(w, a[0]), msgWantLegalUnder.With(text.Raw(a[0])))
}

func isRefused(w *world.World, a world.Args) error {
	return w.ExpectAnswer(w.Last.Kind == engine.Illegal && cites(w, a[0]), msgWantRefused.With(text.Raw(a[0])))
}

func isMisread(w *world.World, a world.Args) error {
	if a[0] == "" {
		return w.ExpectAnswer(w.Last.Kind == engine.Error, msgWantMisread)
	}
	return w.ExpectAnswer(w.Last.Kind == engine.Error && w.Last.Code == a[0], msgWantCode.With(text.Raw(a[0])))
}

func isQuestion(w *world.World, _ world.Args) error {
	return w.ExpectAnswer(w.Last.Kind == engine.Info, msgWantQuestion)
}

func isCited(w *world.World, a world.Args) error {
	if a[1] == "cited" {
		return w.ExpectAnswer(cites(w, a[0]), msgWantCited.With(text.Raw(a[0])))
	}
	return w.ExpectAnswer(w.Last.Kind != engine.Blank && !cites(w, a[0]), msgWantNotCited.With(text.Raw(a[0])))
}

func announces(w *world.World, a world.Args) error {
	says := func(lang text.Lang) bool {
		said := text.Sentences(w.Last.Summary(), w.Last.Detail).In(lang)
		return strings.Contains(said, a[0]) || strings.Contains(strings.Join(strings.Fields(said), " "), a[0])
	}
	return w.ExpectAnswer(a[0] != "" && (says(text.English) || says(text.Japanese)), msgWantSaid.With(text.Raw(a[0])))
}

func onPosition(check func(engine.Position, world.Args) error) world.Run {
	return world.InGame(func(w *world.World, a world.Args) error { return check(w.Match.Position(), a) })
}

func isPhase(p engine.Position, a world.Args) error {
	same := strings.EqualFold(a[0], p.Phase().In(text.English)) || a[0] == p.Phase().In(text.Japanese)
	return world.Expect(same, text.Raw(a[0]), p.Phase())
}

func waitsFor(w *world.World, a world.Args) (err error) {
	want := a.List(0)
	for i, written := range want {
		if _, want[i], err = w.Player(written); err != nil {
			return err
		}
	}
	return world.SameItems(want, w.Match.Position().Waiting())
}

func hasWon(w *world.World, a world.Args) error {
	_, name, err := w.Player(a[0])
	if err != nil {
		return err
	}
	p := w.Match.Position()
	return world.Expect(p.Winner() == name, msgWantWinner.With(text.Raw(name)), p.Standing())
}
