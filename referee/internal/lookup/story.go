package lookup

import (
	"slices"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
	"example.com/tabletop/features"
)

// A story's moves answer the question after them only if a rule behind them keeps this share of the
// best score. Below that, it asks about something else, and the outcome could read as the opposite of the answer.
const worthRetelling = 0.8

// retell has the engine play the moves that a question tells of, and leads with the rule that decides them.
func (s *searcher) retell(f *Finding, typed string, q question, scope Scope) {
	var told *engine.Supposition
	for _, game := range gamesToTry(f.Rules, q) {
		if told == nil {
			told = tableOf(game, scope).Retell(typed)
		}
	}
	if told == nil {
		return
	}
	game := told.After.Game().Name()
	find := func(ids []engine.RuleID) []*features.Rule {
		return slices.DeleteFunc(FindAll(ids, scope.House...), func(rule *features.Rule) bool { return !scope.keeps(rule) })
	}
	cited := find(told.Rules())
	// The engine has said which cards' own rules apply, so their numbers have no more to say.
	matches := slices.DeleteFunc(s.matches(q.withoutRanks()), func(m match) bool { return m.rule.Game != game || !scope.keeps(m.rule) })
	leads := find(deciding(told))
	switch isLegal := told.Kind == engine.Legal; {
	case isLegal && told.IsAllAsked:
		leads = append(among(f.Rules[:1], cited), leads...)
	case isLegal:
		leads = askedAbout(cited, matches, f.Rules[0])
	case !told.IsAllAsked:
		leads = askedAbout(leads, matches, f.Rules[0])
	}
	if len(leads) == 0 {
		f.Rules = withoutRepeats(shortlist(matches, game), f.Rules)
		return
	}
	f.Supposed, f.Rules = told, withoutRepeats(withExceptions(leads[0], cited), among(f.Rules, cited), shortlist(matches, game))
}

// askedAbout lists those of the rules that a question's words are about, or the rules that they override.
// `best` is the best match with the card numbers too.
func askedAbout(rules []*features.Rule, matches []match, best *features.Rule) []*features.Rule {
	near := []*features.Rule{best}
	for _, m := range matches {
		if m.score >= worthRetelling*matches[0].score {
			near = append(near, m.rule)
		}
	}
	return slices.DeleteFunc(near, func(rule *features.Rule) bool {
		return !slices.ContainsFunc(rules, func(r *features.Rule) bool { return r == rule || slices.Contains(r.Overrides, rule.ID) })
	})
}

// gamesToTry is the best match's game. With several card numbers, whose worth is shared, the words
// may point to the wrong one, so every game that was found is tried.
func gamesToTry(found []*features.Rule, q question) (names []string) {
	for _, rule := range found {
		if !slices.Contains(names, rule.Game) && (names == nil || len(q.ranks) > 1) {
			names = append(names, rule.Game)
		}
	}
	return names
}

func tableOf(game string, scope Scope) engine.Position {
	if scope.Table.Game().Name() == game {
		return scope.Table
	}
	return engine.NewMatch(games.All()).Do("game " + game).After
}

// deciding is the broken rule, or else the rules behind the last answer.
func deciding(told *engine.Supposition) []engine.RuleID {
	if told.Kind == engine.Illegal {
		return told.Rules()[:1]
	}
	return told.Answers[len(told.Answers)-1].Rules()
}

// withExceptions puts before a rule the exception to it that applies, and before that its own.
func withExceptions(rule *features.Rule, applying []*features.Rule) []*features.Rule {
	chain := []*features.Rule{rule}
	for {
		at := slices.IndexFunc(applying, func(exception *features.Rule) bool {
			return slices.Contains(exception.Overrides, chain[0].ID) && !slices.Contains(chain, exception)
		})
		if at < 0 {
			return chain
		}
		chain = slices.Insert(chain, 0, applying[at])
	}
}

func among(rules, wanted []*features.Rule) []*features.Rule {
	return slices.DeleteFunc(slices.Clone(rules), func(rule *features.Rule) bool { return !slices.Contains(wanted, rule) })
}

// withoutRanks is the question with its card numbers blanked.
func (q question) withoutRanks() question {
	q.tokens = slices.Clone(q.tokens)
	for i, token := range q.tokens {
		if slices.Contains(q.ranks, token) {
			q.tokens[i] = pause
		}
	}
	q.terms = slices.DeleteFunc(slices.Clone(q.terms), isRank)
	return q
}
