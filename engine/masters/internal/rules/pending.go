package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

// Pending says what is waited for and what happens if nobody answers, or is nil.
func (t *Table) Pending() text.Text {
	if t.IsHeldUp() {
		return kit.Question(t)
	}
	if t.Phase == PhaseDraw && !t.awaitsAnswer() {
		return t.pendingDraw()
	}
	return t.pendingAnswer()
}

// pendingAnswer is what the defender has to decide, or nil.
func (t *Table) pendingAnswer() text.Text {
	switch {
	case t.Attack.Waits():
		return t.pendingAttack()
	case t.ShieldBroken:
		return msgPendingShield.With(t.Seats[t.Defender()], shieldChoices())
	}
	return nil
}

func (t *Table) pendingDraw() text.Text {
	if objection := t.drawObjection(); objection != nil {
		return text.Sentences(text.Text(msgNoDraw), objection.Message)
	}
	mover := t.Seats[t.Active]
	due := msgPendingDraw.With(mover, t.sayTurnDraw(), quoteLine("skip"))
	if t.MustDraw {
		due = msgPendingMustDraw.With(mover, t.sayTurnDraw())
	}
	switch {
	case t.drawIsRoutine():
		return core.Routine(due)
	case t.Deck > t.TurnDraws:
		return due
	case !t.Reshuffle:
		return text.Sentences(due, text.Text(msgDrawWouldEnd))
	case t.Deck == 0:
		return msgPendingNoDraw.With(mover)
	}
	return due
}

// drawIsRoutine reports whether the turn's draw needs no more than a word as the turn begins.
func (t *Table) drawIsRoutine() bool {
	return t.Turn > 2 && t.Deck > t.TurnDraws && t.drawObjection() == nil
}

func (t *Table) pendingAttack() text.Text {
	var answers []text.Text
	if t.AttackedStack().Len() > 1 && kit.Objection(t, kit.Deed{Event: onPeel, Seat: t.Defender(), Card: OnField(t.Defender(), t.Attack.Target)}) == nil {
		answers = append(answers, quoteLine("peel"))
	}
	if t.JokerMayAnswer() {
		answers = append(answers, quoteLine("joker negate"))
	}
	if answers == nil {
		return msgPendingUnanswerable.With(t.Seats[t.Defender()], t.forecast())
	}
	return msgPendingAttack.With(t.Seats[t.Defender()], text.Or(answers...), t.forecast())
}

// forecast says what the waiting attack does if nobody answers.
func (t *Table) forecast() text.Text {
	attacker, target := t.Players[t.attacker()].Field.Find(t.Attack.Attacker), t.AttackedStack()
	switch o := t.Clash(t.attacker(), attacker.Top(), target.Top()); {
	case target.Len() == 0 && t.Players[t.Defender()].Shields > 0:
		return msgWillBreak
	case target.Len() == 0:
		return msgWillWin.With(t.Seats[t.attacker()])
	case o.AttackerLoses && o.TargetLoses:
		return msgWillTie.With(attacker, target)
	case o.AttackerLoses:
		return msgWillFall.With(attacker)
	case o.AttackerFalls():
		return msgWillFallAndStrike.With(target, attacker)
	}
	return msgWillFall.With(target)
}

func shieldChoices() text.Text {
	return text.Or(words.Quoted(formShieldHand), words.Quoted(FormShieldSummon), words.Quoted(FormShieldGrave), words.Quoted(FormShieldJoker))
}

// JokersUnaccounted counts the jokers that are neither in a graveyard nor known to be in the other hand.
func (t *Table) JokersUnaccounted(seat int) int {
	count := t.Jokers - t.Unseen.Known(kit.Other(seat)).Jokers()
	for i := range t.Players {
		count -= t.Players[i].Graveyard.Set().Jokers()
	}
	return count
}

// MayHoldJoker uses only what both players can see, so that waiting for one gives nothing away.
func (t *Table) MayHoldJoker(seat int) bool {
	return t.Players[seat].Hand > 0 && t.JokersUnaccounted(seat) > 0 && kit.Objection(t, kit.Deed{Event: onJoker, Seat: seat, Card: inHand(seat, pack.Joker)}) == nil
}

func (t *Table) JokerMayAnswer() bool { return t.MayHoldJoker(t.Defender()) }

func (t *Table) AttackedStack() pack.Stack {
	return t.Players[t.Defender()].Field.Find(t.Attack.Target)
}

func (t *Table) resolveUnlessAnswerable(r *core.Report) {
	if t.AttackedStack().Len() < 2 && !t.JokerMayAnswer() && !t.IsHeldUp() {
		t.resolveAttack(r)
	}
}

var (
	msgPendingShield = text.Define(
		"{0} looks at the broken shield and chooses: {1}.",
		"{0}は割れたシールドを見て、{1}のどれかを選んでください。")
	msgPendingDraw     = text.Define("{0} draws {1}, or declines with {2}.", "{0}は{1}引きます（引かないなら{2}）。")
	msgPendingMustDraw = text.Define("{0} draws {1}.", "{0}は{1}引きます。")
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
	FormShieldSummon       = text.Define("shield summon CARD", "シールド 召喚 <カード>")
	FormShieldGrave        = text.Define("shield grave CARD", "シールド 墓地 <カード>")
	FormShieldJoker        = text.Define("shield joker EFFECT", "シールド ジョーカー <効果>")
)
