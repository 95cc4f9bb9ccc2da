package rules

import (
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/text"
)

// reboost is a creature whose standing boosts have changed.
type reboost struct {
	*Permanent
	by kit.Cause // the last that boosts it now, if any does
}

// refresh works the `always` boosts out anew. Each sees the creatures without any of them, so that
// their order makes no difference.
func (t *Table) refresh() (changed []reboost) {
	if !t.mayBeBoosted() {
		return nil
	}
	type sum struct {
		Stats
		by kit.Cause
	}
	found := append(make([]sum, 0, 16), make([]sum, len(t.Field))...) // most fields fit on the stack
	t.refreshing = true
	kit.Standing(t, clause.Boost, kit.Piece{}, func(f *kit.Firing, e *clause.Effect, change clause.Pair) {
		for i := range t.Field {
			if p := &t.Field[i]; p.IsCreature() && (e.Who.Pick != clause.Self || p.id == f.Self.ID) && f.Covers(t, e, p.Piece()) {
				found[i] = sum{found[i].plus(Stats(change)), f.Cause}
			}
		}
	})
	t.refreshing = false
	for i := range found {
		if p := &t.Field[i]; found[i].Stats != p.boosts().standing {
			p.editBoosts().standing = found[i].Stats
			changed = append(changed, reboost{p, found[i].by})
		}
	}
	return changed
}

func (t *Table) mayBeBoosted() bool {
	if t.Hooks()&clause.Boost.Standing() == 0 {
		return false
	}
	for i := range t.Field {
		if p := &t.Field[i]; p.boosted != nil && p.boosted.standing != (Stats{}) || (p.Card.Outward|t.House.Hooks)&clause.Boost.Standing() != 0 {
			return true
		}
	}
	return false
}

func (t *Table) tellBoosts(changed []reboost, r *core.Report) {
	for _, p := range changed {
		if p.by.Clause == nil {
			r.Tell("boost-ends", ruleAlways, p.Owner, msgBoostEnds.With(t.fullName(p.Permanent), t.StatsOf(p.Permanent)), p.Card.Name)
		} else {
			r.Tell("boost", p.by.Rule(ruleAlways), p.Owner, msgBoostedBy.With(t.fullName(p.Permanent), t.StatsOf(p.Permanent), p.by.Name(t)), p.Card.Name)
		}
	}
}

var (
	msgBoostedBy = text.Define("By {2}, {0} is {1}.", "{2}により、{0}は{1}になります。")
	msgBoostEnds = text.Define("A boost ends, and {0} is {1}.", "強化が切れ、{0}は{1}になります。")
)
