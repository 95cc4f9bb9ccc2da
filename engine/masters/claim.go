package masters

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/hidden"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

// takeFromHand takes a player's word that they hold these cards, unless no deal allows it.
func (a actor) takeFromHand(cards ...pack.Card) *core.Refusal {
	own := a.own()
	if own.hand < len(cards) {
		return core.Refuse(ruleHidden, msgHandTooSmall.With(a.who(), text.Num(own.hand))).Instead(a.howToCorrectHand())
	}
	for i, card := range cards {
		if slices.Contains(cards[:i], card) {
			return core.Refuse(ruleHidden, msgNamedTwice.With(card)).Also(ruleLayer)
		}
		switch objection := a.t.unseen.Play(a.seat, card); objection {
		case hidden.Possible:
		case hidden.HandUsedUp:
			known := slices.Collect(a.t.unseen.Known(a.seat).All())
			return core.Refuse(ruleHidden, msgHandIsKnown.With(a.who(), card, text.And(known...))).Instead(a.howToCorrectHand())
		case hidden.Reshuffled:
			return core.Refuse(ruleHidden, msgNotDrawnSince.With(a.who(), card))
		case hidden.NeverInNewDeck:
			return core.Refuse(ruleHidden, msgOnlyReshuffled.With(a.who(), card))
		default:
			return a.elsewhere(card, objection)
		}
	}
	own.hand -= len(cards)
	return nil
}

// turnUpShield takes a player's word for what their broken shield is, unless no deal allows it.
func (a actor) turnUpShield(card pack.Card) *core.Refusal {
	switch objection := a.t.unseen.Flip(card); objection {
	case hidden.Possible:
		return nil
	case hidden.Reshuffled:
		return core.Refuse(ruleHidden, msgReshuffledShield.With(card))
	default:
		return a.elsewhere(card, objection)
	}
}

// elsewhere refuses a card by saying where it is.
func (a actor) elsewhere(card pack.Card, objection hidden.Objection) *core.Refusal {
	t := a.t
	switch {
	case objection == hidden.HeldElsewhere:
		holder := 0
		if !t.unseen.Known(holder).Has(card) {
			holder = 1
		}
		return core.Refuse(ruleHidden, msgKnownInHand.With(card, t.seats[holder]))
	case card == pack.Joker && t.jokers == 0:
		return core.Refuse(ruleHidden, msgPackHasNoJoker).Also(ruleSetupPack)
	case card == pack.Joker:
		return core.Refuse(ruleHidden, msgJokersUsed.With(text.Num(t.jokers))).Also(ruleSetupPack)
	}
	return core.Refuse(ruleHidden, msgAlreadyFaceUp.With(t.whereIs(card))).Instead(a.reviveInstead(card))
}

// whereIs says where a card lies face up, or is nil.
func (t *table) whereIs(card pack.Card) text.Text {
	if owner, _ := t.locate(card); owner != words.Nobody {
		return msgIsOnField.With(card, t.seats[owner])
	}
	for seat := range t.players {
		if t.players[seat].graveyard.Has(card) {
			return msgIsInGraveyard.With(card, t.seats[seat])
		}
	}
	return nil
}
