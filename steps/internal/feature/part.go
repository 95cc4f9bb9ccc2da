package feature

import (
	"slices"
	"strings"

	messages "github.com/cucumber/messages/go/v34"
)

// Span is the lines from First to Last.
type Span struct{ First, Last int }

// Has reports whether a line is in the span.
func (s Span) Has(line int) bool { return s.First <= line && line <= s.Last }

// Part is a feature, a rule, a background, a scenario, a table of examples or one of its rows.
type Part struct {
	Chooses     Span // has the Line of each scenario that the part stands for
	HasScenario bool
	Tags        []*messages.PickleTag // its own, and those that it inherits

	first int
	inner []*Part
	kind  partKind
}

type partKind int

const (
	sectionPart partKind = iota // has only its heading and description to itself
	backgroundPart
	outlinePart // or one of its tables
	scenarioPart
)

// PartAt is the innermost part that has a line. It is nil for a line between scenarios, or outside the feature.
func (f *File) PartAt(line int) *Part {
	if f.feature == nil {
		return nil
	}
	if f.whole == nil {
		f.whole = f.parts()
		f.measure(f.whole, len(f.lines))
	}
	if !f.whole.Chooses.Has(line) {
		return nil
	}
	for part := f.whole; ; {
		at := slices.IndexFunc(part.inner, func(inner *Part) bool { return inner.Chooses.Has(line) })
		switch {
		case at >= 0 && part.inner[at].kind == backgroundPart:
			return part
		case at >= 0:
			part = part.inner[at]
		case part.kind == sectionPart && len(part.inner) > 0 && line > f.lastWritten(part.inner[0].first-1):
			return nil
		default:
			return part
		}
	}
}

func (f *File) parts() *Part {
	var whole *Part
	for i, section := range f.sections() {
		var parent *Part
		if i == 0 {
			whole = new(Part).add(sectionPart, section.Location, section.Tags)
			parent = whole
		} else {
			parent = whole.add(sectionPart, section.Location, section.Tags)
		}
		for _, child := range section.Children {
			switch scenario := child.Scenario; {
			case scenario == nil:
				parent.add(backgroundPart, child.Background.Location, nil)
			case len(scenario.Examples) == 0:
				parent.add(scenarioPart, scenario.Location, scenario.Tags)
			default:
				outline := parent.add(outlinePart, scenario.Location, scenario.Tags)
				for _, examples := range scenario.Examples {
					table := outline.add(outlinePart, examples.Location, examples.Tags)
					for _, row := range examples.TableBody {
						table.add(scenarioPart, row.Location, nil)
					}
				}
			}
		}
	}
	return whole
}

func (p *Part) add(kind partKind, heading *messages.Location, tags []*messages.Tag) *Part {
	part := &Part{kind: kind, first: int(heading.Line), Tags: slices.Clip(p.Tags), HasScenario: kind == scenarioPart}
	for _, tag := range tags {
		part.first, part.Tags = min(part.first, int(tag.Location.Line)), append(part.Tags, &messages.PickleTag{Name: tag.Name})
	}
	p.inner = append(p.inner, part)
	return part
}

// measure ends each part before the next, since Gherkin tells only where they begin.
func (f *File) measure(part *Part, last int) {
	part.Chooses = Span{part.first, f.lastWritten(last)}
	for _, inner := range slices.Backward(part.inner) {
		f.measure(inner, last)
		last, part.HasScenario = inner.first-1, part.HasScenario || inner.HasScenario
	}
}

// lastWritten goes back from a line to one that is neither blank nor a comment.
func (f *File) lastWritten(line int) int {
	for line > 0 && (f.lines[line-1] == "" || strings.HasPrefix(f.lines[line-1], "#") || strings.HasPrefix(f.lines[line-1], "＃")) {
		line--
	}
	return line
}
