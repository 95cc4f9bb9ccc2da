package games

import "example.com/tabletop/engine/ochanoma"

func init() { all = append(all, ochanoma.Game) }
