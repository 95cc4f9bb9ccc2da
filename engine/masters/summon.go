package masters

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

// The ranks that have an effect and no name.
const (
	revolutionary pack.Rank = 2
	giantKiller   pack.Rank = 3
	reviver       pack.Rank = 4
	avenger       pack.Rank = 5
	cardDrawer    pack.Rank = 7
)

func hasEffect(rank pack.Rank) bool {
	return rank <= avenger || rank == cardDrawer || rank == pack.Jack
}

func summonCost(rank pack.Rank) int {
	switch {
	case rank <= 6:
		return 1
	case rank <= 10:
		return 2
	}
	return 3
}

// summon is a normal summon.
type summon struct {
	turnAction
	cards []pack.Card
}

// parseSummon also reads the lines that turn out to be a special summon.
func parseSummon(t *table, line *words.Line) (core.Move, error) {
	action, special := t.turnAction(line), line.Verb == verbSacrifice
	if line.Take(termGraveyard) { // 墓地の4を召喚
		return parseRevive(t, line)
	}
	line.TakeAny(termHand, termField) // 手札の7, 場の5と7
	names, err := readNames(line, readName, termFrom, termFor)
	if err != nil {
		return nil, err
	}
	var offered []name
	switch {
	case (special || line.Peek().Key != termFor.Name) && line.Take(termFor): // in Japanese, always sacrifice first
		offered = names
		names, err = readNames(line, readName)
	case !line.Take(termFrom):
	case line.Take(termGraveyard):
		return &revive{turnAction: action, named: names}, nil
	case line.Take(termShields):
		cards, err := wholeCards(names)
		return &shieldChoice{actor: t.defenderUnlessNamed(line), choice: termSummon, cards: cards}, err
	case !line.Take(termHand):
		offered, err = readNames(line, readOwnedName)
	}
	if err == nil && special && offered == nil {
		err = line.Missing(msgTheSacrifice)
	}
	if err != nil {
		return nil, err
	}
	cards, err := wholeCards(names)
	if offered != nil {
		return &sacrifice{turnAction: action, cards: cards, offered: offered}, err
	}
	return &summon{action, cards}, err
}

func wholeCards(names []name) (cards []pack.Card, err error) {
	cards = make([]pack.Card, len(names))
	for i, n := range names {
		if cards[i], err = n.whole(); err != nil {
			return nil, err
		}
	}
	return cards, nil
}

func (m *summon) Make(r *core.Report) error {
	if err := m.begin(ruleTurnPhases); err != nil {
		return err
	}
	if err := refuseJoker(m.cards); err != nil {
		return err
	}
	t, own, rank := m.t, m.own(), m.cards[0].Rank()
	for _, card := range m.cards {
		if card.Rank() != rank {
			return core.Refuse(ruleLayer, msgMixedStack.With(m.cards[0], card)).Instead(msgOneByOne)
		}
	}
	cost := summonCost(rank)
	switch impossible := m.takeFromHand(m.cards...); {
	case impossible != nil && cost > own.rights:
		return impossible.Also(ruleSummonCost)
	case impossible != nil:
		return impossible
	case cost > own.rights:
		return core.Refuse(ruleSummonCost, msgTooFewRights.With(m.cards[0], text.Num(cost), m.who(), text.Num(own.rights))).Instead(m.otherWay(cost))
	}
	if t.phase > phaseMain {
		t.advance(r, phaseEnd, ruleSummonEndPhase)
		r.Cite(ruleSummonEndPhase)
	}
	own.rights -= cost
	stack := pack.StackOf(m.cards...)
	m.arrive(stack)
	phrase, rule := msgSummons, ruleSummonCost
	if stack.Len() > 1 {
		phrase, rule = msgSummonsStack, ruleLayer
		r.Cite(ruleSummonCost)
	}
	r.Tell(eventSummon, rule, m.seat, phrase.With(m.who(), stack, text.Num(cost), text.Num(own.rights)), pack.Names(m.cards)...)
	m.layerEffects(r, stack)
	return nil
}

func (m *summon) layerEffects(r *core.Report, stack pack.Stack) {
	switch t := m.t; {
	case stack.Rank() == revolutionary && stack.Len() == 4:
		t.revolution = stack.Top()
		r.Tell(eventRevolution, ruleTwo, m.seat, msgRevolution.With(stack.Top()), stack.Top().String())
	case stack.Rank() == cardDrawer && stack.Len() > 1:
		t.draw(r, m.seat, stack.Len()-1, ruleSeven, msgDrawsForSevens)
		t.checkDeck(r)
	}
}

func (m *summon) Spell() string { return "summon " + spellCards(m.cards) }

func refuseJoker(cards []pack.Card) error {
	for _, card := range cards {
		if card == pack.Joker {
			return core.Refuse(ruleJoker, msgJokerIsNoFighter).Instead(msgJokerUses.With(typed("help joker")))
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

func (a actor) arrive(stack pack.Stack) {
	a.own().field.Add(stack)
	a.t.arrived = a.t.arrived.With(stack.Top())
}
