package bot

import (
	"math"

	"example.com/tabletop/engine/gates/internal/rules"
	"example.com/tabletop/engine/internal/kit"
)

// goal is a card in hand that cannot be paid for as the table stands. With no card it is none.
type goal struct {
	card  *rules.Card
	worth float64
	mana  int     // for the card and the gates that it lacks
	slack int     // the mana that can be spent without putting it off
	rate  float64 // worth for each point of that, less for each turn that it takes
}

// savings is what a player had when they last kept their mana back, and in which turn.
type savings struct {
	turn, wealth int
	inVain       bool // a clause takes it away again
}

// goals is the best card that gates would let the player play in this turn, and the best to wait for.
func (v seatView) goals() (now, later goal) {
	const patience = 0.8 // of a card's worth is left for each turn of waiting
	t, p := v.Table, v.Own()
	gain := max(1, t.Gain(p.Gates.Count()))
	for _, c := range v.hand {
		w := v.judge.worthOf(c)
		if !w.mayServe() || v.CanPayFor(c) {
			continue
		}
		cost, forGates := t.CostOf(v.Seat, c), v.gatesShort(c)*v.gateCost()
		g := goal{card: c, worth: w.inHand(), mana: cost + forGates}
		turns := math.Ceil(float64(g.mana-p.Mana) / float64(gain))
		if turns > 0 && (!t.KeepsMana() || !v.livesFor(turns)) {
			continue
		}
		if c.Kind == rules.KindSpell && (turns <= 0 || 4*g.worth >= float64(t.Players[kit.Other(v.Seat)].Life)) || w.shares {
			g.worth = v.weigh(cardPlay{card: c}).worth
		}
		if turns <= 0 {
			if g.worth > max(now.worth, cardsGain) {
				now = g
			}
			continue
		}
		// Gates count for half, since they serve other cards too.
		g.rate, g.slack = g.worth*math.Pow(patience, turns)/(float64(cost)+float64(forGates)/2), p.Mana+int(turns)*gain-g.mana
		if g.rate > later.rate {
			later = g
		}
	}
	return now, later
}

// livesFor reports whether the player could afford to play nothing for so many turns.
func (v seatView) livesFor(turns float64) bool {
	t, power := v.Table, 0.0
	for i := range t.Field {
		if p := &t.Field[i]; p.Owner != v.Seat {
			power += float64(t.Power(p))
		}
	}
	// The other player's mana becomes about as much power.
	growth := float64(t.Gain(t.Players[kit.Other(v.Seat)].Gates.Count()))
	return turns*(power+growth*(turns+1)/2) < float64(v.Own().Life)
}

// outweighs reports whether a goal is worth keeping mana for, as against spending so much for some gain.
func (g goal) outweighs(gain float64, mana int) bool {
	return g.card != nil && mana > g.slack && gain < decisive/4 && g.rate > gain/float64(mana)
}

// saves reports whether the player can keep mana for a later turn, and notes that they do.
func (v seatView) saves() bool {
	t, p, s := v.Table, v.Own(), &v.mind().savings
	if wealth := p.Mana + p.Gates.Count()*t.GateCost(); s.turn != t.Turn {
		*s = savings{t.Turn, wealth, s.inVain || s.turn > 0 && s.turn == t.Turn-len(t.Players) && wealth <= s.wealth}
	}
	return t.KeepsMana() && !s.inVain
}
