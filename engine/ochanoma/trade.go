package ochanoma

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// trade swaps cards between two players.
type trade struct {
	mainMove
	partner      int
	given, taken pile
}

func (a actor) parseTrade(line *words.Line) (core.Move, error) {
	m := &trade{mainMove: mainMove{a}}
	if a.Seats.Find(line.Peek()) == words.Nobody {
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
		m.taken, m.given, err = a.readTwoSides(line, termGive)
	} else if _, err = line.OneOf(termGive); err == nil {
		m.given, m.taken, err = a.readTwoSides(line, termFor)
	}
	if err == nil && m.given == nil && m.taken == nil {
		err = words.Fail(words.CodeIncomplete, msgEmptyTrade)
	}
	return m, err
}

func (t *table) readTwoSides(line *words.Line, between *words.Term) (first, second pile, err error) {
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
	all := m.given.plus(m.taken...)
	if all.first(is(avatar)) != nil {
		return core.Refuse(ruleTradeBoth, msgAvatarNotTraded)
	}
	if err := m.spend(m.seat, m.given, nil); err != nil {
		return err
	}
	if err := m.spend(m.partner, m.taken, m.given); err != nil {
		return err
	}
	m.self().take(m.taken)
	m.players[m.partner].take(m.given)
	r.Tell("trade", ruleTrade, m.seat, m.describe(), all.names()...)
	return nil
}

func (m *trade) checkTraders() error {
	partner := &m.players[m.partner]
	switch {
	case m.partner == m.seat:
		return core.Refuse(ruleTrade, msgTradeWithSelf.With(m.name()))
	case partner.out:
		return m.isOut(m.partner).Also(ruleTrade, ruleTradeBoth)
	case partner.ended:
		return core.Refuse(ruleTradeBoth, msgHasEnded.With(m.Seats[m.partner])).Also(ruleTogether, ruleTrade)
	}
	var refusal *core.Refusal
	switch own, theirs := m.self().effects().trades, partner.effects().trades; {
	case own && theirs:
		return nil
	case own:
		refusal = core.Refuse(ruleTradeBoth, msgCannotTrade.With(m.Seats[m.partner])).Also(ruleTrade)
	case theirs:
		refusal = core.Refuse(ruleTradeBoth, msgCannotTrade.With(m.name())).Also(ruleTrade)
	default:
		refusal = core.Refuse(ruleTrade, msgNeitherTrades).Also(ruleTradeBoth)
	}
	if markets := m.declared(func(c *card) bool { return c.trades }); markets != nil {
		refusal = refusal.Instead(msgMarkets.With(text.Or(markets...)))
	}
	return refusal
}

func (p *player) take(cards pile) {
	p.cards, p.acted = p.cards.plus(cards...), true
	p.noteLimits()
}

func (m *trade) describe() text.Text {
	partner := m.Seats[m.partner]
	switch {
	case m.taken == nil:
		return msgGives.With(m.name(), m.given, partner)
	case m.given == nil:
		return msgIsGiven.With(m.name(), m.taken, partner)
	}
	return msgTrades.With(m.name(), m.given, partner, m.taken)
}

func (m *trade) Spell() string {
	return "trade " + m.Seats[m.partner].Spelled + " give " + m.given.spell() + " for " + m.taken.spell()
}
