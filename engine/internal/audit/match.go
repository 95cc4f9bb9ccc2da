package audit

import (
	"slices"

	"example.com/tabletop/engine/internal/clause"
)

// Truth is an answer that may depend on the table. Of two, the greater is "or", and the lesser "and".
type Truth uint8

// The answers.
const (
	No Truth = iota
	Maybe
	Yes
)

// TruthOf is the answer that does not depend on it.
func TruthOf(is bool) Truth {
	if is {
		return Yes
	}
	return No
}

// concerns says whether a clause is about a happening.
func (t *trial) concerns(l listener, h happening) Truth {
	if l.Whose != clause.Anyone && h.theirs != (l.Whose == clause.Theirs) && !l.ofToken {
		return No
	}
	most := Yes
	if l.Foe.Pick != clause.Unsaid {
		// An attack can always be aimed at the player, who is the foe of nothing else.
		most = max(Maybe, TruthOf(h.event != nil && h.event.Shape == clause.ByCard && l.Foe.Reaches(clause.Player) != 0))
	}
	switch l.Cards.Pick {
	case clause.Unsaid:
		return most
	case clause.Self:
		// Where players fight, every card at work has a part in what befalls its player.
		isSelf := h.about == thisCard || l.ofToken || h.about == aPlayer && t.Clauses.PlayersFight && !h.theirs
		return min(most, TruthOf(isSelf))
	case clause.Every:
		if l.Cards.Other && h.about == thisCard {
			return No
		}
		return min(most, t.fits(l.Cards, h))
	}
	return No
}

// fits says whether the subject of a happening has a group's traits and bounds.
func (t *trial) fits(g clause.Group, h happening) Truth {
	if h.about == aPlayer && g.Reaches(clause.Player) == 0 {
		return No
	}
	all := Yes
	if g.Bounds != nil {
		all = Maybe
	}
	for _, either := range g.Traits {
		some := No
		for _, trait := range either {
			if has := t.has(h, trait); trait.Not {
				some = max(some, Yes-has)
			} else {
				some = max(some, has)
			}
		}
		all = min(all, some)
	}
	return all
}

func (t *trial) has(h happening, trait clause.Trait) Truth {
	switch {
	case h.about == aPlayer || trait.Term == clause.TermPlayer:
		return TruthOf(h.about == aPlayer && trait.Term == clause.TermPlayer)
	case h.about == someCard:
		return Maybe
	case trait.Term == nil:
		return TruthOf(h.card.IsCalled(trait.Name.Keys))
	case slices.Contains(t.Cards.Schema.Kinds, trait.Term):
		return TruthOf(trait.Term == h.card.Kind)
	case trait.Term.Name == "token":
		return TruthOf(h.about == aToken)
	case trait.Term.Name == "tumbled" || trait.Term.Name == "risen":
		return TruthOf((h.about == thisCard && t.tumbled) == (trait.Term.Name == "tumbled"))
	}
	return t.Has(h.card, trait.Term)
}

// changes names all the amounts that some actions can change. Any other action may change any amount.
var changes = map[*clause.Action][]string{
	clause.Life:    {"life"},
	clause.Heal:    {"life", "damage"},
	clause.Mana:    {"mana"},
	clause.Gate:    {"gates"},
	clause.Draw:    {"hand", "deck", "niro", "niroim", "plant", "mineral"},
	clause.Counter: {counters},
	clause.Say:     nil,
	clause.Prevent: {"dealt"},
}

const (
	counters = "counter"
	groups   = "group"
)

// mayChange reports whether a condition may come out otherwise after some actions.
func mayChange(c clause.Condition, done map[*clause.Action]bool) bool {
	for _, test := range slices.Concat(c...) {
		for _, name := range slices.Concat(restsOn(test.Left), restsOn(test.Right)) {
			for action := range done {
				if changed, isKnown := changes[action]; !isKnown || slices.Contains(changed, name) {
					return true
				}
			}
		}
	}
	return false
}

// restsOn names what an amount is made of. A number, the turn and the phase stay as they are.
func restsOn(a clause.Amount) (names []string) {
	if a.Moment == clause.TermDealt {
		return []string{a.Moment.Name}
	} else if a.Moment != nil || a.Of.Pick == clause.Unsaid {
		return nil
	}
	names = []string{nameOf(a.Measure)}
	for _, bound := range a.Of.Bounds {
		names = append(names, nameOf(bound.Measure))
	}
	return names
}

func nameOf(m clause.Measure) string {
	if m.Term != nil {
		return m.Term.Name
	} else if m.IsMeasured() {
		return counters
	}
	return groups
}
