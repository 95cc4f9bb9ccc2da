package masters

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

// reveal shows a whole suit.
type reveal struct {
	actor
	suit pack.Suit
}

func parseReveal(t *table, line *words.Line) (core.Move, error) {
	suit, ok := pack.ParseSuit(line.Peek().Key)
	if !ok {
		return nil, line.Expected(msgASuit, []string{"spades", "hearts", "diamonds", "clubs", "スペード", "ハート", "ダイヤ", "クラブ"})
	}
	line.Next()
	return &reveal{t.actorOr(line, t.mover()), suit}, nil
}

func (m *reveal) Make(r *core.Report) error {
	cards := slices.Collect(pack.OfSuit(m.suit).All())
	if hand := m.own().hand; hand < len(cards) {
		return core.Refuse(ruleWinSuit, msgTooFewForSuit.With(m.who(), text.Num(hand))).Also(ruleHidden).Instead(m.whoCould(len(cards)))
	}
	// The cards are shown and stay in the hand, so the claim is tried on a copy.
	shown := *m.t
	if impossible := (actor{&shown, m.seat}).takeFromHand(cards...); impossible != nil {
		return impossible.Also(ruleWinSuit).Instead(nil)
	}
	r.Tell(eventReveal, ruleWinSuit, m.seat, msgReveals.With(m.who(), m.suit), pack.Names(cards)...)
	r.Cite(ruleWinSuitTiming)
	m.t.win(r, m.seat, ruleWinSuit, msgWinsWithSuit.With(m.who()))
	return nil
}

func (m *reveal) Spell() string { return "reveal " + m.suit.String() }
