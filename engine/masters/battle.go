package masters

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

// outcome is how a battle would go.
type outcome struct {
	rule                       core.RuleID
	attackerLoses, targetLoses bool
	fiveStrikes                bool // at the winning attacker
	jackSurvives               bool // that strike
}

func (o outcome) attackerFalls() bool { return o.attackerLoses || o.fiveStrikes && !o.jackSurvives }

func (t *table) reversed() bool { return t.revolution != pack.None }

func (t *table) battle(attacker, target pack.Rank) outcome {
	strongest := pack.King
	if t.reversed() {
		strongest = pack.Ace
	}
	rule, wins := ruleBattleHigher, (attacker > target) != t.reversed()
	switch {
	case attacker == target:
		return outcome{rule: ruleBattleTie, attackerLoses: true, targetLoses: true}
	case attacker == giantKiller && target == strongest:
		rule, wins = ruleThree, true
	case target == giantKiller && attacker == strongest:
		rule, wins = ruleThree, false
	}
	o := outcome{rule: rule, attackerLoses: !wins, targetLoses: wins, fiveStrikes: wins && target == avenger}
	o.jackSurvives = o.fiveStrikes && attacker == pack.Jack && !t.fiveKillsJack
	return o
}

func (t *table) resolveAttack(r *core.Report) {
	attacker, target := t.players[t.mover()].field.Find(t.attack.attacker), t.target()
	t.attack = waitingAttack{}
	switch other := &t.players[t.defender()]; {
	case target.Len() > 0:
		t.fight(r, attacker, target)
	case other.shields > 0:
		other.shields--
		t.shieldBroken = true
		message := msgBreaks.With(attacker.Top(), t.seats[t.defender()], text.Num(other.shields))
		r.Tell(eventBreak, ruleShieldBreak, t.defender(), message)
	default:
		t.win(r, t.mover(), ruleWinDirect, msgWinsDirectly.With(t.seats[t.mover()]))
	}
}

func (t *table) fight(r *core.Report, attacker, target pack.Stack) {
	o := t.battle(attacker.Rank(), target.Rank())
	if t.reversed() {
		r.Cite(ruleTwo, ruleTwoScope)
	}
	switch {
	case o.attackerLoses && o.targetLoses:
		t.destroy(r, t.defender(), target, o.rule, msgTie.With(attacker.Top(), target.Top()))
		t.destroy(r, t.mover(), attacker, o.rule, nil)
	case o.attackerLoses:
		t.destroy(r, t.mover(), attacker, o.rule, t.beats(o, target, attacker))
	default:
		t.destroy(r, t.defender(), target, o.rule, t.beats(o, attacker, target))
	}
	switch {
	case o.jackSurvives:
		r.Tell(eventSurvive, ruleJackScope, t.mover(), msgJackSurvives.With(attacker.Top(), target.Top()), attacker.Top().String())
		r.Cite(ruleJack, ruleFive)
	case o.fiveStrikes:
		t.destroy(r, t.mover(), attacker, ruleFive, msgFiveStrikes.With(target.Top(), attacker.Top()))
		if attacker.Rank() == pack.Jack {
			r.Cite(ruleJackScope)
		}
	}
	t.drawForAces(r)
}

func (t *table) beats(o outcome, winner, loser pack.Stack) text.Text {
	switch {
	case o.rule == ruleThree:
		return msgThreeBeats.With(winner.Top(), loser.Top())
	case t.reversed():
		return msgBeatsInRevolution.With(winner.Top(), loser.Top())
	}
	return msgBeats.With(winner.Top(), loser.Top())
}
