package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/ochanoma/internal/capped"
)

// The two sides of a battle, as indexes.
const (
	Attacking = iota
	Defending
)

// sideTotals is one side of a damage calculation: what it brings, then what that comes to.
type sideTotals struct {
	ring       Ring
	sum, level int
	colours    tally

	elements   elements
	base       int      // the multiplier from the colours alone
	winners    elements // its elements that have an advantage
	affinity   int
	levelBonus int
	multiplier int
	factor     int // by which the sum is multiplied
	total      int
}

// clash is a damage calculation.
type clash [2]sideTotals

// work fills in both sides from their sums, levels and colours.
func (c *clash) work(agreed *rulings) {
	ring := agreed.Ring
	for i := range c {
		f := &c[i]
		cards, colours := f.colours.size()
		f.ring, f.elements, f.base = ring, ring.elements(&f.colours), capped.Add(cards-colours, 1)
		if f.elements == 0 && agreed.neutralIsOne {
			f.base = 1
		}
	}
	for i := range c {
		f, other := &c[i], &c[1-i]
		f.winners = ring.beating(f.elements, other.elements)
		f.affinity = max(0, f.winners.count()-ring.beating(other.elements, f.elements).count())
		f.levelBonus = max(0, f.level-other.level)
		f.multiplier = capped.Add(f.base, f.affinity+f.levelBonus)
	}
	for i := range c {
		f := &c[i]
		f.factor = max(0, f.multiplier-c[1-i].multiplier) + 1
		f.total = capped.Mul(f.sum, f.factor)
	}
}

func (c *clash) Damage() int { return max(0, c[Attacking].total-c[Defending].total) }

func (c *clash) Countered() bool { return c[Attacking].total < c[Defending].total }

// cite names the rules that shaped the calculation.
func (c *clash) cite(r *core.Report) {
	for i := range c {
		c[i].cite(r)
	}
	if won := c[Attacking].winners.count(); won > 0 && won == c[Defending].winners.count() {
		r.Cite(ruleErratum)
	}
	r.Cite(ruleDamage)
	if c.Damage() == 0 {
		r.Cite(ruleCounter)
	}
}

func (f *sideTotals) cite(r *core.Report) {
	cards, _ := f.colours.size()
	switch f.elements.count() {
	case 0:
		r.Cite(ruleElementNeutral)
		if cards > 0 {
			r.Cite(ruleNeutralMultiplier)
		}
	case 1:
		r.Cite(ruleElementMain)
	default:
		r.Cite(ruleElementMixed)
	}
	if cards > 0 {
		r.Cite(ruleMultiplier)
	}
	if f.winners != 0 {
		r.Cite(ruleAffinity, ruleRing)
	}
	if f.levelBonus > 0 {
		r.Cite(ruleLevel)
	}
	if f.factor > 1 {
		r.Cite(ruleMultiply)
	}
}

// BattleState is a settled battle as JSON shows it.
type BattleState struct {
	Attacker sideState `json:"attacker"`
	Defender sideState `json:"defender"`
	Damage   int       `json:"damage"`
	Counter  bool      `json:"counter"`
}

type sideState struct {
	Name       string   `json:"name,omitempty"`
	Elements   []string `json:"elements"`
	Multiplier int      `json:"multiplier"`
	Total      int      `json:"total"`
}

func (c *clash) State() *BattleState {
	return &BattleState{c[Attacking].state(), c[Defending].state(), c.Damage(), c.Countered()}
}

func (f *sideTotals) state() sideState {
	state := sideState{Elements: []string{}, Multiplier: f.multiplier, Total: f.total}
	for _, c := range f.ring.list(f.elements) {
		state.Elements = append(state.Elements, string(c))
	}
	return state
}
