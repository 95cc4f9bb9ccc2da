package audit

import (
	"slices"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/clause"
)

// raisedByEffects names the events that carryOut can raise.
var raisedByEffects = []string{"damaged", "destroyed", "discard", "draw", "enter", "rise"}

// firing is a trigger as it is carried out.
type firing struct {
	*trial
	listener
	cause    happening
	aimsHome bool // its player makes the card on trial the target
	raised   []happening
}

// carryOut applies a trigger's effects to the trial, and returns what they set off.
func (t *trial) carryOut(l listener, cause happening) []happening {
	f := firing{trial: t, listener: l, cause: cause}
	if f.aimsHome = f.gainsByAimingHome(); f.aimsHome {
		f.raiseOnCard("targeted")
	}
	for _, e := range l.Effects {
		*t.steps--
		t.done = append(t.done, e)
		for _, theirs := range []bool{false, true} {
			if f.reachesPlayer(e, theirs) {
				f.onPlayer(e, theirs)
			}
		}
		if reached := f.reachesCard(e); reached != No && e.Delay == nil {
			f.onCard(e, reached == Yes)
		}
		// Giving up another card of one's own is a price too.
		isOwn := e.Who.Pick == clause.Host || e.Who.Side == clause.Mine && !e.Who.Buried && !f.aimsHome
		t.bounded = t.bounded || isOwn && harms(e)
	}
	return f.raised
}

func harms(e clause.Effect) bool {
	return slices.Contains([]*clause.Action{clause.Damage, clause.Destroy, clause.Return, clause.Tumble, clause.Freeze}, e.Action) || takesAway(e)
}

func takesAway(e clause.Effect) bool {
	return e.N < 0 && e.Action != clause.Prevent || e.Boost.Toughness < 0
}

// isSure reports whether an effect does something at once. "For each 2 dealt" dies away.
func isSure(e clause.Effect) bool {
	return e.Delay == nil && e.N > 0 && (e.Each == nil || e.Per == 1 && e.Over == 0)
}

func (f *firing) onPlayer(e clause.Effect, theirs bool) {
	raise := func(name string, about subject, card *cards.Card) {
		if isSure(e) {
			f.raised = append(f.raised, happening{f.Clauses.EventNamed(name), about, card, theirs})
		}
	}
	switch mine := !theirs; e.Action {
	case clause.Win, clause.Lose:
		f.bounded = true
	case clause.Mana:
		if mine && (isSure(e) || e.N < 0) {
			f.mana += e.N
		}
		f.bounded = f.bounded || mine && e.N < 0 && e.Each != nil
	case clause.Damage:
		if f.harmed = f.harmed || mine; !f.prevents() {
			raise("damaged", aPlayer, nil)
		}
	case clause.Discard:
		f.harmed = f.harmed || mine
		raise("discard", someCard, nil)
	case clause.Draw:
		raise("draw", aPlayer, nil)
	case clause.Token:
		if token := f.Setup.Cards.FindFirst(e.Name.Keys); token != nil && f.Kind(token) == clause.Creature {
			raise("enter", aToken, token)
		}
	default:
		f.bounded = f.bounded || mine && (e.Action == clause.Mill || takesAway(e))
	}
}

// onCard counts a loss that may happen, and only a gain that must.
func (f *firing) onCard(e clause.Effect, isCertain bool) {
	switch action := e.Action; {
	case !isCertain:
		f.bounded = f.bounded || harms(e)
	case action == clause.Damage:
		if f.harmed = true; isSure(e) && !f.prevents() {
			f.raiseOnCard("damaged")
		}
	case action == clause.Destroy:
		f.zone = Buried
		f.raiseOnCard("destroyed")
	case action == clause.Return:
		f.zone, f.tumbled = InHand, false
	case action == clause.Revive && f.Kind(f.card) != 0:
		f.zone, f.tumbled = InPlay, false
		f.raiseOnCard("enter")
	case action == clause.Tumble || action == clause.Freeze:
		f.tumbled = true
	case action == clause.Rise && f.tumbled:
		f.tumbled = false
		f.raiseOnCard("rise")
	default:
		f.bounded = f.bounded || takesAway(e)
	}
}

func (f *firing) raiseOnCard(name string) {
	f.raised = append(f.raised, happening{event: f.Clauses.EventNamed(name), about: thisCard, card: f.card})
}

// prevents reports whether damage may not get through.
func (t *trial) prevents() bool {
	hook := clause.Prevent.Standing()
	return t.House.Hooks&hook != 0 || t.card != nil && clause.Hooks(t.card.Compiled.Hooks())&hook != 0 ||
		slices.ContainsFunc(t.done, func(e clause.Effect) bool { return e.Action == clause.Prevent })
}

// gainsByAimingHome reports whether the card can be the target, and would be the nearer to another round for it.
func (f *firing) gainsByAimingHome() bool {
	helps := slices.ContainsFunc(f.Effects, func(e clause.Effect) bool {
		return e.Who.Pick == clause.Target && f.zone != f.home && (e.Action == clause.Return || e.Action == clause.Revive) ||
			e.Who.Pick == clause.Target && e.Action == clause.Rise && f.tumbled
	})
	if !helps || f.card == nil {
		return false
	}
	aim, _ := f.Clauses.AimOf(f.Clause)
	return aim.Kinds&f.kindNow() != 0 && !slices.ContainsFunc(aim.Groups, func(g clause.Group) bool { return f.includesCard(g) != Yes })
}

func (t *trial) kindNow() clause.Kinds {
	switch t.zone {
	case InPlay:
		return t.Kind(t.card)
	case Buried:
		return clause.Buried
	}
	return 0
}

// reachesPlayer takes it that a target is chosen for the good of the player who chooses.
func (f *firing) reachesPlayer(e clause.Effect, theirs bool) bool {
	if e.Who.Reaches(f.Clauses.Reach(e))&clause.Player == 0 {
		return false
	}
	isMe := theirs == ((f.ofHouse || f.ofToken) && f.cause.theirs)
	switch e.Who.Pick {
	case clause.Me:
		return isMe
	case clause.Opponent:
		return !isMe
	case clause.Mover:
		return theirs == f.cause.theirs
	case clause.It:
		return theirs == f.cause.theirs && f.cause.about == aPlayer
	case clause.Every:
		return e.Who.Side == clause.Anyone || isMe == (e.Who.Side == clause.Mine)
	case clause.Target:
		return isMe && e.Action == clause.Mana && e.N > 0 && e.Who.Side != clause.Theirs
	}
	return false
}

func (f *firing) reachesCard(e clause.Effect) Truth {
	if f.card == nil || f.Clauses.Reach(e)&f.kindNow() == 0 {
		return No
	}
	switch pick := e.Who.Pick; {
	case pick == clause.Target && f.aimsHome:
		return Yes
	case pick == clause.Self && !f.ofToken, pick == clause.It && f.cause.about == thisCard,
		pick == clause.Every && e.Who.Reaches(f.kindNow()) != 0:
		return f.includesCard(e.Who)
	}
	return No
}

// includesCard is for a group that could be picked to hold the card on trial.
func (f *firing) includesCard(g clause.Group) Truth {
	if g.Side == clause.Theirs || g.Other && !f.ofToken {
		return No
	}
	return f.fits(g, happening{about: thisCard, card: f.card})
}
