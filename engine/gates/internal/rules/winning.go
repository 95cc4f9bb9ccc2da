package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

func (t *Table) finishGame(rule core.RuleID, winner int, message text.Text, r *core.Report) {
	t.End(rule, winner)
	r.Tell("game-over", rule, winner, message)
}

// checkLife waits for the end of a card's effects or of the damage, so life may dip below 1 and recover.
func (t *Table) checkLife(r *core.Report) {
	out := [2]bool{t.Players[0].Life <= 0, t.Players[1].Life <= 0}
	if t.Over() {
		return
	}
	if out[0] && out[1] {
		t.finishGame(ruleWinEdges, words.Nobody, msgDrawnGame, r)
		r.Cite(RuleWinLife)
		return
	}
	for seat := range t.Players {
		if out[seat] {
			t.finishGame(RuleWinLife, kit.Other(seat), msgWinsOnLife.With(t.Seats[seat], t.Seats[kit.Other(seat)]), r)
		}
		if t.Players[seat].Life < 0 {
			r.Cite(ruleWinEdges)
		}
	}
}

// Concede implements core.Table.
func (t *Table) Concede(seat int, r *core.Report) error {
	t.End(ruleConcede, kit.Other(seat))
	r.Tell("concede", ruleConcede, seat, msgConcedes.With(t.Seats[seat], t.Seats[kit.Other(seat)]))
	return nil
}

var (
	msgDrawnGame  = text.Define("Both players are out of life, so the game is drawn.", "両者のライフが同時に尽きたため、引き分けです。")
	msgWinsOnLife = text.Define("{0} has no life left. {1} wins!", "{0}のライフが尽きました。{1}の勝ちです！")
	msgConcedes   = text.Define("{0} concedes. {1} wins!", "{0}は投了しました。{1}の勝ちです！")
)
