package report

import (
	"time"

	"example.com/tabletop/engine/text"
)

// Result is the outcome of one scenario, or a fault in a file.
type Result struct {
	Game  string  // "" if the scenario starts none
	Rule  string  // the ID that it is tagged with, if any
	Title Wording // of its rule, or else of its feature
	Name  string
	Row   string
	File  string
	Line  int
	Took  time.Duration

	Passes []time.Duration // what each step took, as far as they passed

	InFile  bool     // it is no scenario: a fault of the file, or a house rule that has none
	Failure *Failure // nil if it passed
}

// IsUntested reports whether this is a house rule that has no scenario.
func (r *Result) IsUntested() bool { return r.InFile && r.Failure == nil }

// Wording is the same thing in English and in Japanese.
type Wording [2]string

// In implements text.Text.
func (w Wording) In(lang text.Lang) string { return w[lang] }

// InWords says a text once in each language.
func InWords(t text.Text) Wording { return Wording{t.In(text.English), t.In(text.Japanese)} }

// Cause is the kind of a failure. Programs rely on the values.
type Cause string

// The causes.
const (
	Failed    Cause = "failed"    // the referee did something else
	Undefined Cause = "undefined" // no such step
	Ambiguous Cause = "ambiguous" // more than one such step
	Mistyped  Cause = "mistyped"  // a line that Gherkin cannot read, or would pass over
	Empty     Cause = "empty"     // nothing is tested
)

// Failure is why a scenario did not pass.
type Failure struct {
	Cause Cause
	Line  int
	Step  string // the line at fault

	// A failure has either a Problem, or what was Expected and what Happened.
	Problem, Expected, Happened text.Text

	Nearest string    // a valid line like Step
	Table   text.Text // the game when it failed; may be nil
}

// PutIntoWords lets go of the game that a failure, if there is one, would describe itself from.
func (f *Failure) PutIntoWords() {
	if f == nil {
		return
	}
	for _, part := range []*text.Text{&f.Problem, &f.Expected, &f.Happened, &f.Table} {
		if *part != nil {
			*part = InWords(*part)
		}
	}
}

// message is the failure in one line.
func (f *Failure) message() text.Text {
	if f.Problem != nil {
		return f.Problem
	}
	return msgMismatch.With(f.Expected, f.Happened)
}

// Brief is the failure in one line, with the nearest valid step.
func (f *Failure) Brief(lang text.Lang) string {
	said := f.message().In(lang)
	if f.Nearest != "" {
		said += " " + msgNearest.In(lang) + " " + f.Nearest
	}
	return said
}

// Error is what godog prints in a suite that is not ours.
func (f *Failure) Error() string { return f.Brief(text.English) }
