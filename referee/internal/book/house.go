package book

import (
	"fmt"
	"slices"
	"strings"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
)

func (ed edition) houseRules() []rule {
	rules := make([]rule, len(ed.house))
	for i, own := range ed.house {
		rules[i] = ed.rule(own, fmt.Sprintf("H%d", i+1))
	}
	return rules
}

// waivers lists the house rules that can set a rule aside.
func (ed edition) waivers(id engine.RuleID) (ids []string) {
	waives := func(c engine.Clause) bool {
		return strings.Contains(strings.ReplaceAll(c.Spelled, ";", " ")+" ", "waive "+string(id)+" ")
	}
	for _, own := range ed.house {
		if slices.ContainsFunc(own.Clauses, waives) {
			ids = append(ids, plain(string(own.ID)))
		}
	}
	return ids
}

// Gist is a house rule as the aid has it: what its clauses do, and its text. It leaves out what its title says already.
func (r rule) Gist() string {
	var said []string
	for _, c := range r.Clauses {
		if !strings.Contains(r.Title, c.Meaning) {
			said = append(said, c.Meaning)
		}
	}
	for _, c := range r.Sets {
		if c.Overridden {
			said = append(said, c.Meaning)
		}
	}
	return strings.TrimSpace(strings.Join(append(said, r.Text), " "))
}

// choice is one `Option:` of a house rule.
type choice struct {
	Written    string `json:"option"`
	Overridden bool   `json:"overridden"` // by --option, or by a later file
	Meaning    string `json:"meaning"`
}

// choices has the engine read each, since it may be in any spelling. One that would still change the game is not in force.
func (ed edition) choices(written []string) (choices []choice) {
	for _, setting := range written {
		match := engine.NewMatch([]engine.Game{ed.now.Game()})
		for _, line := range ed.now.SetupLines() {
			match.Do(line)
		}
		match.Do("option " + setting)
		inForce := slices.EqualFunc(match.Position().Options(), ed.now.Options(), func(a, b engine.Option) bool { return a.Value == b.Value })
		meaning := msgSets
		if !inForce {
			meaning = msgOverridden
		}
		choices = append(choices, choice{plain(setting), !inForce, ed.say(meaning.With(text.Raw(setting)))})
	}
	return choices
}

var (
	msgSets       = text.Define("It sets {0}.", "{0}に設定します。")
	msgOverridden = text.Define("Its {0} is overridden at this table.", "{0}の設定は、この卓では上書きされています。")
)
