// Package report sets out the results of a run: by rule for people, and as JSON or JUnit for CI.
package report

import (
	"slices"

	"example.com/tabletop/engine/text"
)

// Name is what a run is called in the reports for CI.
const Name = "referee verify"

// Run is every result of one run.
type Run struct {
	Results []*Result
	Problem text.Text // why there are none
	Revised bool      // they are the written rules' own scenarios, run under house rules
}

// Passed reports whether there was a scenario to run, and nothing failed.
func (r Run) Passed() bool { return len(r.Results) > 0 && failures(r.Results) == 0 }

func failures(results []*Result) (count int) {
	for _, result := range results {
		if result.Failure != nil {
			count++
		}
	}
	return count
}

// untested counts the house rules that have no scenario.
func untested(results []*Result) (count int) {
	for _, result := range results {
		if result.IsUntested() {
			count++
		}
	}
	return count
}

// group is the results of one rule. Those that have no rule ID are grouped by file and title.
type group struct {
	rule, file string
	title      Wording
	results    []*Result
}

func (g *group) firstFailed() *Result {
	if at := slices.IndexFunc(g.results, func(result *Result) bool { return result.Failure != nil }); at >= 0 {
		return g.results[at]
	}
	return nil
}

// departures has one example for each written rule that the house rules depart from.
func (r Run) departures() (examples []*Result) {
	for _, g := range r.groups() {
		if example := g.firstFailed(); example != nil && g.rule != "" {
			examples = append(examples, example)
		}
	}
	return examples
}

func (g *group) name() string {
	if g.rule != "" {
		return g.rule
	}
	return g.file
}

func (r Run) groups() (groups []*group) {
	type key struct {
		rule, file string
		title      Wording
	}
	index := map[key]*group{}
	for _, result := range r.Results {
		k := key{rule: result.Rule}
		if result.Rule == "" {
			k = key{file: result.File, title: result.Title}
		}
		if index[k] == nil {
			index[k] = &group{rule: result.Rule, file: result.File, title: result.Title}
			groups = append(groups, index[k])
		}
		index[k].results = append(index[k].results, result)
	}
	return groups
}
