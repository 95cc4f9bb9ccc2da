package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

// destroy announces a destruction, and says where the players must put the cards.
func (t *Table) destroy(r *core.Report, owner int, stack pack.Stack, rule core.RuleID, why text.Text) {
	message := msgGoesToGraveyard.With(why, stack, t.Seats[owner])
	r.Tell(EventDestroy, rule, owner, message, pack.Names(stack.Cards())...)
	if stack.Len() > 1 {
		r.Cite(ruleLayerDestroyed)
	}
	kit.Queue(t, r, kit.Deed{Event: onDestroyed, Seat: owner, Card: OnField(owner, stack.Top())})
	t.bury(r, owner, stack)
}

// bury moves a whole stack from its owner's field to their graveyard.
func (t *Table) bury(r *core.Report, owner int, stack pack.Stack) {
	t.toGraveyard(r, owner, stack)
	t.lift(r, owner, stack)
}

// lift takes a whole stack off its owner's field.
func (t *Table) lift(r *core.Report, owner int, stack pack.Stack) {
	top := stack.Top()
	t.Players[owner].Field.Remove(stack.Cards()...)
	t.Attacked = t.Attacked.Without(top)
	t.Forget(OnField(owner, top))
	if top == t.Revolution {
		t.Revolution = pack.None
		r.Tell(eventRevolutionEnd, ruleTwo, owner, msgRevolutionEnds, top.String())
	}
}

// toGraveyard is the way into a graveyard for every card that could be an Ace.
func (t *Table) toGraveyard(r *core.Report, owner int, stack pack.Stack) {
	t.Players[owner].Graveyard.Add(stack.Cards()...)
	if stack.Rank() != pack.Ace || t.aceDraws == 0 {
		return
	}
	aces := stack.Len()
	if aces > 1 {
		r.Cite(ruleAceStack)
	}
	if t.aceStackOnce {
		aces = 1
	}
	t.acesOwed[owner] += int8(aces)
}

// drawForAces is the last step of any move that sent a card to a graveyard.
func (t *Table) drawForAces(r *core.Report) {
	owed := t.acesOwed
	if owed == [2]int8{} {
		return
	}
	t.acesOwed = [2]int8{}
	if owed[0] > 0 && owed[1] > 0 {
		r.Cite(ruleEffectsOrder)
	}
	for _, seat := range [...]int{t.Active, kit.Other(t.Active)} {
		phrase := msgDrawsForAces
		if owed[seat] == 1 {
			phrase = msgDrawsForAce
		}
		t.draw(r, seat, int(owed[seat])*t.aceDraws, ruleAce, phrase)
	}
	t.checkDeck(r)
}

var (
	msgGoesToGraveyard = text.Define("{0}{1} goes to {2}'s graveyard.", "{0}{1}を{2}の墓地に置いてください。")
	msgRevolutionEnds  = text.Define(
		"The revolution is over: the higher rank wins again.",
		"革命が終わり、数字の大きいほうが勝つように戻ります。")
	msgDrawsForAce  = text.Define("{0} draws {1} {1|card|cards} for the Ace.", "Aの効果で、{0}は{1}枚引きます。")
	msgDrawsForAces = text.Define(
		"{0} draws {1} {1|card|cards} for the {1|Ace|Aces}.",
		"Aの効果で、{0}は{1}枚引きます。")
)
