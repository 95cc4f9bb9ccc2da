package feature

import (
	"fmt"
	"strings"

	messages "github.com/cucumber/messages/go/v34"
)

// Standard writes some of the file's scenarios, given by their lines, as the plain Gherkin that godog
// reads. Each line keeps its number. godog's parser gives up on a line of 64 KiB and takes hours over
// a long doc string, so long text is cut and doc strings are left out: take both from Scenario.Steps.
func (f *File) Standard(chosen func(line int) bool) []byte {
	p := make(page, len(f.lines))
	keyword := "Feature: "
	for _, section := range f.sections() {
		p.heading(section.Location, section.Tags, keyword+section.Name)
		keyword = "Rule: "
		for _, child := range section.Children {
			if background := child.Background; background != nil {
				p.heading(background.Location, nil, "Background: "+background.Name)
				p.steps(background.Steps)
			} else if len(child.Scenario.Examples) > 0 || chosen(int(child.Scenario.Location.Line)) {
				p.scenario(child.Scenario, chosen)
			}
		}
	}
	return []byte(strings.Join(p, "\n"))
}

// page is the lines of a file.
type page []string

func (p page) add(at *messages.Location, text string) { p[at.Line-1] += fmt.Sprintf("%.1000s", text) }

func (p page) heading(at *messages.Location, tags []*messages.Tag, heading string) {
	for _, tag := range tags {
		p.add(tag.Location, " "+tag.Name)
	}
	p.add(at, heading)
}

func (p page) steps(steps []*messages.Step) {
	for _, step := range steps {
		p.add(step.Location, keywords[step.KeywordType]+step.Text)
	}
}

var keywords = map[messages.StepKeywordType]string{
	messages.StepKeywordType_CONTEXT:     "Given ",
	messages.StepKeywordType_ACTION:      "When ",
	messages.StepKeywordType_OUTCOME:     "Then ",
	messages.StepKeywordType_CONJUNCTION: "And ",
	messages.StepKeywordType_UNKNOWN:     "* ",
}

func (p page) scenario(scenario *messages.Scenario, chosen func(line int) bool) {
	p.heading(scenario.Location, scenario.Tags, "Scenario: "+scenario.Name)
	p.steps(scenario.Steps)
	for _, examples := range scenario.Examples {
		p.heading(examples.Location, examples.Tags, "Examples: "+examples.Name)
		if examples.TableHeader != nil {
			p.row(examples.TableHeader)
		}
		for _, row := range examples.TableBody {
			if chosen(int(row.Location.Line)) {
				p.row(row)
			}
		}
	}
}

var escapeCell = strings.NewReplacer(`\`, `\\`, "|", `\|`, "\n", `\n`)

func (p page) row(row *messages.TableRow) {
	p.add(row.Location, "|")
	for _, cell := range row.Cells {
		p.add(row.Location, escapeCell.Replace(cell.Value))
		p.add(row.Location, " |")
	}
}
