package lookup

import (
	"embed"
	"io/fs"
	"path"
	"strings"
	"sync"

	"example.com/tabletop/engine"
)

// askedFiles has questions as players would put them, since players seldom use a rule's own words.
// Each line is NAME | QUESTION, and the file's name is the first part of the rule's ID.
//
//go:embed asked/*.txt
var askedFiles embed.FS

var asked = sync.OnceValue(func() map[engine.RuleID][]string {
	byRule := map[engine.RuleID][]string{}
	names, _ := fs.Glob(askedFiles, "asked/*.txt") // embedded files cannot fail
	for _, name := range names {
		content, _ := askedFiles.ReadFile(name)
		prefix := strings.TrimSuffix(path.Base(name), "txt")
		for line := range strings.Lines(string(content)) {
			if rule, question, found := strings.Cut(line, " | "); found && line[0] != '#' {
				id := engine.RuleID(prefix + rule)
				byRule[id] = append(byRule[id], question)
			}
		}
	}
	return byRule
})
