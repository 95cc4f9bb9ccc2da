package session

import (
	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
	"example.com/tabletop/referee/internal/lookup"
)

// answerQuestions gives the match the answers that it cannot work out for itself.
func (s *Session) answerQuestions() {
	s.match.Why, s.match.LookUp = s.why, s.lookUp
	s.match.SaveScenario = func(path string) (text.Text, error) {
		return s.transcript.Save(path, s.Position(), s.config.Lang)
	}
}

func (s *Session) why() ([]engine.RuleID, text.Text) {
	rules := s.last.Rules()
	if s.last.Kind == engine.Legal {
		last := s.last
		s.explained = &last
	}
	found := lookup.FindAll(rules, s.houseRules()...)
	if len(found) == 0 {
		return nil, msgNoWhy
	}
	return ids(found), lookup.Why(found, s.Position().Options())
}

func (s *Session) lookUp(words string) ([]engine.RuleID, text.Text) {
	game, house := s.Position().Game().Name(), s.houseRules()
	if words == "" {
		all := append(features.Rules(game), house...)
		return ids(all), lookup.List(all)
	}
	found := lookup.Search(words, game, house...)
	if card := lookup.Card(s.Position(), words, found); card != nil {
		return ids(found), card
	}
	if len(found) == 0 {
		return nil, lookup.NoMatch(words)
	}
	return ids(found), lookup.Answer(found, s.Position().Options())
}

func (s *Session) records(rules []engine.RuleID) []lookup.Record {
	return lookup.Records(lookup.FindAll(rules, s.houseRules()...), s.Position().Options(), s.config.Lang)
}

func (s *Session) houseRules() features.House {
	return lookup.HouseRules(s.Position(), s.config.Setup.House)
}

func ids(rules []*features.Rule) (all []engine.RuleID) {
	for _, rule := range rules {
		all = append(all, rule.ID)
	}
	return all
}

var msgNoWhy = text.Define("No rule was behind the last verdict. “rule” and a few words looks one up.", "直前の判定に関わるルールはありません。「ルール 言葉」で調べられます。")
