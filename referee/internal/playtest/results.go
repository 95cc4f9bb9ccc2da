package playtest

import "example.com/tabletop/engine"

// outcome is how one game went.
type outcome struct {
	winner int // a seat, or -1
	turns  int
	ending engine.RuleID // empty if the game was stopped
	cited  map[engine.RuleID]int
}

// tally counts games. Its size does not depend on how many.
type tally struct {
	games, drawn, capped int
	wins                 []int
	lengths              map[int]int
	endings, cited       map[engine.RuleID]int
}

func (t *tally) add(o outcome) {
	t.games++
	t.lengths[o.turns]++
	for rule, count := range o.cited {
		t.cited[rule] += count
	}
	switch {
	case o.ending == "":
		t.capped++
		return
	case o.winner < 0:
		t.drawn++
	default:
		t.wins[o.winner]++
	}
	t.endings[o.ending]++
}

// pairs counts how the same deal went under the two rulings.
type pairs struct {
	gained, lost       []int // for each seat: deals won only under the other options, and only without them
	changed            int   // deals with another winner
	turns, turnSquares int   // sums of the change in length
}

// Results is what a playtest found.
type Results struct {
	plan    *Plan
	tallies []*tally // one for each of the plan's set-ups
	pairs
}

func newResults(plan *Plan) *Results {
	seats := len(plan.Styles)
	r := &Results{plan: plan, pairs: pairs{gained: make([]int, seats), lost: make([]int, seats)}}
	for range plan.Setups {
		r.tallies = append(r.tallies, &tally{
			wins: make([]int, seats), lengths: map[int]int{}, endings: map[engine.RuleID]int{}, cited: map[engine.RuleID]int{},
		})
	}
	return r
}

// Games is how many deals were played.
func (r *Results) Games() int { return r.tallies[0].games }

func (r *Results) add(outcomes []outcome) {
	for i, o := range outcomes {
		r.tallies[i].add(o)
	}
	base, other := outcomes[0], outcomes[len(outcomes)-1]
	longer := other.turns - base.turns
	r.turns, r.turnSquares = r.turns+longer, r.turnSquares+longer*longer
	if base.winner == other.winner {
		return
	}
	r.changed++
	if base.winner >= 0 {
		r.lost[base.winner]++
	}
	if other.winner >= 0 {
		r.gained[other.winner]++
	}
}
