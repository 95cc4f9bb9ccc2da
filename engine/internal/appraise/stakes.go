package appraise

import (
	"math"
	"slices"

	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
)

// measure is a named counter, or one of a game's own numbers.
type measure struct {
	counter string
	term    *words.Term
}

func measureOf(m *clause.Measure) measure { return measure{m.Counter.Key, m.Term} }

// TowardsEnding is what an act is worth beyond its own use, because a clause ends the game by the number that it changes.
func (a *Appraiser) TowardsEnding(act Act) float64 {
	if term := a.Counts[act.Action]; term != nil {
		return float64(act.Change.Power) * a.stake(measure{term: term})
	}
	return 0
}

// stake is what one more of a measure is worth to its bearer, by the clause that makes most of it.
// A counter that no clause asks about is worth nothing.
func (a *Appraiser) stake(m measure) float64 {
	most, known := a.stakes[m]
	if known {
		return most
	}
	if a.stakes == nil {
		a.stakes = map[measure]float64{}
	}
	a.stakes[m] = 0 // for the clauses that both ask about it and change it
	note := func(worth float64) {
		if worth *= nearing; math.Abs(worth) > math.Abs(most) {
			most = worth
		}
	}
	for c := range a.allClauses {
		if m.term == nil || c.If != nil && slices.ContainsFunc(c.Effects, isEnding) {
			a.stakesIn(c, m, note)
		}
	}
	a.stakes[m] = most
	return most
}

func isEnding(e clause.Effect) bool { return e.Action == clause.Win || e.Action == clause.Lose }

// stakesIn notes each way in which a clause asks about a measure.
func (a *Appraiser) stakesIn(c *clause.Clause, m measure, note func(float64)) {
	for _, tests := range c.If {
		for i := range tests {
			if t := &tests[i]; measureOf(&t.Left.Measure) == m {
				note(a.payoff(c) * bearerOf(&t.Left) * slope(t.Op, t.Right.N))
			} else if measureOf(&t.Right.Measure) == m {
				note(-a.payoff(c) * bearerOf(&t.Right) * slope(t.Op, t.Left.N))
			}
		}
	}
	for i := range c.Effects {
		e := &c.Effects[i]
		if e.Each != nil && measureOf(&e.Each.Measure) == m {
			note(a.payoff(c) * bearerOf(e.Each) / crowd)
		}
		for _, bound := range e.Who.Bounds {
			if measureOf(&bound.Measure) == m {
				note(a.typical(e) * slope(bound.Op, bound.N))
			}
		}
	}
}

// payoff is what a clause is worth to the player whom it calls "me", when its condition holds.
func (a *Appraiser) payoff(c *clause.Clause) float64 {
	if c.Effects != nil {
		return a.Once(c).Own
	}
	own := *c
	if !c.OnCard {
		own.Whose = clause.Mine
	}
	return a.EachTurn(&own).Own * a.Turns
}

// bearerOf is 1 if an amount is that player's own, and -1 if it is another's.
func bearerOf(amount *clause.Amount) float64 {
	if of := &amount.Of; of.Pick == clause.Opponent || of.Pick == clause.Foe || of.Side == clause.Theirs || of.Pick == clause.Target && of.Side != clause.Mine {
		return -1
	}
	return 1
}

// slope is how much of the way one point goes towards meeting a comparison.
func slope(op clause.Op, n int) float64 {
	if op == clause.Less || op == clause.AtMost || op == clause.Equal && n == 0 {
		return -1 / float64(max(crowd*crowd, n))
	}
	return 1 / float64(max(1, n))
}

// Shortfall is by how much, all told, the conditions in force under which a player would win are not met.
func (a *Appraiser) Shortfall(b kit.Board, seat int) (sum float64) {
	add := func(f kit.Firing) {
		if slices.ContainsFunc(f.Effects, func(e clause.Effect) bool {
			return isEnding(e) && (e.Action == clause.Win) == ((e.Who.Pick == clause.Me) == (f.Me() == seat))
		}) {
			sum += shortfallOf(b, f)
		}
	}
	for _, c := range a.House {
		for me := range a.setup.Seats {
			add(kit.Firing{Cause: kit.Cause{Clause: c, House: clause.HousePrefix}, Deed: kit.Deed{Seat: me}})
		}
	}
	for _, card := range b.Working(clause.HasAny) {
		for _, c := range kit.ClausesOf(card.Card) {
			add(kit.Firing{Cause: kit.Cause{Clause: c, Self: card}})
		}
	}
	return sum
}

func shortfallOf(b kit.Board, f kit.Firing) (sum float64) {
	for _, tests := range f.If {
		for i := range tests {
			if left, right := f.Value(b, &tests[i].Left), f.Value(b, &tests[i].Right); !tests[i].Op.Holds(left, right) {
				sum += 1 + math.Abs(float64(left-right))
			}
		}
	}
	return sum
}
