package suite

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"example.com/tabletop/steps/internal/feature"
	"example.com/tabletop/steps/internal/report"
	"example.com/tabletop/steps/internal/world"
	"example.com/tabletop/steps/japanese"
)

// faults lists what is wrong with a file apart from its scenarios' steps. game is the one that
// the file plays, if it is known.
func (l *Library) faults(file *feature.File, game string) []*report.Failure {
	steps, failures := l.Steps(game), file.Faults
	if file.Misplaced {
		failures[0].Nearest, _ = meant(failures[0].Step, "And", steps)
	}
	lastLost := -1
	for _, prose := range file.Prose {
		nearest, lost := lostLine(prose, steps)
		// The steps under a lost header are lost with it, and need no report of their own.
		if lost && (prose.AmongSteps || prose.Line != lastLost+1) {
			failure := &report.Failure{Cause: report.Mistyped, Line: prose.Line, Step: prose.Typed, Problem: msgLost, Nearest: nearest}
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
		if goesOnInProse(prose.Typed, steps) {
			return "", false
		}
		return meant(prose.Typed, "Given", steps)
	}
	// A rule's text is full of sentences about moves, so here only a perfect step counts.
	if keyword, step := feature.CutKeyword(prose.Typed); keyword != "" && (len(matching(step, steps)) > 0 || looksLikeMove(step)) {
		return "", true
	}
	nearest = slippedHeader(prose.Typed)
	return nearest, nearest != ""
}

// goesOnInProse reports whether a line is the wrapped end of a remark. No first step starts with
// "and" or "but". Prose that starts with "when" or "then" cannot be told from a lost step.
func goesOnInProse(line string, steps []*world.Definition) bool {
	first, step, _ := strings.Cut(feature.Tidy(line), " ")
	if first != "and" && first != "but" {
		return false
	}
	nearest, _ := world.Nearest(step, steps)
	return len(matching(step, steps)) == 0 && !looksLikeMove(step) && !isTypoOf(step, nearest)
}

func isTypoOf(typed, step string) bool {
	const mostSlips = 3
	return len(typed) <= len(step)+mostSlips && levenshtein.ComputeDistance(typed, step) <= mostSlips
}

// meantInJapanese finds a step behind a slipped keyword, such as 前題, or behind none.
func meantInJapanese(line string, steps []*world.Definition) (nearest string, slip bool) {
	const longestKeyword = 4
	var starts []string
	if _, rest, spaced := strings.Cut(line, " "); spaced {
		starts = append(starts, rest)
	}
	for i := range line {
		if starts = append(starts, line[i:]); utf8.RuneCountInString(line[:i]) == longestKeyword {
			break
		}
	}
	for _, step := range starts {
		if found := matching(step, steps); len(found) > 0 && world.IsJapanese(step) {
			return japanese.Keyword(string(found[0].Role)) + " " + step, true
		}
	}
	return "", false
}

// meant returns the valid line nearest to a stray one, and whether it is near enough to be a slip.
func meant(line, usualKeyword string, steps []*world.Definition) (nearest string, slip bool) {
	if header := slippedHeader(line); header != "" {
		return header, true
	}
	keyword, step := cutSlippedKeyword(line)
	if keyword == "" && world.IsJapanese(step) {
		if nearest, slip = meantInJapanese(step, steps); slip {
			return nearest, true
		}
	}
	if looksLikeMove(step) && len(matching(step, steps)) == 0 {
		return cmp.Or(keyword, string(world.Move)) + " " + step, true
	}
	nearest, slip = world.Nearest(step, steps)
	if keyword != "" {
		if !slip {
			nearest = step
		}
		return keyword + " " + nearest, true
	}
	// The first word may be a keyword that is past recognising.
	if _, rest, _ := strings.Cut(step, " "); nearest != step {
		if looksLikeMove(rest) && len(matching(rest, steps)) == 0 {
			return string(world.Move) + " " + rest, true
		}
		if shorter, alike := world.Nearest(rest, steps); alike && (!slip || shorter == rest) {
			nearest, slip = shorter, true
		}
	}
	if found := matching(nearest, steps); len(found) > 0 {
		usualKeyword = string(found[0].Role)
	}
	return usualKeyword + " " + nearest, slip
}
