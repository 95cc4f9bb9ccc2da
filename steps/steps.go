// Package steps runs feature files against the engine with godog: the built-in rules, or a user's own
// scenarios. Verify is `referee verify`, and InitializeScenario serves a godog suite of your own.
package steps

import (
	"sync"

	"github.com/cucumber/godog"

	"example.com/tabletop/steps/internal/general"
	"example.com/tabletop/steps/internal/suite"
)

// InitializeScenario registers the steps of every game, as a godog.TestSuite's ScenarioInitializer.
// A scenario also fails if it checks nothing, or if a move is refused and the next step does not expect
// that. Set Strict, or godog passes a scenario with an undefined step.
func InitializeScenario(sc *godog.ScenarioContext) { library().Initialize(sc) }

// library is built only when scenarios are going to run.
var library = sync.OnceValue(func() *suite.Library { return suite.NewLibrary(general.Definitions()) })
