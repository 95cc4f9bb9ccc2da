package rulebook

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
)

// sources yields the name and the text of each of a game's feature files.
func sources(files fs.FS, game string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		names, _ := fs.Glob(files, game+"/*.feature")
		for _, name := range names {
			if source, err := fs.ReadFile(files, name); err == nil && !yield(name, string(source)) {
				return
			}
		}
	}
}

// read returns all the rules that can be read, and an error for the rest. It goes by the starts of
// lines, since Gherkin's parser would take a third of a look-up's time. A test holds it to that parser.
func read(files fs.FS, game string) ([]*Rule, error) {
	var rules []*Rule
	var faults []error
	for name, source := range sources(files, game) {
		opening, sections := cutAtRules(source)
		for _, section := range sections {
			rule := &Rule{Game: game, opening: opening, source: section}
			if err := rule.readSource(); err != nil {
				faults = append(faults, fmt.Errorf("%s: %q: %w", name, rule.Title[text.English], err))
				continue
			}
			rules = append(rules, rule)
		}
	}
	slices.SortFunc(rules, func(a, b *Rule) int { return cmp.Compare(a.ID, b.ID) })
	return rules, errors.Join(faults...)
}

// cutAtRules splits a file before each `Rule:` and the line of tags above it.
func cutAtRules(source string) (opening string, sections []string) {
	var parts []string
	for from := 0; ; {
		at := strings.Index(source[from:], "Rule:")
		if at < 0 {
			parts = append(parts, source)
			return parts[0], parts[1:]
		}
		from += at + len("Rule:")
		if above, found := strings.CutSuffix(source[:from], "\n  Rule:"); found {
			cut := strings.LastIndexByte(above, '\n') + 1
			parts, source, from = append(parts, source[:cut]), source[cut:], from-cut
		}
	}
}

func (r *Rule) readSource() error {
	tags, rest, _ := strings.Cut(r.source, "\n")
	title, rest, _ := strings.Cut(rest, "\n")
	r.Title[text.English] = nameIn(title)
	if r.ID, r.Marks = readTags(r.Game, strings.Fields(tags)); r.ID == "" {
		return fmt.Errorf("no tag @%s.NAME", r.Game)
	}
	description, rest, _ := strings.Cut(rest, "\n\n")
	for line := range strings.Lines(rest) {
		if strings.HasPrefix(line, "    Scenario") {
			r.Scenarios = append(r.Scenarios, nameIn(line))
		}
	}
	return r.describe(description)
}

func nameIn(header string) string {
	_, name, _ := strings.Cut(header, ":")
	return strings.TrimSpace(name)
}

// describe reads the lines of `Key: value`. A line indented further goes on with the value above.
func (r *Rule) describe(description string) error {
	var related string
	fields := map[string]*string{
		"見出し":  &r.Title[text.Japanese],
		"Text": &r.Text[text.English], "本文": &r.Text[text.Japanese],
		"Reason": &r.Reason[text.English], "理由": &r.Reason[text.Japanese],
		"Keywords": &r.Keywords[text.English], "キーワード": &r.Keywords[text.Japanese],
		"Section": &r.Section, "Related": &related,
	}
	var field *string
	margin := 0
	for line := range strings.Lines(description) {
		indent := len(line) - len(strings.TrimLeft(line, " "))
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		if field != nil && indent > margin {
			*field = joinLines(*field, line)
			continue
		}
		key, value, _ := strings.Cut(line, ":")
		if field, margin = fields[key], indent; field == nil || *field != "" {
			return fmt.Errorf("unknown or repeated field %q", key)
		}
		*field = strings.TrimSpace(value)
	}
	for id := range strings.FieldsSeq(strings.ReplaceAll(related, ",", " ")) {
		r.Related = append(r.Related, engine.RuleID(id))
	}
	return nil
}

// joinLines puts a space between lines, except after Japanese, which has none.
func joinLines(above, below string) string {
	if last, _ := utf8.DecodeLastRuneInString(above); last >= '\u3000' {
		return above + below
	}
	return above + " " + below
}
