package report

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"strings"
	"time"

	"example.com/tabletop/engine/text"
)

type junitRun struct {
	XMLName  xml.Name     `xml:"testsuites"`
	Name     string       `xml:"name,attr"`
	Tests    int          `xml:"tests,attr"`
	Failures int          `xml:"failures,attr"`
	Time     seconds      `xml:"time,attr"`
	Suites   []junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Time     seconds     `xml:"time,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	File    string        `xml:"file,attr,omitempty"`
	Line    int           `xml:"line,attr,omitempty"`
	Time    seconds       `xml:"time,attr"`
	Failure *junitFailure `xml:"failure"`
}

type junitFailure struct {
	Type    string `xml:"type,attr"`
	Message string `xml:"message,attr"`
	Detail  string `xml:",chardata"`
}

type seconds time.Duration

// MarshalText implements encoding.TextMarshaler.
func (s seconds) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%.6f", time.Duration(s).Seconds()), nil
}

// caseNames keeps the names within each class apart, since CI servers show one case of each name.
type caseNames map[[2]string]int

func (used caseNames) give(class string, result *Result) string {
	name := cmp.Or(strings.TrimSpace(result.Name+" "+result.Row), fmt.Sprintf("%s:%d", result.File, result.Line))
	for {
		key := [2]string{class, name}
		if used[key]++; used[key] == 1 {
			return name
		}
		name = fmt.Sprintf("%s (%d)", name, used[key])
	}
}

// JUnit is the run as JUnit XML, with a suite for each rule.
func (r Run) JUnit(lang text.Lang) ([]byte, error) {
	run, names := junitRun{Name: Name}, caseNames{}
	for _, g := range r.groups() {
		suite := junitSuite{Name: g.name(), Tests: len(g.results), Failures: failures(g.results)}
		for _, result := range g.results {
			c := junitCase{Name: names.give(g.name(), result), Class: g.name(), File: result.File, Line: result.Line, Time: seconds(result.Took)}
			if f := result.Failure; f != nil {
				c.Failure = &junitFailure{string(f.Cause), f.message().In(lang), inFull(result, lang)}
			}
			suite.Cases, suite.Time = append(suite.Cases, c), suite.Time+c.Time
		}
		run.Suites = append(run.Suites, suite)
	}
	// CI servers show a report with no tests as green.
	if r.Problem != nil {
		failure := &junitFailure{Type: "empty", Message: r.Problem.In(lang)}
		run.Suites = []junitSuite{{Name: run.Name, Tests: 1, Failures: 1, Cases: []junitCase{{Name: run.Name, Class: run.Name, Failure: failure}}}}
	}
	for _, suite := range run.Suites {
		run.Tests, run.Failures, run.Time = run.Tests+suite.Tests, run.Failures+suite.Failures, run.Time+suite.Time
	}
	data, err := xml.MarshalIndent(run, "", "  ")
	return []byte(xml.Header + string(data) + "\n"), err
}
