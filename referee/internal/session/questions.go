package session

import (
	"strings"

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

// lookUp takes --full anywhere among the words, as the command line does.
func (s *Session) lookUp(typed string) ([]engine.RuleID, text.Text) {
	game, house := s.Position().Game().Name(), s.houseRules()
	words := strings.TrimSpace(strings.Replace(typed, "--full", "", 1))
	if words == "" {
		all := append(features.Rules(game), house...)
		return ids(all), lookup.List(all)
	}
	found := lookup.Search(words, lookup.Scope{Game: game, Table: s.Position(), InPlay: s.Position().Exists(), House: house})
	if card := lookup.Card(s.Position(), words, found.Rules); card != nil {
		return ids(found.Rules), card
	}
	if s.found = &found; len(found.Rules) == 0 {
		return nil, found.Missing
	}
	return ids(found.Rules), found.Answer(strings.Contains(typed, "--full"))
}

func (s *Session) records(rules []engine.RuleID) []lookup.Record {
	if s.found != nil {
		return s.found.Records(s.config.Lang)
	}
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
