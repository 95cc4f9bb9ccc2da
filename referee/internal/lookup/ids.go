package lookup

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"example.com/tabletop/referee/internal/rulebook"
)

// byID finds the rules that a query names: by an ID, with or without its game, by an option, or by
// part of an ID or a slip in one. The second result is false when the query may also be a plain word.
func byID(rules []*rulebook.Rule, query string) (found []*rulebook.Rule, certain bool) {
	query = strings.NewReplacer("。", ".", "ー", "-", "_", "-").Replace(strings.ToLower(query))
	query = strings.TrimRight(strings.TrimPrefix(query, "@"), ".*")
	option, _, hasValue := strings.Cut(query, "=")
	dotted := strings.Contains(query, ".")
	take := func(fits func(rule *rulebook.Rule, id string) bool) {
		for _, rule := range rules {
			if fits(rule, string(rule.ID)) && !slices.Contains(found, rule) {
				found = append(found, rule)
			}
		}
	}
	take(func(rule *rulebook.Rule, id string) bool { return id == query || id == rule.Game+"."+query })
	if hasValue || strings.Contains(option, "-") {
		take(func(rule *rulebook.Rule, _ string) bool { return slices.Contains(rule.Options, option) })
	}
	if len(query) < 3 || !dotted && !hasValue && !strings.Contains(query, "-") {
		return found, false
	}
	take(func(_ *rulebook.Rule, id string) bool { return strings.Contains(id, query) })
	for slips := 1; slips <= 2 && dotted && len(found) == 0; slips++ {
		take(func(_ *rulebook.Rule, id string) bool {
			return len(query) <= len(id)+slips && levenshtein.ComputeDistance(id, query) == slips
		})
	}
	return found, len(found) > 0
}
