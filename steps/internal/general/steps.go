// Package general holds the steps of every game, and lists each game's own.
package general

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/steps/gates"
	"example.com/tabletop/steps/internal/world"
	"example.com/tabletop/steps/masters"
	"example.com/tabletop/steps/ochanoma"
)

// Definitions is every step that a scenario may use. It is compiled only when it is first needed.
var Definitions = sync.OnceValue(func() (all []*world.Definition) {
	for _, set := range []world.Set{generalSteps(), masters.Steps(), gates.Steps(), ochanoma.Steps()} {
		definitions, err := set.Compile()
		if err != nil {
			panic(err) // a phrase of our own is miswritten, and every test fails
		}
		all = append(all, definitions...)
	}
	return all
})

// generalSteps serve every game. Saved scenarios use no others.
func generalSteps() world.Set {
	return world.Set{
		Slots:    world.Slots{"phase": `[^\s",]+`, "game": `[^\s",]+`, "options": `[^\s=]+ ?= ?.+`},
		Japanese: map[string][]string{"phase": {"draw", "ドロー", "main", "メイン", "battle", "バトル", "end", "エンド", "keep", "キープ", "setup", "準備"}},
		Steps: slices.Concat([]world.Step{
			world.Given("a game of {game}( between {names})", "({1}で){0}のゲームを始める", startGame),
			world.Given("the lines are in format {n}", "形式{0}の記録とする", world.Types("format {0}")),
			world.Given("the option(s) {options}", "オプションを{0}とする", world.Types("option {0*}")),
			world.Given(`the house rule {word} "{text}"`, "ハウスルール{0}「{1}」を採用する", declareClause),
			world.Given("the house rule {word}:", "次のハウスルール{0}を採用する:", declareClauses),
			world.Given("these cards:", "次のカードがある:", declareCards),
			world.Given("the starter cards", "スターターカードがある", world.Types("cards starter")),
			world.Given("it is turn {n}", "第{0}ターンとする", world.Types("set turn {0}")),
			world.Given("these lines were typed:", "次の行を入力してある:", typeLines),
			world.When(`the line "{text}" is typed`, "「{0}」と入力する", world.Types("{0}")),
			world.When(`the line "{text}" is typed, and logged as "{text}"`, "「{0}」の入力が「{1}」と記録される", logsAs),
			world.When(`the escaped line "{text}" is typed`, "エスケープした「{0}」を入力する", typeEscaped),
		}, generalChecks(), supposingSteps(), warningSteps()),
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
	return eachLine(w, true, asWritten)
}

func declareClause(w *world.World, a world.Args) error {
	return w.Type(houseLine(a[0], world.Unquote(`"`+a[1]+`"`)))
}

// declareClauses takes a clause from each line.
func declareClauses(w *world.World, a world.Args) error {
	return eachLine(w, true, func(clause string) string { return houseLine(a[0], clause) })
}

func houseLine(name, clause string) string {
	return "house " + strings.TrimPrefix(name, "house.") + " " + engine.Quote(clause)
}

func typeLines(w *world.World, _ world.Args) error { return eachLine(w, false, asWritten) }

func asWritten(line string) string { return line }

// eachLine types the doc string, without its blank lines and comments.
func eachLine(w *world.World, lastMayBeRefused bool, spell func(line string) string) error {
	if w.Doc == "" {
		return text.Error{Text: msgNeedsLines}
	}
	lines := strings.Split(strings.TrimRight(w.Doc, "\n"), "\n")
	for i, line := range lines {
		if line == "" || strings.HasPrefix(line, "#") || strings.HasPrefix(line, "＃") {
			continue
		}
		if lastMayBeRefused && i == len(lines)-1 {
			return w.Type(spell(line))
		}
		if err := w.Must(spell(line)); err != nil {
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

// logsAs shows how a line was read, since a log gives each move in one spelling.
func logsAs(w *world.World, a world.Args) error {
	logged := ""
	w.Match.Record = func(lines []string) error {
		logged = lines[len(lines)-1]
		return nil
	}
	if err := w.Must(a[0]); err != nil {
		return err
	}
	return world.Equal(a[1], logged)
}
