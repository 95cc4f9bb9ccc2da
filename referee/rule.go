package referee

import (
	"cmp"
	"strings"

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
	Full    bool   // with the reason, the source and an example, however long that is
}

// Rule looks a rule up, and reports whether any was found.
func Rule(c Console, query RuleQuery) (found bool, err error) {
	scope, err := query.scope(c.houseRules())
	if err != nil {
		return false, err
	}
	if words := strings.TrimSpace(query.Words); words != "" {
		return c.answer(words, scope, query.Full)
	}
	rules := scope.Rules()
	switch out := c.writer(c.Out); {
	case c.JSON:
		err = announce.WriteJSON(c.Out, lookup.Records(rules, scope.Table.Options(), c.Lang))
	case query.Rulings:
		out.Block(text.Join[text.Text]("\n\n", lookup.Rulings(rules), msgRulingsFooter))
	default:
		out.Block(text.Join[text.Text]("\n\n", lookup.List(rules), msgRuleFooter))
	}
	return true, err
}

func (c Console) answer(words string, scope lookup.Scope, full bool) (found bool, err error) {
	f := lookup.Search(words, scope)
	switch out := c.writer(c.Out); {
	case c.JSON:
		if err = announce.WriteJSON(c.Out, f.Records(c.Lang)); len(f.Rules) == 0 {
			c.Warn(f.Missing)
		}
	case len(f.Rules) > 0:
		out.Block(f.Answer(full))
	default:
		out.Say(text.Sentences(f.Missing, hiddenMatch(words)))
	}
	return len(f.Rules) > 0, err
}

// hiddenMatch names the rule that a filter has hidden, or is nil.
func hiddenMatch(words string) text.Text {
	if hidden := lookup.Search(words, lookup.Scope{}).Rules; len(hidden) > 0 {
		return msgRuleHidden.With(text.Raw(hidden[0].ID))
	}
	return nil
}

// scope is the rules that the query may find. House rules keep it to their game, and put their options in force.
func (q RuleQuery) scope(house features.House) (scope lookup.Scope, err error) {
	if q.Game != "" {
		game, err := FindGame(q.Game)
		if err != nil {
			return scope, err
		}
		scope.Game = game.Name()
	}
	if house != nil {
		if scope.Table, err = house.Try(cmp.Or(scope.Game, house.Game()), nil); err != nil {
			return scope, err
		}
		scope.Game, scope.House = scope.Table.Game().Name(), lookup.HouseRules(scope.Table, house)
	}
	scope.Keeps = func(rule *features.Rule) bool {
		return (scope.Game == "" || rule.Game == scope.Game) && (!q.Rulings || rule.Ruling)
	}
	return scope, nil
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
