package bot

import (
	"example.com/tabletop/engine/gates/internal/rules"
	"example.com/tabletop/engine/internal/appraise"
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/kit"
)

// mostGates is how many a player places in one turn for the sake of their cards.
const mostGates = 20

var placing = repeated{event: onGate}

// gateCost is the mana without which the player can place no gate.
func (v seatView) gateCost() int {
	if v.waives(rules.RuleGate, kit.Piece{}) {
		return 0
	}
	return v.Table.GateCost()
}

// gatesShort is how many more gates a card needs.
func (v seatView) gatesShort(c *rules.Card) int {
	row := v.Own().Gates
	short := max(0, c.Size-row.Count())
	if short == 0 && len(row) < rules.MaxColours && v.Table.LackedColour(v.Seat, c.Colours) != "" {
		return 1
	}
	return short
}

// earlyGate places a gate for a card that will be played in a later turn, or is "". Mana is as good
// as a gate until then, unless it is lost, or gates bring mana, or a clause has a say in placing them.
func (v seatView) earlyGate(c *rules.Card) string {
	t := v.Table
	if v.gatesShort(c) == 0 || t.Gain(1) == t.Gain(0) && t.Hooks()&onGate.Guarded() == 0 && v.Own().Mana < enoughMana && v.saves() {
		return ""
	}
	return v.placeGate(mostGates)
}

func (v seatView) placeGate(most int) string {
	if v.Own().Mana < v.gateCost() || !v.mayRepeat(placing, most) {
		return ""
	}
	if line := v.gateLine(); line != "" {
		return v.making(placing, most, line)
	}
	return ""
}

// usefulGate places a gate that a good card in hand needs, or one that gains by what it sets off.
func (v seatView) usefulGate() string {
	t, p, cost := v.Table, v.Own(), v.gateCost()
	if p.Mana < cost {
		return ""
	}
	const near = 2
	gain := v.judge.Triggers(t, v.Seat, kit.Deed{Event: onGate, Seat: v.Seat}) +
		v.judge.TowardsEnding(appraise.Act{Effect: &oneGate, Change: clause.Pair{Power: 1}})
	for _, c := range v.hand {
		short := v.gatesShort(c)
		inReach := short <= near || short*cost+t.CostOf(v.Seat, c) <= p.Mana || p.Mana > near*p.Gates.Count()
		if short > 0 && inReach && v.judge.worthOf(c).mayServe() && max(v.judge.worthOf(c).inHand(), worthCard)+gain > 0 && !v.CanPayFor(c) {
			if line := v.earlyGate(c); line != "" {
				return line
			}
		}
	}
	if gain > worthMana*float64(cost) {
		return v.placeGate(appraise.Few)
	}
	return ""
}

var oneGate = clause.Effect{Action: clause.Gate}

// gateLine places a gate of a colour that the hand lacks, or else any that it has. It is "" if clauses refuse them all.
func (v seatView) gateLine() string {
	row := v.Own().Gates
	for _, c := range v.hand {
		for _, colour := range c.Colours {
			if row.Index(colour) < 0 && len(row) < rules.MaxColours && v.permits(spellGate(colour)) {
				return spellGate(colour)
			}
		}
	}
	var colours []rules.Colour
	if len(row) > 0 {
		if line := spellGate(oneOf(v, row).Card); v.permits(line) {
			return line
		}
	}
	for _, held := range row {
		colours = append(colours, held.Card)
	}
	if len(row) < rules.MaxColours {
		colours = append(colours, "red", "blue")
	}
	for _, colour := range colours {
		if v.permits(spellGate(colour)) {
			return spellGate(colour)
		}
	}
	return ""
}

func spellGate(colour rules.Colour) string { return "gate " + colour.Spell() }
