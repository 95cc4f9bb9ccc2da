package playtest

import "example.com/tabletop/engine"

// outcome is how one game went.
type outcome struct {
	winner int // a seat, or -1
	turns  int
	ending engine.RuleID // empty if the game was stopped
	cited  map[engine.RuleID]int
	game   *engine.SelfPlay
}

func (o outcome) winsOf(seat int) int {
	if o.winner == seat {
		return 1
	}
	return 0
}

// seatings is the games of one deal under one set-up.
type seatings struct {
	outcome
	swapped outcome // with the decks in each other's seats, if there are decks
}

// dealResult is every game of one deal.
type dealResult struct {
	bySetup []seatings // one for each of the plan's set-ups
	netWins []int      // for each rated card: games won with it, less games won without it
	saved   []byte
}

// tally counts games. Its size does not depend on how many.
type tally struct {
	games, drawn, capped int
	wins, deckWins       []int
	played               []int
	lengths              map[int]int
	endings, cited       map[engine.RuleID]int
}

func (t *tally) add(s seatings) {
	o := s.outcome
	t.games++
	t.addPlays(o)
	if s.swapped.game != nil {
		t.addPlays(s.swapped)
	}
	for deck := range t.deckWins {
		t.deckWins[deck] += o.winsOf(deck) + s.swapped.winsOf(otherSeat(deck))
	}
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

func (t *tally) addPlays(o outcome) {
	for card, times := range o.game.Played() {
		t.played[card] += times
	}
}

// sums is what a mean and its variance are worked out from.
type sums struct{ total, squares int }

func (s *sums) add(n int) { s.total, s.squares = s.total+n, s.squares+n*n }

// pairs counts how the same deal went under the two set-ups.
type pairs struct {
	gained, lost []int // for each seat: deals won only under the other set-up, and only under the first
	changed      int   // deals with another winner
	longer       sums  // the change in length
}

// Results is what a playtest found.
type Results struct {
	plan    *Plan
	tallies []*tally // one for each of the plan's set-ups
	netWins []sums   // one for each rated card
	pairs
}

func newResults(plan *Plan) *Results {
	seats := len(plan.Styles)
	r := &Results{plan: plan, netWins: make([]sums, len(plan.rated())), pairs: pairs{gained: make([]int, seats), lost: make([]int, seats)}}
	for _, setup := range plan.Setups {
		r.tallies = append(r.tallies, &tally{
			wins: make([]int, seats), deckWins: make([]int, len(plan.Decks)), played: make([]int, len(setup.Lineup)),
			lengths: map[int]int{}, endings: map[engine.RuleID]int{}, cited: map[engine.RuleID]int{},
		})
	}
	return r
}

// Games is how many deals were played.
func (r *Results) Games() int { return r.tallies[0].games }

func (r *Results) add(deal dealResult) {
	for i, s := range deal.bySetup {
		r.tallies[i].add(s)
	}
	for i, net := range deal.netWins {
		r.netWins[i].add(net)
	}
	base, other := deal.bySetup[0], deal.bySetup[len(deal.bySetup)-1]
	r.longer.add(other.turns - base.turns)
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
