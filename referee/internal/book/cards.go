package book

import (
	"slices"
	"strconv"
	"strings"

	"example.com/tabletop/engine/text"
)

type card struct {
	Name      string   `json:"name"`
	Title     string   `json:"title"`
	Kind      string   `json:"kind"`
	Values    []value  `json:"values"`
	Abilities []clause `json:"abilities,omitempty"`
}

type value struct {
	Key   string `json:"key"`
	Value string `json:"value,omitempty"` // a flag has none
}

func (ed edition) cards() []card {
	cards := []card{}
	for _, declared := range ed.now.DeclaredCards() {
		c := card{plain(declared.Name), ed.say(declared.Title), ed.say(declared.Kind), []value{}, ed.clauses(declared.Abilities)}
		for _, pair := range declared.Values {
			c.Values = append(c.Values, ed.value(pair))
		}
		cards = append(cards, c)
	}
	return cards
}

// value drops the quotes that only a typed line needs.
func (ed edition) value(pair text.Text) value {
	key, given, _ := strings.Cut(pair.In(ed.lang), "=")
	if unquoted, err := strconv.Unquote(given); err == nil {
		given = unquoted
	}
	return value{key, plain(given)}
}

// byKind groups cards, with the kinds in the order that they first appear.
func byKind(cards []card) (groups [][]card) {
	for _, c := range cards {
		at := slices.IndexFunc(groups, func(group []card) bool { return group[0].Kind == c.Kind })
		if at < 0 {
			at, groups = len(groups), append(groups, nil)
		}
		groups[at] = append(groups[at], c)
	}
	return groups
}
