package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbSell = Vocabulary.Verb("sell", "売却 ばいきゃく 売る", words.Verb{Usages: []words.Usage{
	words.NewUsage(named(FormSell), helpSell, givenGoods, "Aki: sell Iron", "Akiが鉄を売却"),
}})

const EventSell = "sell"

// sell turns cards into a share of their PRICE in Niro.
type sell struct {
	mainMove
	cards Pile
}

var saysSell = &talk.Move{Verb: verbSell, Slots: []*talk.Slot{slotCards, slotCount}, Terse: `sell {cards}`, Says: `
	sell [off] {cards} [off]
	{cards} を; 売却`,
	Extras: `[(for|get|draw) [{count}] niro]; [ニロ [{count}] (に 変える|を 得る/ドロー)]`,
}

func readSell(a Actor, said *talk.Said) (core.Move, error) {
	m := &sell{mainMove{a}, pileIn(said, slotCards)}
	return m, said.CheckNumber(slotCount, m.earns(), msgDrawsAre)
}

func (m *sell) earns() int {
	return m.cards.Sum(m.Table.SellsFor)
}

func (m *sell) Make(r *core.Report) error {
	m.waiveFor(r, m.cards)
	if err := m.beginStep(r, StepSell); err != nil {
		return err
	}
	for _, l := range m.cards {
		switch {
		case l.Kind == Niro:
			return core.Refuse(ruleSell, msgNiroNotSold.With(l.Card)).Instead(msgNiroBuys.With(m.Table.Typed(m.Seat), l.Typed()))
		case l.Kind == Avatar:
			return core.Refuse(ruleSell, msgAvatarNotSold).Also(ruleCraftAvatar)
		case l.Price == 0:
			return core.Refuse(ruleSell, msgNoPrice.With(l.Card))
		}
	}
	attempt, err := m.Table.attempt(r, func() []kit.Deed { return m.withCards(onSell, m.cards) })
	if err != nil {
		return err
	}
	if err := m.pay(r, m.cards); err != nil {
		return err
	}
	wanted := m.earns()
	drawn := m.Table.draw(m.Seat, Niro, wanted)
	r.Tell(EventSell, ruleSell, m.Seat,
		msgSells.With(m.Name(), m.cards, text.Num(m.cards.Sum(PriceOf)), Niro.Counted(drawn)), m.cards.names()...).Count = drawn
	if divisor := m.Table.sellDivisor; m.cards.First(func(c *Card) bool { return c.Price%divisor != 0 }) != nil {
		message := text.Text(msgRoundedDown)
		if divisor != 2 {
			message = msgShareRoundedDown.With(text.Num(divisor))
		}
		r.Tell("rounding", ruleRounding, m.Seat, message)
	}
	m.Table.tellShort(r, m.Seat, Niro, wanted, drawn)
	return attempt.finish(r)
}

func (m *sell) Spell() string { return "sell " + m.cards.Spell() }

var (
	FormSell            = text.Define("sell CARDS", "売却 カード…")
	helpSell            = text.Define("Draw half a card's PRICE in Niro, unless sell-divisor changes it.", "PRICEの半分（オプション sell-divisor）の枚数のニロを引きます。")
	msgNiroNotSold      = text.Define("{0} is a Niro, and Niro cannot be sold.", "{0}はニロなので売却できません。")
	msgNiroBuys         = text.Define("A Niro's PRICE is for paying, as in “{0}: buy niroim with {1}”.", "ニロのPRICEは支払いに使います（例:「{0}: 購入 ニロイム 使用 {1}」）。")
	msgAvatarNotSold    = text.Define("An avatar cannot be sold.", "AVATARは売却できません。")
	msgNoPrice          = text.Define("{0} has no PRICE, so it cannot be sold. RARE is not a price.", "{0}にはPRICEがないので売却できません。RAREは売値ではありません。")
	msgSells            = text.Define("{0} sells {1} (PRICE {2}), and draws {3}.", "{0}は{1}（PRICE{2}）を売却し、{3}を引きます。")
	msgRoundedDown      = text.Define("Half of an odd PRICE is rounded down.", "奇数のPRICEの半分は切り捨てです。")
	msgShareRoundedDown = text.Define("Each PRICE is divided by {0}, and rounded down.", "PRICEは1枚ごとに{0}で割り、端数は切り捨てです。")
)
