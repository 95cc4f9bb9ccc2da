package clause

import (
	"cmp"
	"math/bits"
	"slices"
	"sync"
)

// HousePrefix starts the ID of every house rule.
const HousePrefix = "house."

// HouseRule is a table's own rule.
type HouseRule struct {
	ID, Title, Text string
	Clauses         []*Clause
}

// HouseClause is a clause, and the ID of its rule.
type HouseClause struct {
	*Clause
	ID string
}

// House is a table's own rules. It is never changed in place, and the zero House has none.
type House struct {
	Hooks Hooks
	Size  int // its clauses, counting a line that gave none as one
	last  *addition
}

// addition is one `house` line, linked to those before it so that adding one copies nothing.
type addition struct {
	HouseRule
	earlier *addition

	indexed sync.Once
	byHook  [][]HouseClause // by the place of the hook's bit
}

// With is the house after a rule is added, or is added to.
func (h House) With(more HouseRule) House {
	for _, c := range more.Clauses {
		h.Hooks |= c.Hook() | c.lentHooks() | HasAny
	}
	h.Size, h.last = h.Size+max(1, len(more.Clauses)), &addition{HouseRule: more, earlier: h.last}
	return h
}

// AllClauses lists the clauses of every rule.
func (h House) AllClauses() (all []*Clause) {
	for _, rule := range h.Additions() {
		all = append(all, rule.Clauses...)
	}
	return all
}

// Additions lists what was given to With, in order.
func (h House) Additions() []HouseRule {
	all := make([]HouseRule, 0, h.Size)
	for a := h.last; a != nil; a = a.earlier {
		all = append(all, a.HouseRule)
	}
	slices.Reverse(all)
	return all
}

// Rules lists the rules in the order that they were first given.
func (h House) Rules() (rules []HouseRule) {
	for _, more := range h.Additions() {
		at := slices.IndexFunc(rules, func(r HouseRule) bool { return r.ID == more.ID })
		if at < 0 {
			at, rules = len(rules), append(rules, HouseRule{ID: more.ID})
		}
		rule := &rules[at]
		rule.Title, rule.Text = cmp.Or(more.Title, rule.Title), cmp.Or(more.Text, rule.Text)
		rule.Clauses = append(rule.Clauses, more.Clauses...)
	}
	return rules
}

// Clauses lists those with one hook, in the order that they were given.
func (h *House) Clauses(hook Hooks) []HouseClause {
	if h.Hooks&hook == 0 {
		return nil
	}
	h.last.indexed.Do(h.index)
	return h.last.byHook[bits.TrailingZeros64(uint64(hook))]
}

func (h *House) index() {
	byHook := make([][]HouseClause, bits.Len64(uint64(h.Hooks)))
	for _, more := range h.Additions() {
		for _, c := range more.Clauses {
			for hooks := uint64(c.Hook()); hooks != 0; hooks &= hooks - 1 {
				at := bits.TrailingZeros64(hooks)
				byHook[at] = append(byHook[at], HouseClause{c, more.ID})
			}
		}
	}
	h.last.byHook = byHook
}
