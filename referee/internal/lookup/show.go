package lookup

import (
	"slices"
	"strings"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
)

const (
	width     = 80
	runnersUp = 4
	maxQuoted = 60 // characters of a question that are repeated back
)

func noMatch(query string) text.Text {
	if runes := []rune(query); len(runes) > maxQuoted {
		query = string(runes[:maxQuoted]) + "…"
	}
	return msgNoMatch.With(text.Raw(query))
}

func alsoFound(rules []*features.Rule, lang text.Lang) string {
	if len(rules) == 0 {
		return ""
	}
	return "\n\n" + msgAlso.In(lang) + "\n" + indent(2, list(rules, width-2, lang))
}

// List gives each rule's ID and title, and marks the rulings and house rules.
func List(rules []*features.Rule) text.Text {
	return text.Lazy(func(lang text.Lang) string { return list(rules, width, lang) })
}

// Rulings lists rulings, each with the options that change it.
func Rulings(rules []*features.Rule) text.Text {
	return text.Lazy(func(lang text.Lang) string {
		rows := make([][]string, len(rules))
		for i, rule := range rules {
			rows[i] = []string{string(rule.ID), rule.Title.In(lang)}
			if values := valuesOf(rule, nil); len(values) > 0 {
				rows[i][1] += " [" + strings.Join(values, " ") + "]"
			}
		}
		return text.Columns(width, rows)
	})
}

// Why explains the rules behind a verdict, without their examples.
func Why(rules []*features.Rule, inForce []engine.Option) text.Text {
	return text.Lazy(func(lang text.Lang) string {
		var parts []string
		for _, rule := range rules {
			parts = append(parts, joinParts("\n",
				hang(0, idOf(rule)+" ("+kind(rule).In(lang)+")  "+rule.Title.In(lang)),
				statement(rule, inForce, lang),
				table(reasonRows(rule, inForce, lang))))
		}
		return strings.Join(parts, "\n\n")
	})
}

func kind(rule *features.Rule) text.Text {
	switch {
	case features.IsHouse(rule.ID):
		return msgIsHouse
	case rule.Ruling:
		return msgIsRuling
	}
	return msgIsRule
}

// idOf is safe to show, though a user may have chosen it.
func idOf(rule *features.Rule) string { return text.Raw(rule.ID).In(text.English) }

// joinParts leaves out the blank ones, since a house rule may lack any part.
func joinParts(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return strings.TrimSpace(part) == "" }), separator)
}

func list(rules []*features.Rule, width int, lang text.Lang) string {
	rows := make([][]string, len(rules))
	for i, rule := range rules {
		rows[i] = []string{idOf(rule), rule.Title.In(lang)}
		if kind(rule) != msgIsRule {
			rows[i][1] += " (" + kind(rule).In(lang) + ")"
		}
	}
	return text.Columns(width, rows)
}

func statement(rule *features.Rule, inForce []engine.Option, lang text.Lang) string {
	said := paragraph(rule.Text.In(lang))
	if warning := departure(rule, inForce); warning != nil {
		return paragraph("! "+warning.In(lang)) + "\n" + said
	}
	return said
}

// reasonRows is the rows for what a house rule does, for a reason, and for each option.
func reasonRows(rule *features.Rule, inForce []engine.Option, lang text.Lang) [][]string {
	return slices.Concat(houseRows(rule, lang), reasonRow(rule, lang), optionRows(rule, inForce, lang))
}

func reasonRow(rule *features.Rule, lang text.Lang) [][]string {
	if reason := rule.Reason.In(lang); reason != "" {
		return [][]string{{msgReason.In(lang), reason}}
	}
	return nil
}

func optionRows(rule *features.Rule, inForce []engine.Option, lang text.Lang) (rows [][]string) {
	options, chosen := optionsOf(rule, inForce)
	for _, option := range options {
		rows = append(rows, []string{msgOption.In(lang), describeOption(option, chosen).In(lang)})
	}
	return rows
}

func showExample(name string, steps []features.Step, lang text.Lang) string {
	lines := []string{hang(2, msgExample.With(text.Raw(name)).In(lang))}
	for _, step := range steps {
		lines = append(lines, hang(4, text.Raw(step.Text).In(lang)))
		for _, line := range step.Lines {
			lines = append(lines, hang(6, text.Raw(line).In(lang)))
		}
	}
	return strings.Join(lines, "\n")
}

func idStrings(ids []engine.RuleID) []string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = string(id)
	}
	return names
}

func indent(margin int, lines string) string {
	space := strings.Repeat(" ", margin)
	return space + strings.ReplaceAll(lines, "\n", "\n"+space)
}

func paragraph(s string) string { return indent(2, strings.Join(text.Wrap(s, width-2), "\n")) }

// hang is a paragraph whose later lines stand further in.
func hang(margin int, s string) string {
	return indent(margin, strings.Join(text.Wrap(s, width-margin-4), "\n    "))
}
