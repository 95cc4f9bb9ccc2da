package gates

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// actor is who makes a move, and on which table. Every move embeds it.
type actor struct {
	table *table
	seat  int
}

// Player implements core.Move.
func (a actor) Player() int { return a.seat }

func (a actor) name() *words.Seat { return a.table.Seats[a.seat] }

func (a actor) player() *player { return &a.table.players[a.seat] }

func (a actor) act() { a.table.acted = a.table.acted || a.seat == a.table.active() }

// actorIn is who a move of that phase belongs to. With no name it is the turn player, or the next
// one if the turn has been ended and the phase is behind.
func (t *table) actorIn(wanted phase, line *words.Line) actor {
	switch {
	case line.Speaker != words.Nobody:
		return actor{t, line.Speaker}
	case t.ending && t.phase > wanted && !line.Now:
		return actor{t, other(t.active())}
	}
	return actor{t, t.active()}
}

// actorOfCard is who plays or uses a card. A response must say whose it is.
func (t *table) actorOfCard(c *card, quick bool, line *words.Line) (actor, error) {
	switch {
	case !quick || t.step == stepClosing:
		return t.actorIn(phaseMain, line), nil
	case line.Speaker == words.Nobody && !t.calm():
		return actor{}, words.Fail(words.CodeAmbiguous, msgWhoseResponse.With(c, text.Raw(t.Seats[0].Spelled), text.Raw(t.Seats[1].Spelled)))
	}
	return t.actorIn(phaseEnd, line), nil
}

// reach takes one usual answer on the way to the actor's own phase with nothing waiting.
func (a actor) reach(wanted phase, r *core.Report) bool {
	t := a.table
	if a.seat != t.active() {
		return t.ending && t.takeOneUsual(r)
	}
	arrived := t.phase == wanted && t.calm() && t.priority == a.seat
	return t.phase <= wanted && !arrived && t.takeOneUsual(r)
}

// reachPriority takes one usual answer on the way to the actor's next priority.
func (a actor) reachPriority(r *core.Report) bool {
	t := a.table
	waited, seat := t.decision()
	if waited == decidePriority && seat == a.seat {
		return false
	}
	if waited == decidePriority && !t.passed {
		r.Tell("pass", ruleStack, seat, msgPassesTo.With(t.Seats[seat], a.name()))
	}
	return t.takeOneUsual(r)
}

func (a actor) reachCardTiming(quick bool, r *core.Report) bool {
	if quick {
		return a.reachPriority(r)
	}
	return a.reach(phaseMain, r)
}

// checkTurn refuses a move that is the turn player's alone.
func (a actor) checkTurn() *core.Refusal {
	t := a.table
	if a.seat == t.active() {
		return nil
	}
	if refusal := t.blockedByChoice(); refusal != nil && t.ending {
		return refusal.Also(ruleTurnOrder)
	}
	return core.Refuse(ruleTurnOrder, msgNotYourTurn.With(t.Seats[t.active()], a.name())).Instead(msgWaitForEnd.With(t.Seats[t.active()]))
}

// checkPhase refuses a move unless it is the actor's own phase and nothing is waiting.
func (a actor) checkPhase(wanted phase) error {
	t := a.table
	if refusal := a.checkTurn(); refusal != nil {
		return refusal
	}
	if t.phase > wanted {
		return t.phaseIsOver(wanted)
	}
	if refusal := t.blockedByWaiting(); refusal != nil {
		return refusal
	}
	if t.phase < wanted {
		return core.Refuse(ruleTurnPhases, msgPhaseNotYet.With(wanted, t.phase)).Instead(msgLeaveOutNow)
	}
	return a.checkPriority()
}

func (t *table) phaseIsOver(wanted phase) *core.Refusal {
	return core.Refuse(ruleTurnPhases, msgPhaseIsOver.With(t.Seats[t.active()], wanted, t.phase)).Instead(msgUndoOrEnd)
}

// checkCardTiming refuses a card or effect at a time when its kind is never allowed. Whether a quick
// one's player has priority is asked last, so that "not yet" hides no lasting reason.
func (a actor) checkCardTiming(c *card, quick bool) error {
	t := a.table
	blocked := t.blockedByChoice()
	switch {
	case quick && blocked != nil:
		return blocked
	case quick:
		return nil
	case a.seat != t.active() && t.ending && blocked != nil:
		return blocked.Also(ruleStackTiming, ruleTurnOrder)
	case a.seat != t.active():
		return core.Refuse(ruleStackTiming, msgSlowOutOfTurn.With(c, a.name(), t.Seats[t.active()])).Also(ruleTurnOrder)
	case t.phase != phaseMain:
		return core.Refuse(ruleStackTiming, msgSlowOutOfPhase.With(c, t.phase)).Also(ruleTurnPhases)
	case blocked != nil:
		return blocked.Also(ruleStackTiming)
	case !t.calm():
		return core.Refuse(ruleStackTiming, msgSlowOverStack.With(c)).Instead(msgLetItResolve)
	}
	return nil
}

func (a actor) checkPriority() error {
	t := a.table
	if refusal := t.blockedByChoice(); refusal != nil {
		return refusal
	}
	switch waited, seat := t.decision(); {
	case waited == decideNothing:
		return core.Refuse(ruleEndOrder, msgTurnIsClosing).Also(ruleStackTiming).Instead(msgLetItResolve)
	case waited == decideOrder:
		return core.Refuse(ruleStack, msgOrderFirst.With(t.Seats[seat])).Instead(msgLeaveOutNow)
	case seat == a.seat:
		return nil
	case !t.passed:
		return core.Refuse(ruleStack, msgNotYetPriority.With(t.Seats[seat], a.name())).Also(ruleStackTiming).Instead(msgAfterTheirPass)
	case t.calm() && t.phase == phaseEnd:
		return core.Refuse(ruleTurnPhases, msgPassedAtEnd.With(a.name(), t.Seats[seat])).Also(ruleStack, ruleStackTiming)
	default:
		return core.Refuse(ruleStack, msgAlreadyPassed.With(a.name(), t.Seats[seat])).Also(ruleStackTiming).Instead(msgLeaveOutNow)
	}
}

// blockedByChoice is the refusal for any other move while a real choice is open, or nil.
func (t *table) blockedByChoice() *core.Refusal {
	switch waited, seat := t.decision(); waited {
	case decideAim:
		return core.Refuse(ruleStackTarget, msgAimFirst.With(t.Seats[seat], t.itemName(t.stack[t.undecided()]))).Also(ruleStack).Instead(t.howToAim())
	case decideAttackTarget:
		return core.Refuse(ruleAttackTarget, msgTargetFirst.With(t.Seats[seat], t.nameOf(t.fight.attacker))).Also(ruleBattleSteps).Instead(t.howToTarget())
	case decideDiscard:
		return core.Refuse(ruleEndDiscard, msgDiscardFirst.With(t.Seats[seat], text.Num(t.excess()))).Also(ruleEndOrder).Instead(msgHowToDiscard)
	}
	return nil
}

// blockedByWaiting is the refusal for a move that needs an empty stack and no attack, or nil.
func (t *table) blockedByWaiting() *core.Refusal {
	switch refusal := t.blockedByChoice(); {
	case refusal != nil:
		return refusal
	case t.attacking():
		return core.Refuse(ruleBattleSteps, msgAttackGoesOn.With(t.nameOf(t.fight.attacker))).Also(ruleStackTiming).Instead(msgLetItResolve)
	case len(t.stack) > 0:
		return core.Refuse(ruleStackTiming, msgStackNotEmpty).Also(ruleStack).Instead(msgLetItResolve)
	}
	return nil
}

// atLeisure reports whether it is the actor's own main phase, with nothing waiting.
func (a actor) atLeisure() bool {
	return a.seat == a.table.active() && a.table.phase == phaseMain && a.table.calm()
}

// citeTiming names the rule that allowed a card or effect just now.
func (a actor) citeTiming(r *core.Report) {
	if a.atLeisure() {
		r.Cite(ruleMain, ruleStack)
	} else {
		r.Cite(ruleStackTiming, ruleStack)
	}
}
