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

	gherkin "github.com/cucumber/gherkin/go/v42"
	messages "github.com/cucumber/messages/go/v34"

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

// read returns all the rules that can be read, and an error for the rest.
func read(files fs.FS, game string) ([]*Rule, error) {
	var rules []*Rule
	var faults []error
	for name, source := range sources(files, game) {
		feature, err := parse(headings(source))
		if err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", name, err))
			continue
		}
		for _, child := range feature.Children {
			if child.Rule == nil {
				continue
			}
			rule, err := newRule(game, child.Rule)
			if err != nil {
				faults = append(faults, fmt.Errorf("%s: %q: %w", name, child.Rule.Name, err))
				continue
			}
			rule.source = source
			rules = append(rules, rule)
		}
	}
	slices.SortFunc(rules, func(a, b *Rule) int { return cmp.Compare(a.ID, b.ID) })
	return rules, errors.Join(faults...)
}

func parse(source string) (*messages.Feature, error) {
	document, err := gherkin.ParseGherkinDocument(strings.NewReader(source), func() string { return "" })
	if err != nil {
		return nil, err
	}
	if document.Feature == nil {
		return nil, errors.New("no Feature")
	}
	return document.Feature, nil
}

// headings drops the steps and tables, which are most of a file and which a search does not read.
func headings(source string) string {
	var b strings.Builder
	inSteps := false
	for line := range strings.Lines(source) {
		switch start := strings.TrimLeft(line, " "); {
		case strings.HasPrefix(start, "Background:"):
			inSteps = true
		case strings.HasPrefix(start, "Scenario"):
			inSteps = true
			b.WriteString(start)
		case !inSteps || strings.HasPrefix(start, "@") || strings.HasPrefix(start, "Rule:"):
			inSteps = false
			b.WriteString(line)
		}
	}
	return b.String()
}

func newRule(game string, node *messages.Rule) (*Rule, error) {
	rule := &Rule{Game: game, Title: Wording{text.English: node.Name}}
	if rule.ID, rule.Marks = readTags(game, tagNames(node)); rule.ID == "" {
		return nil, fmt.Errorf("no tag @%s.NAME", game)
	}
	for _, child := range node.Children {
		if child.Scenario != nil {
			rule.Scenarios = append(rule.Scenarios, child.Scenario.Name)
		}
	}
	return rule, rule.describe(node.Description)
}

func tagNames(node *messages.Rule) []string {
	var names []string
	for _, tag := range node.Tags {
		names = append(names, tag.Name)
	}
	return names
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
