package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
)

// target is the percentage of faults that must be caught.
const target = 90

type score struct{ caught, planted int }

// scoreOf counts the faults under some folders.
func scoreOf(faults []*fault, folders ...string) (s score) {
	for _, f := range faults {
		if f.outcome != unbuilt && slices.ContainsFunc(folders, func(folder string) bool { return isUnder(f.file.path, folder) }) {
			if s.planted++; f.outcome == caught {
				s.caught++
			}
		}
	}
	return s
}

func (s score) passes() bool { return s.planted > 0 && 100*s.caught >= target*s.planted }

// String rounds down, so that a share just short of the target does not look like it.
func (s score) String() string {
	return fmt.Sprintf("%4d of %4d  %.1f%%", s.caught, s.planted, float64(1000*s.caught/max(s.planted, 1))/10)
}

// report lists the faults that were not caught, then the figures. It judges each of the games,
// or with none all the faults together.
func report(out io.Writer, faults []*fault, parts, games []string) (passed bool) {
	for _, f := range faults {
		if f.outcome != caught {
			line := strings.Split(f.file.text, "\n")[f.at.Line-1]
			fmt.Fprintf(out, "%s, %s: %s\n", f, f.outcome, strings.TrimSpace(line))
		}
	}
	show := func(name string, s score) bool {
		if s.planted > 0 {
			fmt.Fprintf(out, "%-36s %s\n", name, s)
		}
		return s.passes()
	}
	for _, part := range parts {
		show(part, scoreOf(faults, part))
	}
	if len(games) == 0 {
		return show("together", scoreOf(faults, parts...))
	}
	passed = true
	for _, game := range games {
		passed = show(game+", with the shared code", scoreOf(faults, append([]string{ownCode(game)}, shared...)...)) && passed
	}
	return passed
}
