package rules

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

// cardList is a graveyard as a kit.List.
type cardList []pack.Card

func (l cardList) In(lang text.Lang) string     { return kit.SayList(" ", l).In(lang) }
func (l cardList) MarshalJSON() ([]byte, error) { return json.Marshal(pack.Names(l)) }
func (l cardList) IsEmpty() bool                { return len(l) == 0 }
func (l cardList) Spell() string                { return cmp.Or(SpellCards(l), words.None.Name) }

func (l cardList) Items() (items []kit.Item) {
	for _, card := range l {
		items = append(items, kit.Item{Name: card.String(), Shown: card, Count: 1})
	}
	return items
}

func (l cardList) plus(more cardList) (cardList, error) {
	for _, card := range more {
		if card != pack.Joker && slices.Contains(l, card) {
			return nil, kit.Impossible(msgThereAlready.With(card))
		}
	}
	return slices.Concat(l, more), nil
}

func (l cardList) minus(fewer cardList) (cardList, error) {
	l = slices.Clone(l)
	for _, card := range fewer {
		at := slices.Index(l, card)
		if at < 0 {
			return nil, kit.Impossible(msgNotThere.With(card))
		}
		l = slices.Delete(l, at, at+1)
	}
	return l, nil
}

// stackList is a field as a kit.List.
type stackList []pack.Stack

func (l stackList) In(lang text.Lang) string { return kit.SayList(" ", l).In(lang) }
func (l stackList) IsEmpty() bool            { return len(l) == 0 }

func (l stackList) MarshalJSON() ([]byte, error) {
	names := make([][]string, len(l))
	for i, stack := range l {
		names[i] = pack.Names(stack.Cards())
	}
	return json.Marshal(names)
}

func (l stackList) Spell() string {
	spelled := make([]string, len(l))
	for i, stack := range l {
		spelled[i] = strings.Join(pack.Names(stack.Cards()), "+")
	}
	return cmp.Or(strings.Join(spelled, " "), words.None.Name)
}

func (l stackList) Items() (items []kit.Item) {
	for _, stack := range l {
		items = append(items, kit.Item{Name: stack.Top().String(), Shown: stack, Count: 1})
	}
	return items
}

func (l stackList) cards() (cards cardList) {
	for _, stack := range l {
		cards = append(cards, stack.Cards()...)
	}
	return cards
}

func (l stackList) plus(more stackList) (stackList, error) {
	_, err := l.cards().plus(more.cards())
	return slices.Concat(l, more), err
}

// minus takes only the cards that are named, so the rest of a stack stays.
func (l stackList) minus(fewer stackList) (left stackList, err error) {
	taken := fewer.cards()
	for _, stack := range l {
		if kept := slices.DeleteFunc(stack.Cards(), pack.SetOf(taken...).Has); len(kept) > 0 {
			left = append(left, pack.StackOf(kept...))
		}
	}
	_, err = l.cards().minus(taken)
	return left, err
}

// readStacks reads a list of cards, in which "+" makes stacks, to replace those that a zone holds.
func (t *Table) readStacks(line *words.Line, replaced pack.Set) (stacks stackList, err error) {
	if line.Take(words.None) {
		return nil, nil
	}
	var listed pack.Set
	for under := false; len(stacks) == 0 || under || !line.Done(); under = line.TakeMark("+") {
		card, err := t.readFreeCard(line, listed, replaced)
		if err != nil {
			return nil, err
		}
		listed = listed.With(card)
		if !under {
			stacks = append(stacks, pack.StackOf(card))
			continue
		}
		stack := &stacks[len(stacks)-1]
		if card.Rank() != stack.Rank() {
			return nil, kit.Impossible(msgMixedStack.With(stack.Top(), card))
		}
		stack[stack.Len()] = card
	}
	return stacks, nil
}

// readFreeCard reads a card that is not listed already, or face up in another zone.
func (t *Table) readFreeCard(line *words.Line, listed, replaced pack.Set) (pack.Card, error) {
	n, err := readName(line)
	if err != nil {
		return pack.None, err
	}
	card, err := n.exactCard()
	buried := t.Players[0].Graveyard.Set().Jokers() + t.Players[1].Graveyard.Set().Jokers() - replaced.Jokers()
	switch {
	case err != nil:
	case card == pack.Joker:
		if buried+listed.Jokers() >= t.Jokers {
			err = kit.Impossible(msgTooManyJokers.With(text.Num(t.Jokers)))
		}
	case listed.Has(card):
		err = kit.Impossible(msgNamedTwice.With(card))
	case !replaced.Has(card) && t.whereIs(card) != nil:
		err = kit.Impossible(msgSetOtherZoneFirst.With(t.whereIs(card)))
	}
	return card, err
}

var (
	msgMixedStack = text.Define(
		"{0} and {1} differ in rank, and a stack holds one rank.",
		"{0}と{1}は数字が違うので重ねられません。")
	msgThereAlready      = text.Define("{0} is there already.", "{0}はすでにそこにあります。")
	msgNotThere          = text.Define("{0} is not there to take away.", "{0}はそこにないので、取り除けません。")
	msgTooManyJokers     = text.Define("The pack has only {0} {0|joker|jokers}.", "ジョーカーは全部で{0}枚しかありません。")
	msgSetOtherZoneFirst = text.Define(
		"{0} Set that zone without it first.",
		"{0}先にそちらを、このカード抜きで設定してください。")
)
