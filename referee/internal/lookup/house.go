package lookup

import (
	"fmt"
	"strings"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
)

// HouseRules is the house rules in force, as rules to look up. files says more about those that came from one.
func HouseRules(now engine.Position, files features.House) (rules []*features.Rule) {
	for _, inForce := range now.HouseRules() {
		none := text.Raw("")
		rule := features.Rule{ID: inForce.ID, Title: text.Raw(inForce.Title), Text: text.Raw(inForce.Text), Reason: none, Keywords: none}
		if filed := files.Find(inForce.ID); filed != nil && filed.Title.In(text.English) == rule.Title.In(text.English) {
			rule = *filed
		} else if inForce.Title == "" {
			rule.Title = meanings(inForce.Clauses)
		}
		rule.Game, rule.Clauses = now.Game().Name(), inForce.Clauses
		rules = append(rules, &rule)
	}
	return rules
}

func meanings(clauses []engine.Clause) text.Text {
	said := make([]text.Text, len(clauses))
	for i, clause := range clauses {
		said[i] = clause.Meaning
	}
	return text.Sentences(said...)
}

// houseRows is the rows for what a house rule does.
func houseRows(rule *features.Rule, lang text.Lang) [][]string {
	rows := clauseRows(msgClause, rule.Clauses, lang)
	for _, option := range rule.Sets() {
		rows = append(rows, []string{msgSets.In(lang), text.Raw(option).In(lang)})
	}
	return rows
}

func clauseRows(label text.Text, clauses []engine.Clause, lang text.Lang) (rows [][]string) {
	for _, clause := range clauses {
		rows = append(rows, []string{label.In(lang), text.Raw(clause.Spelled).In(lang) + "\n" + clause.Meaning.In(lang)})
	}
	return rows
}

// sourceRows says where a rule is written, which a house rule that was only typed is not.
func sourceRows(rule *features.Rule, lang text.Lang) (rows [][]string) {
	if rule.Section != "" {
		rows = append(rows, []string{msgSection.In(lang), text.Raw(rule.Section).In(lang)})
	}
	if path, line := rule.Place(); path != "" {
		rows = append(rows, []string{msgFile.In(lang), fmt.Sprintf("%s:%d", text.Raw(path).In(lang), line)})
	}
	return rows
}

// Card shows the abilities of the declared card that the words name, and lists the rules that they
// also match. It is nil if they name no card that has any.
func Card(now engine.Position, words string, also []*features.Rule) text.Text {
	name := strings.Trim(words, `"“”「」`)
	if spelled := now.Cards(words); len(spelled) == 1 && now.CardClauses(strings.Trim(spelled[0], `"`)) != nil {
		name = strings.Trim(spelled[0], `"`)
	}
	clauses := now.CardClauses(name)
	if clauses == nil {
		return nil
	}
	return text.Lazy(func(lang text.Lang) string {
		shown := hang(0, msgCard.With(text.Raw(name)).In(lang)) + "\n" + table(clauseRows(msgAbility, clauses, lang))
		return shown + alsoFound(also[:min(len(also), runnersUp)], lang)
	})
}
