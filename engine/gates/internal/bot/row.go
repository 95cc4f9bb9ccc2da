package bot

import (
	"example.com/tabletop/engine/gates/internal/rules"
	"example.com/tabletop/engine/internal/appraise"
	"example.com/tabletop/engine/internal/kit"
)

// mayMove reports whether a card of the player's could change rows in the main phase.
func (v seatView) mayMove(p *rules.Permanent) bool {
	if p.Moved {
		return v.waives(rules.RuleMoveOnce, p.Piece())
	}
	return p.IsCreature() && (!p.Tumbled || v.waives(rules.RuleMove, p.Piece()))
}

// bestRowChange moves a creature when what that sets off is worth more than its attack, or is "".
func (v seatView) bestRowChange() string {
	t := v.Table
	for i := range t.Field {
		p := &t.Field[i]
		if p.Owner != v.Seat || (t.Hooks()|p.Card.Own)&onMove.Watched() == 0 || !v.mayMove(p) {
			continue
		}
		move, line := repeated{event: onMove, id: p.Piece().ID}, "move "+p.Label().Spell()
		gain := v.judge.Triggers(t, v.Seat, kit.Deed{Event: onMove, Seat: v.Seat, Card: p.Piece()})
		if gain > v.judge.standing(p) && v.mayRepeat(move, appraise.Few) && v.permits(line) {
			return v.making(move, appraise.Few, line)
		}
	}
	return ""
}
