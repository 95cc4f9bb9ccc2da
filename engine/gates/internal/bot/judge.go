package bot

import (
	"slices"

	"example.com/tabletop/engine/gates/internal/rules"
	"example.com/tabletop/engine/internal/appraise"
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/kit"
)

// judge is what the two programs make of the table, which both can see, and what each remembers.
type judge struct {
	*appraise.Appraiser
	table  *rules.Table
	worths []cardWorth // by card ID
	minds  [2]mind

	turn, lines int // lines typed in this turn
	ready       int // readyPower as the table stands, or -1

	// Room that each decision uses again.
	firing  kit.Firing
	offered []cardPlay
}

// mind is what one player remembers.
type mind struct {
	repeats appraise.Repeats[repeated]
	savings savings
}

// repeated is a move that might be made without end: with a card, by one creature, or for a trigger.
type repeated struct {
	event   *clause.Event
	card    *rules.Card
	id      int
	trigger *clause.Clause
}

func newJudge(t *rules.Table) *judge {
	j := &judge{worths: make([]cardWorth, len(t.Cards.All()))}
	j.Appraiser = appraise.New(t.Setup, prices, 2*float64(t.StartingLife()), j)
	return j
}

// look shows the players the table, before each line.
func (j *judge) look(t *rules.Table) {
	j.table, j.ready = t, -1
	if j.turn != t.Turn {
		j.turn, j.lines = t.Turn, 0
		j.minds[0].repeats.StartTurn(t.Turn)
		j.minds[1].repeats.StartTurn(t.Turn)
	}
}

// readyPower is that of all the creatures that can still strike in this turn.
func (j *judge) readyPower() int {
	if t := j.table; j.ready < 0 {
		j.ready = 0
		for i := range t.Field {
			if p := &t.Field[i]; j.willStrike(p) {
				j.ready = kit.Add(j.ready, t.Power(p))
			}
		}
	}
	return j.ready
}

// distance is how far the player is from a win, by any way. Tokens bring it no nearer, or there
// would be as many as the other player has life.
func (v seatView) distance() float64 {
	t, other := v.Table, kit.Other(v.Seat)
	short, blockers := t.Players[other].Life, 0.0
	for i := range t.Field {
		if p := &t.Field[i]; p.Owner == other {
			blockers += 1 + float64(t.ToLethal(p))
		} else if !p.Token && v.judge.willStrike(p) {
			short = max(0, short-v.judge.through(kit.Player(other), t.Power(p)))
		}
	}
	return float64(2*t.Players[other].Life+t.Players[other].Deck+short) + blockers + v.judge.Shortfall(t, v.Seat)
}

// mayRepeat reports whether a move is within its bound for the turn, or is seen to lead to a win.
func (v seatView) mayRepeat(move repeated, most int) bool {
	if !v.Table.NothingWaits() { // what it did last time is not known yet
		return v.mind().repeats.Times(move) < most
	}
	return v.mind().repeats.Allows(move, most, v.distance)
}

// making counts a move, and returns its line.
func (v seatView) making(move repeated, most int, line string) string {
	v.mind().repeats.Note(move, most, v.distance)
	return line
}

func (v seatView) mind() *mind { return &v.judge.minds[v.Seat] }

// mayDecline reports whether an optional trigger could come up, which `ok` would run past.
func (j *judge) mayDecline() bool {
	t := j.table
	if slices.ContainsFunc(j.House, func(c *clause.Clause) bool { return c.Optional }) {
		return true
	}
	for i := range t.Field {
		if j.worthOf(t.Field[i].Card).optional {
			return true
		}
	}
	return slices.ContainsFunc(t.Stack, func(it rules.Item) bool { return it.Source.Card != nil && j.worthOf(it.Source.Card).optional })
}
