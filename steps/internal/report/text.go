package report

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/tabletop/engine/text"
)

const (
	pageWidth    = 80
	longestShown = 400 // characters of a user's line
)

// Text is a line for each rule, then each failure in full, then the totals.
func (r Run) Text(lang text.Lang) string {
	if len(r.Results) == 0 {
		return "✗ " + strings.Join(text.Wrap(r.Problem.In(lang), pageWidth-2), "\n  ")
	}
	if r.Revised {
		return r.departuresInFull(lang)
	}
	parts := append([]string{byRule(r.groups(), lang)}, r.failuresInFull(lang)...)
	return strings.Join(append(parts, r.totals().In(lang)), "\n\n")
}

// departuresInFull leaves out the rules that still hold, and all but one example of each that does not.
func (r Run) departuresInFull(lang text.Lang) string {
	var parts []string
	departed := slices.DeleteFunc(r.groups(), func(g *group) bool { return g.firstFailed() == nil })
	if len(departed) > 0 {
		parts = append(parts, byRule(departed, lang))
	}
	for _, g := range departed {
		heading := text.Wrap(g.name()+"  "+g.title.In(lang), pageWidth)
		parts = append(parts, strings.Join(append(heading, inFull(g.firstFailed(), lang)), "\n"))
	}
	return strings.Join(append(parts, strings.Join(text.Wrap(r.totals().In(lang), pageWidth), "\n  ")), "\n\n")
}

func byRule(groups []*group, lang text.Lang) string {
	nameWidth := 0
	for _, g := range groups {
		if width := text.Width(g.name()); width <= pageWidth/2-4 {
			nameWidth = max(nameWidth, width)
		}
	}
	var lines []string
	for _, g := range groups {
		mark, failed, name := "✓", failures(g.results), text.Raw(g.name()).In(lang)
		if failed > 0 {
			mark = "✗"
		}
		total := len(g.results) - untested(g.results)
		line := fmt.Sprintf("%s %5s  %s%s  ", mark, fmt.Sprintf("%d/%d", total-failed, total),
			name, strings.Repeat(" ", max(0, nameWidth-text.Width(name))))
		lines = append(lines, strings.TrimSpace(line+fit(text.Raw(g.title.In(lang)).In(lang), pageWidth-text.Width(line))))
	}
	return strings.Join(lines, "\n")
}

// fit shortens a title to one line.
func fit(title string, width int) string {
	switch {
	case text.Width(title) <= width:
		return title
	case width < 8:
		return ""
	}
	return text.Wrap(title, width-1)[0] + "…"
}

// failuresInFull tells a failure that many scenarios share, as in a background, only once.
func (r Run) failuresInFull(lang text.Lang) (told []string) {
	type place struct {
		file, step, cause string
		line              int
	}
	index, others := map[place]int{}, map[int]int{}
	for _, result := range r.Results {
		if result.Failure == nil {
			continue
		}
		at := place{result.File, result.Failure.Step, result.Failure.message().In(lang), result.Failure.Line}
		if first, seen := index[at]; seen {
			others[first]++
			continue
		}
		index[at] = len(told)
		told = append(told, inFull(result, lang))
	}
	for i, count := range others {
		told[i] += "\n  " + msgOthers.With(text.Num(count)).In(lang)
	}
	return told
}

// Place is where a result failed, and the line that stands there.
func (r *Result) Place(lang text.Lang) string {
	return strings.TrimSpace(fmt.Sprintf("%s:%d: %s", text.Raw(r.File).In(lang), r.Failure.Line, clip(r.Failure.Step).In(lang)))
}

func inFull(result *Result, lang text.Lang) string {
	f := result.Failure
	lines := []string{result.Place(lang)}
	if f.Problem != nil {
		for _, line := range text.Wrap(f.Problem.In(lang), pageWidth-2) {
			lines = append(lines, "  "+line)
		}
	}
	labelWidth := 0
	for _, label := range []text.Text{msgScenario, msgRow, msgExpected, msgHappened, msgNearest} {
		labelWidth = max(labelWidth, text.Width(label.In(lang))+3)
	}
	add := func(label, value text.Text, width int) {
		if value == nil || value.In(lang) == "" {
			return
		}
		start := "  " + label.In(lang)
		for _, line := range text.Wrap(value.In(lang), width) {
			lines, start = append(lines, start+strings.Repeat(" ", labelWidth-text.Width(start))+line), ""
		}
	}
	// A step to copy stays on one line.
	add(msgNearest, clip(f.Nearest), 8*longestShown)
	add(msgExpected, f.Expected, pageWidth-labelWidth)
	add(msgHappened, f.Happened, pageWidth-labelWidth)
	add(msgScenario, clip(result.Name), pageWidth-labelWidth)
	if result.Row != "" {
		add(msgRow, msgRowAt.With(clip(result.Row), text.Num(result.Line)), pageWidth-labelWidth)
	}
	if f.Table != nil {
		lines = append(lines, "", strings.TrimRight(f.Table.In(lang), "\n"))
	}
	return strings.Join(lines, "\n")
}

func clip(line string) text.Text {
	if utf8.RuneCountInString(line) > longestShown {
		line = string([]rune(line)[:longestShown]) + "…"
	}
	return text.Raw(line)
}

func (r Run) totals() text.Text {
	var scenarios []*Result
	for _, result := range r.Results {
		if !result.InFile {
			scenarios = append(scenarios, result)
		}
	}
	total, failed, faults := text.Num(len(scenarios)), text.Num(failures(scenarios)), text.Num(failures(r.Results)-failures(scenarios))
	switch read := text.Num(untested(r.Results)); {
	case r.Revised && r.Passed():
		return msgNoDeparture.With(total)
	case r.Revised:
		return msgDepartures.With(text.Num(len(r.departures())), failed, total)
	case r.Passed() && read > 0:
		return text.Sentences(msgAllPassed.With(total), msgUntested.With(read))
	case r.Passed():
		return msgAllPassed.With(total)
	case faults == 0:
		return msgSomeFailed.With(failed, total)
	}
	return msgFaults.With(faults, total-failed, total)
}
