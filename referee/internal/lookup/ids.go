package lookup

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/rulebook"
)

// byID finds the rules that a query names: by an ID, with or without its game, by a title or an option,
// or by part of an ID or a slip in one. It is not certain when the query may also be plain words.
func byID(rules []*rulebook.Rule, query string) (found []*rulebook.Rule, certain bool) {
	for _, rule := range rules {
		if strings.EqualFold(rule.Title[text.English], query) || rule.Title[text.Japanese] == query {
			found = append(found, rule)
		}
	}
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

// byStartOfID finds the rules with a word in their ID that begins with the query, shortest first.
func byStartOfID(rules []*rulebook.Rule, query string) []*rulebook.Rule {
	query = strings.ToLower(query)
	found := slices.DeleteFunc(slices.Clone(rules), func(rule *rulebook.Rule) bool {
		id := "." + strings.ReplaceAll(string(rule.ID), "-", ".")
		return len(query) < 3 || !strings.Contains(id, "."+query)
	})
	slices.SortStableFunc(found, func(a, b *rulebook.Rule) int { return len(a.ID) - len(b.ID) })
	return found
}
