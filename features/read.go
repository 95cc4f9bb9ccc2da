package features

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	messages "github.com/cucumber/messages/go/v34"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
)

// readRules returns the rules in one of a game's files, and an error for any fault in them.
func readRules(game, content string) (rules []*Rule, err error) {
	feature, _, err := parse(content, &stepless{AstBuilder: newTree()})
	if feature == nil {
		return nil, err
	}
	for _, child := range feature.Children {
		if child.Rule == nil {
			continue
		}
		rule := &Rule{Game: game, file: content}
		if fault := errors.Join(rule.readTags(child.Rule), rule.readFields(child.Rule)); fault != nil {
			err = errors.Join(err, fmt.Errorf("%q: %w", child.Rule.Name, fault))
		}
		for _, child := range child.Rule.Children {
			if child.Scenario != nil {
				rule.Scenarios = append(rule.Scenarios, child.Scenario.Name)
			}
		}
		rules = append(rules, rule)
	}
	return rules, err
}

func (r *Rule) readTags(node *messages.Rule) error {
	for _, tag := range node.Tags {
		if option, ok := strings.CutPrefix(tag.Name, "@option:"); ok {
			r.Options = append(r.Options, option)
		} else if tag.Name == "@ruling" {
			r.Ruling = true
		} else if strings.HasPrefix(tag.Name, "@"+r.Game+".") {
			r.ID = engine.RuleID(tag.Name[1:])
		}
	}
	if r.ID == "" {
		return fmt.Errorf("no tag @%s.NAME", r.Game)
	}
	return nil
}

// wording is the same thing said in English and in Japanese.
type wording [2]string

func (w wording) In(lang text.Lang) string { return w[lang] }

// readFields reads the description's lines of `Key: value`. Any other line goes on with the value above.
func (r *Rule) readFields(node *messages.Rule) (err error) {
	var (
		title                       = wording{node.Name}
		statement, reason, keywords wording
		related                     string
	)
	fields := map[string]*string{
		"見出し":  &title[text.Japanese],
		"Text": &statement[text.English], "本文": &statement[text.Japanese],
		"Reason": &reason[text.English], "理由": &reason[text.Japanese],
		"Keywords": &keywords[text.English], "キーワード": &keywords[text.Japanese],
		"Section": &r.Section, "Related": &related,
	}
	field, margin := new(string), len(node.Description)
	for line := range strings.Lines(node.Description) {
		indent := len(line) - len(strings.TrimLeft(line, " \t"))
		line = strings.TrimSpace(line)
		key, value, hasColon := strings.Cut(line, ":")
		switch next := fields[key]; {
		case hasColon && next != nil && *next == "":
			field, margin, line = next, indent, strings.TrimSpace(value)
		case hasColon && indent <= margin && !strings.Contains(key, " "):
			err = fmt.Errorf("unknown or repeated field %q", key)
		}
		*field = joinLines(*field, line)
	}
	r.Title, r.Text, r.Reason, r.Keywords = title, statement, reason, keywords
	for id := range strings.FieldsSeq(strings.ReplaceAll(related, ",", " ")) {
		r.Related = append(r.Related, engine.RuleID(id))
	}
	return err
}

// joinLines puts a space between lines, except after Japanese, which has none.
func joinLines(above, below string) string {
	if last, _ := utf8.DecodeLastRuneInString(above); above == "" || below == "" || last >= '\u3000' {
		return above + below
	}
	return above + " " + below
}
