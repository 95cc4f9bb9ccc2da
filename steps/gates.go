package steps

import "example.com/tabletop/steps/gates"

func init() { gameSteps = append(gameSteps, gates.Steps) }
