package runner

import (
	"strings"

	"example.com/tabletop/steps/internal/feature"
	"example.com/tabletop/steps/internal/world"
)

// faults lists what is wrong with a file apart from its scenarios' steps. game is the one that
// the file plays, if it is known.
func (l *Library) faults(file *feature.File, game string) (failures []*Failure) {
	steps := l.Steps(game)
	for _, fault := range file.Faults {
		failure := &Failure{Cause: Empty, Line: fault.Line, Step: fault.Typed, Problem: fault.Problem}
		if fault.Syntax {
			failure.Cause = Mistyped
		}
		if fault.Stray {
			failure.Nearest, _ = meant(fault.Typed, "And", steps)
		}
		failures = append(failures, failure)
	}
	lastLost := -1
	for _, prose := range file.Prose {
		nearest, lost := lostLine(prose, steps)
		// The steps under a lost header are lost with it, and need no report of their own.
		if lost && (prose.AmongSteps || prose.Line != lastLost+1) {
			failure := &Failure{Cause: Mistyped, Line: prose.Line, Step: prose.Typed, Problem: msgLost, Nearest: nearest}
			if nearest == "" {
				failure.Problem = msgOutsideScenario
			}
			failures = append(failures, failure)
		}
		if lost {
			lastLost = prose.Line
		}
	}
	return failures
}

// lostLine reports whether a line of description was meant as something more.
func lostLine(prose feature.Prose, steps []*world.Definition) (nearest string, lost bool) {
	if prose.AmongSteps {
		return meant(prose.Typed, "Given", steps)
	}
	// A rule's text is full of sentences about moves, so here only a perfect step counts.
	if keyword, step := feature.CutKeyword(prose.Typed); keyword != "" && len(matches(step, steps)) > 0 {
		return "", true
	}
	nearest = feature.SlippedHeader(prose.Typed)
	return nearest, nearest != ""
}

// meant returns the valid line nearest to a stray one, and whether it is near enough to be a slip.
func meant(line, usualKeyword string, steps []*world.Definition) (nearest string, slip bool) {
	if header := feature.SlippedHeader(line); header != "" {
		return header, true
	}
	keyword, step := feature.CutSlippedKeyword(line)
	nearest, slip = world.Nearest(step, steps)
	if keyword != "" {
		return keyword + " " + nearest, true
	}
	// The first word may be a keyword that is past recognising.
	if _, rest, _ := strings.Cut(step, " "); nearest != step {
		if shorter, alike := world.Nearest(rest, steps); alike && (!slip || shorter == rest) {
			nearest, slip = shorter, true
		}
	}
	if calls := matches(nearest, steps); len(calls) > 0 {
		usualKeyword = string(calls[0].Role)
	}
	return usualKeyword + " " + nearest, slip
}
