package referee

import (
	"cmp"
	"slices"
	"strings"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
	"example.com/tabletop/referee/internal/announce"
	"example.com/tabletop/referee/internal/lookup"
)

// RuleQuery is a look-up.
type RuleQuery struct {
	Words   string // an ID, part of one, or a question; without any, the rules are listed
	Game    string // only this game's rules, if it is set
	Rulings bool   // only rulings
}

// Rule looks a rule up, and reports whether any was found.
func Rule(c Console, query RuleQuery) (found bool, err error) {
	rules, inForce, err := query.scope(c.houseRules())
	if err != nil {
		return false, err
	}
	words := strings.TrimSpace(query.Words)
	if words != "" {
		rules = lookup.SearchAmong(rules, words)
	}
	switch out := c.writer(c.Out); {
	case c.JSON:
		err = announce.WriteJSON(c.Out, lookup.Records(rules, inForce, c.Lang))
	case len(rules) == 0:
		out.Say(noMatch(words))
	case words != "":
		out.Block(lookup.Answer(rules, inForce))
	case query.Rulings:
		out.Block(text.Join[text.Text]("\n\n", lookup.Rulings(rules), msgRulingsFooter))
	default:
		out.Block(text.Join[text.Text]("\n\n", lookup.List(rules), msgRuleFooter))
	}
	return len(rules) > 0, err
}

// noMatch names the rule that a filter has hidden, if there is one.
func noMatch(words string) text.Text {
	if hidden := lookup.Search(words, ""); len(hidden) > 0 {
		return text.Sentences(lookup.NoMatch(words), msgRuleHidden.With(text.Raw(hidden[0].ID)))
	}
	return lookup.NoMatch(words)
}

// scope is the rules that the query may find. House rules keep it to their game, and put their options in force.
func (q RuleQuery) scope(house features.House) (rules []*features.Rule, inForce []engine.Option, _ error) {
	name := ""
	if q.Game != "" {
		game, err := FindGame(q.Game)
		if err != nil {
			return nil, nil, err
		}
		name = game.Name()
	}
	if house != nil {
		tried, err := house.Try(cmp.Or(name, house.Game()), nil)
		if err != nil {
			return nil, nil, err
		}
		name, house, inForce = tried.Game().Name(), lookup.HouseRules(tried, house), tried.Options()
	}
	return slices.DeleteFunc(append(features.Rules(""), house...), func(rule *features.Rule) bool {
		return name != "" && rule.Game != name || q.Rulings && !rule.Ruling
	}), inForce, nil
}

var (
	msgRuleFooter = text.Define(
		"Read one with “referee rule ID”, or ask in your own words.",
		"「referee rule ID」で全文を表示します。自分の言葉で質問することもできます。")
	msgRuleHidden    = text.Define("Without the filter, the best match is {0}.", "絞り込みを外すと、{0}が見つかります。")
	msgRulingsFooter = text.Define(
		"Read one with “referee rule ID”. In brackets are its options, at their defaults.",
		"「referee rule ID」で全文を表示します。[ ] 内はオプションとその既定値です。")
)
