package steps

import "example.com/tabletop/steps/masters"

func init() { gameSteps = append(gameSteps, masters.Steps) }
