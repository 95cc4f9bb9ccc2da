package masters

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

// Pending says what is waited for and what happens if nobody answers, or is nil.
func (t *table) Pending() text.Text {
	if t.Phase == phaseDraw {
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
		return msgPendingShield.With(t.Seats[t.defender()], shieldChoices())
	}
	return nil
}

func (t *table) pendingDraw() text.Text {
	mover := t.Seats[t.Active]
	due := msgPendingDraw.With(mover, quoteLine("skip"))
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
		answers = append(answers, quoteLine("peel"))
	}
	if t.jokerMayAnswer() {
		answers = append(answers, quoteLine("joker negate"))
	}
	if answers == nil {
		return msgPendingUnanswerable.With(t.Seats[t.defender()], t.forecast())
	}
	return msgPendingAttack.With(t.Seats[t.defender()], text.Or(answers...), t.forecast())
}

// forecast says what the waiting attack does if nobody answers.
func (t *table) forecast() text.Text {
	attacker, target := t.players[t.Active].field.Find(t.attack.attacker), t.target()
	switch o := t.battle(attacker.Rank(), target.Rank()); {
	case target.Len() == 0 && t.players[t.defender()].shields > 0:
		return msgWillBreak
	case target.Len() == 0:
		return msgWillWin.With(t.Seats[t.Active])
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
	return text.Or(words.Quoted(formShieldHand), words.Quoted(formShieldSummon), words.Quoted(formShieldGrave), words.Quoted(formShieldJoker))
}

// jokersAtLarge counts the jokers that are neither in a graveyard nor known to be in the other hand.
func (t *table) jokersAtLarge(seat int) int {
	count := t.jokers - t.unseen.Known(kit.Other(seat)).Jokers()
	for i := range t.players {
		count -= t.players[i].graveyard.Set().Jokers()
	}
	return count
}

// mayHoldJoker uses only what both players can see, so that waiting for one gives nothing away.
func (t *table) mayHoldJoker(seat int) bool {
	return t.players[seat].hand > 0 && t.jokersAtLarge(seat) > 0
}

func (t *table) jokerMayAnswer() bool { return t.mayHoldJoker(t.defender()) }

func (t *table) target() pack.Stack { return t.players[t.defender()].field.Find(t.attack.target) }

func (t *table) resolveUnlessAnswerable(r *core.Report) {
	if t.target().Len() < 2 && !t.jokerMayAnswer() {
		t.resolveAttack(r)
	}
}

var (
	msgPendingShield = text.Define(
		"{0} looks at the broken shield and chooses: {1}.",
		"{0}は割れたシールドを見て、{1}のどれかを選んでください。")
	msgPendingDraw     = text.Define("{0} draws a card, or declines with {1}.", "{0}は1枚引きます（引かないなら{1}）。")
	msgPendingMustDraw = text.Define("{0} draws a card.", "{0}は1枚引きます。")
	msgDrawWouldEnd    = text.Define(
		"Drawing leaves the deck empty, and ends the game.",
		"引くと山札切れになり、ゲームが終わります。")
	msgPendingNoDraw       = text.Define("{0} has no deck to draw from.", "山札がないため、{0}は引けません。")
	msgPendingUnanswerable = text.Define("Once {0} lets the attack through, {1}.", "{0}が攻撃を通すと、{1}。")
	msgPendingAttack       = text.Define("Unless {0} answers with {1}, {2}.", "{0}が{1}などで応じなければ、{2}。")
	msgWillBreak           = text.Define("a shield breaks", "シールドが1枚割れます")
	msgWillWin             = text.Define("{0} wins the game", "{0}の勝ちになります")
	msgWillTie             = text.Define("{0} and {1} destroy each other", "{0}と{1}は相打ちになります")
	msgWillFall            = text.Define("{0} is destroyed", "{0}は破壊されます")
	msgWillFallAndStrike   = text.Define("{0} is destroyed and takes {1} with it", "{0}は破壊され、{1}を道連れにします")
	formShieldHand         = text.Define("shield hand", "シールド 手札")
	formShieldSummon       = text.Define("shield summon CARD", "シールド 召喚 <カード>")
	formShieldGrave        = text.Define("shield grave CARD", "シールド 墓地 <カード>")
	formShieldJoker        = text.Define("shield joker EFFECT", "シールド ジョーカー <効果>")
)
