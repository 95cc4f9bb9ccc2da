package steps

import "example.com/tabletop/steps/ochanoma"

func init() { gameSteps = append(gameSteps, ochanoma.Steps) }
