package rules

import (
	"cmp"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

var (
	verbSummon = Vocabulary.Verb("summon", summonForms, words.Verb{Usages: []words.Usage{
		words.NewUsage(formSummon, helpSummon, "", "summon 7H", "ハートの7を召喚"),
		words.NewUsage(formSummonStack, helpSummonStack, "", "summon 7H 7D 7C", "♥7と♦7と♣7を召喚"),
		words.NewUsage(FormSummonFrom, helpSummonFrom, "set Aki field 5H 7D", "summon QS from 5H 7D", "♥5と♦7を生け贄に♠Qを召喚"),
	}})
)

// SummonCost is the rights that a normal summon of that rank takes.
func (t *Table) SummonCost(rank pack.Rank) int { return t.costs[rank] }

// CostOf is SummonCost after any discount.
func (t *Table) CostOf(seat int, card pack.Card) int {
	return kit.Cost(t, TermRights, inHand(seat, card), t.SummonCost(card.Rank()))
}

// MaySummon reports whether the turn player could summon some card of a rank with those rights.
func (t *Table) MaySummon(rank pack.Rank, rights int) bool {
	for card := range pack.OfRank(rank).All() {
		summoning := kit.Deed{Event: onSummon, Seat: t.Active, Card: inHand(t.Active, card)}
		if (t.CostOf(t.Active, card) <= rights || kit.Waived(t, ruleSummonCost, t.Active, summoning.Card)) && kit.Objection(t, summoning) == nil {
			return true
		}
	}
	return false
}

// summon is a normal summon.
type summon struct {
	turnAction
	cards []pack.Card
}

var (
	slotSummoned = &talk.Slot{Name: "cards", Asks: msgACard, Takes: talk.ACard, Side: talk.Own, Many: true}
	slotCost     = &talk.Slot{Name: "cost", Takes: talk.ANumber}

	saysSummon = &talk.Move{Verb: verbSummon, Slots: []*talk.Slot{slotSummoned, slotCost, slotCount}, Terse: `summon {cards}`, Says: `
		summon [down] [stack [of]] {cards} [down|stack]
		stack {cards}
		[summon] {cards} with {cards} [stack] under
		(summon|stack) {cards} (on|on_top of|over) {cards}; [summon [them]]
		{cards} の 下 に {cards} を; 重ねる; [召喚]
		{cards} (down|summon|come [down]|to field)
		[down] come {cards}
		{cards} を; 召喚
		{cards} を; 重ねる
		{cards} を 場 に!
		{cards} 登場`,
		Extras: `[from [{my}] hand]; [to [{my}] field]; [as [one] stack|together|stack]; [(for|with|pay) {cost} right [for]]
			[手札 から/の]; [[{my}] 場 に]; [[{count} を] 重ねる]; [(召喚権 {cost} | {cost} 召喚権) で]`,
	}
)

func readSummon(t *Table, said *talk.Said) (core.Move, error) {
	action := t.turnAction(said)
	cards, err := cardsIn(said, slotSummoned)
	if err != nil {
		return nil, err
	}
	return &summon{action, cards}, cmp.Or(
		said.CheckNumber(slotCost, t.CostOf(action.Seat, cards[0]), msgCostIs, cards[0]),
		said.CheckNumber(slotCount, len(cards), msgCardsAre))
}

func (m *summon) Make(r *core.Report) error {
	if err := m.begin(r, ruleTurnPhases); err != nil {
		return err
	}
	if err := refuseJoker(m.cards); err != nil {
		return err
	}
	t, own, rank := m.Table, m.Own(), m.cards[0].Rank()
	for _, card := range m.cards {
		if card.Rank() != rank {
			return core.Refuse(ruleLayer, msgMixedStack.With(m.cards[0], card)).Instead(msgOneByOne)
		}
	}
	levels, err := m.attemptStack(r)
	if err != nil {
		return err
	}
	cost := kit.Charge(t, r, TermRights, m.Piece(), t.SummonCost(rank))
	switch impossible := m.takeFromHand(m.cards...); {
	case impossible != nil && cost > own.Rights:
		return impossible.Also(ruleSummonCost)
	case impossible != nil:
		return impossible
	case cost > own.Rights && !r.Waives(ruleSummonCost):
		return core.Refuse(ruleSummonCost, msgTooFewRights.With(m.cards[0], text.Num(cost), m.Name(), text.Num(own.Rights))).Instead(m.otherWay(cost))
	}
	if t.Phase > PhaseMain {
		m.advance(r, PhaseEnd, ruleSummonEndPhase)
		r.Cite(ruleSummonEndPhase)
	}
	cost = min(cost, own.Rights)
	own.Rights -= cost
	stack := pack.StackOf(m.cards...)
	m.arrive(stack)
	phrase, rule := msgSummons, ruleSummonCost
	if stack.Len() > 1 {
		phrase, rule = msgSummonsStack, ruleLayer
		r.Cite(ruleSummonCost)
	}
	r.Tell(EventSummon, rule, m.Seat, phrase.With(m.Name(), stack, text.Num(cost), text.Num(own.Rights)), pack.Names(m.cards)...)
	err = m.finish(r, levels, OnField(m.Seat, stack.Top()), onSummon)
	m.layerEffects(r, stack)
	return err
}

// Piece implements kit.Carded.
func (m *summon) Piece() kit.Piece {
	return kit.Piece{Seat: m.Seat, ID: int(m.cards[0]), Copies: len(m.cards)}
}

func (m *summon) layerEffects(r *core.Report, stack pack.Stack) {
	switch t := m.Table; {
	case stack.Rank() == rankTwo && stack.Len() >= t.revolutionSize && !kit.Waives(t, r, ruleTwo, m.Seat, m.Piece()):
		t.Revolution = stack.Top()
		r.Tell(eventRevolution, ruleTwo, m.Seat, msgRevolution.With(stack.Top()), stack.Top().String())
	case stack.Rank() == RankSeven && stack.Len() > 1 && t.SevenDraws > 0:
		phrase := msgDrawsForSevens
		if stack.Len() == 2 {
			phrase = msgDrawsForSeven
		}
		t.draw(r, m.Seat, (stack.Len()-1)*t.SevenDraws, ruleSeven, phrase)
		t.checkDeck(r)
	}
}

// attemptStack is attempt for every card of the stack, so that a forbidden one cannot come in underneath.
func (m *summon) attemptStack(r *core.Report) (*kit.Levels, error) {
	if !m.Table.HasClauses() {
		return nil, nil
	}
	whole := kit.Deed{Event: onSummon, Seat: m.Seat, Card: m.Piece()}
	for _, under := range m.cards[1:] {
		piece := whole.Card
		piece.ID = int(under)
		whole.With = append(whole.With, piece)
	}
	return kit.Attempt(m.Table, r, whole)
}

func (m *summon) Spell() string { return "summon " + SpellCards(m.cards) }

func refuseJoker(cards []pack.Card) error {
	for _, card := range cards {
		if card == pack.Joker {
			return core.Refuse(ruleJoker, msgJokerIsNoFighter).Instead(msgJokerUses.With(quoteLine("help joker")))
		}
	}
	return nil
}

// refuseSpecial refuses what no special summon can bring.
func refuseSpecial(cards []pack.Card) error {
	if err := refuseJoker(cards); err != nil || len(cards) == 1 {
		return err
	}
	return noSpecialStack()
}

func noSpecialStack() error { return core.Refuse(ruleLayer, msgNoSpecialStack).Instead(msgNameOne) }

func (a Actor) arrive(stack pack.Stack) {
	a.Own().Field.Add(stack)
	a.Table.arrived = a.Table.arrived.With(stack.Top())
}

// otherWay says how the card could still be summoned this turn.
func (m *summon) otherWay(cost int) text.Text {
	t, card := m.Table, m.cards[0]
	if way := t.SacrificeWays()[card.Rank()]; way != 0 && t.MaySacrificeNow() {
		return offer(msgSacrificeInstead, SpellSacrifice(card, way))
	}
	if cost <= m.Own().Rights+t.jokerRights && m.Own().Hand > 0 && t.JokersUnaccounted(m.Seat) > 0 {
		return offer(msgJokerInstead, "joker right")
	}
	if cost > t.rightsPerTurn {
		return msgFaceCardWays
	}
	return msgWaitForRights.With(text.Num(t.rightsPerTurn))
}

var (
	formSummon = text.Define("summon CARD", "召喚 <カード>")
	helpSummon = text.Define(
		"Summon from the hand. Unless options change it, A–6 cost 1 right, 7–10 cost 2, J–K cost 3.",
		"手札から通常召喚する。召喚権は、オプションで変えなければA～6が1、7～10が2、J～Kが3。")
	formSummonStack = text.Define("summon CARD CARD…", "召喚 <カード> <カード>…")
	helpSummonStack = text.Define(
		"Summon cards of one rank as a stack, the first on top.",
		"同じ数字を重ねてレイヤー召喚する。最初のカードが一番上。")
	FormSummonFrom = text.Define("summon CARD from CARD…", "召喚 <カード> 生け贄 <カード>…")
	helpSummonFrom = text.Define(
		"Sacrifice field cards for one card of exactly their sum.",
		"場のカードを生け贄にして、合計と同じ数字のカードを出す。")
	msgCostIs       = text.Define("the cost of {1} is {0}.", "{1}に必要な召喚権は{0}です。")
	msgOneByOne     = text.Define("Summon them one at a time, on separate lines.", "1枚ずつ、別の行で召喚してください。")
	msgTooFewRights = text.Define(
		"{0} costs {1} summon {1|right|rights}, and {2} has {3}.",
		"{0}の召喚には召喚権が{1}必要ですが、{2}の残りは{3}です。")
	msgSummons = text.Define(
		"{0} summons {1} for {2} {2|right|rights}; {3} left.",
		"{0}は{1}を召喚します（召喚権を{2}消費、残り{3}）。")
	msgSummonsStack = text.Define(
		"{0} summons the stack {1} for {2} {2|right|rights}; {3} left.",
		"{0}は{1}をレイヤー召喚します（召喚権を{2}消費、残り{3}）。")
	msgRevolution = text.Define(
		"Revolution! The lower rank wins while {0} is on the field.",
		"革命！ {0}が場にある間は、数字の小さいほうが勝ちます。")
	msgDrawsForSeven  = text.Define("{0} draws {1} {1|card|cards} for the 7 underneath.", "7の効果で、{0}は{1}枚引きます。")
	msgDrawsForSevens = text.Define(
		"{0} draws {1} {1|card|cards} for the {1|7|7s} underneath.",
		"7の効果で、{0}は{1}枚引きます。")
	msgJokerUses = text.Define(
		"Play it for an effect instead: {0} lists them.",
		"効果として使ってください。{0}で一覧が出ます。")
	msgNoSpecialStack   = text.Define("Only a normal summon makes a stack.", "重ねて出せるのは通常召喚だけです。")
	msgNameOne          = text.Define("Name one card.", "カードを1枚だけ指定してください。")
	msgSacrificeInstead = text.Define("A sacrifice would do: {0}.", "生け贄召喚ならできます: {0}")
	msgJokerInstead     = text.Define("A joker would make up the difference: {0}.", "ジョーカーがあれば{0}で足ります。")
	msgFaceCardWays     = text.Define(
		"It takes a joker's extra right, or a main phase sacrifice that adds up to its rank.",
		"ジョーカーで召喚権を増やすか、メインフェイズに合計が同じ数字になる生け贄を用意してください。")
	msgWaitForRights = text.Define("The next turn brings {0} new {0|right|rights}.", "次のターンには召喚権がまた{0}使えます。")
)
