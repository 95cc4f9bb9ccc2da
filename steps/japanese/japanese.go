// Package japanese says English steps in Japanese, for the examples that `rule` shows and the
// scenarios that are saved. Unlike package steps, it does not bring godog with it.
package japanese

import (
	"slices"
	"strings"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
	"example.com/tabletop/steps/internal/general"
	"example.com/tabletop/steps/internal/world"
)

var keywords = map[string]string{"Given": "前提", "When": "もし", "Then": "ならば", "And": "かつ", "But": "しかし"}

// Keyword is a step's keyword in Japanese.
func Keyword(english string) string { return keywords[english] }

// Step is a step that starts with its keyword. A move is said as it would be in that position.
func Step(step string, position engine.Position) string {
	keyword, said, _ := strings.Cut(step, " ")
	if d := find(said, position); d != nil {
		return Keyword(keyword) + " " + d.InJapanese(said)
	}
	return Keyword(keyword) + " " + position.Say(said, text.Japanese)
}

// Scenario is the steps of a whole scenario, which it plays so as to know the players and cards.
func Scenario(steps []features.Step) (said []features.Step) {
	w := &world.World{Match: engine.NewMatch(games.All())}
	for _, step := range steps {
		said = append(said, features.Step{Text: Step(step.Text, w.Match.Position()), Lines: step.Lines})
		_, line, _ := strings.Cut(step.Text, " ")
		// Whether a step passes is for `verify` to say.
		if d := find(line, w.Match.Position()); d == nil {
			_ = w.Say(line)
		} else if w.Doc = strings.Join(step.Lines, "\n"); d.Role != world.Check {
			_ = d.Call(w, d.Pattern.FindStringSubmatch(line)[1:])
		}
	}
	return said
}

func find(step string, position engine.Position) *world.Definition {
	all, game := general.Definitions(), position.Game().Name()
	if at := slices.IndexFunc(all, func(d *world.Definition) bool { return (game == "" || d.Serves(game)) && d.Pattern.MatchString(step) }); at >= 0 {
		return all[at]
	}
	return nil
}
