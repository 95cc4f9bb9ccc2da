package steps

import (
	"strconv"
	"strings"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/steps/internal/world"
)

// generalSteps serve every game. Saved scenarios use no others.
func generalSteps() world.Set {
	return world.Set{
		Slots: world.Slots{"game": `[^\s",]+`, "options": `[^\s=]+ ?= ?.+`},
		Steps: append([]world.Step{
			world.Given("a game of {game}( between {names})", startGame),
			world.Given("the option(s) {options}", world.Types("option {0*}")),
			world.Given("these cards:", declareCards),
			world.Given("the starter cards", world.Types("cards starter")),
			world.Given("it is turn {n}", world.Types("set turn {0}")),
			world.Given("these lines were typed:", typeLines),
			world.When(`the line "{text}" is typed`, world.Types("{0}")),
			world.When(`the escaped line "{text}" is typed`, typeEscaped),
			world.When("the usual answers are taken", world.Answers("ok", msgUsualWaiting)),
			world.When("{player} concedes", world.Types("{0}: concede")),
		}, generalChecks()...),
	}
}

func startGame(w *world.World, a world.Args) error {
	if err := w.Must("game " + a[0]); err != nil {
		return err
	}
	if a[1] != "" {
		if err := w.Type("players " + strings.Join(a.List(1), " ")); err != nil {
			return err
		}
	}
	// Seating the players is not "the move" of a scenario that forgot to make one.
	w.Last = engine.Verdict{}
	return nil
}

// declareCards may be followed by a step that asserts the refusal of a card.
func declareCards(w *world.World, _ world.Args) error {
	return eachLine(w, true)
}

func typeLines(w *world.World, _ world.Args) error { return eachLine(w, false) }

// eachLine types the doc string, without its blank lines and comments.
func eachLine(w *world.World, lastMayBeRefused bool) error {
	if w.Doc == "" {
		return text.Error{Text: msgNeedsLines}
	}
	lines := strings.Split(strings.TrimRight(w.Doc, "\n"), "\n")
	for i, line := range lines {
		if line == "" || strings.HasPrefix(line, "#") || strings.HasPrefix(line, "＃") {
			continue
		}
		if lastMayBeRefused && i == len(lines)-1 {
			return w.Type(line)
		}
		if err := w.Must(line); err != nil {
			return &world.DocError{Index: i, Line: line, Err: err}
		}
	}
	return nil
}

// typeEscaped types a line that a feature file cannot hold as it is.
func typeEscaped(w *world.World, a world.Args) error {
	line, err := strconv.Unquote(`"` + a[0] + `"`)
	if err != nil {
		return text.Error{Text: msgBadEscape}
	}
	return w.Type(line)
}
