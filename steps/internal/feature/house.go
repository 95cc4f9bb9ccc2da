package feature

import (
	"errors"

	messages "github.com/cucumber/messages/go/v34"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
	"example.com/tabletop/steps/internal/report"
)

func (f *File) readHouse(content string) {
	house, err := features.ReadHouse(f.Path, content)
	f.House = house
	f.noteHouseFault(err)
}

// TryHouse has the engine read the file's house rules, if it has any.
func (f *File) TryHouse(game string) {
	if f.House != nil {
		_, err := f.House.Try(game, nil)
		f.noteHouseFault(err)
	}
}

func (f *File) noteHouseFault(err error) {
	if fault, ok := errors.AsType[*features.HouseError](err); ok {
		f.HouseFault = &report.Failure{Cause: report.Mistyped, Line: fault.Line, Step: fault.Typed, Problem: fault.Problem}
	} else if err != nil {
		f.HouseFault = &report.Failure{Cause: report.Mistyped, Line: 1, Problem: text.Explain(err)}
	}
}

// houseRule is the ID of the house rule that a section is, or "".
func (f *File) houseRule(section *messages.Rule) string {
	for _, rule := range f.House {
		if _, line := rule.Place(); line == int(section.Location.Line) {
			return string(rule.ID)
		}
	}
	return ""
}
