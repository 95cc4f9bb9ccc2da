package lookup

import (
	"strings"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
)

// Record is a rule as JSON.
type Record struct {
	ID        engine.RuleID `json:"id"`
	Game      string        `json:"game"`
	Title     string        `json:"title"`
	Text      string        `json:"text"`
	Section   string        `json:"section"`
	Ruling    bool          `json:"ruling"`
	Reason    *string       `json:"reason"` // null if it needs none
	Option    *string       `json:"option"` // its name, or several with spaces between; null for none
	Values    []string      `json:"values"` // NAME=VALUE for each option: in force, or else the default
	Related   []string      `json:"related"`
	Scenarios []string      `json:"scenarios"`

	Supposed *supposedRecord `json:"supposed,omitempty"` // on the first match for a question that tells of a move

	House   bool           `json:"house"`
	Clauses []clauseRecord `json:"clauses,omitzero"` // these two are for a house rule
	Sets    []string       `json:"sets,omitzero"`
}

type clauseRecord struct {
	Clause  string `json:"clause"`
	Meaning string `json:"meaning"`
}

type supposedRecord struct {
	Moves   []string    `json:"moves"`
	Assumed []string    `json:"assumed"`
	Verdict engine.Kind `json:"verdict"`
	Message string      `json:"message"`
}

// Records is the finding as a JSON array.
func (f Finding) Records(lang text.Lang) []Record {
	records := Records(f.Rules, f.inForce, lang)
	if s := f.Supposed; s != nil {
		records[0].Supposed = &supposedRecord{SayAll(s.Moves, lang), SayAll(s.Assumed, text.English), s.Kind, s.Outcome.In(lang)}
	}
	return records
}

// Records is the rules as a JSON array, which is empty rather than null for none.
func Records(rules []*features.Rule, inForce []engine.Option, lang text.Lang) []Record {
	records := make([]Record, len(rules))
	for i, rule := range rules {
		records[i] = Record{
			ID: rule.ID, Game: rule.Game, Title: rule.Title.In(lang), Text: rule.Text.In(lang),
			Section: rule.Section, Ruling: rule.Ruling, Reason: orNull(rule.Reason.In(lang)),
			Option: orNull(strings.Join(rule.Options, " ")), Values: valuesOf(rule, inForce),
			Related: idStrings(rule.Related), Scenarios: append([]string{}, rule.Scenarios...),
		}
		if features.IsHouse(rule.ID) {
			records[i].addHouse(rule, lang)
		}
	}
	return records
}

func (r *Record) addHouse(rule *features.Rule, lang text.Lang) {
	r.House, r.Clauses, r.Sets = true, []clauseRecord{}, append([]string{}, rule.Sets()...)
	for _, clause := range rule.Clauses {
		r.Clauses = append(r.Clauses, clauseRecord{clause.Spelled, clause.Meaning.In(lang)})
	}
}

func orNull(s string) *string {
	if s == "" {
		return nil
	}
	return &s
}

// SayAll puts texts into words. The list is empty rather than nil for none, as JSON needs.
func SayAll(items []text.Text, lang text.Lang) []string {
	said := make([]string, len(items))
	for i, item := range items {
		said[i] = item.In(lang)
	}
	return said
}
