// Package report sets out the results of a run: by rule for people, and as JSON or JUnit for CI.
package report

import (
	"example.com/tabletop/engine/text"
)

// Run is every result of one run.
type Run struct {
	Results []*Result
	Problem text.Text // why there are none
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

// group is the results of one rule. Those that have no rule ID are grouped by file and title.
type group struct {
	rule, file string
	title      Wording
	results    []*Result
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
