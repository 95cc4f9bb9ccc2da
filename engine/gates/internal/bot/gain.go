package bot

import (
	"example.com/tabletop/engine/gates/internal/rules"
	"example.com/tabletop/engine/internal/appraise"
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/kit"
)

// Gain implements appraise.Game.
func (j *judge) Gain(act appraise.Act) float64 {
	switch {
	case act.On.Kind == rules.APlayer:
		return j.playerGain(act)
	case act.On.Card == nil:
		return 0
	}
	w := j.worthOf(rules.Compiled(act.On.Card))
	switch p := j.table.Find(act.On.ID); {
	case act.Action == clause.Revive:
		return w.stays.Own
	case act.Action == clause.Return && act.Who.Buried:
		return w.inHand() / 2
	case act.Action == clause.Cancel:
		return -w.inHand()
	case p != nil && act.Action == clause.Destroy && act.Who.Pick == clause.Self && w.use.spends:
		return w.used - j.lossOf(p)
	case p != nil:
		return j.cardGain(act, p)
	case act.On.Kind != 0: // it has left the field
		return 0
	case act.Action == clause.Destroy: // it is yet to enter
		return w.destroyed - w.stays.Own
	case act.Action == clause.Return:
		return -w.stays.Own
	}
	return j.Typical(act)
}

// More than so much mana, or so many cards in hand, is of no use.
const (
	enoughMana  = 20
	enoughCards = 9
)

// upTo is as much of a change as keeps a number from 0 to enough.
func upTo(change, held, enough int) float64 {
	return float64(max(-held, min(change, max(0, enough-held))))
}

func (j *judge) playerGain(act appraise.Act) float64 {
	t, n := j.table, act.Change.Power
	p := &t.Players[act.On.Seat]
	switch act.Action {
	case clause.Damage:
		return lifeLost(p, j.through(act.On, n))
	case clause.Life, clause.Heal:
		if n < 0 {
			return lifeLost(p, -n)
		}
		return worthLife*upTo(n, p.Life, 2*t.StartingLife()) + j.TowardsEnding(act)
	case clause.Mana:
		return worthMana*upTo(n, p.Mana, enoughMana) + j.TowardsEnding(act)
	case clause.Gate:
		return upTo(n, p.Gates.Count(), enoughMana/2) + j.TowardsEnding(act)
	case clause.Draw:
		const lastCards = 3
		if p.Deck < n+lastCards {
			return deckLost(p, n)
		}
		return worthCard*upTo(n, p.Hand, enoughCards) + j.TowardsEnding(act)
	case clause.Discard:
		return -worthCard * float64(min(n, p.Hand))
	case clause.Mill:
		return deckLost(p, n)
	case clause.Prevent:
		return j.spared(act.On.Seat, n)
	case clause.Lend:
		if ban := act.Loan; ban.Form == clause.Ban && !ban.NextTurn && ban.Event.Shape != clause.ToCard && act.On.Seat != t.Active {
			return 0 // it ends before that player's turn
		}
	}
	return j.Typical(act)
}

func lifeLost(p *rules.Player, lost int) float64 {
	if lost >= p.Life {
		return -decisive
	}
	return -float64(lost)
}

// deckLost counts an empty deck as nearly a lost game, which comes only at the next draw.
func deckLost(p *rules.Player, lost int) float64 {
	if lost >= p.Deck && p.Deck > 0 {
		return -decisive / 4
	}
	return -worthDeckCard * float64(min(lost, p.Deck))
}

// through is as much of some damage as is not prevented.
func (j *judge) through(victim kit.Piece, damage int) int {
	if damage == 0 {
		return 0
	}
	return max(0, damage-kit.BonusOn(j.table, clause.Prevent, nil, victim).Power)
}

// spared is what it is worth to a player to take so much less from each attack that is still to come in this turn.
func (j *judge) spared(seat, less int) (sum float64) {
	t := j.table
	for i := range t.Field {
		if p := &t.Field[i]; p.Owner != seat && j.willStrike(p) {
			sum += float64(min(less, j.through(kit.Player(seat), t.Power(p))))
		}
	}
	return sum
}

// willStrike reports whether a creature can still deal attack damage in this turn.
func (j *judge) willStrike(p *rules.Permanent) bool {
	t := j.table
	return p.Owner == t.Active && t.Phase <= rules.PhaseBattle && (!t.TurnEnded || t.Phase < rules.PhaseMain) &&
		(t.Fight.Attacker == p.Target() && t.Step < rules.StepDamage || t.MayAttack(p))
}

// coming is the attack damage that a creature is about to take.
func (j *judge) coming(p *rules.Permanent) int {
	t := j.table
	if attacker := t.Find(t.Fight.Attacker.ID); attacker != nil && t.Fight.Target == p.Target() && t.Step < rules.StepDamage {
		return t.Power(attacker)
	}
	return 0
}

// scratch is the share of a creature's worth that damage takes, when it does not destroy it.
const scratch = 0.05

func (j *judge) cardGain(act appraise.Act, p *rules.Permanent) float64 {
	t, n := j.table, act.Change.Power
	if p.Dying && act.Action != clause.Boost && act.Action != clause.Grow && act.Action != clause.Heal {
		return 0
	}
	switch act.Action {
	case clause.Destroy:
		return -j.lossOf(p)
	case clause.Damage:
		n = j.through(act.On, n)
		if left := t.ToLethal(p); n < left {
			return j.fate(p, -n) - scratch*j.lossOf(p)*float64(n)/float64(left)
		}
		return -j.lossOf(p)
	case clause.Heal:
		return j.fate(p, min(n, p.Damage))
	case clause.Prevent:
		return j.fate(p, min(n, j.coming(p)))
	case clause.Boost:
		return j.fate(p, act.Change.Toughness) + j.powerGain(p, n)
	case clause.Grow:
		lasting := j.statsWorth(rules.Stats{Power: kit.Add(t.Power(p), max(n, -t.Power(p))), Toughness: kit.Add(t.StatsOf(p).Toughness, act.Change.Toughness)})
		return j.fate(p, act.Change.Toughness) + j.powerGain(p, n)/2 + lasting - j.statsWorth(t.StatsOf(p))
	case clause.Return:
		if p.Token {
			return -j.worthInPlay(p)
		}
		return -j.worthInPlay(p) / 2
	case clause.Tumble:
		return -j.standing(p)
	case clause.Freeze:
		if p.IsFrozen() {
			return 0
		}
		return -j.standing(p) - j.worthInPlay(p)/turnsInPlay
	case clause.Rise:
		return j.rising(p)
	case clause.Shift:
		return -j.guarding(p)
	case clause.Lend:
		return j.loanGain(act, p)
	}
	return j.Typical(act)
}

// fate is a creature's worth if so much more toughness saves it, and its loss if so much less destroys it.
func (j *judge) fate(p *rules.Permanent, change int) float64 {
	switch left := j.table.StatsOf(p).Toughness - p.Damage - j.coming(p); {
	case left <= 0 && left+change > 0:
		return j.lossOf(p)
	case left > 0 && left+change <= 0:
		return -j.lossOf(p)
	}
	return 0
}

// powerGain is what so much more power is worth in this turn's attack.
func (j *judge) powerGain(p *rules.Permanent, more int) float64 {
	if more == 0 || !j.willStrike(p) {
		return 0
	}
	if short := j.table.Players[kit.Other(p.Owner)].Life - j.readyPower(); short > 0 && more >= short && !j.isGuarded(p) {
		return decisive / 2
	}
	return float64(max(more, -j.table.Power(p)))
}

// standing is what it is worth to a card's owner that it is risen, until their next rise phase.
func (j *judge) standing(p *rules.Permanent) float64 {
	if !p.Tumbled && j.willStrike(p) {
		return float64(j.table.Power(p))
	}
	return j.guarding(p)
}

// rising is what a card could do again in this turn, if it rose.
func (j *judge) rising(p *rules.Permanent) float64 {
	switch t := j.table; {
	case !p.Tumbled || p.Owner != t.Active || t.Phase > rules.PhaseBattle:
		return 0
	case p.Card.UseTumble && (t.Phase == rules.PhaseMain || p.Card.UseQuick):
		return max(float64(t.Power(p)), j.worthInPlay(p)/turnsInPlay)
	default:
		return float64(t.Power(p))
	}
}

// guarding is the damage that a creature keeps from its owner in this turn, by standing in the front row.
func (j *judge) guarding(p *rules.Permanent) float64 {
	t := j.table
	if p.Tumbled || p.Owner == t.Active || !t.Has(p.Piece(), clause.Trait{Term: rules.TermFront}) || !j.isGuarded(nil) {
		return 0
	}
	return float64(j.readyPower()) / 2
}

// isGuarded reports whether a creature, or with nil any plain one, is kept from attacking the other player.
func (j *judge) isGuarded(attacker *rules.Permanent) bool {
	open := j.table.TargetsFor(attacker)
	return open == nil || open[0].Kind != rules.APlayer
}

func (j *judge) loanGain(act appraise.Act, p *rules.Permanent) float64 {
	switch loan := act.Loan; {
	case loan.Form == clause.Ban && loan.Event == onAttack && (loan.NextTurn || j.standing(p) > 0 && p.Owner == j.table.Active):
		return -float64(j.table.Power(p))
	case loan.Form == clause.Ban && loan.Event == onAttack:
		return 0
	}
	// Of cards that it serves alike, it does most on the strongest.
	return j.Typical(act) * (1 + scratch*float64(j.table.Power(p)))
}
