package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Actor is who makes a move, and on which table. Every move embeds it.
type Actor struct{ kit.Actor[*Table] }

func (t *Table) Actor(seat int) Actor { return Actor{kit.Actor[*Table]{Table: t, Seat: seat}} }

func (a Actor) Own() *Player { return &a.Table.Players[a.Seat] }

// payMana pays as much of a cost as the player has, which under `allow` may be less than all.
func (a Actor) payMana(cost int) (paid text.Num) {
	cost = min(cost, a.Own().Mana)
	a.Own().Mana -= cost
	return text.Num(cost)
}

func (a Actor) act() { a.Table.begun, a.Table.acted = true, a.Table.acted || a.HasTurn() }

// finish holds a move that has been made to the limits, and sets off its triggers.
func (a Actor) finish(r *core.Report, levels *kit.Levels, deeds ...kit.Deed) error {
	if err := levels.Check(a.Table, r); err != nil {
		return err
	}
	a.Table.happen(r, deeds...)
	return nil
}

// actorIn is who a move of that phase belongs to. With no name it is the turn player, or the next
// one if the turn has been ended and the phase is behind.
func (t *Table) actorIn(wanted kit.Phase, said *talk.Said) Actor {
	usual := t.Active
	if t.TurnEnded && t.Phase > wanted && !said.Now {
		usual = kit.Other(usual)
	}
	return t.Actor(kit.Speaker(said, usual))
}

// actorOfCard is who plays or uses a card. A response must say whose it is.
func (t *Table) actorOfCard(c *Card, quick bool, said *talk.Said) (Actor, error) {
	switch {
	case !quick || t.Step == StepClosing:
		return t.actorIn(PhaseMain, said), nil
	case said.Speaker == words.Nobody && said.One(slotResponding) != nil:
		return t.Actor(t.responder()), nil
	case said.Speaker == words.Nobody && !t.NothingWaits():
		return Actor{}, words.Fail(words.CodeAmbiguous, msgWhoseResponse.With(c, text.Raw(t.Seats[0].Spelled), text.Raw(t.Seats[1].Spelled)))
	}
	return t.actorIn(phaseEnd, said), nil
}

// responder is the player who could answer what was done last.
func (t *Table) responder() int {
	if t.Passed || t.NothingWaits() {
		return t.priority
	}
	if top := len(t.Stack) - 1; top >= 0 && t.Stack[top].Seat() != t.priority {
		return t.priority
	}
	return kit.Other(t.priority)
}

// reach takes one usual answer on the way to the actor's own phase with nothing waiting.
func (a Actor) reach(wanted kit.Phase, r *core.Report) bool {
	t := a.Table
	if !a.HasTurn() {
		return t.TurnEnded && t.takeOneUsual(r)
	}
	arrived := t.Phase == wanted && t.NothingWaits() && t.priority == a.Seat
	return t.Phase <= wanted && !arrived && t.takeOneUsual(r)
}

// reachPriority takes one usual answer on the way to the actor's next priority.
func (a Actor) reachPriority(r *core.Report) bool {
	t := a.Table
	waited, seat := t.Decision()
	if waited == DecidePriority && seat == a.Seat {
		return false
	}
	if waited == DecidePriority && !t.Passed {
		r.Tell("pass", ruleStack, seat, core.Routine(msgPassesTo.With(t.Seats[seat], a.Name())))
	}
	return t.takeOneUsual(r)
}

func (a Actor) reachCardTiming(quick bool, r *core.Report) bool {
	if quick {
		return a.reachPriority(r)
	}
	return a.reach(PhaseMain, r)
}

// checkTurn refuses a move that is the turn player's alone.
func (a Actor) checkTurn() *core.Refusal {
	t := a.Table
	if a.HasTurn() {
		return nil
	}
	if refusal := t.BlockedByChoice(); refusal != nil && t.TurnEnded {
		return refusal.Also(RuleTurnOrder)
	}
	return core.Refuse(RuleTurnOrder, msgNotYourTurn.With(t.Seats[t.Active], a.Name())).Instead(msgWaitForEnd.With(t.Seats[t.Active]))
}

// checkPhase refuses a move unless it is the actor's own phase and nothing is waiting.
func (a Actor) checkPhase(wanted kit.Phase) *core.Refusal {
	t := a.Table
	if refusal := a.checkTurn(); refusal != nil {
		return refusal
	}
	if t.Phase > wanted {
		return t.phaseIsOver(wanted)
	}
	if refusal := t.blockedByWaiting(); refusal != nil {
		return refusal
	}
	if t.Phase < wanted {
		return core.Refuse(RuleTurnPhases, msgPhaseNotYet.With(phases[wanted], t.PhaseName())).Instead(msgLeaveOutNow)
	}
	return a.checkPriority()
}

func (t *Table) phaseIsOver(wanted kit.Phase) *core.Refusal {
	return core.Refuse(RuleTurnPhases, msgPhaseIsOver.With(t.Seats[t.Active], phases[wanted], t.PhaseName())).Instead(msgUndoOrEnd)
}

// checkCardTiming refuses a card or effect at a time when its kind is never allowed. Whether a quick
// one's player has priority is asked last, so that "not yet" hides no lasting reason.
func (a Actor) checkCardTiming(c *Card, quick bool) *core.Refusal {
	t := a.Table
	blocked := t.BlockedByChoice()
	switch {
	case quick && blocked != nil && t.discardWaits():
		return blocked.Also(ruleEndClosed)
	case quick && blocked != nil:
		return blocked
	case quick:
		return nil
	case !a.HasTurn() && t.TurnEnded && blocked != nil:
		return blocked.Also(RuleStackTiming, RuleTurnOrder)
	case !a.HasTurn():
		return core.Refuse(RuleStackTiming, msgSlowOutOfTurn.With(c, a.Name(), t.Seats[t.Active])).Also(RuleTurnOrder)
	case t.Phase != PhaseMain:
		return core.Refuse(RuleStackTiming, msgSlowOutOfPhase.With(c, t.PhaseName())).Also(RuleTurnPhases)
	case blocked != nil:
		return blocked.Also(RuleStackTiming)
	case !t.NothingWaits():
		return core.Refuse(RuleStackTiming, msgSlowOverStack.With(c)).Instead(msgLetItResolve)
	}
	return nil
}

func (a Actor) checkPriority() *core.Refusal {
	t := a.Table
	if refusal := t.BlockedByChoice(); refusal != nil {
		return refusal
	}
	switch waited, seat := t.Decision(); {
	case waited == DecideNothing:
		return core.Refuse(ruleEndOrder, MsgTurnIsClosing).Also(RuleStackTiming, ruleEndClosed).Instead(msgLetItResolve)
	case waited == DecideOrder:
		return core.Refuse(ruleStack, msgOrderFirst.With(t.Seats[seat])).Instead(msgLeaveOutNow)
	case seat == a.Seat:
		return nil
	case !t.Passed:
		return core.Refuse(ruleStack, msgNotYetPriority.With(t.Seats[seat], a.Name())).Also(RuleStackTiming).Instead(msgAfterTheirPass)
	case t.NothingWaits() && t.Phase == phaseEnd:
		return core.Refuse(RuleTurnPhases, msgPassedAtEnd.With(a.Name(), t.Seats[seat])).Also(ruleStack, RuleStackTiming)
	default:
		return core.Refuse(ruleStack, msgAlreadyPassed.With(a.Name(), t.Seats[seat])).Also(RuleStackTiming).Instead(msgLeaveOutNow)
	}
}

// BlockedByChoice is the refusal for any other move while a real choice is open, or nil.
func (t *Table) BlockedByChoice() *core.Refusal {
	switch waited, seat := t.Decision(); waited {
	case DecideOwed:
		return t.Owed(seat).Refusal(t)
	case DecideAim:
		return core.Refuse(ruleStackTarget, msgAimFirst.With(t.Seats[seat], t.ItemName(t.Stack[t.Undecided()]))).Also(ruleStack).Instead(t.howToAim())
	case DecideAttackTarget:
		return core.Refuse(ruleAttackTarget, msgTargetFirst.With(t.Seats[seat], t.NameOf(t.Fight.Attacker))).Also(ruleBattleSteps).Instead(t.howToTarget())
	case DecideDiscard:
		return core.Refuse(ruleEndDiscard, msgDiscardFirst.With(t.Seats[seat], text.Num(t.Excess()))).Also(ruleEndOrder).Instead(msgHowToDiscard)
	}
	return nil
}

// blockedByWaiting is the refusal for a move that needs an empty stack and no attack, or nil.
func (t *Table) blockedByWaiting() *core.Refusal {
	switch refusal := t.BlockedByChoice(); {
	case refusal != nil:
		return refusal
	case t.Attacking():
		return core.Refuse(ruleBattleSteps, msgAttackGoesOn.With(t.NameOf(t.Fight.Attacker))).Also(RuleStackTiming).Instead(msgLetItResolve)
	case len(t.Stack) > 0:
		return core.Refuse(RuleStackTiming, msgStackNotEmpty).Also(ruleStack).Instead(msgLetItResolve)
	}
	return nil
}

// inOwnMain reports whether it is the actor's own main phase, with nothing waiting.
func (a Actor) inOwnMain() bool {
	return a.HasTurn() && a.Table.Phase == PhaseMain && a.Table.NothingWaits()
}

// citeTiming names the rule that allowed a card or effect just now.
func (a Actor) citeTiming(r *core.Report) {
	if a.inOwnMain() {
		r.Cite(ruleMain, ruleStack)
	} else {
		r.Cite(RuleStackTiming, ruleStack)
	}
}

var (
	msgWhoseResponse = text.Define(
		"Either player could respond with {0}. Start the line with “{1}:” or “{2}:”.",
		"{0}での対応はどちらのプレイヤーにもありえます。行の頭に「{1}:」か「{2}:」を付けてください。")
	msgPassesTo    = text.Define("{0} passes priority to {1}.", "{0}がパスし、優先権は{1}に移ります。")
	msgNotYourTurn = text.Define(
		"It is {0}'s turn, so {1} can only respond with quick cards and effects.",
		"いまは{0}のターンです。{1}ができるのは、クイックのカードや効果での対応だけです。")
	msgWaitForEnd  = text.Define("If {0} has finished, type “end” first.", "{0}の行動が済んでいるなら、先に「ターンエンド」と入力してください。")
	msgPhaseNotYet = text.Define("That belongs to the {0} phase, and this is still the {1} phase.", "それは{0}フェイズの行動で、いまはまだ{1}フェイズです。")
	msgLeaveOutNow = text.Define("Without “now”, the passes that come first are taken for granted.", "「今」を付けなければ、その前のパスは自動で補われます。")
	msgPhaseIsOver = text.Define(
		"{0}'s {1} phase is over: this is the {2} phase, and a turn never goes back.",
		"{0}の{1}フェイズは終わり、いまは{2}フェイズです。前のフェイズには戻れません。")
	msgUndoOrEnd     = text.Define("“end” starts the next turn, and “undo” takes a line back.", "「ターンエンド」で次のターンへ進み、「取り消し」で1行戻せます。")
	msgSlowOutOfTurn = text.Define(
		"{0} is not quick, so {1} must keep it for their own main phase. It is {2}'s turn.",
		"{0}はクイックではないため、{1}自身のメインフェイズにしか使えません。いまは{2}のターンです。")
	msgSlowOutOfPhase = text.Define(
		"{0} is not quick, so it needs the main phase, and this is the {1} phase.",
		"{0}はクイックではないため、メインフェイズにしか使えません。いまは{1}フェイズです。")
	msgSlowOverStack = text.Define(
		"{0} is not quick, so it cannot be a response: it needs an empty stack.",
		"{0}はクイックではないため、対応には使えません。スタックが空の時だけ使えます。")
	msgLetItResolve   = text.Define("“ok” lets what is waiting finish first.", "「了解」で、待っている処理を先に終えられます。")
	MsgTurnIsClosing  = text.Define("The discard is behind, so nobody can act again in this turn.", "手札の調整まで済んだため、このターンはもう誰も行動できません。")
	msgOrderFirst     = text.Define("{0} is first to put their triggers in order.", "先に{0}が、誘発した能力の順番を決めます。")
	msgNotYetPriority = text.Define("{1} may do this, but only once {0}, who still has priority, has passed.", "{1}はこれを行えますが、優先権を持つ{0}がパスした後になります。")
	msgAfterTheirPass = text.Define(
		"Nothing resolves in between, so it is in time. Leave out “now”, or type “pass” first.",
		"その間には何も解決されないので、対応は間に合います。「今」を外すか、先に「パス」と入力してください。")
	msgPassedAtEnd = text.Define(
		"{0} has passed in the end phase. Unless {1} acts, the turn is over.",
		"{0}はエンドフェイズにパスしました。{1}が行動しなければターンは終わります。")
	msgAlreadyPassed = text.Define("{0} has passed, and {1} has priority.", "{0}はすでにパスしており、優先権は{1}にあります。")
	msgAimFirst      = text.Define("{0} must choose a target for {1}.", "{0}は{1}の対象を選ぶ必要があります。")
	msgTargetFirst   = text.Define("{0} must choose what {1} attacks.", "{0}は{1}の攻撃対象を選ぶ必要があります。")
	msgDiscardFirst  = text.Define(
		"{0} is over the hand limit, and must discard {1} {1|card|cards}.",
		"{0}は手札制限を超えているため、{1}枚捨てる必要があります。")
	msgHowToDiscard = text.Define("Type “discard” and the cards' names.", "「捨てる」に続けてカード名を入力してください。")
	msgAttackGoesOn = text.Define(
		"The attack by {0} is not over, and creatures attack one at a time.",
		"{0}の攻撃がまだ終わっていません。攻撃は1体ずつ行います。")
	msgStackNotEmpty = text.Define("That needs an empty stack.", "スタックが空でなければできません。")
)
