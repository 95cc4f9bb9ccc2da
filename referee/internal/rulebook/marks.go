package rulebook

import (
	"io/fs"
	"strings"

	"example.com/tabletop/engine"
)

// Marks is what a rule's tags say about it.
type Marks struct {
	Ruling  bool
	Options []string // the names of the options that change it
}

// Mark says whether a rule is a ruling, and which options change it. It reads only one game's tag
// lines, so it is cheap enough for the first verdict.
func Mark(id engine.RuleID) Marks {
	if s, ok := shelfOf(GameOf(id)); ok {
		return s.marks()[id]
	}
	return Marks{}
}

func scanMarks(files fs.FS, game string) map[engine.RuleID]Marks {
	all := map[engine.RuleID]Marks{}
	for _, source := range sources(files, game) {
		for line := range strings.Lines(source) {
			if line = strings.TrimLeft(line, " "); !strings.HasPrefix(line, "@") {
				continue
			}
			if id, marks := readTags(game, strings.Fields(line)); id != "" {
				all[id] = marks
			}
		}
	}
	return all
}

func readTags(game string, tags []string) (id engine.RuleID, marks Marks) {
	for _, tag := range tags {
		tag = strings.TrimPrefix(tag, "@")
		if option, ok := strings.CutPrefix(tag, "option:"); ok {
			marks.Options = append(marks.Options, option)
		} else if tag == "ruling" {
			marks.Ruling = true
		} else if strings.HasPrefix(tag, game+".") {
			id = engine.RuleID(tag)
		}
	}
	return id, marks
}
