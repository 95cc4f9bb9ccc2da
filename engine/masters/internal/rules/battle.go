package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

// The ranks that have an effect and no name. The 3 and the 5 act here, the 2 and the 7 in
// summon.go, and the 4 in revive.go.
const (
	rankTwo   pack.Rank = 2
	rankThree pack.Rank = 3
	RankFour  pack.Rank = 4
	rankFive  pack.Rank = 5
	RankSeven pack.Rank = 7
)

func hasEffect(rank pack.Rank) bool {
	return rank <= rankFive || rank == RankSeven || rank == pack.Jack
}

// Outcome is how a battle would go.
type Outcome struct {
	rule                       core.RuleID
	AttackerLoses, TargetLoses bool
	fiveStrikes                bool // at the winning attacker
	jackSurvives               bool // that strike
}

func (o Outcome) AttackerFalls() bool { return o.AttackerLoses || o.fiveStrikes && !o.jackSurvives }

func (t *Table) InRevolution() bool { return t.Revolution != pack.None }

// Battle says who would fall: the higher rank wins, but a 3 beats the strongest and a 5 strikes back.
func (t *Table) Battle(attacker, target pack.Rank) Outcome {
	strongest := pack.King
	if t.InRevolution() {
		strongest = pack.Ace
	}
	rule, wins := ruleBattleHigher, (attacker > target) != t.InRevolution()
	switch {
	case attacker == target:
		return Outcome{rule: ruleBattleTie, AttackerLoses: true, TargetLoses: true}
	case attacker == rankThree && target == strongest:
		rule, wins = ruleThree, true
	case target == rankThree && attacker == strongest:
		rule, wins = ruleThree, false
	}
	o := Outcome{rule: rule, AttackerLoses: !wins, TargetLoses: wins, fiveStrikes: wins && target == rankFive}
	o.jackSurvives = o.fiveStrikes && attacker == pack.Jack && !t.fiveKillsJack
	return o
}

func (t *Table) resolveAttack(r *core.Report) {
	attacking, defending := t.attacker(), t.Defender()
	attacker, target := t.Players[attacking].Field.Find(t.Attack.Attacker), t.AttackedStack()
	t.Attack = WaitingAttack{}
	switch other := &t.Players[defending]; {
	case target.Len() > 0:
		t.fight(r, attacking, attacker, target)
	case other.Shields > 0:
		other.Shields--
		t.ShieldBroken = true
		message := msgBreaks.With(attacker.Top(), t.Seats[defending], text.Num(other.Shields))
		r.Tell(EventBreak, ruleShieldBreak, defending, message)
	default:
		t.win(r, attacking, RuleWinDirect, msgWinsDirectly.With(t.Seats[attacking]))
	}
}

func (t *Table) fight(r *core.Report, attacking int, attacker, target pack.Stack) {
	defending, o := kit.Other(attacking), t.Battle(attacker.Rank(), target.Rank())
	if t.InRevolution() {
		r.Cite(ruleTwo, ruleTwoScope)
	}
	switch {
	case o.AttackerLoses && o.TargetLoses:
		t.destroy(r, defending, target, o.rule, msgTie.With(attacker.Top(), target.Top()))
		t.destroy(r, attacking, attacker, o.rule, nil)
	case o.AttackerLoses:
		t.destroy(r, attacking, attacker, o.rule, t.beats(o, target, attacker))
	default:
		t.destroy(r, defending, target, o.rule, t.beats(o, attacker, target))
	}
	switch {
	case o.jackSurvives:
		r.Tell(eventSurvive, ruleJackScope, attacking, msgJackSurvives.With(attacker.Top(), target.Top()), attacker.Top().String())
		r.Cite(ruleJack, ruleFive)
	case o.fiveStrikes:
		t.destroy(r, attacking, attacker, ruleFive, msgFiveStrikes.With(target.Top(), attacker.Top()))
		if attacker.Rank() == pack.Jack {
			r.Cite(ruleJackScope)
		}
	}
	t.drawForAces(r)
}

func (t *Table) beats(o Outcome, winner, loser pack.Stack) text.Text {
	switch {
	case o.rule == ruleThree:
		return msgThreeBeats.With(winner.Top(), loser.Top())
	case t.InRevolution():
		return msgBeatsInRevolution.With(winner.Top(), loser.Top())
	}
	return msgBeats.With(winner.Top(), loser.Top())
}

var (
	msgBreaks = text.Define(
		"{0} breaks a shield; {1} has {2} left.",
		"{0}がシールドを1枚割ります。{1}のシールドは残り{2}枚です。")
	msgWinsDirectly = text.Define("The direct attack lands. {0} wins!", "ダイレクトアタック成功。{0}の勝ちです！")
	msgTie          = text.Define("{0} and {1} destroy each other. ", "{0}と{1}は相打ちです。")
	msgJackSurvives = text.Define(
		"{0} is a Jack, so {1} cannot take it down.",
		"Jには効果が及ばないため、{0}は{1}の道連れになりません。")
	msgFiveStrikes = text.Define("{0} takes {1} with it. ", "{0}が{1}を道連れにします。")
	msgThreeBeats  = text.Define(
		"{0} beats {1}, as a 3 beats the strongest card. ",
		"3の効果で、{0}が最強の{1}に勝ちます。")
	msgBeatsInRevolution = text.Define("In the revolution, {0} beats {1}. ", "革命中なので、{0}が{1}に勝ちます。")
	msgBeats             = text.Define("{0} beats {1}. ", "{0}が{1}に勝ちます。")
)
