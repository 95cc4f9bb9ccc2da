package suite

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
	"example.com/tabletop/steps/internal/feature"
	"example.com/tabletop/steps/internal/report"
	"example.com/tabletop/steps/internal/world"
)

// matching lists the steps that a text could be. It serves only to explain a failure.
func matching(step string, among []*world.Definition) []*world.Definition {
	return slices.DeleteFunc(slices.Clone(among), func(d *world.Definition) bool { return !d.Pattern.MatchString(step) })
}

// undefined explains a step that a game does not have.
func (l *Library) undefined(step feature.Step, game string) *report.Failure {
	failure := step.Fails(report.Undefined, msgUndefined)
	if elsewhere := matching(step.Text, l.steps); len(elsewhere) > 0 {
		failure.Problem = msgOtherGame.With(text.Raw(elsewhere[0].Game))
		if game == "" {
			failure.Nearest = "Given a game of " + elsewhere[0].Game + " between Aki and Ben"
			return failure
		}
	}
	if !strings.Contains(step.Text, " ") && len(step.Text) > utf8.RuneCountInString(step.Text) {
		failure.Problem = text.Sentences(msgUndefined, msgInEnglish)
	}
	failure.Nearest = step.Saying(l.nearestStep(step, game))
	return failure
}

// inOurWords keeps "the move is illegal" from being corrected to "the move is legal".
var inOurWords = strings.NewReplacer(
	" is illegal", " is refused", " is not legal", " is refused", " is not allowed", " is refused", " is rejected", " is refused",
	" is allowed", " is legal", " is accepted", " is legal", " wins", " has won")

// nearestStep falls back on the steps that can say anything, where no other is alike.
func (l *Library) nearestStep(step feature.Step, game string) string {
	among := l.Steps(game)
	if step.IsThen() {
		among = slices.DeleteFunc(among, func(d *world.Definition) bool { return d.Role != world.Check })
	}
	nearest, alike := world.Nearest(inOurWords.Replace(step.Text), among)
	parts := strings.Split(step.Text, `"`)
	switch {
	case alike || step.IsThen():
		return nearest
	case game == "":
		return "a game of {game} between {names}"
	case len(parts) == 3 && parts[2] == "":
		return `the line "` + parts[1] + `" is typed`
	case !strings.Contains(step.Text, " "):
		return `the line "` + step.Text + `" is typed`
	}
	return nearest
}

// NearestRule returns the rule ID most like the one typed.
func NearestRule(typed string) (nearest string) {
	typed, least := typed[:min(len(typed), 100)], 0
	for _, rule := range features.Rules("") {
		id := string(rule.ID)
		distance := min(levenshtein.ComputeDistance(typed, id), levenshtein.ComputeDistance(typed, strings.TrimPrefix(id, rule.Game+".")))
		if nearest == "" || distance < least {
			nearest, least = id, distance
		}
	}
	return nearest
}
