// Package features holds the rules of every game as Gherkin, and reads them. They are the text that
// players look up and that tests the engine. Find gives the rule behind a verdict.
package features

import "embed"

// Files has a folder of feature files for each game, named after it.
//
//go:embed */*.feature
var Files embed.FS
