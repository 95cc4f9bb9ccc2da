package games

import "example.com/tabletop/engine/gates"

func init() { all = append(all, gates.Game) }
