package report

import (
	"encoding/xml"
	"fmt"
	"strings"

	"example.com/tabletop/engine/text"
)

type junitRun struct {
	XMLName  xml.Name     `xml:"testsuites"`
	Name     string       `xml:"name,attr"`
	Tests    int          `xml:"tests,attr"`
	Failures int          `xml:"failures,attr"`
	Suites   []junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	File    string        `xml:"file,attr,omitempty"`
	Line    int           `xml:"line,attr,omitempty"`
	Failure *junitFailure `xml:"failure"`
}

type junitFailure struct {
	Type    string `xml:"type,attr"`
	Message string `xml:"message,attr"`
	Detail  string `xml:",chardata"`
}

// JUnit is the run as JUnit XML, with a suite for each rule.
func (r Run) JUnit(lang text.Lang) ([]byte, error) {
	run := junitRun{Name: "referee verify"}
	for _, g := range r.groups() {
		suite := junitSuite{Name: g.name(), Tests: len(g.results), Failures: failures(g.results)}
		for _, result := range g.results {
			c := junitCase{Name: strings.TrimSpace(result.Name + " " + result.Row), Class: g.name(), File: result.File, Line: result.Line}
			if c.Name == "" {
				c.Name = fmt.Sprintf("%s:%d", result.File, result.Line)
			}
			if f := result.Failure; f != nil {
				c.Failure = &junitFailure{string(f.Cause), f.message().In(lang), inFull(result, lang)}
			}
			suite.Cases = append(suite.Cases, c)
		}
		run.Suites = append(run.Suites, suite)
	}
	// CI servers show a report with no tests as green.
	if r.Problem != nil {
		failure := &junitFailure{Type: "empty", Message: r.Problem.In(lang)}
		run.Suites = []junitSuite{{run.Name, 1, 1, []junitCase{{Name: run.Name, Class: run.Name, Failure: failure}}}}
	}
	for _, suite := range run.Suites {
		run.Tests, run.Failures = run.Tests+suite.Tests, run.Failures+suite.Failures
	}
	data, err := xml.MarshalIndent(run, "", "  ")
	return []byte(xml.Header + string(data) + "\n"), err
}
