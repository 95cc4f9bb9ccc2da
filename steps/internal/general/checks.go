package general

import (
	"cmp"
	"slices"
	"strings"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/steps/internal/world"
)

func generalChecks() []world.Step {
	return []world.Step{
		world.Then("the move is legal( under {rule})", "その行動は({0}により)合法である", isLegal),
		{Role: world.Check, Phrase: "the move is refused( under {rule})", Japanese: "その行動は({0}により)ルール違反である", Run: isRefused, AssertsRefusal: true},
		{Role: world.Check, Phrase: "the line is not understood( with the code {word})", Japanese: "その行は(コード{0}で)読み取れない", Run: isMisread, AssertsRefusal: true, AssertsMisread: true},
		{Role: world.Check, Phrase: "the line makes no move", Japanese: "その行では何も起きない", Run: isQuestion, AssertsRefusal: true},
		world.Then("the rule {rule} is {cited|not cited}", "ルール{0}が{1:示される|示されない}", isCited),
		world.Then(`the announcement includes "{text}"`, "案内に「{0}」が含まれる", announces),
		world.Then(`the announcement leaves out "{text}"`, "案内に「{0}」が含まれない", omits),
		world.Then(`the prompt includes "{text}"`, "応答待ちの表示に「{0}」が含まれる", onPosition(prompts)),
		world.Then(`the list of moves {includes|leaves out} "{text}"`, "候補に「{1}」が{0:含まれる|含まれない}", world.InGame(listsMove)),
		world.Then("the turn is {n}", "いまは第{0}ターンである", onPosition(func(p engine.Position, a world.Args) error {
			return world.Equal(a.Int(0), p.Turn())
		})),
		world.Then("the phase is {phase}", "いまは{0}フェイズである", onPosition(isPhase)),
		world.Then("the referee waits for {names}", "{0}の行動待ちである", world.InGame(waitsFor)),
		world.Then("{player} has won", "{0}が勝っている", world.InGame(hasWon)),
		world.Then("the game is drawn", "ゲームは引き分けである", onPosition(func(p engine.Position, _ world.Args) error {
			return world.Expect(p.Over() && p.Winner() == "", msgWantDraw, p.Standing())
		})),
		world.Then("the game goes on", "ゲームは続いている", onPosition(func(p engine.Position, _ world.Args) error {
			return world.Expect(!p.Over(), msgWantPlaying, p.Standing())
		})),
		world.Then("the state {is|would be}:", "状態は次の{0:とおりである|ようになるはずである}:", world.InGame(hasState)),
		world.Then("the usual answers would lead to:", "通常の応答で進めると次の状態になる:", world.InGame(leadsTo)),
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
	if a[0] == "" {
		return w.ExpectAnswer(w.Last.Kind == engine.Illegal, msgWantIllegal)
	}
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

// includes looks in both languages, and across the breaks of a text that is laid out.
func includes(whole text.Text, part string) bool {
	return slices.ContainsFunc([]text.Lang{text.English, text.Japanese}, func(lang text.Lang) bool {
		said := whole.In(lang)
		return part != "" && (strings.Contains(said, part) || strings.Contains(strings.Join(strings.Fields(said), " "), part))
	})
}

func announcement(w *world.World) text.Text { return text.Sentences(w.Last.Summary(), w.Last.Detail) }

func announces(w *world.World, a world.Args) error {
	return w.ExpectAnswer(includes(announcement(w), a[0]), msgWantSaid.With(text.Raw(a[0])))
}

func omits(w *world.World, a world.Args) error {
	holds := w.Last.Kind != engine.Blank && a[0] != "" && !includes(announcement(w), a[0])
	return w.ExpectAnswer(holds, msgWantUnsaid.With(text.Raw(a[0])))
}

// prompts looks in what the game is said to wait for.
func prompts(p engine.Position, a world.Args) error {
	pending := cmp.Or(p.Pending(), text.Text(msgNothingPending))
	return world.Expect(p.Pending() != nil && includes(pending, a[0]), msgWantSaid.With(text.Raw(a[0])), pending)
}

// listsMove looks for some words in what `moves` would print.
func listsMove(w *world.World, a world.Args) error {
	lines, patterns := w.Match.Moves()
	list := text.Join("; ", slices.Concat(lines, patterns)...)
	want := msgWantListed.With(text.Raw(a[1]))
	if a[0] != "includes" {
		want = msgWantUnlisted.With(text.Raw(a[1]))
	}
	return world.Expect(a[1] != "" && includes(list, a[1]) == (a[0] == "includes"), want, list)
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
