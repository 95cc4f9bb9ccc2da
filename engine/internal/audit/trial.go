package audit

import (
	"iter"
	"slices"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/kit"
)

// trial follows one round of a loop, on a table with one card and the house rules. Copies of a trial
// are tried from the same start, and share its steps.
type trial struct {
	*Game
	card  *cards.Card // nil for the house rules alone
	steps *int        // that are left, which keep the cost of a card in proportion to its text

	zone, home Zone // where the card is, and where it must end
	tumbled    bool
	mana       int  // gained, less spent
	bounded    bool // something else was spent, or a limit applies
	harmed     bool // its player, or the card, took damage or discarded
	hadAPart   bool // a trigger of the card's own went off

	sought    *clause.Clause // a trigger that may come round again
	cameRound bool
	firing    []*clause.Clause

	done     []clause.Effect
	happened []*clause.Event
	assumed  []clause.Condition // to stay as they are
}

func (g *Game) newTrial(card *cards.Card) trial {
	steps := 200 + 10*g.House.Size + 100*len(kit.ClausesOf(card))
	return trial{Game: g, card: card, steps: &steps}
}

// isFree reports whether the round cost nothing, and changed nothing that it depends on.
func (t *trial) isFree() bool {
	if t.bounded || t.mana < 0 || *t.steps < 0 {
		return false
	}
	actions := map[*clause.Action]bool{}
	for _, e := range t.done {
		if actions[e.Action] = true; e.Loan != nil && slices.Contains(t.happened, e.Loan.Event) {
			return false
		}
	}
	return !slices.ContainsFunc(t.assumed, func(c clause.Condition) bool { return mayChange(c, actions) })
}

// subject is what an event is about.
type subject uint8

const (
	aPlayer  subject = iota
	thisCard         // the one on trial
	aToken
	someCard // from a hand
)

// happening is one occurrence of an event.
type happening struct {
	event  *clause.Event
	about  subject
	card   *cards.Card // for thisCard and aToken
	theirs bool        // it is the other player's
}

// listener is a clause, and whose it is.
type listener struct {
	*clause.Clause
	ofHouse, ofToken bool
}

func (t *trial) make(move Move) {
	t.mana, t.zone, t.tumbled = t.mana-move.Mana, move.To, move.Tumbles
	for _, name := range move.Events {
		if move.OfPlayer {
			t.raise(happening{event: t.Clauses.EventNamed(name), about: aPlayer})
		} else {
			t.raise(happening{event: t.Clauses.EventNamed(name), about: thisCard, card: t.card})
		}
	}
}

func (t *trial) raise(h happening) {
	if h.event == nil {
		return
	}
	t.happened = append(t.happened, h.event)
	for l := range t.listeners(h.event.Guarded(), h) {
		switch {
		case t.concerns(l, h) == No:
		case l.Form == clause.Ban && l.If != nil:
			t.assumed = append(t.assumed, l.If)
		default:
			t.bounded = true
		}
	}
	// All are found before any resolves, as in a game.
	for _, l := range slices.Collect(t.listeners(h.event.Watched(), h)) {
		switch fits := t.concerns(l, h); {
		case fits == Maybe:
			t.bounded = t.bounded || t.wouldCost(l, h)
		case fits == No:
		case l.Clause == t.sought:
			t.cameRound = t.cameRound || t.zone == t.home || l.ofToken
		case !slices.Contains(t.firing, l.Clause):
			t.fire(l, h)
		}
	}
}

// listeners yields the clauses in force that have a hook.
func (t *trial) listeners(hook clause.Hooks, h happening) iter.Seq[listener] {
	return func(yield func(listener) bool) {
		offer := func(l listener, inForce bool) bool {
			*t.steps--
			return *t.steps >= 0 && (!inForce || l.Hook() != hook || yield(l))
		}
		for _, c := range t.House.Clauses(hook) {
			if !offer(listener{Clause: c.Clause, ofHouse: true}, true) {
				return
			}
		}
		for _, c := range kit.ClausesOf(t.card) {
			if isSelf := c.Cards.Pick == clause.Self; !offer(listener{Clause: c}, isSelf && h.about != aToken || !isSelf && t.zone == InPlay) {
				return
			}
		}
		for i, own := 0, kit.ClausesOf(h.card); h.about == aToken && i < len(own); i++ {
			if !offer(listener{Clause: own[i], ofToken: true}, own[i].Cards.Pick == clause.Self) {
				return
			}
		}
	}
}

// fire carries out a trigger, and then what that sets off. One that is rationed is soon used up, and counts for nothing.
func (t *trial) fire(l listener, cause happening) {
	if l.Most > 0 {
		return
	}
	t.hadAPart = t.hadAPart || !l.ofHouse
	t.assumed, t.firing = append(t.assumed, l.If), append(t.firing, l.Clause)
	for _, h := range t.carryOut(l, cause) {
		t.raise(h)
	}
	t.firing = t.firing[:len(t.firing)-1]
}

// wouldCost is for a trigger that may or may not go off.
func (t *trial) wouldCost(l listener, cause happening) bool {
	after := *t
	after.done = nil
	after.carryOut(l, cause)
	return after.bounded || after.harmed || after.mana < t.mana || after.zone != t.zone || after.tumbled && !t.tumbled
}
