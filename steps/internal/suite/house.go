package suite

import (
	"slices"

	messages "github.com/cucumber/messages/go/v34"

	"example.com/tabletop/engine"
	"example.com/tabletop/features"
	"example.com/tabletop/steps/internal/feature"
	"example.com/tabletop/steps/internal/report"
)

// gameOfHouse is the game of a file's house rules: by its tag, its first scenario, or the command.
func gameOfHouse(file *feature.File, filter Filter) string {
	if tagged := file.House.Game(); tagged != "" || file.House == nil {
		return tagged
	}
	for scenario := range file.Scenarios() {
		if game := gameOf(scenario.Tags, scenario.Steps); game != "" {
			return game
		}
	}
	return filter.Game
}

// houseTag picks the innermost tag that is the ID of a house rule.
func houseTag(tags []*messages.PickleTag) string {
	for _, tag := range slices.Backward(tags) {
		if features.IsHouse(engine.RuleID(tag.Name[1:])) {
			return tag.Name[1:]
		}
	}
	return ""
}

// untested has a result for each house rule with no scenario. It passes, since it has been read.
func untested(file *feature.File, game string, filter Filter) (results []*report.Result) {
	for _, rule := range file.House {
		_, line := rule.Place()
		result := &report.Result{Game: game, Rule: string(rule.ID), Title: report.InWords(rule.Title), File: file.Path, Line: line, InFile: true}
		if len(rule.Scenarios) == 0 && filter.keepsRule(&feature.Scenario{Result: result}) {
			results = append(results, result)
		}
	}
	return results
}

// houseIDs lists the house rules in force.
func (s *scenario) houseIDs() (ids []string) {
	for _, rule := range s.Match.Position().HouseRules() {
		ids = append(ids, string(rule.ID))
	}
	return ids
}
