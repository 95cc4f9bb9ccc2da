// Package games lists the games that the referee knows.
package games

import (
	"slices"

	"example.com/tabletop/engine"
)

var all []engine.Game

// All lists the games.
func All() []engine.Game { return slices.Clone(all) }
