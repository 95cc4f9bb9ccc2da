package bot

import (
	"example.com/tabletop/engine/gates/internal/rules"
	"example.com/tabletop/engine/internal/appraise"
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/kit"
)

// Gain implements appraise.Game.
func (ps *players) Gain(act appraise.Act) float64 {
	switch {
	case act.On.Kind == rules.APlayer:
		return ps.playerGain(act)
	case act.On.Card == nil:
		return 0
	}
	w := ps.worthOf(rules.Compiled(act.On.Card))
	switch p := ps.table.Find(act.On.ID); {
	case act.Action == clause.Revive:
		return w.stays.Own
	case act.Action == clause.Return && act.Who.Buried:
		return w.inHand() / 2
	case act.Action == clause.Cancel:
		return -w.inHand()
	case p != nil && act.Action == clause.Destroy && act.Who.Pick == clause.Self && w.use.spends:
		return w.used - ps.lossOf(p)
	case p != nil:
		return ps.cardGain(act, p)
	case act.On.Kind != 0: // it has left the field
		return 0
	case act.Action == clause.Destroy: // it is yet to enter
		return w.destroyed - w.stays.Own
	case act.Action == clause.Return:
		return -w.stays.Own
	}
	return ps.Typical(act)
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

func (ps *players) playerGain(act appraise.Act) float64 {
	t, n := ps.table, act.Change.Power
	p := &t.Players[act.On.Seat]
	switch act.Action {
	case clause.Damage:
		return lifeLost(p, ps.through(act.On, n))
	case clause.Life, clause.Heal:
		if n < 0 {
			return lifeLost(p, -n)
		}
		return worthLife*upTo(n, p.Life, 2*t.StartingLife()) + ps.TowardsEnding(act)
	case clause.Mana:
		return worthMana*upTo(n, p.Mana, enoughMana) + ps.TowardsEnding(act)
	case clause.Gate:
		return upTo(n, p.Gates.Count(), enoughMana/2) + ps.TowardsEnding(act)
	case clause.Draw:
		const lastCards = 3
		if p.Deck < n+lastCards {
			return deckLost(p, n)
		}
		return worthCard*upTo(n, p.Hand, enoughCards) + ps.TowardsEnding(act)
	case clause.Discard:
		return -worthCard * float64(min(n, p.Hand))
	case clause.Mill:
		return deckLost(p, n)
	case clause.Prevent:
		return ps.spared(act.On.Seat, n)
	case clause.Lend:
		if ban := act.Loan; ban.Form == clause.Ban && !ban.NextTurn && ban.Event.Shape != clause.ToCard && act.On.Seat != t.Active {
			return 0 // it ends before that player's turn
		}
	}
	return ps.Typical(act)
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
func (ps *players) through(victim kit.Piece, damage int) int {
	if damage == 0 {
		return 0
	}
	return max(0, damage-kit.BonusOn(ps.table, clause.Prevent, nil, victim).Power)
}

// spared is what it is worth to a player to take so much less from each attack that is still to come in this turn.
func (ps *players) spared(seat, less int) (sum float64) {
	t := ps.table
	for i := range t.Field {
		if p := &t.Field[i]; p.Owner != seat && ps.willStrike(p) {
			sum += float64(min(less, ps.through(kit.Player(seat), t.Power(p))))
		}
	}
	return sum
}

// willStrike reports whether a creature can still deal attack damage in this turn.
func (ps *players) willStrike(p *rules.Permanent) bool {
	t := ps.table
	return p.Owner == t.Active && t.Phase <= rules.PhaseBattle && (!t.TurnEnded || t.Phase < rules.PhaseMain) &&
		(t.Fight.Attacker == p.Target() && t.Step < rules.StepDamage || t.MayAttack(p))
}

// coming is the attack damage that a creature is about to take.
func (ps *players) coming(p *rules.Permanent) int {
	t := ps.table
	if attacker := t.Find(t.Fight.Attacker.ID); attacker != nil && t.Fight.Target == p.Target() && t.Step < rules.StepDamage {
		return t.Power(attacker)
	}
	return 0
}

// scratch is the share of a creature's worth that damage takes, when it does not destroy it.
const scratch = 0.05

func (ps *players) cardGain(act appraise.Act, p *rules.Permanent) float64 {
	t, n := ps.table, act.Change.Power
	if p.Dying && act.Action != clause.Boost && act.Action != clause.Grow && act.Action != clause.Heal {
		return 0
	}
	switch act.Action {
	case clause.Destroy:
		return -ps.lossOf(p)
	case clause.Damage:
		n = ps.through(act.On, n)
		if left := t.ToLethal(p); n < left {
			return ps.fate(p, -n) - scratch*ps.lossOf(p)*float64(n)/float64(left)
		}
		return -ps.lossOf(p)
	case clause.Heal:
		return ps.fate(p, min(n, p.Damage))
	case clause.Prevent:
		return ps.fate(p, min(n, ps.coming(p)))
	case clause.Boost:
		return ps.fate(p, act.Change.Toughness) + ps.powerGain(p, n)
	case clause.Grow:
		lasting := ps.statsWorth(rules.Stats{Power: kit.Add(t.Power(p), max(n, -t.Power(p))), Toughness: kit.Add(t.StatsOf(p).Toughness, act.Change.Toughness)})
		return ps.fate(p, act.Change.Toughness) + ps.powerGain(p, n)/2 + lasting - ps.statsWorth(t.StatsOf(p))
	case clause.Return:
		if p.Token {
			return -ps.worthInPlay(p)
		}
		return -ps.worthInPlay(p) / 2
	case clause.Tumble:
		return -ps.standing(p)
	case clause.Freeze:
		if p.IsFrozen() {
			return 0
		}
		return -ps.standing(p) - ps.worthInPlay(p)/turnsInPlay
	case clause.Rise:
		return ps.rising(p)
	case clause.Shift:
		return -ps.guarding(p)
	case clause.Lend:
		return ps.loanGain(act, p)
	}
	return ps.Typical(act)
}

// fate is a creature's worth if so much more toughness saves it, and its loss if so much less destroys it.
func (ps *players) fate(p *rules.Permanent, change int) float64 {
	switch left := ps.table.StatsOf(p).Toughness - p.Damage - ps.coming(p); {
	case left <= 0 && left+change > 0:
		return ps.lossOf(p)
	case left > 0 && left+change <= 0:
		return -ps.lossOf(p)
	}
	return 0
}

// powerGain is what so much more power is worth in this turn's attack.
func (ps *players) powerGain(p *rules.Permanent, more int) float64 {
	if more == 0 || !ps.willStrike(p) {
		return 0
	}
	if short := ps.table.Players[kit.Other(p.Owner)].Life - ps.readyPower(); short > 0 && more >= short && !ps.isGuarded(p) {
		return decisive / 2
	}
	return float64(max(more, -ps.table.Power(p)))
}

// standing is what it is worth to a card's owner that it is risen, until their next rise phase.
func (ps *players) standing(p *rules.Permanent) float64 {
	if !p.Tumbled && ps.willStrike(p) {
		return float64(ps.table.Power(p))
	}
	return ps.guarding(p)
}

// rising is what a card could do again in this turn, if it rose.
func (ps *players) rising(p *rules.Permanent) float64 {
	switch t := ps.table; {
	case !p.Tumbled || p.Owner != t.Active || t.Phase > rules.PhaseBattle:
		return 0
	case p.Card.UseTumble && (t.Phase == rules.PhaseMain || p.Card.UseQuick):
		return max(float64(t.Power(p)), ps.worthInPlay(p)/turnsInPlay)
	default:
		return float64(t.Power(p))
	}
}

// guarding is the damage that a creature keeps from its owner in this turn, by standing in the front row.
func (ps *players) guarding(p *rules.Permanent) float64 {
	t := ps.table
	if p.Tumbled || p.Owner == t.Active || !t.Has(p.Piece(), clause.Trait{Term: rules.TermFront}) || !ps.isGuarded(nil) {
		return 0
	}
	return float64(ps.readyPower()) / 2
}

// isGuarded reports whether a creature, or with nil any plain one, is kept from attacking the other player.
func (ps *players) isGuarded(attacker *rules.Permanent) bool {
	open := ps.table.TargetsFor(attacker)
	return open == nil || open[0].Kind != rules.APlayer
}

func (ps *players) loanGain(act appraise.Act, p *rules.Permanent) float64 {
	switch loan := act.Loan; {
	case loan.Form == clause.Ban && loan.Event == onAttack && (loan.NextTurn || ps.standing(p) > 0 && p.Owner == ps.table.Active):
		return -float64(ps.table.Power(p))
	case loan.Form == clause.Ban && loan.Event == onAttack:
		return 0
	}
	// Of cards that it serves alike, it does most on the strongest.
	return ps.Typical(act) * (1 + scratch*float64(ps.table.Power(p)))
}
