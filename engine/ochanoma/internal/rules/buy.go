package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbBuy = Vocabulary.Verb("buy", "購入 こうにゅう 買う", words.Verb{Usages: []words.Usage{
	words.NewUsage(named(FormBuy), helpBuy, givenMain, "Aki: buy niroim with Coin", "Akiが金ニロでニロイムを購入"),
}})

const EventBuy = "buy"

// buy pays PRICE for Niroim.
type buy struct {
	mainMove
	payment Pile
}

var (
	saysBuy = &talk.Move{Verb: verbBuy, Slots: []*talk.Slot{slotPayment, slotCount}, Terse: `buy niroim [with] {payment}`, Says: `
		buy [some|{count}] niroim [card]; ` + paidWith + `
		` + spent + ` (for|on|get) [some|{count}] niroim
		` + paidDe + `; ニロイム [{count}] を; 購入`,
	}
	// The rulebook makes no difference between buying a card and crafting it.
	saysBuyCard = &talk.Move{Verb: verbBuy, Slots: craftSlots, Terse: `buy {product} [with ({payment}|{none})]`}
)

func readBuy(a Actor, said *talk.Said) (core.Move, error) {
	payment := pileIn(said, slotPayment)
	return &buy{mainMove{a}, payment}, said.CheckNumber(slotCount, payment.Sum(PriceOf)/a.NiroimPrice(), msgDrawsAre)
}

func (m *buy) Make(r *core.Report) error {
	if err := m.beginStep(r, stepCraft); err != nil {
		return err
	}
	if other := m.payment.First(IsNot(Niro)); other != nil && !r.Waives(RuleBuy) {
		return core.Refuse(RuleBuy, msgPaysNoPrice.With(other))
	}
	attempt, err := m.Table.attempt(r, func() []kit.Deed { return []kit.Deed{{Event: onBuy, Seat: m.Seat, Card: m.Piece()}} })
	if err != nil {
		return err
	}
	price, paid := m.chargeForDraw(r, termPrice, Niroim, m.Table.NiroimPrice), m.payment.Sum(PriceOf)
	if paid < price && !r.Waives(RuleBuy) {
		message := msgTooLittlePrice.With(m.payment, text.Num(price), text.Num(paid))
		if paid == 0 {
			message = msgNoPriceToPay.With(m.payment, text.Num(price))
		}
		return core.Refuse(RuleBuy, message)
	}
	if err := m.pay(r, m.payment); err != nil {
		return err
	}
	wanted := max(paid/price, 1)
	drawn := m.Table.draw(m.Seat, Niroim, wanted)
	r.Tell(EventBuy, RuleBuy, m.Seat,
		msgBuys.With(m.Name(), m.payment, text.Num(paid), Niroim.Counted(drawn)), m.payment.names()...).Count = drawn
	m.Table.tellShort(r, m.Seat, Niroim, wanted, drawn)
	tellOverpaid(r, m.Seat, StatPrice, paid-wanted*price)
	return attempt.finish(r)
}

// Piece implements kit.Carded.
func (m *buy) Piece() kit.Piece { return deckPiece(m.Seat, Niroim) }

func (m *buy) Spell() string { return "buy niroim with " + m.payment.Spell() }

var (
	FormBuy           = text.Define("buy niroim with CARDS", "購入 ニロイム 使用 カード…")
	helpBuy           = text.Define("Pay PRICE: one Niroim for each point, unless niroim-price changes it.", "PRICE1（オプション niroim-price）につきニロイムを1枚引きます。")
	msgNoPriceToPay   = text.Define("A Niroim costs PRICE {1}, and there is no PRICE on {0}.", "ニロイム1枚にはPRICE{1}が必要ですが、{0}にはPRICEがありません。")
	msgTooLittlePrice = text.Define("A Niroim costs PRICE {1}, and paying {0} gives PRICE {2}.", "ニロイム1枚にはPRICE{1}が必要ですが、{0}ではPRICE{2}です。")
	msgBuys           = text.Define("{0} returns {1} for PRICE {2}, and draws {3}.", "{0}は{1}（PRICE{2}）を山札に戻し、{3}を引きます。")
)
