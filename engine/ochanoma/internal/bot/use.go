package bot

import (
	"example.com/tabletop/engine/internal/appraise"
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/ochanoma/internal/rules"
)

// usable is the player's cards that the move `use` would take.
func (v seatView) usable() rules.Pile {
	if !v.Table.HasClauses() {
		return nil
	}
	return v.hand.Plus(v.Own().Avatar.Times(1)).Only(v.MayUse)
}

// using leaves any target for the effect to ask for.
func (v seatView) using(c *rules.Card) play {
	move := play{seat: v.Seat, line: "use " + c.Spelled}
	if c.Kind.Drawn() {
		move.paid = rules.Pile{c.Times(1)}
	}
	return move
}

// useWorth is roughly what a card's effects would gain the player now.
func (v seatView) useWorth(c *rules.Card) (worth int) {
	for _, use := range c.Uses() {
		for _, e := range use.Effects {
			if e.Action == clause.Heal && e.Who.Pick != clause.Opponent {
				e.N = min(e.N, v.Own().Damage)
			}
			switch gain := appraise.Gain(e); {
			case e.Who.Pick == clause.Opponent || e.Who.Side == clause.Theirs:
				worth -= gain
			case e.Who.Pick == clause.Target && e.Who.Side == clause.Anyone:
				worth += max(gain, -gain)
			default:
				worth += gain
			}
		}
	}
	return worth
}
