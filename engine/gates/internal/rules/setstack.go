package rules

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// takeOffStack is `set stack -= CARD`. It takes the topmost such card, or else the topmost ability of one.
func takeOffStack(e edit) (string, error) {
	t, line, owner := e.Table, e.Line, words.Nobody
	if e.ReadOperator() != kit.TakeFrom {
		return "", kit.Impossible(msgStackOnlyLoses)
	}
	if line.Ahead(1).IsMark("/") {
		owner = line.TakePlayer()
		line.TakeMark("/")
	}
	c, err := t.readDeclared(line)
	if err != nil {
		return "", err
	}
	at, err := t.findOnStack(c, owner)
	if err != nil {
		return "", err
	}
	it, message := t.Stack[at], msgAbilityRemoved
	if it.Kind == ItemCard {
		t.bury(it.Seat(), c, 1)
		message = msgCardRemoved
	}
	e.Report.Tell("set", "", it.Seat(), message.With(t.ItemName(it)), c.Name)
	t.ownStack()
	t.Stack, t.decided = slices.Delete(t.Stack, at, at+1), 0
	t.givePriority(t.Active)
	return kit.TakeFrom.Spell(t.Seats[it.Seat()].Spelled + "/" + c.Spelled), nil
}

func (t *Table) findOnStack(c *Card, owner int) (found int, err error) {
	found = -1
	for at, it := range slices.Backward(t.Stack) {
		switch {
		case it.Source.Card != c || it.Kind == ItemDestruction || owner != words.Nobody && it.Seat() != owner:
		case found >= 0 && it.Seat() != t.Stack[found].Seat():
			return 0, words.Fail(words.CodeAmbiguous, msgWhoseCard.With(c, t.say(t.Seats[0].Spelled+"/"+c.Spelled, c), t.say(t.Seats[1].Spelled+"/"+c.Spelled, c)))
		case found < 0 || it.Kind == ItemCard && t.Stack[found].Kind != ItemCard:
			found = at
		}
	}
	if found < 0 {
		return 0, kit.Impossible(msgNotOnStack.With(c))
	}
	return found, nil
}

func cardsOnStack(t *Table, _ int) (items []kit.Item) {
	for _, it := range t.Stack {
		if it.Kind == ItemCard {
			items = append(items, kit.Item{Name: it.Source.Card.Name, Shown: t.ItemName(it), Count: 1})
		}
	}
	return items
}

var (
	msgStackOnlyLoses = text.Define(
		"A card gets onto the stack by being played. “set stack -= CARD” takes one off.",
		"カードはプレイするとスタックに積まれます。取り除くには「設定 スタック -= カード」と入力します。")
	msgNotOnStack     = text.Define("{0} is not on the stack.", "{0}はスタックにありません。")
	msgCardRemoved    = text.Define("{0} leaves the stack unresolved, and goes to the graveyard.", "{0}を解決せずにスタックから取り除き、墓地に置きます。")
	msgAbilityRemoved = text.Define("{0} leaves the stack unresolved.", "{0}を解決せずにスタックから取り除きます。")
)

// Countering is no move in this game, so the players record it.
var Countering = core.Signpost{Word: "about-countering", Hint: text.Define(
	"Play the card that counters on the other, as in “Ben: play Veto on Spark”. If it has only text, “set stack -= CARD” takes the countered one off the stack.",
	"「Ben: プレイ 打ち消し 対象 火花」のように、打ち消すカードを相手のカードに対してプレイします。テキストだけのカードなら、「設定 スタック -= カード」で取り除きます。")}
