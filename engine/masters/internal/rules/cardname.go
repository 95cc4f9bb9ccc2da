package rules

import (
	"slices"
	"strings"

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

// takeName reads a card or a rank if one comes next. A card may be typed in pieces, as in
// "7 of hearts" and "ハートの 7".
func takeName(line *words.Line) (cardName, error) {
	first := line.Peek().Key
	if card, ok := pack.Parse(first); ok {
		line.Next()
		return nameOf(card), nil
	}
	if line.Take(verbJoker.Term) {
		return nameOf(pack.Joker), nil
	}
	rank, rankFirst := pack.ParseRank(first)
	suit, suitFirst := pack.ParseSuit(first)
	length, whole := 2, false
	switch {
	case rankFirst && termCards.Matches(line.Ahead(1)):
		return cardName{}, words.Fail(words.CodeUnknownCard, msgCountIsNoCard.With(line.Peek()))
	case suitFirst:
		rank, whole = pack.ParseRank(line.Ahead(1).Key)
	case rankFirst && line.Ahead(1).Key == "of":
		suit, whole = pack.ParseSuit(line.Ahead(2).Key)
		length = 3
	case rankFirst:
		suit, whole = pack.ParseSuit(line.Ahead(1).Key)
		_, rankNext := pack.ParseRank(line.Ahead(2).Key)
		if _, suitAfter := pack.ParseSuit(line.Ahead(3).Key); whole && rankNext && !suitAfter {
			return cardName{}, words.Fail(words.CodeAmbiguous, msgLooseSuit.With(suit, rank, line.Ahead(2)))
		}
	}
	switch {
	case whole:
		skip(line, length)
		return nameOf(pack.Of(rank, suit)), nil
	case rankFirst:
		line.Next()
		return cardName{rank: rank}, nil
	}
	return cardName{}, nil
}

// takeCount reads a count that goes without saying, as in "draw 2 cards" and カードを1枚引く.
func takeCount(line *words.Line, count pack.Rank) bool {
	before := 0
	if termCards.Matches(line.Peek()) {
		before = 1
	}
	if said, _ := pack.ParseRank(line.Ahead(before).Key); said != count {
		return false
	}
	skip(line, before+1)
	line.Take(termCards)
	return true
}

func skip(line *words.Line, count int) {
	for range count {
		line.Next()
	}
}

func readName(line *words.Line) (cardName, error) {
	n, err := takeName(line)
	if err == nil && !n.given() {
		err = notACard(line)
	}
	return n, err
}

func notACard(line *words.Line) error {
	if line.Done() {
		return line.Missing(msgACard)
	}
	// One slip in a card could stand for a dozen others, so only the joker is suggested.
	return line.Unknown(words.CodeUnknownCard, msgNotACard.With(line.Peek()), words.Forms(verbJoker.Term))
}

func ownerComesNext(line *words.Line) bool {
	return line.Ahead(1).IsMark("/") && line.Seats.Find(line.Peek()) != words.Nobody
}

// readOwnedName is readName for a card on a field, which may follow its owner.
func readOwnedName(line *words.Line) (cardName, error) {
	owner := words.Nobody
	if ownerComesNext(line) {
		owner = line.TakePlayer()
		line.Next()
	}
	line.Take(TermField) // 場の5
	n, err := readName(line)
	if owner != words.Nobody {
		n.owned, n.owner = true, int8(owner)
	}
	return n, err
}

// readStack is readOwnedName that also takes a stack written out as the table shows it: 7H+7D.
func (t *Table) readStack(line *words.Line) (cardName, error) {
	n, err := readOwnedName(line)
	for line.Peek().IsMark("+") {
		_, stack := t.locate(n.card)
		if under, _ := pack.Parse(line.Ahead(1).Key); !slices.Contains(stack.Cards(), under) {
			break
		}
		skip(line, 2)
	}
	return n, err
}

// readNames reads one name or more, up to the end of the line or the first of the terms.
func readNames(line *words.Line, read func(*words.Line) (cardName, error), until ...*words.Term) ([]cardName, error) {
	names := make([]cardName, 0, 4)
	for len(names) == 0 || !line.Done() && words.Find(line.Peek(), until...) == nil {
		if run := pack.ParseRun(line.Peek().Key); run != nil && !ownerComesNext(line) {
			line.Next()
			for _, card := range run {
				names = append(names, nameOf(card))
			}
		} else if n, err := read(line); err == nil {
			names = append(names, n)
		} else {
			return nil, err
		}
		if len(names) > MaxPack {
			return nil, words.Fail(words.CodeLimit, msgTooManyCards)
		}
		_ = line.TakeMark("+") || line.TakeMark("/") || line.TakeMark("and")
	}
	return names, nil
}

// MaxPack is the size of the largest pack.
const MaxPack = 54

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

func SpellCards(cards []pack.Card) string { return strings.Join(pack.Names(cards), " ") }

var (
	msgCountIsNoCard = text.Define(
		"“{0}” could be a number of cards here. Name the card alone, as in 7H.",
		"この「{0}」は枚数とも読めます。♥7のように、どのカードかだけを書いてください。")
	msgLooseSuit = text.Define(
		"{0} could go with the {1} before it or the {2} after it. Write each card with no space.",
		"{0}が前の{1}のマークか、後ろの{2}のマークか分かりません。カードは空白を入れずに書いてください。")
	msgACard    = text.Define("a card, such as 7H", "カード（例: 7H、ハートの7）")
	msgNotACard = text.Define(
		"“{0}” is not a card. Write a rank (A, 2–10, J, Q, K) and a suit (S, H, D, C), or “joker”.",
		"「{0}」はカードとして読めません。7H、♥7、ハートの7のように数字とマークで書くか、「ジョーカー」と書いてください。")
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
