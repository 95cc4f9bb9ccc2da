package bot

import (
	"cmp"
	"slices"

	"example.com/tabletop/engine/gates/internal/rules"
	"example.com/tabletop/engine/internal/appraise"
	"example.com/tabletop/engine/internal/kit"
)

// The least gain for which the sensible player makes a move.
const (
	anyGain      = 0.01
	cardsGain    = 0.5 // for a card from the hand, which may do more later
	answersGain  = 2   // in response, with what is made for that
	responseGain = 4   // in response, with what would serve as well in its own turn
)

func (v seatView) sensible(waited rules.Decision) string {
	t := v.Table
	switch waited {
	case rules.DecideAim:
		return "on " + v.spell(v.bestAim(t.Stack[t.Undecided()]))
	case rules.DecideAttackTarget:
		aim, _ := v.bestAttackTarget(t.Find(t.Fight.Attacker.ID))
		return "target " + v.spell(aim)
	case rules.DecideDiscard, rules.DecideOwed:
		forItsSize := func(c *rules.Card) float64 { return v.judge.worthOf(c).inHand() / float64(1+c.Size) }
		hand := slices.Clone(v.hand)
		slices.SortStableFunc(hand, func(a, b *rules.Card) int { return cmp.Compare(forItsSize(a), forItsSize(b)) })
		return v.discardFrom(hand)
	case rules.DecideOrder, rules.DecideNothing:
		return usual
	}
	line := ""
	if v.free(rules.PhaseBattle) {
		line = v.inOwnTurn()
	} else if !t.NothingWaits() {
		line = v.take(v.bestResponse())
	}
	switch {
	case line != "":
		return line
	case t.HasUsual():
		return usual
	case v.HasTurn():
		return "end"
	}
	return "pass"
}

// inOwnTurn builds, then attacks, and then sees what the battle has made possible.
func (v seatView) inOwnTurn() string {
	if v.Table.Phase == rules.PhaseMain {
		if line := v.develop(); line != "" {
			return line
		}
		return v.bestAttack()
	}
	if line := v.bestAttack(); line != "" {
		return line
	}
	if line := v.take(v.bestOption(v.options(false), answersGain)); line != "" {
		return line
	}
	if back := (repeated{}); v.waives(rules.RuleTurnPhases, kit.Piece{}) && v.mayRepeat(back, appraise.Few) && v.bestOption(v.options(true), answersGain).card != nil {
		return v.making(back, appraise.Few, "phase main")
	}
	return ""
}

// develop plays the best card that can be paid for, unless the mana is better kept for one that cannot yet.
func (v seatView) develop() string {
	options := v.options(true)
	best := v.bestOption(options, anyGain)
	now, later := v.goals()
	gain, mana := best.worth, best.mana
	// Gates come first only if there is not mana for both.
	gatesFirst := now.worth > gain && (best.card == nil || now.mana+mana > v.Own().Mana)
	if gatesFirst {
		gain, mana = now.worth, now.mana
	}
	if later.outweighs(gain, mana) && v.saves() {
		if line := v.earlyGate(later.card); line != "" {
			return line
		}
		return v.take(v.bestOption(slices.DeleteFunc(options, func(o cardPlay) bool { return o.mana > later.slack }), anyGain))
	}
	if gatesFirst {
		if line := v.placeGate(mostGates); line != "" {
			return line
		}
	}
	if line := v.take(best); line != "" {
		return line
	}
	if line := v.usefulGate(); line != "" {
		return line
	}
	return v.bestRowChange()
}

// bestResponse answers the other player only for a clear gain, such as saving or killing a creature.
func (v seatView) bestResponse() choice {
	t := v.Table
	if top := len(t.Stack) - 1; top >= 0 && t.Stack[top].Seat() == v.Seat && t.Stack[top].Kind != rules.ItemDestruction {
		return choice{}
	}
	best := v.bestOption(v.options(false), answersGain)
	if best.card == nil || best.worth >= responseGain {
		return best
	}
	if w := v.judge.worthOf(best.card); !v.HasTurn() && (best.source == nil && w.play.answers || best.source != nil && w.use.answers) {
		return best
	}
	return choice{}
}

// bestOption takes the first in hand of those that gain most.
func (v seatView) bestOption(options []cardPlay, least float64) (best choice) {
	for _, o := range options {
		c := v.weigh(o)
		if c.worth > best.worth && c.worth >= least && (o.source != nil || c.worth >= cardsGain) && (v.deal.Forbidden == nil || v.permittedLine(c) != "") {
			best = c
		}
	}
	return best
}

// bestAim is the target that makes a trigger worth most.
func (v seatView) bestAim(it rules.Item) rules.Target {
	f := it.Firing()
	v.judge.Aim(v.Table, f, it.Ability().Targets(v.Table, f))
	return rules.TargetOf(f.Target)
}
