package masters

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

// sacrifice is `summon QS from 5H 7D`.
type sacrifice struct {
	turnAction
	cards   []pack.Card
	offered []name
	tops    pack.Pile // of the offered stacks, once they are found
}

func (m *sacrifice) Make(r *core.Report) error {
	t := m.t
	if err := m.begin(ruleSacrificeTiming); err != nil {
		return err
	}
	if !t.maySacrificeNow() {
		if t.endSacrifice {
			return core.Refuse(ruleSacrificeTiming, msgLateSacrificeNeedsRight.With(m.who()))
		}
		return core.Refuse(ruleSacrificeTiming, msgSacrificeTooLate.With(t.phase)).Also(ruleTurnPhases)
	}
	if err := refuseSpecial(m.cards); err != nil {
		return err
	}
	if err := m.findOffered(); err != nil {
		return err
	}
	if err := m.checkSum(); err != nil {
		return err
	}
	card := m.cards[0]
	if impossible := m.takeFromHand(card); impossible != nil {
		return impossible
	}
	if t.phase > phaseMain {
		t.advance(r, phaseEnd, ruleSacrificeTiming)
		r.Cite(ruleSacrificeTiming)
	}
	for _, top := range m.tops.Cards() {
		m.giveUp(r, top)
	}
	m.arrive(pack.StackOf(card))
	r.Tell(eventSummon, ruleSacrifice, m.seat, msgSummonsBySacrifice.With(m.who(), card), card.String())
	r.Cite(ruleSummonSpecial)
	t.drawForAces(r)
	return nil
}

func (m *sacrifice) giveUp(r *core.Report, top pack.Card) {
	t := m.t
	owner, stack := t.locate(top)
	rule := ruleSacrifice
	if stack.Len() > 1 {
		rule = ruleLayerSacrifice
	}
	if owner != m.seat {
		r.Cite(ruleSacrificeWhose)
	}
	if stack.Rank() == pack.Jack {
		r.Cite(ruleJackScope)
	}
	r.Tell(eventSacrifice, rule, owner, msgSacrifices.With(m.who(), stack, t.seats[owner]), pack.Names(stack.Cards())...)
	t.bury(r, owner, stack)
}

func (t *table) maySacrificeNow() bool {
	return t.phase == phaseMain || t.endSacrifice && t.players[t.mover()].rights > 0
}

// offerable is the top cards that the turn player may sacrifice.
func (t *table) offerable() pack.Set {
	tops := t.players[t.mover()].field.Tops()
	if t.sacrificeAny {
		tops |= t.players[t.defender()].field.Tops()
	}
	return tops
}

// findOffered finds each stack once, however many of its cards were named.
func (m *sacrifice) findOffered() error {
	t, left := m.t, m.t.offerable()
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
		case owner == words.Nobody && n.card == pack.None && t.players[t.defender()].field.Tops()&^t.offerable()&pack.OfRank(n.rank) != 0,
			owner == t.defender() && !t.sacrificeAny:
			return core.Refuse(ruleSacrificeWhose, msgNotYoursToSacrifice.With(n, t.seats[t.defender()], m.who())).Also(ruleSacrifice).Instead(m.betterOffer())
		case owner == words.Nobody:
			return core.Refuse(ruleSacrifice, msgNothingToSacrifice.With(n)).Also(ruleSacrificeWhose).Instead(t.fieldHolds(m.seat))
		case !m.tops.Has(stack.Top()):
			m.tops.Add(stack.Top())
		}
		left = left.Without(stack.Top())
	}
	return nil
}

// narrowed settles "from 6 6": when a rank is named as often as it fits, the order does not matter.
func (m *sacrifice) narrowed(left pack.Set, rest []name) pack.Set {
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

func (m *sacrifice) checkSum() error {
	sum, layered := 0, false
	for _, top := range m.tops.Cards() {
		_, stack := m.t.locate(top)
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
	return "summon " + spellCards(m.cards) + " from " + spellCards(m.tops.Cards())
}
