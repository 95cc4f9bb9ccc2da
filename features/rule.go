package features

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
)

// Rule is one `Rule:` of a feature file. Every caller gets the same one, so do not change it.
type Rule struct {
	ID   engine.RuleID
	Game string

	// These are in both languages, and never nil.
	Title    text.Text
	Text     text.Text // what holds
	Reason   text.Text // why a ruling was decided so; it may be empty in a plain rule
	Keywords text.Text // players' words for it, separated by commas

	Ruling    bool     // the referee's own answer, where the rulebook is silent, unclear or wrong
	Options   []string // the names of the options that change it
	Section   string   // the original rulebook's heading and lines
	Related   []engine.RuleID
	Overrides []engine.RuleID // the more general rules to which it is an exception
	Scenarios []string        // their names

	Clauses []engine.Clause // of a house rule, once a game has read them

	file  string     // the text that it was read from
	line  int        // of its heading there
	house *houseRule // nil for a written rule
}

// foundBefore saves searching the files again for each rule of each verdict.
var foundBefore sync.Map

// Find returns the rule with an ID that a verdict cites, or nil if there is none.
func Find(id engine.RuleID) *Rule {
	if rule, ok := foundBefore.Load(id); ok {
		return rule.(*Rule)
	}
	game, _, _ := strings.Cut(string(id), ".")
	for _, file := range builtIn() {
		// A verdict waits for this, so a file that cannot have the tag is not parsed.
		if file.game != game || !strings.Contains(file.content(), "@"+string(id)) {
			continue
		}
		if at := slices.IndexFunc(file.rules(), func(rule *Rule) bool { return rule.ID == id }); at >= 0 {
			foundBefore.Store(id, file.rules()[at])
			return file.rules()[at]
		}
	}
	return nil
}

// Rules lists a game's rules, or with "" those of every game, in the order of their IDs.
func Rules(game string) []*Rule {
	found := make([][]*Rule, len(builtIn()))
	var group sync.WaitGroup
	for i, file := range builtIn() {
		if game == "" || file.game == game {
			group.Go(func() { found[i] = file.rules() })
		}
	}
	group.Wait()
	rules := slices.Concat(found...)
	slices.SortFunc(rules, func(a, b *Rule) int { return cmp.Compare(a.ID, b.ID) })
	return rules
}

// builtInFile is one of Files. It is read once, when it is first needed.
type builtInFile struct {
	game    string
	content func() string
	rules   func() []*Rule
}

// builtIn drops errors: an embedded file cannot fail to open, and a test fails on a fault in one.
var builtIn = sync.OnceValue(func() (files []builtInFile) {
	names, _ := fs.Glob(Files, "*/*.feature")
	for _, name := range names {
		file := builtInFile{game: path.Dir(name)}
		file.content = sync.OnceValue(func() string {
			content, _ := Files.ReadFile(name)
			return string(content)
		})
		file.rules = sync.OnceValue(func() []*Rule {
			rules, _ := readRules(file.game, file.content())
			return rules
		})
		files = append(files, file)
	}
	return files
})
