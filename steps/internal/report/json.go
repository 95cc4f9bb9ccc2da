package report

import (
	"encoding/json"

	"example.com/tabletop/engine/text"
)

type jsonRun struct {
	OK        bool          `json:"ok"`
	Scenarios int           `json:"scenarios"`
	Passed    int           `json:"passed"`
	Failed    int           `json:"failed"`
	Message   string        `json:"message"`
	Rules     []jsonRule    `json:"rules"`
	Failures  []jsonFailure `json:"failures"`

	Departures []jsonFailure `json:"departures,omitzero"`
}

type jsonRule struct {
	ID        string         `json:"id"`
	Game      string         `json:"game"`
	Title     string         `json:"title"`
	Passed    int            `json:"passed"`
	Failed    int            `json:"failed"`
	Scenarios []jsonScenario `json:"scenarios"`
}

type jsonScenario struct {
	Name   string `json:"name"`
	File   string `json:"file"`
	Line   int    `json:"line"`
	Status string `json:"status"`
}

type jsonFailure struct {
	File     string `json:"file"`
	Line     int    `json:"line"`
	Cause    Cause  `json:"cause"`
	Rule     string `json:"rule"`
	Scenario string `json:"scenario"`
	Step     string `json:"step"`
	Message  string `json:"message"`
	Expected string `json:"expected,omitempty"`
	Happened string `json:"happened,omitempty"`
	Nearest  string `json:"nearest,omitempty"`
	Table    string `json:"table,omitempty"`
}

// JSON is the run as one object on one line.
func (r Run) JSON(lang text.Lang) ([]byte, error) {
	run := jsonRun{OK: r.Passed(), Message: r.totals().In(lang), Rules: []jsonRule{}, Failures: []jsonFailure{}}
	if r.Problem != nil {
		run.Message = r.Problem.In(lang)
	}
	for _, g := range r.groups() {
		rule := jsonRule{ID: g.rule, Game: g.results[0].Game, Title: g.title.In(lang)}
		for _, result := range g.results {
			if result.Failure != nil {
				run.Failures = append(run.Failures, failureOf(result, lang))
			}
			if !result.InFile {
				rule.add(result)
			}
		}
		if untested(g.results) > 0 && rule.Scenarios == nil {
			rule.Scenarios = []jsonScenario{}
		}
		if rule.Scenarios != nil {
			run.Rules, run.Passed, run.Failed = append(run.Rules, rule), run.Passed+rule.Passed, run.Failed+rule.Failed
		}
	}
	if r.Revised {
		run.Departures = []jsonFailure{}
		for _, example := range r.departures() {
			run.Departures = append(run.Departures, failureOf(example, lang))
		}
	}
	run.Scenarios = run.Passed + run.Failed
	return json.Marshal(run)
}

func (rule *jsonRule) add(result *Result) {
	scenario := jsonScenario{Name: result.Name, File: result.File, Line: result.Line, Status: "passed"}
	if result.Failure == nil {
		rule.Passed++
	} else {
		rule.Failed, scenario.Status = rule.Failed+1, "failed"
	}
	rule.Scenarios = append(rule.Scenarios, scenario)
}

func failureOf(result *Result, lang text.Lang) jsonFailure {
	f := result.Failure
	say := func(t text.Text) string { return text.Sentences(t).In(lang) }
	return jsonFailure{
		File: result.File, Line: f.Line, Cause: f.Cause, Rule: result.Rule, Scenario: result.Name, Step: f.Step,
		Message: say(f.message()), Expected: say(f.Expected), Happened: say(f.Happened), Nearest: f.Nearest, Table: say(f.Table),
	}
}
