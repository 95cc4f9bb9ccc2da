package games

import "example.com/tabletop/engine/masters"

func init() { all = append(all, masters.Game) }
