package rules

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

var verbReveal = Vocabulary.Verb("reveal", "見せる 公開 特殊勝利 みせる 見せます", words.Verb{Usages: []words.Usage{
	words.NewUsage(FormReveal, helpReveal, "set Aki hand 13", "reveal S", "スペードを見せる"),
}})

// reveal shows a whole suit.
type reveal struct {
	Actor
	suit pack.Suit
}

var (
	slotSuit   = &talk.Slot{Name: "suit", Asks: msgASuit, Terms: suitTerms}
	slotShown  = &talk.Slot{Name: "count", Takes: talk.ANumber, Vague: true}
	saysReveal = &talk.Move{Verb: verbReveal, Slots: []*talk.Slot{slotSuit, slotShown}, Terse: `reveal {suit}`, Says: `
		reveal [{my} hand [of]] [whole] [{count}] [suit|set|run] [of] [{my}] {suit} [whole|suit]; [win]
		[have] [got] whole [{count}] [suit|set] [of] {suit} [whole] [in [{my}] hand]; [win]; [reveal [{my} hand]]
		{suit} [from] whole; (win|reveal)
		{suit} を/の/が; [whole を]; [{count} を]; [手札 を/の/に]; [[が] 揃う [because]]; 見せる; [[{my}] 勝ち]
		{suit} [を|が|の|で!]; [whole]; [{count}]; [[が] 揃う [because]]; [{my}] 勝ち`,
	}
)

// suitTerms is in the order of pack.Suit.
var suitTerms = []*words.Term{
	words.NewTerm("spades", pack.SuitForms[pack.Spades]), words.NewTerm("hearts", pack.SuitForms[pack.Hearts]),
	words.NewTerm("diamonds", pack.SuitForms[pack.Diamonds]), words.NewTerm("clubs", pack.SuitForms[pack.Clubs]),
}

func readReveal(t *Table, said *talk.Said) (core.Move, error) {
	suit := pack.Suit(slices.Index(suitTerms, said.Term(slotSuit)))
	return &reveal{t.Actor(kit.Speaker(said, t.Active)), suit}, said.CheckNumber(slotShown, int(pack.King), msgCardsAre)
}

func (m *reveal) Make(r *core.Report) error {
	cards := slices.Collect(pack.OfSuit(m.suit).All())
	if hand := m.Own().Hand; hand < len(cards) {
		return core.Refuse(ruleWinSuit, msgTooFewForSuit.With(m.Name(), text.Num(hand))).Also(ruleHidden).Instead(m.whoCould(len(cards)))
	}
	// The cards are shown and stay in the hand, so the claim is tried on a copy.
	shown := *m.Table
	if impossible := shown.Actor(m.Seat).takeFromHand(cards...); impossible != nil {
		return impossible.Also(ruleWinSuit).Instead(nil)
	}
	if _, err := m.attempt(r, kit.Piece{}, onReveal); err != nil {
		return err
	}
	r.Tell(eventReveal, ruleWinSuit, m.Seat, msgReveals.With(m.Name(), m.suit), pack.Names(cards)...)
	r.Cite(ruleWinSuitTiming)
	m.Table.win(r, m.Seat, ruleWinSuit, msgWinsWithSuit.With(m.Name()))
	return nil
}

func (m *reveal) Spell() string { return "reveal " + m.suit.String() }

func (m *reveal) whoCould(needed int) text.Text {
	switch other := kit.Other(m.Seat); {
	case m.HasTurn() && m.Table.Phase == PhaseDraw && m.Own().Hand+m.Table.TurnDraws >= needed:
		return msgDrawThenReveal.With(quoteLine("draw"))
	case m.Table.Players[other].Hand >= needed:
		return msgNameTheRevealer.With(m.Table.Seats[other], quoteLine(m.Table.Seats[other].Spelled+": "+m.Spell()))
	}
	return nil
}

var (
	FormReveal       = text.Define("reveal SUIT", "見せる <マーク>")
	helpReveal       = text.Define("Win by showing A–K of one suit in hand.", "手札にそろった同じマークのA～Kを見せて勝つ。")
	msgASuit         = text.Define("a suit: S, H, D or C", "マーク（スペード、ハート、ダイヤ、クラブ）")
	msgTooFewForSuit = text.Define(
		"A whole suit is 13 cards, and {0} holds {1}.",
		"1つのマークをそろえるには13枚必要ですが、{0}の手札は{1}枚です。")
	msgReveals = text.Define(
		"{0} shows all thirteen {1}, from the Ace to the King.",
		"{0}は{1}のAからKまで13枚を見せます。")
	msgWinsWithSuit    = text.Define("{0} wins with a whole suit!", "特殊勝利で{0}の勝ちです！")
	msgDrawThenReveal  = text.Define("Take the turn's draw first: {0}.", "先に{0}でこのターンのドローをしてください。")
	msgNameTheRevealer = text.Define("If it is {0} who shows them, type {1}.", "見せるのが{0}なら、{1}と入力してください。")
)
