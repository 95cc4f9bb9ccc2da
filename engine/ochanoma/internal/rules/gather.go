package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/ochanoma/internal/capped"
	"example.com/tabletop/engine/text"
)

var verbGather = Vocabulary.Verb("gather", "採取 さいしゅ 採る 引く", words.Verb{Usages: []words.Usage{
	words.NewUsage(named(FormGather), helpGather, givenMain, "Aki: gather plant with Plain Drip", "Akiが白ニロとしずくで植物を採取"),
}})

var verbMine = Vocabulary.Verb("mine", "採掘 さいくつ 採鉱 掘る", words.Verb{Usages: []words.Usage{
	words.NewUsage(named(formMine), helpMine, givenMain, "Aki: mine with 2 Plain", "Akiが白ニロ2枚で採掘"),
}})

const EventGather = "gather"

// gather pays ATK to draw from a deck.
type gather struct {
	mainMove
	deck    Kind
	payment Pile
	said    *talk.Said
}

var (
	slotDeck    = &talk.Slot{Name: "deck", Asks: text.Or(TermPlant, TermMineral, TermNiroim), Terms: []*words.Term{TermPlant, TermMineral, TermNiroim}}
	gatherSlots = []*talk.Slot{slotDeck, slotPayment, slotCount}

	saysGather = &talk.Move{Verb: verbGather, Slots: gatherSlots, Terse: `gather {deck} [with] {payment}`, Says: `
		gather [for|from] [some|{count}] {deck} [card|deck]; ` + paidWith + `
		gather [for] [some|{count}] {deck} , {payment}
		` + spent + ` (for|on|get) [some|{count}] {deck}
		get [some|{count}] ({deck=plant}|{deck=mineral}); ` + paidWith + `
		` + paidDe + `; {deck} [の 山札] [{count}] を/から; 採取
		{deck} [{count}] を; 採取; {payment} で`,
	}
	// The rulebook's own word for gathering is for plants alone.
	saysForage = &talk.Move{Verb: verbGather, Slots: gatherSlots, Says: `
		forage; ` + paidWith + `
		` + paidDe + `; [{count} を]; forage
		forage; {payment} で`,
	}
	saysMine = &talk.Move{Verb: verbMine, Slots: gatherSlots, Terse: `mine [{deck=mineral}] [with] {payment}`, Says: `
		mine [[for] [some|{count}] {deck=mineral}]; ` + paidWith + `
		mine [[for] [some|{count}] {deck=mineral}] , {payment}
		` + paidDe + `; [[{deck=mineral}] [{count}] を]; 採掘
		[{deck=mineral} を]; 採掘; {payment} で`,
	}
)

func readGather(a Actor, said *talk.Said) (core.Move, error) {
	m := &gather{mainMove: mainMove{a}, deck: Mineral, payment: pileIn(said, slotPayment), said: said}
	if said.Move == saysForage {
		m.deck = Plant
	} else if deck := said.Term(slotDeck); deck != nil {
		m.deck = KindOf(deck)
	}
	return m, nil
}

func (m *gather) Make(r *core.Report) error {
	if err := m.beginStep(r, StepGather); err != nil {
		return err
	}
	attempt, err := m.Table.attempt(r, m.deeds)
	if err != nil {
		return err
	}
	p, cost, paid := m.Own(), m.chargeForDraw(r, termATK, m.deck, m.Table.GatherCost[m.deck]), m.payment.Sum(ATKOf)
	if p.Gathered[m.deck] && m.Table.GatherOnce && !r.Waives(RuleGatherRepeat) {
		return core.Refuse(RuleGatherRepeat, msgGatheredAlready.With(m.Name())).Instead(msgPayAllAtOnce)
	}
	if other := m.payment.First(func(c *Card) bool { return !c.Kind.PaysATK() }); other != nil && !r.Waives(RuleGatherSource) {
		return core.Refuse(RuleGatherSource, msgPaysNoATK.With(other))
	}
	if paid < cost && !r.Waives(RuleGatherCost) {
		return core.Refuse(RuleGatherCost, msgTooLittleATK.With(m.deck.Counted(1), text.Num(cost), m.payment, text.Num(paid))).
			Instead(msgAddATK.With(text.Num(cost - paid)))
	}
	if err := m.pay(r, m.payment); err != nil {
		return err
	}
	if p.Gathered[m.deck] {
		r.Cite(RuleGatherRepeat)
	}
	p.Gathered[m.deck] = true

	effects := p.Effects()
	bought, bonus := max(paid/cost, 1), effects.Extra[m.deck]
	wanted := capped.Add(bought, bonus)
	// A line may count the cards that are paid for, or all that are drawn.
	if m.said.CheckNumber(slotCount, bought, msgDrawsAre) != nil {
		if err := m.said.CheckNumber(slotCount, wanted, msgDrawsAre); err != nil {
			return err
		}
	}
	drawn := m.Table.draw(m.Seat, m.deck, wanted)
	message := msgGathers.With(m.Name(), m.payment, text.Num(paid), m.deck.Counted(drawn))
	limited, limit := hasRareLimit(m.deck) && drawn > 0, text.Num(m.Table.rareLimit(&effects, m.deck))
	if limited {
		message = text.Abridged{Text: message, Short: msgGathersUpTo.With(m.Name(), m.payment, m.deck.Counted(drawn), limit)}
	}
	r.Tell(EventGather, RuleGatherCost, m.Seat, message, m.payment.names()...).Count = drawn
	if bonus > 0 {
		r.Tell("bonus", ruleGatherBonus, m.Seat, msgBonus.With(text.Num(bonus), text.Num(bought))).Count = bonus
		if m.deck == Plant {
			r.Cite(rulePlantBonus)
		}
		p.citeCopies(r, func(c *Card) bool { return c.Extra[m.deck] != 0 })
	}
	m.Table.tellShort(r, m.Seat, m.deck, wanted, drawn)
	tellOverpaid(r, m.Seat, StatATK, paid-bought*cost)
	if limited {
		r.Tell("rarity", RuleRarity, m.Seat, core.Routine(msgRedrawAbove.With(limit)))
		p.citeRaisedLimit(r, m.deck)
	}
	return attempt.finish(r)
}

// Piece implements kit.Carded.
func (m *gather) Piece() kit.Piece { return deckPiece(m.Seat, m.deck) }

func (m *gather) deeds() []kit.Deed {
	deeds := []kit.Deed{{Event: onGather, Seat: m.Seat, Card: m.Piece()}}
	if m.deck == Mineral {
		deeds = append(deeds, kit.Deed{Event: onMine, Seat: m.Seat, Card: deeds[0].Card})
	}
	return deeds
}

func (m *gather) Spell() string {
	return "gather " + KindTerms[m.deck].Name + " with " + m.payment.Spell()
}

func tellOverpaid(r *core.Report, seat, stat, excess int) {
	if excess > 0 {
		r.Tell("overpaid", ruleNoChange, seat, msgNoChange.With(statNames[stat], text.Num(excess))).Count = excess
	}
}

var (
	FormGather         = text.Define("gather plant|mineral|niroim with CARDS", "採取 植物|鉱物|ニロイム 使用 カード…")
	helpGather         = text.Define("Pay ATK and draw. Unless options change it, a plant or a Niroim costs 1, and a mineral 2.", "ATKを支払って引きます。オプションで変えなければ、植物とニロイムは1、鉱物は2で1枚です。")
	formMine           = text.Define("mine with CARDS", "採掘 使用 カード…")
	helpMine           = text.Define("Short for gathering minerals.", "鉱物の採取の短い形です。")
	msgGatheredAlready = text.Define("{0} has paid that deck once this turn already.", "{0}はこのターン、その山札にすでに支払っています。")
	msgPayAllAtOnce    = text.Define("Under gather=once, pay for all of a deck's cards in one line.", "gather=once では、1つの山札への支払いは1回にまとめます。")
	msgTooLittleATK    = text.Define("{0} costs ATK {1}, and paying {2} gives ATK {3}.", "{0}にはATK{1}が必要ですが、{2}ではATK{3}です。")
	msgAddATK          = text.Define("Add Niro or Niroim with {0} more ATK.", "ニロかニロイムで、あとATK{0}を足してください。")
	msgGathers         = text.Define("{0} returns {1} for ATK {2}, and draws {3}.", "{0}は{1}（ATK{2}）を山札に戻し、{3}を引きます。")
	msgGathersUpTo     = text.Define("{0} returns {1}; draws {2}, up to RARE {3}.", "{0}は{1}を戻し、{2}（RARE{3}まで）を引きます。")
	msgDrawsAre        = text.Define("that draws {0}.", "引けるのは{0}枚です。")
	msgBonus           = text.Define("That is {1} paid for, and {0} more from effects.", "支払い分の{1}枚に、効果で{0}枚が加わります。")
	msgRedrawAbove     = text.Define("Redraw any card above RARE {0}.", "RARE{0}を超えるカードは引き直してください。")
	msgNoChange        = text.Define("{0} {1} is left over, and there is no change.", "{0}が{1}余りますが、おつりはありません。")
)
