package rules

import (
	"cmp"

	"example.com/tabletop/engine/internal/clause"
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

// Outcome is how a battle would go. The bots ask for very many, and at four fields it stays in registers.
type Outcome struct {
	AttackerLoses, TargetLoses bool
	rankEffects
	fighters *[2]fighter // nil without house rules
}

type rankEffects struct {
	threeWins    bool
	fiveStrikes  bool // at the winning attacker
	jackSurvives bool // that strike
}

func (o Outcome) rule() core.RuleID {
	switch {
	case o.threeWins:
		return ruleThree
	case o.AttackerLoses && o.TargetLoses:
		return ruleBattleTie
	}
	return ruleBattleHigher
}

func (o Outcome) AttackerFalls() bool { return o.AttackerLoses || o.fiveStrikes && !o.jackSurvives }

func (t *Table) InRevolution() bool { return t.Revolution != pack.None }

// Battle says who would fall by the rulebook alone.
func (t *Table) Battle(attacker, target pack.Rank) Outcome {
	return t.battle(force{rank: attacker}, force{rank: target})
}

// Clash is Battle for two top cards, under the house rules. The seat is the attacker's.
func (t *Table) Clash(seat int, attacker, target pack.Card) Outcome {
	if !t.HasClauses() || target == pack.None {
		return t.Battle(attacker.Rank(), target.Rank())
	}
	a, b := t.fighterOf(seat, attacker), t.fighterOf(kit.Other(seat), target)
	a.boost, b.boost = a.bonus.Power, b.bonus.Toughness
	o := t.battle(a.force, b.force)
	o.fighters = &[2]fighter{a, b}
	return o
}

// fighter is a card in a battle.
type fighter struct {
	force
	bonus kit.Bonus
}

// force is what decides a battle.
type force struct {
	rank  pack.Rank
	boost int  // the half of the bonus that counts
	plain bool // a house rule takes its rank's effect away
}

// effectRules is the effects that act in a battle, by rank.
var effectRules = [pack.King + 1]core.RuleID{rankThree: ruleThree, rankFive: ruleFive, pack.Jack: ruleJack}

func (t *Table) fighterOf(seat int, top pack.Card) fighter {
	card := OnField(seat, top)
	effect := effectRules[top.Rank()]
	return fighter{bonus: kit.BonusOn(t, clause.Boost, nil, card), force: force{rank: top.Rank(), plain: effect != "" && kit.Waived(t, effect, seat, card)}}
}

func (f force) has(effect pack.Rank) bool { return f.rank == effect && !f.plain }

// battle lets the higher rank win, but a 3 beats the strongest and a 5 strikes back. A boost helps in a revolution too.
func (t *Table) battle(attacker, target force) Outcome {
	strongest, lead := pack.King, int(attacker.rank)-int(target.rank)
	if t.InRevolution() {
		strongest, lead = pack.Ace, -lead
	}
	lead += attacker.boost - target.boost
	threeWins, wins := false, lead > 0
	switch {
	case attacker.has(rankThree) && target.rank == strongest:
		threeWins, wins = true, true
	case target.has(rankThree) && attacker.rank == strongest:
		threeWins, wins = true, false
	case lead == 0:
		return Outcome{AttackerLoses: true, TargetLoses: true}
	}
	o := Outcome{AttackerLoses: !wins, TargetLoses: wins}
	o.threeWins, o.fiveStrikes = threeWins, wins && target.has(rankFive)
	o.jackSurvives = o.fiveStrikes && attacker.has(pack.Jack) && !t.fiveKillsJack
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
		kit.Queue(t, r, kit.Deed{Event: onBreak, Seat: attacking, Card: OnField(attacking, attacker.Top()), Foe: kit.Player(defending)})
		kit.Queue(t, r, kit.Deed{Event: onBroken, Seat: defending})
	default:
		t.win(r, attacking, RuleWinDirect, msgWinsDirectly.With(t.Seats[attacking]))
	}
	t.ForgetBattle()
}

func (t *Table) fight(r *core.Report, attacking int, attacker, target pack.Stack) {
	defending, o := kit.Other(attacking), t.Clash(attacking, attacker.Top(), target.Top())
	if o.fighters != nil {
		t.tellClauses(r, o, OnField(attacking, attacker.Top()), OnField(defending, target.Top()))
	}
	if t.InRevolution() {
		r.Cite(ruleTwo, ruleTwoScope)
	}
	switch {
	case o.AttackerLoses && o.TargetLoses:
		t.destroy(r, defending, target, o.rule(), msgTie.With(attacker.Top(), target.Top()))
		t.destroy(r, attacking, attacker, o.rule(), nil)
	case o.AttackerLoses:
		t.destroy(r, attacking, attacker, o.rule(), t.beats(o, target, attacker))
	default:
		t.destroy(r, defending, target, o.rule(), t.beats(o, attacker, target))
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

// tellClauses names the house rules that shape a battle, and queues those that follow a win.
func (t *Table) tellClauses(r *core.Report, o Outcome, cards ...kit.Piece) {
	for i, f := range o.fighters {
		card := cards[i]
		if f.boost != 0 {
			message := msgFightsWith.With(f.bonus.Why(), pack.Card(card.ID), text.Num(f.boost))
			r.Tell(eventBoost, cmp.Or(cmp.Or(f.bonus.Rules...), ruleClauseEffects), card.Seat, message)
			r.Cite(f.bonus.Rules...)
		}
		if f.plain {
			kit.Waives(t, r, effectRules[f.rank], card.Seat, card)
		}
		if o.AttackerLoses != o.TargetLoses && o.AttackerLoses == (i == 1) {
			kit.Queue(t, r, kit.Deed{Event: onBeat, Seat: card.Seat, Card: card, Foe: cards[1-i]})
		}
	}
}

func (t *Table) beats(o Outcome, winner, loser pack.Stack) text.Text {
	switch {
	case o.threeWins:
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
	msgFightsWith   = text.Define("By {0}, {1} counts {2} more.", "{0}により、{1}の強さは{2}増えます。")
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
