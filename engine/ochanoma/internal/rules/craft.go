package rules

import (
	"errors"
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbCraft = Vocabulary.Verb("craft", "製造 せいぞう 作る つくる 製作 合成 設置 習得 建設 build make learn", words.Verb{Usages: []words.Usage{
	words.NewUsage(named(formCraft), helpCraft, givenGoods, "Aki: craft Campfire with 2 Wood Drip Plain", "Akiが木2枚としずくと白ニロで町の中心を製造"),
}})

// craft buys, builds, learns or makes a card from the supply.
type craft struct {
	mainMove
	product *Card
	payment Pile
	unsaid  bool // the line leaves the payment out
	free    bool // it was allowed with nothing paid
}

var (
	slotProduct = &talk.Slot{Name: "product", Asks: msgACard, Takes: talk.ACard, Side: talk.Own, Unseen: true, Many: true}
	craftSlots  = []*talk.Slot{slotProduct, slotPayment, slotNone}

	saysCraft = &talk.Move{Verb: verbCraft, Slots: craftSlots, Terse: `craft {product} [with ({payment}|{none})]`, Says: `
		craft [{actor}] {product}; [` + paidWith + ` | with {none}]
		buy {product}; [` + paidWith + `]
		` + spent + ` (for|on|get) {product}
		(get|take) {product}; ` + paidWith + `
		craft {product} [,] bracket {payment}
		combine {payment} into {product}
		[` + paidDe + `]; {product} を; 製造/購入
		{product} を; 製造/購入; 材料 が {payment} [で]
		[` + paidDe + `]; {product=avatar} に; 進化`,
	}
)

func readCraft(a Actor, said *talk.Said) (core.Move, error) {
	products := slices.Collect(said.All(slotProduct))
	m := &craft{mainMove: mainMove{a}, product: CardOf(products[0].Card), payment: pileIn(said, slotPayment)}
	m.unsaid = m.payment == nil && said.One(slotNone) == nil
	if products[0].Count > 1 {
		return nil, words.Fail(words.CodeUnexpected, msgOneCraftALine)
	}
	// Without its word, the payment could be a second card to make, as in 盾とかごを作る.
	if len(products) > 1 {
		doubt := words.Fail(words.CodeAmbiguous, msgMadeOrPaid.With(products[1].Word))
		if m.unsaid {
			doubt.Nearest = m.Name().Spelled + ": " + SpellCraft(m.product, pileIn(said, slotProduct).Minus(Lot{m.product, 1}))
		}
		return nil, doubt
	}
	return m, nil
}

func (m *craft) Make(r *core.Report) error {
	if err := m.beginStep(r, stepCraft); err != nil {
		return err
	}
	if m.product.Recipe == nil {
		return core.Refuse(RuleMaterials, msgNotCraftable.With(m.product))
	}
	b, err := m.Table.BillFor(m.product)
	if err != nil {
		return err
	}
	attempt, err := m.Table.attempt(r, func() []kit.Deed { return m.withCards(onCraft, Pile{{m.product, 1}}) })
	if err != nil {
		return err
	}
	if err := m.checkKept(r, b); err != nil {
		return err
	}
	b = m.charge(r, b)
	switch {
	case m.unsaid && b.Stats != [2]int{}:
		return words.Fail(words.CodeIncomplete, msgWhatIsPaid.With(m.product, b))
	case m.unsaid && r.Allowing:
		m.payment = m.Own().mayHold(b.Materials)
	case m.unsaid:
		m.payment = b.Materials
	}
	spent := m.payment.Minus(b.Kept...)
	shared, err := b.shareOut(spent)
	if refusal, isShort := errors.AsType[*core.Refusal](err); isShort {
		m.free, err = len(m.payment) == 0, r.Enforce(refusal)
	}
	if err != nil {
		return err
	}
	if err := m.pay(r, spent); err != nil {
		return err
	}
	if err := m.Table.CheckSupply(m.product); err != nil {
		return err
	}
	m.announce(r, b, spent, shared)
	m.receive(r)
	return attempt.finish(r)
}

// Piece implements kit.Carded.
func (m *craft) Piece() kit.Piece { return m.product.Times(1).piece(m.Seat, 0) }

// checkKept makes sure of the techs and the avatar that are needed but not paid.
func (m *craft) checkKept(r *core.Report, b Bill) error {
	p := m.Own()
	for _, l := range b.Kept {
		m.Table.Cards.Use(l.Card.Card)
		if l.Kind == Avatar && l.Card != p.Avatar && !r.Waives(RuleMaterials) {
			return core.Refuse(RuleMaterials, msgNeedsAvatar.With(m.product, l.Card, m.Name(), p.Avatar)).Also(ruleCraftAvatar)
		}
		if l.Kind == Tech && p.Cards.CopiesOf(l.Card) < l.Copies && !r.Waives(RuleTech) {
			return core.Refuse(RuleTech, msgNeedsTech.With(m.product, l, m.Name())).Also(RuleMaterials).Instead(m.Table.howToCraft(l.Card))
		}
	}
	return nil
}

func (m *craft) announce(r *core.Report, b Bill, spent Pile, shared sharing) {
	message := msgCraftsWith.With(m.Name(), m.product, spent)
	if len(spent) == 0 {
		message = msgCrafts.With(m.Name(), m.product)
	}
	r.Tell("craft", RuleMaterials, m.Seat, message, m.product.Name)
	if len(shared.cards) > 0 {
		rule := RuleMaterials
		if min(b.Stats[StatATK], b.Stats[StatPrice]) > 0 {
			rule = RuleOneStat
		}
		r.Tell("payment", rule, m.Seat, shared, shared.cards.names()...)
	}
	for stat, need := range b.Stats {
		tellOverpaid(r, m.Seat, stat, shared.Paid[stat]-need)
	}
	if techs := b.Kept.Only(Is(Tech)); techs != nil {
		r.Tell("tech", RuleTech, m.Seat, msgTechStays.With(m.Name(), techs), techs.names()...)
	}
	if m.product.Kind == item || spent.First(Is(item)) != nil {
		r.Cite(ruleItem)
	}
}

func (m *craft) receive(r *core.Report) {
	p, c := m.Own(), m.product
	if c.Kind == Avatar {
		r.Tell("avatar", ruleCraftAvatar, m.Seat, msgNewAvatar.With(describeAvatar(c), p.Avatar), c.Name)
		m.become(c)
	} else {
		p.Cards = p.Cards.Plus(Lot{c, 1})
	}
	if c.Kind == Equipment {
		switch equipping := (kit.Deed{Event: onEquip, Seat: m.Seat, Card: m.Piece()}); {
		case p.Equipped.Size() < m.Table.Slots && kit.Skips(m.Table, r, equipping, msgStaysUnworn.With(c)):
		case m.putOn(c):
			kit.Queue(m.Table, r, equipping)
			r.Tell("equip", RuleEquip, m.Seat, msgEquipsAtOnce.With(m.Name(), c), c.Name)
			r.Cite(ruleEquipTiming)
		case m.Table.Slots == 0:
			r.Tell("spare", RuleEquip, m.Seat, msgNoSlots.With(c), c.Name)
		default:
			r.Tell("spare", RuleEquip, m.Seat, msgSlotsFull.With(c, p.Equipped), c.Name)
		}
	}
	m.Table.noteLimits(p)
	readOutText(r, m.Seat, c)
}

// howToCraft says what a card needs, or is nil if it cannot be crafted.
func (t *Table) howToCraft(c *Card) text.Text {
	if c.Recipe == nil {
		return nil
	}
	b, err := t.BillFor(c)
	if err != nil {
		return nil
	}
	return msgItNeeds.With(c, b)
}

func (m *craft) Spell() string {
	if m.free {
		return SpellCraft(m.product, nil) + " with " + words.None.Name
	}
	return SpellCraft(m.product, m.payment)
}

func SpellCraft(product *Card, payment Pile) string {
	if len(payment) == 0 {
		return "craft " + product.Spelled
	}
	return "craft " + product.Spelled + " with " + payment.Spell()
}

var (
	formCraft        = text.Define("craft CARD with CARDS", "製造 カード 使用 カード…")
	helpCraft        = text.Define("Buy, build, learn or make a card. Techs need not be named.", "材料を支払ってカードを得ます。技術は書かなくてかまいません。")
	msgOneCraftALine = text.Define("Craft one card a line, each with its own payment.", "製造は1行に1枚ずつ、それぞれの支払いと一緒に入力してください。")
	msgMadeOrPaid    = text.Define("Is “{0}” to be made, or paid? Craft one card a line, and put “with” before its payment.", "「{0}」を作るのか支払うのかが分かりません。製造は1行に1枚で、材料は「〜で」か「使用 〜」の形で書いてください。")
	msgWhatIsPaid    = text.Define("{0} needs {1}. Which cards are paid? Name them after “with”.", "{0}の材料は{1}です。どのカードで支払うかを「〜で」の形で書いてください。")
	msgNotCraftable  = text.Define("{0} lists no materials, so it cannot be crafted.", "{0}には材料が書かれていないので、製造できません。")
	msgNeedsAvatar   = text.Define("{0} needs the avatar {1}, and {2}'s is {3}.", "{0}にはAVATARの{1}が必要ですが、{2}のAVATARは{3}です。")
	msgNeedsTech     = text.Define("{0} needs the tech {1}, which {2} lacks.", "{0}には技術の{1}が必要ですが、{2}は持っていません。")
	msgCraftsWith    = text.Define("{0} returns {2}, and takes {1} from the supply.", "{0}は{2}を戻し、カード置き場から{1}を取ります。")
	msgCrafts        = text.Define("{0} takes {1} from the supply.", "{0}はカード置き場から{1}を取ります。")
	msgTechStays     = text.Define("{0} keeps {1}: techs are not used up.", "技術は消費されないので、{1}は{0}の手元に残ります。")
	msgNewAvatar     = text.Define("{0} replaces {1}, at full MANA.", "{1}に代わって{0}がAVATARになり、MANAは全快です。")
	msgEquipsAtOnce  = text.Define("{0} equips {1} at once.", "{0}はそのまま{1}を装備します。")
	msgSlotsFull     = text.Define("{0} stays in hand, since the slots hold {1}. “equip” changes them.", "装備枠は{1}で埋まっているので、{0}は手札に置きます。「装備」で付け替えられます。")
	msgStaysUnworn   = text.Define("{0} stays in hand.", "{0}は手札に置きます。")
	msgNoSlots       = text.Define("{0} stays in hand: under slots=0, nothing is equipped.", "slots=0 では装備できないので、{0}は手札に置きます。")
	msgItNeeds       = text.Define("{0} is crafted with {1}.", "{0}の材料は{1}です。")
)
