package gates

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

func (t *table) end(rule core.RuleID, winner int, message text.Text, r *core.Report) {
	t.endedBy, t.winner = rule, winner
	r.Tell("game-over", rule, winner, message)
}

// checkLife waits for the end of a card's effects or of the damage, so life may dip below 1 and recover.
func (t *table) checkLife(r *core.Report) {
	out := [2]bool{t.players[0].life <= 0, t.players[1].life <= 0}
	if t.over() {
		return
	}
	if out[0] && out[1] {
		t.end(ruleWinEdges, words.Nobody, msgDrawnGame, r)
		r.Cite(ruleWinLife)
		return
	}
	for seat, p := range t.players {
		if out[seat] {
			t.end(ruleWinLife, other(seat), msgWinsOnLife.With(t.Seats[seat], t.Seats[other(seat)]), r)
		}
		if p.life < 0 {
			r.Cite(ruleWinEdges)
		}
	}
}

// Concede implements core.Table.
func (t *table) Concede(seat int, r *core.Report) error {
	t.endedBy, t.winner = ruleConcede, other(seat)
	r.Tell("concede", ruleConcede, seat, msgConcedes.With(t.Seats[seat], t.Seats[other(seat)]))
	return nil
}
