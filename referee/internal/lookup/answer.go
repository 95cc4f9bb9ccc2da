package lookup

import (
	"slices"
	"strings"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
)

// screen is the lines that an answer may take, which leaves a terminal of 24 its question and its prompt.
const screen = 22

// Answer gives the outcome of the question's moves, then the best match, and lists the next few. Unless it
// is to be full, it fits a screen. A whole family of rules, such as a game's, is only listed. Like the
// other layouts, it fits 80 columns and has no final line end.
func (f Finding) Answer(full bool) text.Text {
	return text.Lazy(func(lang text.Lang) string {
		switch {
		case len(f.Rules) > maxResults:
			return List(f.Rules).In(lang)
		case full:
			return f.inFull(lang)
		}
		return f.inBrief(lang)
	})
}

func (f Finding) inFull(lang text.Lang) string {
	rule := f.Rules[0]
	rows := slices.Concat(reasonRows(rule, f.inForce, lang), sourceRows(rule, lang), idRow(msgOverrides, rule.Overrides, lang), idRow(msgRelated, rule.Related, lang))
	example := ""
	if name, steps := Example(rule, lang); len(steps) > 0 {
		example = showExample(name, steps, lang)
	}
	return joinParts("\n\n", f.outcome(lang), heading(rule, lang), statement(rule, f.inForce, lang), table(rows), example) + alsoFound(f.Rules[1:], lang)
}

// inBrief adds to the statement what there is room for, from the most useful down.
func (f Finding) inBrief(lang text.Lang) string {
	rule := f.Rules[0]
	top := joinParts("\n\n", f.outcome(lang), heading(rule, lang), statement(rule, f.inForce, lang))
	var reason, options, source [][]string
	var also []*features.Rule
	lines := func() []string {
		rows := slices.Concat(houseRows(rule, lang), reason, options, source)
		return strings.Split(joinParts("\n\n", top, table(rows))+alsoFound(also, lang), "\n")
	}
	addRows := func(part *[][]string, rows [][]string) {
		if *part = rows; len(lines()) >= screen {
			*part = nil
		}
	}
	addRules := func(count int) {
		for also = f.Rules[1:min(len(f.Rules), 1+count)]; len(also) > 0 && len(lines()) >= screen; {
			also = also[:len(also)-1]
		}
	}
	if values := valuesOf(rule, f.inForce); len(values) > 2 {
		addRows(&options, [][]string{{msgOption.In(lang), strings.Join(values, " ")}})
	} else {
		addRows(&options, optionRows(rule, f.inForce, lang))
	}
	addRules(2)
	addRows(&reason, reasonRow(rule, lang))
	addRows(&source, sourceRows(rule, lang))
	addRules(max(runnersUp, f.family()))
	brief := lines()
	return strings.Join(append(brief[:min(len(brief), screen-1)], msgMore.In(lang)), "\n")
}

// family counts the matches after the best whose IDs go on from its own.
func (f Finding) family() (count int) {
	for count+1 < len(f.Rules) && strings.HasPrefix(string(f.Rules[count+1].ID), string(f.Rules[0].ID)+".") {
		count++
	}
	return count
}

func (f Finding) outcome(lang text.Lang) string {
	s := f.Supposed
	if s == nil {
		return ""
	}
	mark := "→" // not a tick, which would read as "yes" whatever was asked
	if s.Kind == engine.Illegal {
		mark = "✗"
	}
	outcome, basis := s.Outcome, []text.Text{msgSupposing.With(text.Join("; ", s.Moves...))}
	if s.Assumed != nil {
		basis[0] = msgSupposingAfter.With(text.Join("; ", s.Moves...), text.Join("; ", s.Assumed...))
	}
	if f.inPlay {
		outcome, basis = msgOnFreshTable.With(outcome), append(basis, MsgTryInstead)
	}
	return mark + paragraph(outcome.In(lang))[1:] + "\n" + paragraph(text.Sentences(basis...).In(lang))
}

func heading(rule *features.Rule, lang text.Lang) string {
	standing := msgKindRule
	if rule.Ruling {
		standing = msgKindRuling
	} else if features.IsHouse(rule.ID) {
		standing = msgKindHouse
	}
	return hang(0, idOf(rule)+"  "+rule.Title.In(lang)) + "\n" + paragraph(standing.In(lang))
}

func table(rows [][]string) string { return indent(2, text.Columns(width-2, rows)) }

func idRow(label text.Text, ids []engine.RuleID, lang text.Lang) [][]string {
	if len(ids) == 0 {
		return nil
	}
	return [][]string{{label.In(lang), text.Raw(strings.Join(idStrings(ids), ", ")).In(lang)}}
}
