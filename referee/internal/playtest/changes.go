package playtest

import (
	"regexp"
	"slices"
	"strings"

	"example.com/tabletop/engine/text"
)

// changes is how the compared set-up differs from the first.
type changes struct {
	ChangedOptions []string   `json:"changed_options"`
	ChangedCards   difference `json:"changed_cards"`
	ChangedHouse   difference `json:"changed_house"`
}

// difference lists cards by name, or house rules by ID.
type difference struct {
	Added   []string `json:"added"`
	Dropped []string `json:"dropped"`
	Changed []string `json:"changed"`
}

// spelled is a card or a house rule, and all that it does.
type spelled struct{ name, spelling string }

// Differs reports whether two set-ups give anything to compare.
func (s Setup) Differs(other Setup) bool {
	c := changesBetween(s, other)
	return len(c.ChangedOptions) > 0 || !c.ChangedCards.isEmpty() || !c.ChangedHouse.isEmpty()
}

func changesBetween(first, other Setup) changes {
	inForce := first.options()
	return changes{
		slices.DeleteFunc(other.options(), func(pair string) bool { return slices.Contains(inForce, pair) }),
		differenceOf(first.spelledCards(), other.spelledCards()), differenceOf(first.spelledHouse(), other.spelledHouse()),
	}
}

func (s Setup) spelledCards() (cards []spelled) {
	countInLine := regexp.MustCompile(` count=\d+`)
	for place, line := range s.CardLines() {
		if s.hasDecks { // which keep their own counts
			line = countInLine.ReplaceAllString(line, "")
		}
		cards = append(cards, spelled{s.Lineup[place].Name, line})
	}
	return cards
}

func (s Setup) spelledHouse() (rules []spelled) {
	for _, rule := range s.HouseRules() {
		var clauses []string
		for _, clause := range rule.Clauses {
			clauses = append(clauses, clause.Spelled)
		}
		if clauses != nil { // one without any shows in the options, or does nothing
			rules = append(rules, spelled{string(rule.ID), strings.Join(clauses, "\n")})
		}
	}
	return rules
}

func differenceOf(before, after []spelled) difference {
	d, unmatched := difference{[]string{}, []string{}, []string{}}, map[string]spelled{}
	for _, was := range before {
		unmatched[was.name] = was
	}
	for _, now := range after {
		if was, found := unmatched[now.name]; !found {
			d.Added = append(d.Added, now.name)
		} else if was != now {
			d.Changed = append(d.Changed, now.name)
		}
		delete(unmatched, now.name)
	}
	for _, was := range before {
		if _, found := unmatched[was.name]; found {
			d.Dropped = append(d.Dropped, was.name)
		}
	}
	return d
}

func (d difference) isEmpty() bool { return len(d.Added)+len(d.Dropped)+len(d.Changed) == 0 }

// all gives each name, and what became of it.
func (d difference) all(yield func(how text.Text, name string) bool) {
	for i, names := range [][]string{d.Changed, d.Added, d.Dropped} {
		for _, name := range names {
			if !yield([]text.Text{msgChanged, msgAdded, msgDropped}[i], name) {
				return
			}
		}
	}
}

// summary finishes "The same deals with".
func (c changes) summary() text.Text {
	var parts []text.Text
	if len(c.ChangedOptions) > 0 {
		parts = append(parts, text.Raw(strings.Join(c.ChangedOptions, " ")))
	}
	if !c.ChangedHouse.isEmpty() {
		parts = append(parts, msgOtherHouse)
	}
	if !c.ChangedCards.isEmpty() {
		parts = append(parts, msgOtherCards)
	}
	return text.And(parts...)
}

var (
	msgAdded      = text.Define("added", "追加")
	msgChanged    = text.Define("changed", "変更")
	msgDropped    = text.Define("dropped", "削除")
	msgOtherCards = text.Define("other cards", "別のカード")
	msgOtherHouse = text.Define("other house rules", "別のハウスルール")
)
