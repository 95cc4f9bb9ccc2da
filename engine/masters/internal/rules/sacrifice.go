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

var verbSacrifice = Vocabulary.Verb("sacrifice", "生け贄召喚 生贄召喚 いけにえ召喚 特殊召喚", words.Verb{Usages: []words.Usage{
	words.NewUsage(formSacrifice, helpSacrifice, "set Aki field 5H 7D", "sacrifice 5H 7D for QS", "♥5と♦7で♠Qを生け贄召喚"),
}})

// sacrifice is `summon QS from 5H 7D`.
type sacrifice struct {
	turnAction
	cards   []pack.Card
	offered []cardName
	tops    pack.Pile // of the offered stacks, once they are found
}

var (
	slotOffered    = &talk.Slot{Name: "offered", Asks: msgTheSacrifice, Takes: talk.ACard, Many: true, Piled: true}
	sacrificeSlots = []*talk.Slot{slotSummoned, slotOffered}

	saysSummonFrom = &talk.Move{Verb: verbSummon, Slots: sacrificeSlots, Terse: `summon {cards} from {offered}`, Says: `
		sacrifice {offered}; summon [down] {cards} [down]
		summon {cards} (from|with) {offered} [as sacrifice]
		sacrifice {offered} (for|into) {cards}
		{cards} [,] (from|sacrifice) {offered}
		{cards} [,] (with|use) {offered} as sacrifice
		use {offered} [as sacrifice] summon {cards}
		(sacrifice {offered} | [send] {offered} [go] to graveyard); ([down] come {cards} | summon [down] {cards})
		[場 の] {offered} を 生け贄 [として]; {cards} を; 召喚
		[場 の] {offered} (で!|から|[の] 代わりに); {cards} を; 召喚
		[場 の] {offered} を 生け贄; {cards} [を!]
		{cards} を; 召喚; 生け贄 [が] {offered}`,
		Extras: `[from [{my}] hand]; [to [{my}] field]; [手札 から/の]; [場 に]`,
	}
	saysSacrifice = &talk.Move{Verb: verbSacrifice, Slots: sacrificeSlots, Terse: `
		sacrifice {offered} for {cards}
		sacrifice {cards} from {offered}`,
	}
)

func readSacrifice(t *Table, said *talk.Said) (_ core.Move, err error) {
	m := &sacrifice{turnAction: t.turnAction(said)}
	if m.offered, err = namesIn(said, slotOffered, m.Seat); err != nil {
		return nil, err
	}
	m.cards, err = cardsIn(said, slotSummoned)
	return m, err
}

func (m *sacrifice) Make(r *core.Report) error {
	t := m.Table
	if err := m.begin(r, ruleSacrificeTiming); err != nil {
		return err
	}
	if !t.MaySacrificeNow() && !r.Waives(ruleSacrificeTiming) {
		if t.endSacrifice {
			return core.Refuse(ruleSacrificeTiming, msgLateSacrificeNeedsRight.With(m.Name()))
		}
		return core.Refuse(ruleSacrificeTiming, msgSacrificeTooLate.With(t.PhaseName())).Also(ruleTurnPhases)
	}
	if err := refuseSpecial(m.cards); err != nil {
		return err
	}
	if err := m.findOffered(); err != nil {
		return err
	}
	if err := r.Enforce(m.checkSum()); err != nil {
		return err
	}
	card := m.cards[0]
	levels, err := m.attempt(r, m.Piece(), onSacrifice, onSummon)
	if err != nil {
		return err
	}
	if impossible := m.takeFromHand(card); impossible != nil {
		return impossible
	}
	if t.Phase > PhaseMain {
		m.advance(r, PhaseEnd, ruleSacrificeTiming)
		r.Cite(ruleSacrificeTiming)
	}
	var own []pack.Stack
	for _, top := range m.tops.Cards() {
		if owner, stack := m.giveUp(r, top); owner == m.Seat {
			own = append(own, stack)
		}
	}
	m.arrive(pack.StackOf(card))
	t.callOffStrandedAttack(r)
	message := msgSummonsBySacrifice.With(m.Name(), card)
	if own != nil {
		message = text.Abridged{Text: message, Short: msgSacrificesFor.With(m.Name(), text.And(own...), card)}
	}
	r.Tell(EventSummon, ruleSacrifice, m.Seat, message, card.String())
	r.Cite(ruleSummonSpecial)
	err = m.finish(r, levels, OnField(m.Seat, card), onSacrifice, onSummon)
	t.drawForAces(r)
	return err
}

// Piece implements kit.Carded.
func (m *sacrifice) Piece() kit.Piece { return inHand(m.Seat, m.cards[0]) }

func (m *sacrifice) giveUp(r *core.Report, top pack.Card) (owner int, stack pack.Stack) {
	t := m.Table
	owner, stack = t.locate(top)
	rule := ruleSacrifice
	if stack.Len() > 1 {
		rule = ruleLayerSacrifice
	}
	message := msgSacrifices.With(m.Name(), stack, t.Seats[owner])
	if owner == m.Seat {
		message = core.Routine(message) // the summon's short form names it
	} else {
		r.Cite(ruleSacrificeWhose)
	}
	if stack.Rank() == pack.Jack {
		r.Cite(ruleJackScope)
	}
	r.Tell(EventSacrifice, rule, owner, message, pack.Names(stack.Cards())...)
	t.bury(r, owner, stack)
	return owner, stack
}

func (t *Table) MaySacrificeNow() bool {
	return t.Phase == PhaseMain || t.endSacrifice && t.Players[t.Active].Rights > 0
}

// SacrificeIsBanned reports whether a clause stands against a sacrifice summon, whatever the card.
func (t *Table) SacrificeIsBanned() bool {
	for card := range pack.Whole(0).All() {
		deed := kit.Deed{Event: onSacrifice, Seat: t.Active, Card: inHand(t.Active, card)}
		if kit.Objection(t, deed) != nil {
			continue
		}
		if deed.Event = onSummon; kit.Objection(t, deed) == nil {
			return false
		}
	}
	return true
}

// Sacrificeable is the top cards that the turn player may sacrifice.
func (t *Table) Sacrificeable() pack.Set { return t.Actor(t.Active).sacrificeable() }

func (a Actor) sacrificeable() pack.Set {
	tops := a.Own().Field.Tops()
	if a.Table.sacrificeAny {
		tops |= a.Table.Players[kit.Other(a.Seat)].Field.Tops()
	}
	return tops
}

// findOffered finds each stack once, however many of its cards were named.
func (m *sacrifice) findOffered() error {
	t, left, other := m.Table, m.sacrificeable(), kit.Other(m.Seat)
	var named pack.Set
	for _, n := range m.offered {
		if n.card == pack.None {
			continue
		}
		if named.Has(n.card) {
			return core.Refuse(ruleSacrifice, msgNamedTwice.With(n.card))
		}
		_, stack := t.locate(n.card)
		named, left = named.With(n.card), left.Without(stack.Top())
	}
	for i, n := range m.offered {
		owner, stack, err := t.findStack(n, m.narrowed(left, m.offered[i:]))
		switch {
		case err != nil:
			return err
		case owner == words.Nobody && n.card == pack.None && t.Players[other].Field.Tops()&^m.sacrificeable()&pack.OfRank(n.rank) != 0,
			owner == other && !t.sacrificeAny:
			return core.Refuse(ruleSacrificeWhose, msgNotYoursToSacrifice.With(n, t.Seats[other], m.Name())).Also(ruleSacrifice).Instead(m.betterOffer())
		case owner == words.Nobody:
			return core.Refuse(ruleSacrifice, msgNothingToSacrifice.With(n)).Also(ruleSacrificeWhose).Instead(t.fieldHolds(m.Seat))
		case !m.tops.Has(stack.Top()):
			m.tops.Add(stack.Top())
		}
		left = left.Without(stack.Top())
	}
	return nil
}

// narrowed settles "from 6 6": when a rank is named as often as it fits, the order does not matter.
func (m *sacrifice) narrowed(left pack.Set, rest []cardName) pack.Set {
	n, times := rest[0], 0
	for _, other := range rest {
		if other == n {
			times++
		}
	}
	if fits := left & pack.OfRank(n.rank); !n.owned && fits != 0 && fits.Len() <= times {
		return pack.SetOf(fits.First())
	}
	return left
}

func (m *sacrifice) checkSum() *core.Refusal {
	sum, layered := 0, false
	for _, top := range m.tops.Cards() {
		_, stack := m.Table.locate(top)
		sum, layered = sum+int(top.Rank()), layered || stack.Len() > 1
	}
	card := m.cards[0]
	if sum == int(card.Rank()) {
		return nil
	}
	refusal := core.Refuse(ruleSacrifice, msgWrongSum.With(text.Num(sum), card, text.Num(card.Rank()))).Instead(m.betterOffer())
	if layered {
		refusal.Message = text.Sentences(refusal.Message, text.Text(msgStackCountsOnce))
		return refusal.Also(ruleLayerSacrifice)
	}
	return refusal
}

func (m *sacrifice) Spell() string {
	return "summon " + SpellCards(m.cards) + " from " + SpellCards(m.tops.Cards())
}

func (m *sacrifice) betterOffer() text.Text {
	card := m.cards[0]
	if way := m.Table.SacrificeWays()[card.Rank()]; way != 0 {
		return offer(msgThisWouldDo, SpellSacrifice(card, way))
	}
	return msgNoSumFits.With(text.Num(card.Rank()))
}

// SacrificeWays gives for each rank some top cards that add up to it, or none.
func (t *Table) SacrificeWays() (ways [pack.King + 1]pack.Set) {
	for top := range t.Sacrificeable().All() {
		rank := top.Rank()
		for sum := pack.King; sum >= rank; sum-- {
			if ways[sum] == 0 && (sum == rank || ways[sum-rank] != 0) {
				ways[sum] = ways[sum-rank].With(top)
			}
		}
	}
	return ways
}

func SpellSacrifice(card pack.Card, tops pack.Set) string {
	return "summon " + card.String() + " from " + SpellCards(slices.Collect(tops.All()))
}

var (
	formSacrifice              = text.Define("sacrifice CARD… for CARD", "<カード>…で<カード>を生け贄召喚")
	helpSacrifice              = text.Define("The same sacrifice summon, the other way round.", "生け贄召喚の別の言い方。")
	msgLateSacrificeNeedsRight = text.Define(
		"After the main phase, a sacrifice summon needs a right to be left, and {0} has none.",
		"メインフェイズの後の生け贄召喚には召喚権が残っている必要がありますが、{0}にはありません。")
	msgSacrificeTooLate = text.Define(
		"A sacrifice summon belongs to the main phase, and this is the {0} phase.",
		"生け贄召喚はメインフェイズに行います。今は{0}フェイズです。")
	msgSummonsBySacrifice = text.Define("{0} summons {1}, using no right.", "{0}は召喚権を使わずに{1}を召喚します。")
	msgSacrificesFor      = text.Define("{0} sends {1} to the graveyard and summons {2}.", "{0}は{1}を墓地に置き、{2}を召喚します。")
	msgSacrifices         = text.Define(
		"{0} sacrifices {1}, which goes to {2}'s graveyard.",
		"{0}は{1}を生け贄にして、{2}の墓地に置きます。")
	msgNotYoursToSacrifice = text.Define(
		"{0} is {1}'s, and {2} can sacrifice only their own cards.",
		"{0}は{1}のカードです。{2}が生け贄にできるのは自分のカードだけです。")
	msgNothingToSacrifice = text.Define(
		"There is no {0} on the field to sacrifice.",
		"生け贄にできる{0}は場にありません。")
	msgWrongSum = text.Define(
		"The sacrifice adds up to {0}, and {1} needs exactly {2}.",
		"生け贄の合計は{0}ですが、{1}にはちょうど{2}が必要です。")
	msgStackCountsOnce = text.Define("A stack counts only once.", "レイヤーは1枚分として数えます。")
	msgNoSumFits       = text.Define(
		"No cards that could be sacrificed add up to {0}.",
		"合計が{0}になる生け贄の組み合わせはありません。")
)

var (
	msgTheSacrifice = text.Define(
		"both the sacrifice and the card that it summons",
		"生け贄にするカードと召喚するカードの両方")
)
