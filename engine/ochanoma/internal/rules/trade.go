package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var (
	verbTrade = Vocabulary.Verb("trade", "交換 こうかん 取引 トレード", words.Verb{Usages: []words.Usage{
		words.NewUsage(named(FormTrade), helpTrade, givenGoods, "Aki: trade Ben give 2 Wood for Stone", "Akiが木2枚をBenの石と交換"),
	}})
)

// trade swaps cards between two players.
type trade struct {
	mainMove
	partner      int
	given, taken Pile
}

var (
	slotPartner = &talk.Slot{Name: "partner", Asks: msgThePartner, Takes: talk.APlayer}
	slotGiven   = listSlot("given", msgACard)
	slotTaken   = &talk.Slot{Name: "taken", Asks: msgACard, Takes: talk.ACard, Many: true}
	slotSwapped = &talk.Slot{Name: "cards", Takes: talk.ACard, Many: true} // both sides, told apart by their owners

	saysTrade = &talk.Move{Verb: verbTrade, Slots: []*talk.Slot{slotPartner, slotGiven, slotTaken, slotSwapped}, Terse: `
		trade [with] {partner} give (none|{given}) [,] for (none|{taken})`,
		Says: `
		trade/give ({given}|none); [(to|with|from) {partner}]; (for|get) ({taken}|none) [back|in return]
		trade/give [with] {partner} [give] {given}; (for|get) ({taken}|none) [back|in return]
		give ({partner} {given} | {given} to {partner}) [for free|as gift]
		get {taken}; [from {partner}]; (for|give [{partner}]) {given}
		trade {given} with {taken}
		{given} for {taken}
		[{partner} と]; {given} を; {taken} と/に!; 交換
		[{partner} に/と]; {given} を 渡す; [{partner} から]; [代わりに] {taken} を 得る; [交換]
		{partner} に!; {given} を; 渡す; [(タダ|無償|無料) で]
		[{partner} から]; {taken} を 得る; {given} (と 引き換え に|の 代わりに|と 交換 で)
		{partner} から; {taken} を 得る; {given} で!
		{partner} から; {taken} を; もらう
		[{partner} と]; {cards} を/で; 交換`,
	}
)

func readTrade(t *Table, said *talk.Said) (_ core.Move, err error) {
	if first := said.One(slotSwapped); first != nil && said.Speaker == words.Nobody && first.Owner >= 0 {
		said.Speaker = int(first.Owner)
	}
	if said.Speaker == words.Nobody {
		return nil, t.needsName(said)
	}
	m := &trade{mainMove: mainMove{t.Actor(said.Speaker)}, given: pileIn(said, slotGiven), taken: pileIn(said, slotTaken)}
	if m.partner, err = m.readPartner(said); err != nil {
		return nil, err
	}
	for thing := range said.All(slotSwapped) {
		if m.isAnother(thing.Owner) {
			m.taken = m.taken.Gain(CardOf(thing.Card), thing.Copies())
		} else {
			m.given = m.given.Gain(CardOf(thing.Card), thing.Copies())
		}
	}
	switch {
	case said.One(slotSwapped) != nil && (m.given == nil || m.taken == nil):
		return nil, m.whichSides(pileIn(said, slotSwapped))
	case m.given == nil && m.taken == nil:
		return nil, words.Fail(words.CodeIncomplete, msgEmptyTrade)
	}
	return m, nil
}

func (m *trade) isAnother(p talk.Person) bool {
	return p == talk.Opponent || p >= 0 && int(p) != m.Seat
}

// readPartner finds the other player, who may be named only as the owner of what is taken.
func (m *trade) readPartner(said *talk.Said) (partner int, err error) {
	partner = words.Nobody
	for i := range said.Things {
		thing := &said.Things[i]
		named := max(thing.Player, thing.Owner)
		switch ownsTaken := thing.Slot == slotTaken && (thing.Owner == talk.Me || int(thing.Owner) == m.Seat); {
		case ownsTaken, thing.Player == talk.Me:
			return partner, words.Unexpected(thing.Word)
		case named < 0 || thing.Slot != slotPartner && int(named) == m.Seat || thing.Slot == slotGiven:
		case partner != words.Nobody && partner != int(named):
			return partner, talk.Untrue(thing, msgPartnerIs.With(m.Table.Seats[partner]))
		default:
			partner = int(named)
		}
	}
	if others := m.Table.OpponentsOf(m.Seat); partner == words.Nobody && len(others) == 1 {
		partner = others[0]
	} else if partner == words.Nobody {
		err = words.Missing(msgThePartner)
	}
	return partner, err
}

// whichSides asks who gives what. Of two cards, the first is likelier to be given.
func (m *trade) whichSides(cards Pile) error {
	doubt := words.Fail(words.CodeIncomplete, msgWhichSides)
	if len(cards) == 2 && m.taken == nil {
		m.given, m.taken = cards[:1], cards[1:]
		doubt.Nearest = m.Name().Spelled + ": " + m.Spell()
	}
	return doubt
}

func (m *trade) Make(r *core.Report) error {
	m.waiveFor(r, m.given, m.taken)
	timing := []core.RuleID{RuleTrade, RuleTradeBoth}
	if m.Table.Phase == PhaseMain {
		timing = append(timing, ruleTradeLimits) // in any other phase, the rulebook itself refuses
	}
	if err := m.begin(r, timing...); err != nil {
		return err
	}
	if err := m.checkTraders(r); err != nil {
		return err
	}
	all := m.given.Plus(m.taken...)
	if all.First(Is(Avatar)) != nil {
		return core.Refuse(RuleTradeBoth, msgAvatarNotTraded).Also(ruleTradeLimits)
	}
	attempt, err := m.Table.attempt(r, func() []kit.Deed {
		// Either trader may say the line, so it is a deed of each.
		deeds := append(m.withCards(onTrade, all), m.Table.Actor(m.partner).withCards(onTrade, all)...)
		deeds[0].Foe, deeds[1].Foe = kit.Player(m.partner), kit.Player(m.Seat)
		return deeds
	})
	if err != nil {
		return err
	}
	if err := m.Table.spend(r, m.Seat, m.given, nil); err != nil {
		return err
	}
	if err := m.Table.spend(r, m.partner, m.taken, m.given); err != nil {
		return err
	}
	m.take(m.taken)
	m.Table.Actor(m.partner).take(m.given)
	r.Tell("trade", RuleTrade, m.Seat, m.describe(), all.names()...)
	if max(m.Own().Step, m.Table.Players[m.partner].Step) > StepGather {
		r.Cite(ruleTradeLimits)
	}
	return attempt.finish(r)
}

func (m *trade) checkTraders(r *core.Report) error {
	partner := &m.Table.Players[m.partner]
	switch {
	case m.partner == m.Seat:
		return core.Refuse(RuleTrade, msgTradeWithSelf.With(m.Name()))
	case m.Table.IsOut(m.partner):
		return m.Table.refuseOut(m.partner).Also(RuleTrade, RuleTradeBoth)
	case LacksAvatar(partner):
		return m.Table.checkSeated(m.partner)
	case partner.Ended && !r.Waives(RuleTradeBoth):
		return core.Refuse(RuleTradeBoth, msgHasEnded.With(m.Table.Seats[m.partner])).Also(ruleTogether, RuleTrade, ruleTradeLimits)
	}
	var refusal *core.Refusal
	switch own, theirs := m.Own().Effects().Trades, partner.Effects().Trades; {
	case own && theirs:
		return nil
	case own:
		refusal = core.Refuse(RuleTradeBoth, msgCannotTrade.With(m.Table.Seats[m.partner])).Also(RuleTrade)
	case theirs:
		refusal = core.Refuse(RuleTradeBoth, msgCannotTrade.With(m.Name())).Also(RuleTrade)
	default:
		refusal = core.Refuse(RuleTrade, msgNeitherTrades).Also(RuleTradeBoth)
	}
	if markets := m.Table.Declared(func(c *Card) bool { return c.Trades }); markets != nil {
		refusal = refusal.Instead(msgMarkets.With(text.Or(markets...)))
	}
	return r.Enforce(refusal)
}

func (a Actor) take(cards Pile) {
	p := a.Own()
	p.Cards, p.acted = p.Cards.Plus(cards...), true
	a.Table.noteLimits(p)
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
	msgThePartner      = text.Define("the other player in the trade", "交換する相手")
	msgPartnerIs       = text.Define("the trade is with {0}.", "交換の相手は{0}です。")
	msgWhichSides      = text.Define("Say which cards are given, and which are the other player's.", "どのカードを渡し、どのカードをもらうのかを書いてください。")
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
