package book

import (
	"slices"

	"example.com/tabletop/engine"
	"example.com/tabletop/features"
)

// kind says whose a rule is.
type kind string

const (
	kindRule   kind = "rule"
	kindRuling kind = "ruling"
	kindHouse  kind = "house"
)

type rule struct {
	ID      string   `json:"id"`
	Number  string   `json:"number"`
	Kind    kind     `json:"kind"`
	Title   string   `json:"title"`
	Text    string   `json:"text"`
	Reason  string   `json:"reason,omitempty"`
	Section string   `json:"section,omitempty"`
	Options []option `json:"options,omitempty"`
	Example *example `json:"example,omitempty"`

	// A written rule's text and example go by the defaults. These say how the table departs from them.
	AtThisTable []string `json:"at_this_table,omitempty"`
	WaivedBy    []string `json:"waived_by,omitempty"`

	// These are for a house rule.
	Clauses []clause `json:"clauses,omitempty"`
	Sets    []choice `json:"sets,omitempty"`
}

type clause struct {
	Spelled string `json:"clause"`
	Meaning string `json:"meaning"`
}

func (ed edition) rule(written *features.Rule, number string) rule {
	r := rule{
		ID: plain(string(written.ID)), Number: number, Kind: kindOf(written),
		Title: ed.say(written.Title), Text: ed.say(written.Text), Reason: ed.say(written.Reason), Section: plain(written.Section),
		Options:  only(ed.options(), func(o option) bool { return slices.Contains(written.Options, o.Name) }),
		Example:  exampleOf(written, ed.lang),
		WaivedBy: ed.waivers(written.ID),
		Sets:     ed.choices(written.Sets()),
		Clauses:  ed.clauses(written.Clauses),
	}
	if len(changed(r.Options)) > 0 {
		r.AtThisTable = ed.remindersOf(written.ID)
	}
	return r
}

func kindOf(written *features.Rule) kind {
	switch {
	case features.IsHouse(written.ID):
		return kindHouse
	case written.Ruling:
		return kindRuling
	}
	return kindRule
}

func (ed edition) clauses(clauses []engine.Clause) (said []clause) {
	for _, c := range clauses {
		said = append(said, clause{plain(c.Spelled), ed.say(c.Meaning)})
	}
	return said
}
