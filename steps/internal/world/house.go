package world

import (
	"slices"

	"example.com/tabletop/engine"
	"example.com/tabletop/features"
)

// revision is the one being tested, unless it is for another game than the one in play.
func (w *World) revision() features.House {
	if game := w.Revision.Game(); game != "" && game != w.Match.Position().Game().Name() {
		return nil
	}
	return w.Revision
}

// adoptHouseRules readies a game that has just started.
func (w *World) adoptHouseRules() error {
	now, revision := w.Match.Position(), w.revision()
	if len(now.HouseRules()) > 0 { // a rematch keeps them
		return nil
	}
	own := slices.DeleteFunc(slices.Clone(w.House), func(rule *features.Rule) bool { return revision.Find(rule.ID) != nil })
	house := slices.Concat(own, revision)
	if err := house.SetOptions(now.Game().Name(), w.Match.Do); err != nil {
		return err
	}
	return house.Declare(w.Match.Do)
}

// isRevised reports whether a line declares a house rule that the revision has its own form of, as
// a scenario does that was saved under an earlier one.
func (w *World) isRevised(line string) bool {
	revision := w.revision()
	if len(revision) == 0 || w.BuiltIn {
		return false
	}
	v := w.Match.Try(line)
	return !v.Refused() && v.Role == engine.ChoosesRules && slices.ContainsFunc(v.Rules(), func(id engine.RuleID) bool { return revision.Find(id) != nil })
}
