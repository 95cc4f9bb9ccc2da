// Package steps runs feature files against the engine: the built-in rules, or a user's own scenarios.
package steps

import (
	"path"
	"strings"

	"example.com/tabletop/engine/games"
	"example.com/tabletop/steps/gates"
	"example.com/tabletop/steps/internal/runner"
	"example.com/tabletop/steps/internal/world"
	"example.com/tabletop/steps/masters"
	"example.com/tabletop/steps/ochanoma"
)

// gameSteps has each game's own steps. They are built only when scenarios are going to run.
var gameSteps = []func() world.Set{masters.Steps, gates.Steps, ochanoma.Steps}

func newLibrary() (*runner.Library, error) {
	sets := []world.Set{generalSteps()}
	for _, steps := range gameSteps {
		sets = append(sets, steps())
	}
	rules, err := ruleIDs()
	if err != nil {
		return nil, err
	}
	return runner.NewLibrary(games.All(), rules, sets)
}

// ruleIDs reads the tags of the built-in rules.
func ruleIDs() (ids []string, err error) {
	sources, err := builtIn("")
	if err != nil {
		return nil, err
	}
	for _, source := range sources {
		game := path.Base(path.Dir(source.path))
		for line := range strings.Lines(source.content) {
			if strings.HasPrefix(strings.TrimSpace(line), "@"+game+".") {
				ids = append(ids, strings.Fields(line)[0][1:])
			}
		}
	}
	return ids, nil
}
