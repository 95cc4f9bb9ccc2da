package session

import (
	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/lookup"
	"example.com/tabletop/referee/internal/rulebook"
)

// answerQuestions gives the match the answers that it cannot work out for itself.
func (s *Session) answerQuestions() {
	s.match.Why, s.match.LookUp = s.why, s.lookUp
	s.match.SaveScenario = func(path string) (text.Text, error) {
		return s.transcript.Save(path, s.Position(), s.config.Lang)
	}
}

func (s *Session) why() ([]engine.RuleID, text.Text) {
	found := rulebook.FindAll(s.lastRules)
	if len(found) == 0 {
		return nil, msgNoWhy
	}
	return ids(found), lookup.Why(s.lastRules, s.optionsInForce())
}

func (s *Session) lookUp(words string) ([]engine.RuleID, text.Text) {
	game, all := "", rulebook.All
	if now := s.Position(); now.Exists() {
		game = now.Game().Name()
		all = func() []*rulebook.Rule { return rulebook.Of(game) }
	}
	if words == "" {
		return ids(all()), lookup.List(all())
	}
	found := lookup.Search(words, game)
	if len(found) == 0 {
		return nil, lookup.NoMatch(words)
	}
	return ids(found), lookup.Answer(found, s.optionsInForce())
}

func (s *Session) records(rules []engine.RuleID) []lookup.Record {
	return lookup.Records(rulebook.FindAll(rules), s.optionsInForce(), s.config.Lang)
}

func (s *Session) optionsInForce() []engine.Option {
	if now := s.Position(); now.Exists() {
		return now.Options()
	}
	return nil
}

func ids(rules []*rulebook.Rule) (all []engine.RuleID) {
	for _, rule := range rules {
		all = append(all, rule.ID)
	}
	return all
}

var msgNoWhy = text.Define("No rule was behind the last verdict. “rule” and a few words looks one up.", "直前の判定に関わるルールはありません。「ルール 言葉」で調べられます。")
