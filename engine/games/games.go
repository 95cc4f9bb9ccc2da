// Package games lists the games that the referee knows.
package games

import (
	"example.com/tabletop/engine"
	"example.com/tabletop/engine/gates"
	"example.com/tabletop/engine/masters"
	"example.com/tabletop/engine/ochanoma"
)

// All lists the games.
func All() []engine.Game { return []engine.Game{masters.Game, gates.Game, ochanoma.Game} }
