package bot

import (
	"slices"

	"example.com/tabletop/engine/gates/internal/rules"
	"example.com/tabletop/engine/internal/kit"
)

func oneOf[T any](v seatView, items []T) T { return items[v.choose().IntN(len(items))] }

func (v seatView) random(waited rules.Decision) string {
	t := v.Table
	switch waited {
	case rules.DecideAim:
		return "on " + v.spell(oneOf(v, t.Targets(t.Stack[t.Undecided()])))
	case rules.DecideAttackTarget:
		return "target " + v.spell(oneOf(v, t.AttackTargets()))
	case rules.DecideDiscard, rules.DecideOwed:
		hand := slices.Clone(v.hand)
		v.choose().Shuffle(len(hand), func(i, j int) { hand[i], hand[j] = hand[j], hand[i] })
		return v.discardFrom(hand)
	case rules.DecideOrder:
		names := t.TriggerNames(t.UnorderedGroup())
		v.choose().Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
		return rules.SpellOrder(names)
	case rules.DecideNothing:
		return usual
	}
	if v.free(rules.PhaseBattle) {
		return v.randomInOwnTurn()
	}
	switch roll := v.choose().IntN(6); {
	case roll == 0:
		if line := v.randomOption(v.options(false)); line != "" {
			return line
		}
	case roll > 1 && t.HasUsual():
		return usual
	case roll > 1 && v.HasTurn():
		return "end"
	}
	return "pass"
}

// randomOption takes any of some options. A free one costs no chance to do something else, so it is
// taken only where it gains.
func (v seatView) randomOption(options []cardPlay) string {
	if len(options) == 0 {
		return ""
	}
	o, aim := oneOf(v, options), rules.Target{}
	if o.isFree {
		return v.take(v.bestOption([]cardPlay{o}, anyGain))
	}
	if targets := v.Table.Targets(v.item(o)); targets != nil && (o.needsTarget() || v.choose().IntN(2) == 0) {
		aim = oneOf(v, targets)
	} else if o.needsTarget() {
		return ""
	}
	return v.makingOption(o, v.spellOption(o, rules.Place(v.choose().IntN(2)), aim))
}

// pressOn goes on with a free use that has been bringing a win nearer, or is "".
func (v seatView) pressOn(inMain bool) string {
	return v.take(v.bestOption(slices.DeleteFunc(v.options(inMain), func(o cardPlay) bool {
		move, _ := o.bound()
		return !o.isFree || !v.mind().repeats.IsWinning(move, v.distance)
	}), anyGain))
}

// randomInOwnTurn rolls for a kind of move until one is possible.
func (v seatView) randomInOwnTurn() string {
	t := v.Table
	inMain := t.Phase == rules.PhaseMain
	if line := v.pressOn(inMain); line != "" {
		return line
	}
	for {
		line := ""
		switch roll := v.choose().IntN(30); {
		case roll < 12:
			line = v.randomOption(v.options(inMain))
		case roll < 18:
			if inMain && v.Own().Mana >= v.gateCost() {
				line = v.gateLine()
			}
		case roll < 19:
			line = v.randomRowChange()
		case roll < 27:
			line = v.randomAttack()
		case roll < 28:
			line = oneOf(v, []string{"pass", "phase end", "phase battle"}[:2+int(rules.PhaseBattle-t.Phase)])
			if line == "phase end" && v.mustOpenBattle() {
				line = "phase battle"
			} else if line == "pass" && !inMain && v.waives(rules.RuleTurnPhases, kit.Piece{}) {
				line = "phase main"
			}
		default:
			line = "end"
		}
		if line != "" {
			return line
		}
	}
}

func (v seatView) randomRowChange() string {
	movers := slices.DeleteFunc(v.Table.Owned(v.Seat), func(p *rules.Permanent) bool { return !v.mayMove(p) })
	if v.Table.Phase != rules.PhaseMain || len(movers) == 0 {
		return ""
	}
	return "move " + oneOf(v, movers).Label().Spell()
}

func (v seatView) randomAttack() string {
	attackers := slices.DeleteFunc(v.Table.Owned(v.Seat), func(p *rules.Permanent) bool { return !v.Table.MayAttack(p) })
	if len(attackers) == 0 {
		return ""
	}
	if v.mustOpenBattle() {
		return "phase battle"
	}
	attacker := oneOf(v, attackers)
	targets := v.Table.TargetsFor(attacker)
	if targets == nil {
		return ""
	}
	line := "attack " + attacker.Label().Spell()
	if v.choose().IntN(4) == 0 {
		return line
	}
	return line + " " + v.spell(oneOf(v, targets))
}
