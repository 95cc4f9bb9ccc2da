package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var (
	partnerAndTerms = []words.Role{{Particles: "と"}, {Particles: "を", Marker: termGive}, {Particles: "に へ", Marker: termFor}}
	verbTrade       = Vocabulary.Verb("trade", "交換 こうかん 取引 トレード", words.Verb{Frame: partnerAndTerms, Usages: []words.Usage{
		words.NewUsage(named(FormTrade), helpTrade, givenGoods, "Aki: trade Ben give 2 Wood for Stone", "Akiが木2枚をBenの石と交換"),
	}})
)

// trade swaps cards between two players.
type trade struct {
	mainMove
	partner      int
	given, taken Pile
}

func readTrade(a Actor, line *words.Line) (core.Move, error) {
	m := &trade{mainMove: mainMove{a}}
	if a.Table.Seats.Find(line.Peek()) == words.Nobody {
		line.Take(termWith)
	}
	if termGive.Matches(line.Peek()) {
		return nil, words.Fail(words.CodeIncomplete, msgTradeWithWhom)
	}
	var err error
	if m.partner, err = line.Player(); err != nil {
		return nil, err
	}
	if line.TakeMark("/") { // 木をベンの石と交換
		m.taken, m.given, err = a.Table.readTwoSides(line, termGive)
	} else if _, err = line.OneOf(termGive); err == nil {
		m.given, m.taken, err = a.Table.readTwoSides(line, termFor)
	}
	if err == nil && m.given == nil && m.taken == nil {
		err = words.Fail(words.CodeIncomplete, msgEmptyTrade)
	}
	return m, err
}

func (t *Table) readTwoSides(line *words.Line, between *words.Term) (first, second Pile, err error) {
	if first, err = t.readPileOrNone(line, func(l *words.Line) bool { return between.Matches(l.Peek()) }); err != nil {
		return nil, nil, err
	}
	if _, err = line.OneOf(between); err != nil {
		return nil, nil, err
	}
	second, err = t.readPileOrNone(line, nil)
	return first, second, err
}

func (m *trade) Make(r *core.Report) error {
	if err := m.begin(ruleTrade, ruleTradeBoth); err != nil {
		return err
	}
	if err := m.checkTraders(); err != nil {
		return err
	}
	all := m.given.Plus(m.taken...)
	if all.First(Is(Avatar)) != nil {
		return core.Refuse(ruleTradeBoth, msgAvatarNotTraded)
	}
	if err := m.Table.spend(m.Seat, m.given, nil); err != nil {
		return err
	}
	if err := m.Table.spend(m.partner, m.taken, m.given); err != nil {
		return err
	}
	m.Own().take(m.taken)
	m.Table.Players[m.partner].take(m.given)
	r.Tell("trade", ruleTrade, m.Seat, m.describe(), all.names()...)
	return nil
}

func (m *trade) checkTraders() error {
	partner := &m.Table.Players[m.partner]
	switch {
	case m.partner == m.Seat:
		return core.Refuse(ruleTrade, msgTradeWithSelf.With(m.Name()))
	case m.Table.IsOut(m.partner):
		return m.Table.refuseOut(m.partner).Also(ruleTrade, ruleTradeBoth)
	case partner.Ended:
		return core.Refuse(ruleTradeBoth, msgHasEnded.With(m.Table.Seats[m.partner])).Also(ruleTogether, ruleTrade)
	}
	var refusal *core.Refusal
	switch own, theirs := m.Own().Effects().Trades, partner.Effects().Trades; {
	case own && theirs:
		return nil
	case own:
		refusal = core.Refuse(ruleTradeBoth, msgCannotTrade.With(m.Table.Seats[m.partner])).Also(ruleTrade)
	case theirs:
		refusal = core.Refuse(ruleTradeBoth, msgCannotTrade.With(m.Name())).Also(ruleTrade)
	default:
		refusal = core.Refuse(ruleTrade, msgNeitherTrades).Also(ruleTradeBoth)
	}
	if markets := m.Table.Declared(func(c *Card) bool { return c.Trades }); markets != nil {
		refusal = refusal.Instead(msgMarkets.With(text.Or(markets...)))
	}
	return refusal
}

func (p *Player) take(cards Pile) {
	p.Cards, p.acted = p.Cards.Plus(cards...), true
	p.noteLimits()
}

func (m *trade) describe() text.Text {
	partner := m.Table.Seats[m.partner]
	switch {
	case m.taken == nil:
		return msgGives.With(m.Name(), m.given, partner)
	case m.given == nil:
		return msgIsGiven.With(m.Name(), m.taken, partner)
	}
	return msgTrades.With(m.Name(), m.given, partner, m.taken)
}

func (m *trade) Spell() string {
	return "trade " + m.Table.Seats[m.partner].Spelled + " give " + m.given.Spell() + " for " + m.taken.Spell()
}

var (
	FormTrade          = text.Define("trade PLAYER give CARDS for CARDS", "交換 相手 渡す カード… もらう カード…")
	helpTrade          = text.Define("Swap cards; either side may be none.", "カードを交換します。片方は「なし」でもかまいません。")
	msgTradeWithWhom   = text.Define("Name the other player first.", "誰と、何を渡して何をもらう交換なのかが読み取れません。")
	msgEmptyTrade      = text.Define("A trade needs a card on at least one side.", "交換には、少なくとも片方にカードが必要です。")
	msgAvatarNotTraded = text.Define("Avatars cannot be traded.", "AVATARは交換できません。")
	msgTradeWithSelf   = text.Define("{0} needs another player to trade with.", "{0}は自分自身とは交換できません。")
	msgCannotTrade     = text.Define("Both players need a card that allows trading, and {0} has none at work.", "交換には双方に交換用のカードが必要ですが、{0}にはありません。")
	msgNeitherTrades   = text.Define("Both players need a card that allows trading, and neither has one at work.", "交換には双方に交換用のカードが必要ですが、どちらにもありません。")
	msgMarkets         = text.Define("{0} would do.", "{0}があれば交換できます。")
	msgGives           = text.Define("{0} gives {1} to {2}, for nothing.", "{0}は{2}に{1}を譲ります。")
	msgIsGiven         = text.Define("{0} gets {1} from {2}, for nothing.", "{0}は{2}から{1}を譲り受けます。")
	msgTrades          = text.Define("{0} gives {1} to {2}, and gets {3}.", "{0}は{2}に{1}を渡し、{3}を受け取ります。")
)
