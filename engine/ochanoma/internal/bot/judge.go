package bot

import (
	"math/rand/v2"

	"example.com/tabletop/engine/internal/appraise"
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/ochanoma/internal/rules"
)

// judge is what the programs make of the table, which all can see, and what each remembers.
type judge struct {
	*appraise.Appraiser
	table  *rules.Table
	worths []cardWorth // by card ID
	draws  map[pool]float64
	minds  []mind

	// Room that each decision uses again.
	routes  []route // by card ID
	sides   [2]rules.Side
	room    rules.Side
	choices []rules.Pile
}

// mind is what one player remembers.
type mind struct {
	repeats appraise.Repeats[repeated]
	presses bool          // the move just chosen is past its bound, since it leads to a win
	taste   uint64        // settles ties between cards
	saving  float64       // the rate of the card that they were last short of Niro for, or 0
	bills   []*rules.Bill // by card ID, and nil for what they cannot craft
}

// repeated is a move that might be made without end.
type repeated struct {
	event *clause.Event
	card  *rules.Card
	deck  rules.Kind
}

func newJudge(t *rules.Table, choose *rand.Rand) *judge {
	cards := len(t.Cards.All())
	j := &judge{worths: make([]cardWorth, cards), routes: make([]route, cards), minds: make([]mind, len(t.Seats))}
	j.Appraiser = appraise.New(t.Setup, prices, 2*float64(t.DamageLimit), j)
	for seat := range j.minds {
		j.minds[seat].taste = choose.Uint64()
	}
	return j
}

// look shows the players the table, before each line.
func (j *judge) look(t *rules.Table) {
	j.table = t
	for seat := range j.minds {
		m := &j.minds[seat]
		m.repeats.StartTurn(t.Turn)
		m.presses = false
	}
}

func (v seatView) mind() *mind { return &v.judge.minds[v.Seat] }

// liking is a little over 1, by an amount that is this player's own for each card, all through a game. It
// settles ties at random, and draws no more from the deal's chances when there are more cards to choose from.
func (v seatView) liking(c *rules.Card) float64 {
	const slight = 1e-9
	var chance rand.PCG
	chance.Seed(v.mind().taste, uint64(c.ID))
	return 1 + slight*float64(chance.Uint64())/(1<<64)
}

// distance is how far the player is from a win, by any way.
func (v seatView) distance() float64 {
	t := v.Table
	sum := v.judge.Shortfall(t, v.Seat)
	for seat := range t.InOrder {
		if seat != v.Seat {
			sum += float64(t.DamageLimit - t.Players[seat].Damage)
		}
	}
	return sum
}

// mayRepeat reports whether a move is within its bound for the turn, or is seen to lead to a win.
func (v seatView) mayRepeat(move repeated, most int) bool {
	const patience = 250 // even for a win, which can go on in the next turn
	return v.mind().repeats.Times(move) < patience && v.mind().repeats.Allows(move, most, v.distance)
}

// making counts a move that is chosen, unless a clause has refused it.
func (v seatView) making(kind repeated, most int, move play) (play, bool) {
	if move.line == "" || !v.permits(move.line) {
		return play{}, false
	}
	m := v.mind()
	m.presses = m.repeats.Times(kind) >= most
	m.repeats.Note(kind, most, v.distance)
	return move, true
}

// triggersOf is what a move with a card would set off.
func (v seatView) triggersOf(event *clause.Event, c *rules.Card) float64 {
	if v.Table.Hooks()&event.Watched() == 0 {
		return 0
	}
	return v.judge.Triggers(v.Table, v.Seat, kit.Deed{Event: event, Seat: v.Seat, Card: v.PieceOf(c, false)})
}

// reactions is triggersOf without the card's own.
func (v seatView) reactions(event *clause.Event, c *rules.Card) float64 {
	return v.judge.Reactions(v.Table, v.Seat, kit.Deed{Event: event, Seat: v.Seat, Card: v.PieceOf(c, false)})
}
