package lookup

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/agnivade/levenshtein"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
)

// FindAll returns the written and house rules with those IDs, leaving out any that do not exist.
func FindAll(ids []engine.RuleID, house ...*features.Rule) (rules []*features.Rule) {
	for _, id := range ids {
		if rule := cmp.Or(features.House(house).Find(id), features.Find(id)); rule != nil {
			rules = append(rules, rule)
		}
	}
	return rules
}

// byID finds the rules that a query names: by an ID, with or without its game, by a title or an option,
// or by part of an ID or a slip in one. It is not certain when the query may also be plain words.
func byID(rules []*features.Rule, query string) (found []*features.Rule, certain bool) {
	for _, rule := range rules {
		if strings.EqualFold(rule.Title.In(text.English), query) || rule.Title.In(text.Japanese) == query {
			found = append(found, rule)
		}
	}
	// The name of a house rule may be Japanese, in which ー is no hyphen.
	if rule := features.House(rules).Find(engine.RuleID(query)); rule != nil && features.IsHouse(rule.ID) {
		return []*features.Rule{rule}, true
	}
	query = strings.NewReplacer("。", ".", "ー", "-", "_", "-").Replace(strings.ToLower(query))
	query = strings.TrimRight(strings.TrimPrefix(query, "@"), ".*")
	option, _, hasValue := strings.Cut(query, "=")
	dotted := strings.Contains(query, ".")
	take := func(fits func(rule *features.Rule, id string) bool) {
		for _, rule := range rules {
			if fits(rule, string(rule.ID)) && !slices.Contains(found, rule) {
				found = append(found, rule)
			}
		}
	}
	take(func(rule *features.Rule, id string) bool { return id == query || nameOf(rule) == query })
	if hasValue || strings.Contains(option, "-") {
		take(func(rule *features.Rule, _ string) bool { return slices.Contains(rule.Options, option) })
	}
	if len(query) < 3 || !dotted && !hasValue && !strings.Contains(query, "-") {
		return found, false
	}
	take(func(_ *features.Rule, id string) bool { return strings.Contains(id, query) })
	for slips := 1; slips <= 2 && dotted && len(found) == 0; slips++ {
		take(func(_ *features.Rule, id string) bool {
			return len(query) <= len(id)+slips && levenshtein.ComputeDistance(id, query) == slips
		})
	}
	return found, len(found) > 0
}

var lineNumber = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)^(?:(?:l|line ?)(\d{1,4})|(\d{1,4})行目)$`) })

// lineOfBook reads L70, "line 70" or 70行目.
func lineOfBook(query string) (line int, isLine bool) {
	parts := lineNumber().FindStringSubmatch(query)
	if parts == nil {
		return 0, false
	}
	line, err := strconv.Atoi(parts[1] + parts[2])
	return line, err == nil
}

// citing lists the rules that cite a line of their rulebook: what the book says before our rulings on
// it, and of those, first the ones that cite least else.
func citing(rules []*features.Rule, line int) []*features.Rule {
	var written, rulings []*features.Rule
	rules = slices.DeleteFunc(rules, func(rule *features.Rule) bool { return !slices.Contains(rule.SourceLines(), line) })
	slices.SortStableFunc(rules, func(a, b *features.Rule) int { return len(a.SourceLines()) - len(b.SourceLines()) })
	for _, rule := range rules {
		if rule.Ruling {
			rulings = append(rulings, rule)
		} else {
			written = append(written, rule)
		}
	}
	return append(written, rulings...)
}

// nameOf is a rule's ID after its game, or after "house".
func nameOf(rule *features.Rule) string {
	_, name, _ := strings.Cut(string(rule.ID), ".")
	return name
}

// byStartOfID finds the rules with a word in their ID that begins with the query, shortest first.
func byStartOfID(rules []*features.Rule, query string) []*features.Rule {
	query = strings.ToLower(query)
	found := slices.DeleteFunc(slices.Clone(rules), func(rule *features.Rule) bool {
		id := "." + strings.ReplaceAll(string(rule.ID), "-", ".")
		return len(query) < 3 || !strings.Contains(id, "."+query)
	})
	slices.SortStableFunc(found, func(a, b *features.Rule) int { return len(a.ID) - len(b.ID) })
	return found
}
