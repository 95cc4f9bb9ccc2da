package suite

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
	"example.com/tabletop/steps/internal/feature"
	"example.com/tabletop/steps/internal/report"
	"example.com/tabletop/steps/internal/world"
)

// matching lists the steps that a text could be. It serves only to explain a failure.
func matching(step string, among []*world.Definition) []*world.Definition {
	return slices.DeleteFunc(slices.Clone(among), func(d *world.Definition) bool { return !d.Matches(step) })
}

// undefined explains a step that a game does not have. asLine is the verdict on it as a typed line, if any.
func (l *Library) undefined(step feature.Step, game string, asLine engine.Verdict) *report.Failure {
	failure := step.Fails(report.Undefined, msgUndefined)
	if elsewhere := matching(step.Text, l.steps); len(elsewhere) > 0 {
		failure.Problem = msgOtherGame.With(text.Raw(elsewhere[0].Game))
		if game == "" {
			failure.Nearest = "Given a game of " + elsewhere[0].Game + " between Aki and Ben"
			return failure
		}
	}
	nearest := l.nearestStep(step, game)
	switch {
	case game == "" && nearest == "" && !step.IsThen():
		failure.Nearest = "Given a game of masters between Aki and Ben"
	case step.IsWhen() && nearest == "" && asLine.Message != nil:
		failure.Problem = text.Sentences(text.Text(msgNoMove), asLine.Message)
	}
	if asLine.Suggestion != nil && (nearest == "" || step.IsWhen()) && !step.IsThen() {
		lang := text.English
		if world.IsJapanese(step.Text) {
			lang = text.Japanese
		}
		nearest = asLine.Suggestion.In(lang)
	}
	if nearest != "" {
		failure.Nearest = step.Saying(nearest)
	}
	return failure
}

// inOurWords keeps "the move is illegal" from being corrected to "the move is legal".
var inOurWords = strings.NewReplacer(
	" is illegal", " is refused", " is not legal", " is refused", " is not allowed", " is refused", " is rejected", " is refused",
	" is allowed", " is legal", " is accepted", " is legal", " wins", " has won")

// nearestStep is the step that a text is a slip for, or "" if none is alike.
func (l *Library) nearestStep(step feature.Step, game string) string {
	among := l.Steps(game)
	if step.IsThen() {
		among = slices.DeleteFunc(among, func(d *world.Definition) bool { return d.Role != world.Check })
	}
	if nearest, alike := world.Nearest(inOurWords.Replace(step.Text), among); alike {
		return nearest
	}
	if parts := strings.Split(step.Text, `"`); len(parts) == 3 && parts[2] == "" && !step.IsThen() {
		return `the line "` + parts[1] + `" is typed`
	}
	return ""
}

// NearestRule returns the rule ID most like the one typed, among the written rules and any others.
func NearestRule(typed string, others ...string) (nearest string) {
	ids := slices.Clone(others)
	for _, rule := range features.Rules("") {
		ids = append(ids, string(rule.ID))
	}
	typed, least := typed[:min(len(typed), 100)], 0
	for _, id := range ids {
		_, name, _ := strings.Cut(id, ".")
		distance := min(levenshtein.ComputeDistance(typed, id), levenshtein.ComputeDistance(typed, name))
		if nearest == "" || distance < least {
			nearest, least = id, distance
		}
	}
	return nearest
}
