package rules

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/hidden"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

// takeFromHand takes a player's word that they hold these cards, unless no deal allows it.
func (a Actor) takeFromHand(cards ...pack.Card) *core.Refusal {
	own := a.Own()
	if own.Hand < len(cards) {
		return core.Refuse(ruleHidden, msgHandTooSmall.With(a.Name(), text.Num(own.Hand))).Instead(a.howToCorrectHand())
	}
	for i, card := range cards {
		if card != pack.Joker && slices.Contains(cards[:i], card) {
			return core.Refuse(ruleHidden, msgNamedTwice.With(card)).Also(ruleLayer)
		}
		switch objection := a.Table.Unseen.Play(a.Seat, card); objection {
		case hidden.Possible:
		case hidden.HandUsedUp:
			known := slices.Collect(a.Table.Unseen.Known(a.Seat).All())
			return core.Refuse(ruleHidden, msgHandIsKnown.With(a.Name(), card, text.And(known...))).Instead(a.howToCorrectHand())
		case hidden.Reshuffled:
			return core.Refuse(ruleHidden, msgNotDrawnSince.With(a.Name(), card))
		case hidden.NeverInNewDeck:
			return core.Refuse(ruleHidden, msgOnlyReshuffled.With(a.Name(), card))
		default:
			return a.elsewhere(card, objection)
		}
	}
	own.Hand -= len(cards)
	return nil
}

// turnUpShield takes a player's word for what their broken shield is, unless no deal allows it.
func (a Actor) turnUpShield(card pack.Card) *core.Refusal {
	switch objection := a.Table.Unseen.Flip(card); objection {
	case hidden.Possible:
		return nil
	case hidden.Reshuffled:
		return core.Refuse(ruleHidden, msgReshuffledShield.With(card))
	default:
		return a.elsewhere(card, objection)
	}
}

// elsewhere refuses a card by saying where it is.
func (a Actor) elsewhere(card pack.Card, objection hidden.Objection) *core.Refusal {
	t := a.Table
	switch {
	case objection == hidden.HeldElsewhere:
		holder := 0
		if !t.Unseen.Known(holder).Has(card) {
			holder = 1
		}
		return core.Refuse(ruleHidden, msgKnownInHand.With(card, t.Seats[holder]))
	case card == pack.Joker && t.Jokers == 0:
		return core.Refuse(ruleHidden, msgPackHasNoJoker).Also(ruleSetupPack)
	case card == pack.Joker && t.Jokers > 2:
		return core.Refuse(ruleHidden, msgAllJokersUsed.With(text.Num(t.Jokers))).Also(ruleSetupPack)
	case card == pack.Joker:
		return core.Refuse(ruleHidden, msgJokersUsed.With(text.Num(t.Jokers))).Also(ruleSetupPack)
	}
	return core.Refuse(ruleHidden, msgAlreadyFaceUp.With(t.whereIs(card))).Instead(a.reviveInstead(card))
}

// whereIs says where a card lies face up, or is nil.
func (t *Table) whereIs(card pack.Card) text.Text {
	if owner, _ := t.locate(card); owner != words.Nobody {
		return msgIsOnField.With(card, t.Seats[owner])
	}
	for seat := range t.Players {
		if t.Players[seat].Graveyard.Has(card) {
			return msgIsInGraveyard.With(card, t.Seats[seat])
		}
	}
	return nil
}

func (a Actor) howToCorrectHand() text.Text {
	return msgIfMiscounted.With(quoteLine("set " + a.Name().Spelled + " hand += 1"))
}

// fieldHolds is a hint for a card that was looked for on that field.
func (t *Table) fieldHolds(seat int) text.Text {
	field := &t.Players[seat].Field
	if field.Empty() {
		return msgFieldIsEmpty.With(t.Seats[seat])
	}
	return msgFieldHolds.With(t.Seats[seat], text.And(fieldOf(t, seat)...))
}

var (
	msgHandTooSmall = text.Define(
		"{0} has {1} {1|card|cards} in hand, too few for that.",
		"{0}の手札は{1}枚なので足りません。")
	msgNamedTwice = text.Define(
		"{0} is named twice, and the pack has only one.",
		"{0}が2回書かれていますが、同じカードは1枚しかありません。")
	msgHandIsKnown = text.Define(
		"{0} cannot hold {1}: the rest of that hand is known to be {2}.",
		"{0}の残りの手札は{2}だと分かっているので、{1}は持っていません。")
	msgNotDrawnSince = text.Define(
		"{1} was shuffled into a new deck, and {0} holds no more cards drawn from that deck.",
		"{1}は再シャッフルで山札に入りましたが、{0}の手札にその山札から引いたカードはもうありません。")
	msgOnlyReshuffled = text.Define(
		"{0} cannot hold {1}: it was not reshuffled, and every unknown card left in that hand was.",
		"{0}の残りの手札は再シャッフル後に引いたカードだけなので、そこに入っていなかった{1}は持っていません。")
	msgReshuffledShield = text.Define(
		"{0} was reshuffled from a graveyard, so it cannot be a shield.",
		"{0}は墓地から再シャッフルされたカードなので、シールドにはありません。")
	msgKnownInHand = text.Define(
		"{0} is known to be in {1}'s hand, where a joker put it.",
		"{0}は、ジョーカーで回収されて{1}の手札にあります。")
	msgPackHasNoJoker = text.Define("This game's pack has no joker.", "この対戦ではジョーカーを使っていません。")
	msgJokersUsed     = text.Define(
		"{0|The only joker is|Both jokers are} in a graveyard already.",
		"ジョーカーは{0}枚ともすでに墓地にあります。")
	msgAllJokersUsed = text.Define("All {0} jokers are in a graveyard already.", "ジョーカーは{0}枚ともすでに墓地にあります。")
	msgAlreadyFaceUp = text.Define("{0} It cannot also be in a hand or a shield.", "{0}手札やシールドから出すことはできません。")
	msgIsOnField     = text.Define("{0} is on {1}'s field.", "{0}は{1}の場にあります。")
	msgIsInGraveyard = text.Define("{0} is in {1}'s graveyard.", "{0}は{1}の墓地にあります。")
	msgIfMiscounted  = text.Define(
		"If the count is wrong, correct it, as in {0}.",
		"枚数が違うなら、{0}のように直してください。")
	msgFieldIsEmpty = text.Define("{0}'s field is empty.", "{0}の場にカードはありません。")
	msgFieldHolds   = text.Define("{0}'s field holds {1}.", "{0}の場にあるのは{1}です。")
)
