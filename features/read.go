package features

import (
	"errors"
	"fmt"
	"strings"

	messages "github.com/cucumber/messages/go/v34"

	"example.com/tabletop/engine"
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

// readFields takes the fields that a written rule may have.
func (r *Rule) readFields(node *messages.Rule) error {
	d := describe(node.Location, node.Description, nil)
	r.fillIn(node, d)
	for _, f := range d.fields {
		if f.key.changesPlay() {
			return fmt.Errorf("only a house rule has the field %q", f.key)
		}
	}
	if len(d.strays) > 0 {
		return fmt.Errorf("unknown or repeated field %q", d.strays[0].key)
	}
	return nil
}

// fillIn takes what every kind of rule says about itself.
func (r *Rule) fillIn(node *messages.Rule, d description) {
	r.Title = wording{node.Name, d.value(keyTitleJa)}
	r.Text = wording{d.value(keyText), d.value(keyTextJa)}
	r.Reason = wording{d.value(keyReason), d.value(keyReasonJa)}
	r.Keywords = wording{d.value(keyKeywords), d.value(keyKeywordsJa)}
	r.Section, r.line = d.value(keySection), int(node.Location.Line)
	r.Related, r.Overrides = idsIn(d.value(keyRelated)), idsIn(d.value(keyOverrides))
	for _, child := range node.Children {
		if child.Scenario != nil {
			r.Scenarios = append(r.Scenarios, child.Scenario.Name)
		}
	}
}

func idsIn(list string) (ids []engine.RuleID) {
	for id := range strings.FieldsSeq(strings.ReplaceAll(list, ",", " ")) {
		ids = append(ids, engine.RuleID(id))
	}
	return ids
}
