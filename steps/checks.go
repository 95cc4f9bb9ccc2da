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
		afterRefusal(world.Then("the move is refused under {rule}", isRefused)),
		afterRefusal(world.Then("the line is not understood( with the code {word})", isMisread)),
		world.Then("the line makes no move", isQuestion),
		world.Then("the rule {rule} is {cited|not cited}", isCited),
		world.Then(`the announcement includes "{text}"`, announces),
		world.Then("the turn is {n}", onPosition(func(p engine.Position, a world.Args) error {
			return world.Equal(a.Int(0), p.Turn())
		})),
		world.Then("the phase is {word}", onPosition(isPhase)),
		world.Then("the referee waits for {names}", waitsFor),
		world.Then("{player} has won", hasWon),
		world.Then("the game is drawn", onPosition(func(p engine.Position, _ world.Args) error {
			return stands(p, p.Over() && p.Winner() == "", msgWantDraw)
		})),
		world.Then("the game goes on", onPosition(func(p engine.Position, _ world.Args) error {
			return stands(p, !p.Over(), msgWantPlaying)
		})),
		world.Then("the state {is|would be}:", hasState),
		world.Then("the usual answers would lead to:", leadsTo),
	}
}

func afterRefusal(step world.Step) world.Step {
	step.AssertsRefusal = true
	return step
}

// verdict fails with the whole answer to the latest line, unless it was as expected.
func verdict(w *world.World, asExpected bool, expected text.Text) error {
	if asExpected {
		return nil
	}
	return &world.Mismatch{Expected: expected, Happened: w.Answer()}
}

func cites(w *world.World, rule string) bool {
	return slices.Contains(w.Last.Rules(), engine.RuleID(rule))
}

func isLegal(w *world.World, a world.Args) error {
	if a[0] == "" {
		return verdict(w, w.Last.Kind == engine.Legal, msgWantLegal)
	}
	return verdict(w, w.Last.Kind == engine.Legal && cites(w, a[0]), msgWantLegalUnder.With(text.Raw(a[0])))
}

func isRefused(w *world.World, a world.Args) error {
	return verdict(w, w.Last.Kind == engine.Illegal && cites(w, a[0]), msgWantRefused.With(text.Raw(a[0])))
}

func isMisread(w *world.World, a world.Args) error {
	if a[0] == "" {
		return verdict(w, w.Last.Kind == engine.Error, msgWantMisread)
	}
	return verdict(w, w.Last.Kind == engine.Error && w.Last.Code == a[0], msgWantCode.With(text.Raw(a[0])))
}

func isQuestion(w *world.World, _ world.Args) error {
	return verdict(w, w.Last.Kind == engine.Info, msgWantQuestion)
}

func isCited(w *world.World, a world.Args) error {
	if a[1] == "cited" {
		return verdict(w, cites(w, a[0]), msgWantCited.With(text.Raw(a[0])))
	}
	return verdict(w, w.Last.Kind != engine.Blank && !cites(w, a[0]), msgWantNotCited.With(text.Raw(a[0])))
}

func announces(w *world.World, a world.Args) error {
	says := func(lang text.Lang) bool {
		said := text.Sentences(w.Last.Summary(), w.Last.Detail).In(lang)
		return strings.Contains(said, a[0]) || strings.Contains(strings.Join(strings.Fields(said), " "), a[0])
	}
	return verdict(w, a[0] != "" && (says(text.English) || says(text.Japanese)), msgWantSaid.With(text.Raw(a[0])))
}

func onPosition(check func(engine.Position, world.Args) error) world.Run {
	return func(w *world.World, a world.Args) error {
		position, err := w.Position()
		if err != nil {
			return err
		}
		return check(position, a)
	}
}

func isPhase(p engine.Position, a world.Args) error {
	if strings.EqualFold(a[0], p.Phase().In(text.English)) || a[0] == p.Phase().In(text.Japanese) {
		return nil
	}
	return &world.Mismatch{Expected: text.Raw(a[0]), Happened: p.Phase()}
}

func waitsFor(w *world.World, a world.Args) error {
	position, err := w.Position()
	if err != nil {
		return err
	}
	var want []string
	for _, name := range a.List(0) {
		seat, err := w.Seat(name)
		if err != nil {
			return err
		}
		want = append(want, position.Players()[seat])
	}
	return world.SameItems(want, position.Waiting())
}

func hasWon(w *world.World, a world.Args) error {
	seat, err := w.Seat(a[0])
	if err != nil {
		return err
	}
	p := w.Match.Position()
	return stands(p, p.Winner() == p.Players()[seat], msgWantWinner.With(text.Raw(p.Players()[seat])))
}

func stands(p engine.Position, asExpected bool, expected text.Text) error {
	if asExpected {
		return nil
	}
	return &world.Mismatch{Expected: expected, Happened: p.Standing()}
}
