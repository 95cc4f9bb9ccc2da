// Package lookup finds the rules that answer a question, and shows them.
package lookup

import (
	"strings"

	"example.com/tabletop/referee/internal/rulebook"
)

// Search finds the rules for an ID or part of one. The rules of the current game, if there is one,
// come first.
func Search(query, currentGame string) []*rulebook.Rule {
	var here, elsewhere []*rulebook.Rule
	for _, rule := range rulebook.All() {
		switch {
		case !strings.Contains(string(rule.ID), query):
		case rule.Game == currentGame:
			here = append(here, rule)
		default:
			elsewhere = append(elsewhere, rule)
		}
	}
	return append(here, elsewhere...)
}
