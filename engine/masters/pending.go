package masters

import "example.com/tabletop/engine/text"

// Pending implements core.Table.
func (t *table) Pending() text.Text {
	if t.phase == phaseDraw {
		return t.pendingDraw()
	}
	return t.pendingAnswer()
}

// pendingAnswer is what the defender has to decide, or nil.
func (t *table) pendingAnswer() text.Text {
	switch {
	case t.attack.waits():
		return t.pendingAttack()
	case t.shieldBroken:
		return msgPendingShield.With(t.seats[t.defender()], shieldChoices())
	}
	return nil
}

func (t *table) pendingDraw() text.Text {
	mover := t.seats[t.mover()]
	due := msgPendingDraw.With(mover, typed("skip"))
	if t.mustDraw {
		due = msgPendingMustDraw.With(mover)
	}
	switch {
	case t.deck > 1:
		return due
	case !t.reshuffle:
		return text.Sentences(due, text.Text(msgDrawWouldEnd))
	case t.deck == 0:
		return msgPendingNoDraw.With(mover)
	}
	return due
}

func (t *table) pendingAttack() text.Text {
	var answers []text.Text
	if t.target().Len() > 1 {
		answers = append(answers, typed("peel"))
	}
	if t.jokerMayAnswer() {
		answers = append(answers, typed("joker negate"))
	}
	if answers == nil {
		return msgPendingUnanswerable.With(t.seats[t.defender()], t.forecast())
	}
	return msgPendingAttack.With(t.seats[t.defender()], text.Or(answers...), t.forecast())
}

// forecast says what the waiting attack does if nobody answers.
func (t *table) forecast() text.Text {
	attacker, target := t.players[t.mover()].field.Find(t.attack.attacker), t.target()
	switch o := t.battle(attacker.Rank(), target.Rank()); {
	case target.Len() == 0 && t.players[t.defender()].shields > 0:
		return msgWillBreak
	case target.Len() == 0:
		return msgWillWin.With(t.seats[t.mover()])
	case o.attackerLoses && o.targetLoses:
		return msgWillTie.With(attacker, target)
	case o.attackerLoses:
		return msgWillFall.With(attacker)
	case o.attackerFalls():
		return msgWillFallAndStrike.With(target, attacker)
	}
	return msgWillFall.With(target)
}

func shieldChoices() text.Text {
	return text.Or(msgQuoted.With(formShieldHand), msgQuoted.With(formShieldSummon), msgQuoted.With(formShieldGrave), msgQuoted.With(formShieldJoker))
}
