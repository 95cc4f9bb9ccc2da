package referee

import (
	"slices"
	"strings"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/announce"
	"example.com/tabletop/referee/internal/lookup"
	"example.com/tabletop/referee/internal/rulebook"
)

// RuleQuery is a look-up.
type RuleQuery struct {
	Words   string // an ID, part of one, or a question; without any, the rules are listed
	Game    string // only this game's rules, if it is set
	Rulings bool   // only rulings
}

// Rule looks a rule up, and reports whether any was found.
func Rule(c Console, query RuleQuery) (found bool, err error) {
	rules, err := query.scope()
	if err != nil {
		return false, err
	}
	shown := text.Join[text.Text]("\n\n", lookup.List(rules), msgRuleFooter)
	if words := strings.TrimSpace(query.Words); words != "" {
		rules = lookup.SearchAmong(rules, words)
		shown = lookup.Answer(rules, nil)
	}
	if len(rules) == 0 {
		shown = lookup.NoMatch(query.Words)
	}
	switch {
	case c.JSON:
		err = announce.WriteJSON(c.Out, lookup.Records(rules, nil, c.Lang))
	case len(rules) == 0:
		c.writer(c.Out).Say(shown)
	default:
		c.writer(c.Out).Block(shown.In(c.Lang))
	}
	return len(rules) > 0, err
}

// scope is the rules that the query may find.
func (q RuleQuery) scope() ([]*rulebook.Rule, error) {
	name := ""
	if q.Game != "" {
		game, err := FindGame(q.Game)
		if err != nil {
			return nil, err
		}
		name = game.Name()
	}
	return slices.DeleteFunc(rulebook.All(), func(rule *rulebook.Rule) bool {
		return name != "" && rule.Game != name || q.Rulings && !rule.Ruling
	}), nil
}

var msgRuleFooter = text.Define(
	"Read one with “referee rule ID”, or ask in your own words.",
	"「referee rule ID」で全文を表示します。自分の言葉で質問することもできます。")
