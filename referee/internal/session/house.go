package session

import (
	"slices"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
)

// houseToAdd is the set-up's house rules that a continued game lacks. One that the game has in another
// form is an error, since a `house` line can only add to it.
func (s *Session) houseToAdd(now engine.Position) (features.House, error) {
	house := s.config.Setup.House
	if len(house) == 0 {
		return nil, nil
	}
	asked, err := house.Try(now.Game().Name(), nil)
	if err != nil {
		return nil, err
	}
	wanted, missing := asked.HouseRules(), slices.Clone(house)
	for _, logged := range now.HouseRules() {
		at := slices.IndexFunc(wanted, func(rule engine.HouseRule) bool { return rule.ID == logged.ID })
		if at < 0 {
			continue
		}
		if !slices.EqualFunc(logged.Clauses, wanted[at].Clauses, func(a, b engine.Clause) bool { return a.Spelled == b.Spelled }) {
			return nil, FlagError("--house", msgOtherClauses.With(text.Raw(s.config.Log), text.Raw(logged.ID)))
		}
		missing = slices.DeleteFunc(missing, func(rule *features.Rule) bool { return rule.ID == logged.ID })
	}
	return missing, nil
}

var msgOtherClauses = text.Define(
	"{0} is played with other clauses for {1}. Leave the flag out to go on with those, or name another log for a new game.",
	"{0}は、{1}の条項が違う記録です。そのまま続けるにはこのフラグを外し、新しいゲームには別のファイルを指定してください。")
