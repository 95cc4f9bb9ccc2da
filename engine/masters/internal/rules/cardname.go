package rules

import (
	"slices"
	"strings"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

// cardName is a card as it was typed: in full, or by its rank alone. The zero name is no card.
type cardName struct {
	card  pack.Card
	rank  pack.Rank
	owned bool // its owner was named too, as in Ben/9
	owner int8
}

func (n cardName) given() bool { return n.rank != 0 }

// In implements text.Text.
func (n cardName) In(lang text.Lang) string {
	if n.card == pack.None {
		return n.rank.In(lang)
	}
	return n.card.In(lang)
}

func nameOf(card pack.Card) cardName { return cardName{card: card, rank: card.Rank()} }

// namesIn lists the cards in a slot. A suit alone shares the one rank that the list has, as in
// "two 7s, hearts and spades".
func namesIn(said *talk.Said, slot *talk.Slot, actor int) (names []cardName, err error) {
	var suits []pack.Suit
	for thing := range said.All(slot) {
		n, suit, onlySuit := decode(thing.Code)
		if owner := thing.Owner.Seat(actor); owner >= 0 && slot.Side != talk.Own {
			n.owned, n.owner = true, int8(owner)
		}
		switch {
		case len(names)+thing.Copies() > pack.MaxSize:
			return nil, words.Fail(words.CodeLimit, msgTooManyCards)
		case onlySuit:
			suits = append(suits, suit)
		default:
			for range thing.Copies() {
				names = append(names, n)
			}
		}
	}
	if suits == nil {
		return names, nil
	}
	return withSuits(names, suits, said.One(slot))
}

func withSuits(names []cardName, suits []pack.Suit, first *talk.Thing) ([]cardName, error) {
	switch {
	case names == nil:
		return nil, words.Fail(words.CodeUnknownCard, msgNotACard.With(first.Word))
	case slices.ContainsFunc(names, func(n cardName) bool { return n != names[0] || n.rank > pack.King }),
		len(names) > 1 && (len(names) != len(suits) || names[0].card != pack.None):
		return nil, words.Fail(words.CodeAmbiguous, msgWhichSuits)
	}
	var whole []cardName
	for _, suit := range suits {
		whole = append(whole, nameOf(pack.Of(names[0].rank, suit)))
	}
	if names[0].card == pack.None {
		return whole, nil
	}
	if _, _, suitLeads := decode(first.Code); suitLeads {
		return append(whole, names[0]), nil
	}
	return append(names, whole...), nil
}

// stackIn is the one card in a slot, or the zero name. A stack may be written out as the table shows it: 7H+7D.
func (t *Table) stackIn(said *talk.Said, slot *talk.Slot, actor int) (cardName, error) {
	names, err := namesIn(said, slot, actor)
	if names == nil {
		return cardName{}, err
	}
	_, stack := t.locate(names[0].card)
	for _, under := range names[1:] {
		if !slices.Contains(stack.Cards(), under.card) {
			return cardName{}, words.Fail(words.CodeUnexpected, msgOneCardOnly.With(under))
		}
	}
	return names[0], nil
}

// exactCard is the card, where the referee cannot see it and so needs its suit.
func (n cardName) exactCard() (pack.Card, error) {
	if n.card == pack.None || n.owned {
		return pack.None, words.Fail(words.CodeIncomplete, msgNeedsSuit.With(n, text.Raw(pack.Of(min(n.rank, pack.King), pack.Hearts).String())))
	}
	return n.card, nil
}

// among is the one of these face-up cards that fits the name, or None.
func (n cardName) among(cards pack.Set) (pack.Card, error) {
	if n.card != pack.None {
		cards &= pack.SetOf(n.card)
	} else {
		cards &= pack.OfRank(n.rank)
	}
	switch cards.Len() {
	case 0:
		return pack.None, nil
	case 1:
		return cards.First(), nil
	}
	return pack.None, words.Fail(words.CodeAmbiguous, msgWhichCard.With(n, text.Or(slices.Collect(cards.All())...)))
}

// findStack looks on both fields for a card named in full, and among these tops for a rank.
func (t *Table) findStack(n cardName, tops pack.Set) (owner int, stack pack.Stack, err error) {
	card := n.card
	if card == pack.None {
		if n.owned {
			tops &= t.Players[n.owner].Field.Tops()
		}
		card, err = n.among(tops)
	}
	if owner, stack = t.locate(card); n.owned && owner != int(n.owner) {
		return words.Nobody, pack.Stack{}, err
	}
	return owner, stack, err
}

// Named implements core.Definition's Named.
func Named(t *Table, seat int) (named []core.NamedCard) {
	p := &t.Players[seat]
	for _, card := range slices.Concat(fieldOf(t, seat).cards(), p.Graveyard.Cards(), slices.Collect(t.Unseen.Known(seat).All())) {
		if card != pack.Joker {
			named = append(named, core.NamedCard{Code: int(card), Spelled: card.String()})
		}
	}
	return named
}

func SpellCards(cards []pack.Card) string { return strings.Join(pack.Names(cards), " ") }

var (
	msgACard    = text.Define("a card, such as 7H", "カード（例: 7H、ハートの7）")
	msgNotACard = text.Define(
		"“{0}” is not a card. Write a rank (A, 2–10, J, Q, K) and a suit (S, H, D, C), or “joker”.",
		"「{0}」はカードとして読めません。7H、♥7、ハートの7のように数字とマークで書くか、「ジョーカー」と書いてください。")
	msgWhichSuits   = text.Define("It is not clear which cards the suits belong to. Name each card whole, as in 7H 7S.", "どのカードのマークか分かりません。♥7と♠7のように1枚ずつ書いてください。")
	msgTooManyCards = text.Define(
		"The line names more cards than the pack has.",
		"トランプ1組より多くのカードが書かれています。")
	msgNeedsSuit = text.Define(
		"The referee cannot see which {0} that is. Name it by rank and suit, as in {1}.",
		"どの{0}か分かりません。{1}のように数字とマークで書いてください。")
	msgWhichCard = text.Define(
		"“{0}” could be {1}. Add the suit.",
		"「{0}」にあたるカードが複数あります（{1}）。マークも書いてください。")
)

// cardsIn lists the hidden cards in a slot, each of which needs its suit.
func cardsIn(said *talk.Said, slot *talk.Slot) ([]pack.Card, error) {
	names, err := namesIn(said, slot, words.Nobody)
	cards := make([]pack.Card, len(names))
	for i := 0; i < len(names) && err == nil; i++ {
		cards[i], err = names[i].exactCard()
	}
	return cards, err
}
