package audit

import (
	"cmp"
	"slices"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/ochanoma/internal/capped"
	"example.com/tabletop/engine/ochanoma/internal/rules"
)

// barriers are the rules whose waivers put more cards within reach.
var barriers = []core.RuleID{rules.RuleRarity, rules.RuleMaterials, rules.RuleTech}

// search finds all that a player could ever hold. Where it must guess, it guesses that they could.
type search struct {
	table *rules.Table
	all   []*rules.Card
	nodes []node // by ID
	decks [2]deck

	found  []*rules.Card // in the order that they were reached
	waived map[core.RuleID]bool
}

// node is what is known of one card.
type node struct {
	had      bool
	needs    rules.Pile
	unknown  error               // for a need that no card answers to
	lacks    map[core.RuleID]int // how many of its needs are still out of reach, by the rule that asks for them
	neededBy []*rules.Card       // that there are enough copies for
}

// deck is the plants or the minerals, and how far their RARE limit can be raised.
type deck struct {
	kind     rules.Kind
	key      *cards.Key    // that raises it
	beyond   []*rules.Card // by RARE
	basic    int
	byAvatar int // the most of any one
	byHeld   int
	byWorn   int // if all could be worn
	bestWorn int
}

func (d *deck) limit(slots int) int {
	return capped.Add(capped.Add(d.basic, d.byAvatar), capped.Add(d.byHeld, min(d.byWorn, capped.Mul(d.bestWorn, slots))))
}

// raise counts every copy that could be made, since each has its effect.
func (d *deck) raise(c *rules.Card) {
	each, copies := c.Number(d.key), words.MaxNumber
	if c.Limited {
		copies = c.Count
	}
	switch {
	case c.Kind.Drawn() || c.Kind == rules.Skill:
	case c.Kind == rules.Avatar:
		d.byAvatar = max(d.byAvatar, each)
	case c.Kind == rules.Equipment:
		d.byWorn, d.bestWorn = capped.Add(d.byWorn, capped.Mul(each, copies)), max(d.bestWorn, each)
	default:
		d.byHeld = capped.Add(d.byHeld, capped.Mul(each, copies))
	}
}

func key(name string) *cards.Key { return rules.Schema.FindKey(words.New(name)) }

func unreachable(table *rules.Table) []cards.Warning {
	s := newSearch(table)
	s.noteWaivers(table.House.AllClauses())
	// A list with no recipe at all leaves it to the players how its cards are come by.
	hasRecipes := slices.ContainsFunc(s.all, func(c *rules.Card) bool { return c.Recipe != nil })
	for _, c := range s.all {
		// Any avatar may be chosen at the start, even one that can be crafted.
		isGiven := c.Kind == rules.Avatar || c.Kind.PaysATK() || !hasRecipes && !c.Kind.Drawn()
		if isGiven || c.Recipe != nil && s.canCraft(c) || waivesForItself(c) {
			s.reach(c)
		}
	}
	s.drawWithinLimits()
	for i := 0; i < len(s.found); i++ {
		s.follow(s.found[i])
	}
	return s.explain()
}

func newSearch(table *rules.Table) *search {
	s := &search{table: table, nodes: make([]node, len(table.Cards.All())), waived: map[core.RuleID]bool{}}
	for _, declared := range table.Cards.All() {
		c := rules.CardOf(declared)
		if s.all = append(s.all, c); c.Recipe == nil {
			continue
		}
		bill, err := table.BillFor(c)
		n := &s.nodes[c.ID]
		n.needs, n.unknown = slices.Concat(bill.Kept, bill.Materials), err
		n.lacks = map[core.RuleID]int{}
		for _, lot := range n.needs {
			if n.lacks[ruleOf(lot.Card)]++; !isShort(lot) {
				s.nodes[lot.ID].neededBy = append(s.nodes[lot.ID].neededBy, c)
			}
		}
	}
	s.decks = [2]deck{{kind: rules.Plant, key: key("plant-rare")}, {kind: rules.Mineral, key: key("mineral-rare")}}
	for i := range s.decks {
		d := &s.decks[i]
		d.basic = table.Actor(0).KeepsUpTo(d.kind)
		d.beyond = slices.DeleteFunc(slices.Clone(s.all), rules.IsNot(d.kind))
		slices.SortFunc(d.beyond, func(a, b *rules.Card) int { return cmp.Compare(a.Rare, b.Rare) })
	}
	return s
}

// isShort reports whether a recipe asks for more copies than there are.
func isShort(lot rules.Lot) bool { return lot.Limited && lot.Count < lot.Copies }

func (s *search) reach(c *rules.Card) {
	if n := &s.nodes[c.ID]; !n.had && (!c.Limited || c.Count > 0) {
		n.had, s.found = true, append(s.found, c)
	}
}

func (s *search) canCraft(c *rules.Card) bool {
	n := &s.nodes[c.ID]
	return n.unknown == nil && (n.lacks[rules.RuleTech] == 0 || s.waived[rules.RuleTech]) && (n.lacks[rules.RuleMaterials] == 0 || s.waived[rules.RuleMaterials])
}

// ruleOf is the rule that makes a recipe ask for this card.
func ruleOf(need *rules.Card) core.RuleID {
	if need.Kind == rules.Tech {
		return rules.RuleTech
	}
	return rules.RuleMaterials
}

// follow takes up all that comes within reach with one more card.
func (s *search) follow(c *rules.Card) {
	for _, product := range s.nodes[c.ID].neededBy {
		if s.nodes[product.ID].lacks[ruleOf(c)]--; s.canCraft(product) {
			s.reach(product)
		}
	}
	for i := range s.decks {
		s.decks[i].raise(c)
	}
	s.noteWaivers(c.Clauses)
	s.drawWithinLimits()
}

func (s *search) drawWithinLimits() {
	for i := range s.decks {
		d := &s.decks[i]
		for ; len(d.beyond) > 0 && (d.beyond[0].Rare <= d.limit(s.table.Slots) || s.waived[rules.RuleRarity]); d.beyond = d.beyond[1:] {
			s.reach(d.beyond[0])
		}
	}
}

// noteWaivers takes a waiver to hold for every card, whatever it names.
func (s *search) noteWaivers(clauses []*clause.Clause) {
	for _, c := range clauses {
		s.waive(core.RuleID(c.Rule))
		for _, e := range c.Effects {
			if e.Loan != nil {
				s.waive(core.RuleID(e.Loan.Rule))
			}
		}
	}
}

func (s *search) waive(rule core.RuleID) {
	if s.waived[rule] || !slices.Contains(barriers, rule) {
		return
	}
	s.waived[rule] = true
	for _, c := range s.all {
		if c.Recipe != nil && s.canCraft(c) {
			s.reach(c)
		}
	}
}

// waivesForItself is for a card whose own ability excuses it from its recipe or its RARE.
func waivesForItself(c *rules.Card) bool {
	return slices.ContainsFunc(c.Clauses, func(own *clause.Clause) bool {
		return own.Cards.Pick == clause.Self && slices.Contains(barriers, core.RuleID(own.Rule))
	})
}
