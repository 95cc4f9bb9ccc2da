package bot

import (
	"slices"

	"example.com/tabletop/engine/gates/internal/rules"
	"example.com/tabletop/engine/internal/appraise"
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/kit"
)

// bestAttack sends the oldest creature that has something to gain, or is "".
func (v seatView) bestAttack() string {
	t := v.Table
	for i := range t.Field {
		p := &t.Field[i]
		if p.Owner != v.Seat || !t.MayAttack(p) {
			continue
		}
		if v.mustOpenBattle() {
			return "phase battle"
		}
		if line := v.attackWith(p); line != "" {
			return line
		}
	}
	return ""
}

// attackOutOfTurn is for a creature that a waiver lets attack as the other player's main phase goes on, or is "".
func (v seatView) attackOutOfTurn() string {
	t := v.Table
	if t.Hooks()&clause.HasWaiver == 0 || v.HasTurn() || t.Phase != rules.PhaseMain || t.TurnEnded || v.tooLong() {
		return ""
	}
	for _, p := range t.Owned(v.Seat) {
		if t.MayAttack(p) && v.waives(rules.RuleTurnOrder, p.Piece()) {
			if line := v.attackWith(p); line != "" {
				return line
			}
		}
	}
	return ""
}

func (v seatView) attackWith(p *rules.Permanent) string {
	move := repeated{event: onAttack, id: p.Piece().ID}
	if !v.mayRepeat(move, appraise.Few) {
		return ""
	}
	if aim, worth := v.bestAttackTarget(p); worth > 0 {
		if line := "attack " + p.Label().Spell() + " " + v.spell(aim); v.permits(line) {
			return v.making(move, appraise.Few, line)
		}
	}
	return ""
}

// bestAttackTarget has a worth of 0 if there is none.
func (v seatView) bestAttackTarget(attacker *rules.Permanent) (best rules.Target, most float64) {
	t := v.Table
	for i, aim := range t.TargetsFor(attacker) {
		if worth := v.attackWorth(attacker, aim); i == 0 || worth > most {
			best, most = aim, worth
		}
	}
	return best, most
}

func (v seatView) attackWorth(attacker *rules.Permanent, aim rules.Target) float64 {
	t, j := v.Table, v.judge
	dealt := j.through(aim.Piece(), t.Power(attacker))
	worth := v.setOffBy(attacker, aim, dealt)
	if aim.Kind == rules.APlayer {
		if dealt > 0 && max(dealt, j.through(aim.Piece(), j.readyPower())) >= t.Players[aim.Seat].Life {
			return worth + decisive/2
		}
		return worth + float64(dealt)
	}
	defender := t.Find(aim.ID)
	if left := t.ToLethal(defender); dealt >= left {
		worth += j.lossOf(defender)
	} else {
		worth += scratch * float64(dealt) / float64(left) // another attacker may finish it
	}
	if t.Power(defender) >= t.ToLethal(attacker) && (t.StrikesBack() || kit.Waived(t, rules.RuleDamageOneWay, aim.Seat, aim.Piece())) {
		worth -= j.lossOf(attacker)
	}
	return worth
}

// setOffBy is what the triggers of an attack are worth.
func (v seatView) setOffBy(attacker *rules.Permanent, aim rules.Target, dealt int) (worth float64) {
	t := v.Table
	hooks := t.Hooks() | attacker.Card.Own
	if aim.Card != nil {
		hooks |= aim.Card.Own
	}
	for _, event := range [...]*clause.Event{onAttack, onFight, onFightEnd, onHit} {
		if hooks&event.Watched() != 0 && (event != onHit || dealt > 0) {
			worth += v.judge.Triggers(t, v.Seat, kit.Deed{Event: event, Seat: v.Seat, Card: attacker.Piece(), Foe: aim.Piece(), Dealt: dealt})
		}
	}
	for _, event := range [...]*clause.Event{onAttacked, onDamaged} {
		if hooks&event.Watched() != 0 && (event != onDamaged || dealt > 0) {
			// Only half, or one trigger would keep all attackers off for good.
			worth += v.judge.Triggers(t, v.Seat, kit.Deed{Event: event, Seat: aim.Seat, Card: aim.Piece(), Foe: attacker.Piece(), Dealt: dealt}) / 2
		}
	}
	return worth
}

// mustOpenBattle reports whether the start of the battle phase could itself destroy a creature or
// change what may attack, so that no attack can be planned before it.
func (v seatView) mustOpenBattle() bool {
	t := v.Table
	return t.Phase == rules.PhaseMain && (t.House.Hooks&clause.HasStanding != 0 || t.Hooks()&clause.HasWaiver != 0 ||
		slices.ContainsFunc(t.Field, func(p rules.Permanent) bool { return slices.ContainsFunc(p.Card.Clauses, upsetsPlans) }))
}

func upsetsPlans(c *clause.Clause) bool {
	return c.Form == clause.Standing && slices.ContainsFunc(c.Effects, func(e clause.Effect) bool {
		return e.Boost.Toughness < 0 || e.Action == clause.Win || e.Action == clause.Lose
	})
}
