package bot

import (
	"slices"

	"example.com/tabletop/engine/gates/internal/rules"
)

func oneOf[T any](v seatView, items []T) T { return items[v.choose.IntN(len(items))] }

func (v seatView) random(waited rules.Decision) string {
	t := v.Table
	switch waited {
	case rules.DecideAim:
		return "on " + v.spell(oneOf(v, t.Targets(t.Stack[t.Undecided()])))
	case rules.DecideAttackTarget:
		return "target " + v.spell(oneOf(v, t.AttackTargets()))
	case rules.DecideDiscard, rules.DecideOwed:
		hand := slices.Clone(v.hand)
		v.choose.Shuffle(len(hand), func(i, j int) { hand[i], hand[j] = hand[j], hand[i] })
		return v.discardFrom(hand)
	case rules.DecideOrder:
		names := t.TriggerNames(t.UnorderedGroup())
		v.choose.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
		return rules.SpellOrder(names)
	case rules.DecideNothing:
		return "ok"
	}
	if v.free(rules.PhaseBattle) {
		return v.randomInOwnTurn()
	}
	switch roll := v.choose.IntN(6); {
	case roll == 0:
		if line := v.randomOption(false); line != "" {
			return line
		}
	case roll > 1 && t.HasUsual():
		return "ok"
	case roll > 1 && v.HasTurn():
		return "end"
	}
	return "pass"
}

func (v seatView) randomOption(slowToo bool) string {
	options := v.options(slowToo)
	if len(options) == 0 {
		return ""
	}
	o, aim := oneOf(v, options), rules.Target{}
	if targets := v.Table.Targets(v.item(o)); targets != nil && (o.needsTarget() || v.choose.IntN(2) == 0) {
		aim = oneOf(v, targets)
	}
	return v.spellOption(o, rules.Place(v.choose.IntN(2)), aim)
}

// randomInOwnTurn rolls for a kind of move until one is possible.
func (v seatView) randomInOwnTurn() string {
	t := v.Table
	inMain := t.Phase == rules.PhaseMain
	for {
		line := ""
		switch roll := v.choose.IntN(30); {
		case roll < 12:
			line = v.randomOption(inMain)
		case roll < 18:
			if inMain && v.Own().Mana >= t.GateCost() {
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
	movers := slices.DeleteFunc(v.Table.Owned(v.Seat), func(p *rules.Permanent) bool { return !p.IsCreature() || p.Tumbled || p.Moved })
	if v.Table.Phase != rules.PhaseMain || len(movers) == 0 {
		return ""
	}
	return "move " + oneOf(v, movers).Label().Spell()
}

func (v seatView) randomAttack() string {
	attackers := v.attackers()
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
	if v.choose.IntN(4) == 0 {
		return line
	}
	return line + " " + v.spell(oneOf(v, targets))
}
