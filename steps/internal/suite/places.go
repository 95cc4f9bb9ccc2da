package suite

import (
	"slices"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/steps/internal/feature"
	"example.com/tabletop/steps/internal/report"
)

// spans are where the scenarios lie that FILE:LINE has chosen.
type spans []feature.Span

func spansAt(file *feature.File, lines []int) (chosen spans) {
	for _, line := range lines {
		if part := file.PartAt(line); part != nil {
			chosen = append(chosen, part.Chooses)
		}
	}
	return chosen
}

func (s spans) have(line int) bool {
	return slices.ContainsFunc(s, func(span feature.Span) bool { return span.Has(line) })
}

// checkLines refuses a line that stands for no scenario, unless it is the place of a fault.
func checkLines(file *feature.File, lines []int, results []*report.Result) error {
	if !file.IsParsed() { // which is its fault
		return nil
	}
	for _, line := range lines {
		faultHere := func(r *report.Result) bool { return r.InFile && r.Failure != nil && r.Line == line }
		if part := file.PartAt(line); (part == nil || !part.HasScenario) && !slices.ContainsFunc(results, faultHere) {
			return text.Error{Text: msgNoneAtLine.With(text.Raw(file.Path), text.Num(line))}
		}
	}
	return nil
}
