package masters

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

// jokersAtLarge counts the jokers that are neither in a graveyard nor known to be in the other hand.
func (t *table) jokersAtLarge(seat int) int {
	count := t.jokers - t.unseen.Known(1-seat).Jokers()
	for i := range t.players {
		count -= t.players[i].graveyard.Set().Jokers()
	}
	return count
}

// mayHoldJoker uses only what both players can see, so that waiting for one gives nothing away.
func (t *table) mayHoldJoker(seat int) bool {
	return t.players[seat].hand > 0 && t.jokersAtLarge(seat) > 0
}

func (t *table) jokerMayAnswer() bool { return t.mayHoldJoker(t.defender()) }

func (t *table) target() pack.Stack { return t.players[t.defender()].field.Find(t.attack.target) }

func (t *table) resolveUnlessAnswerable(r *core.Report) {
	if t.target().Len() < 2 && !t.jokerMayAnswer() {
		t.resolveAttack(r)
	}
}

func (t *table) letAttackThrough(r *core.Report) {
	r.Tell(eventPass, "", t.defender(), msgPasses.With(t.seats[t.defender()]))
	t.resolveAttack(r)
}

// pass lets the waiting attack happen.
type pass struct{ actor }

func (m *pass) Make(r *core.Report) error {
	t := m.t
	switch {
	case !t.attack.waits() && t.Pending() != nil:
		return &core.Remark{Message: text.Sentences(text.Text(msgNothingToPass), t.Pending())}
	case !t.attack.waits():
		return &core.Remark{Message: text.Sentences(text.Text(msgNothingToPass), msgToEndTurn.With(typed("end")))}
	case m.hasTurn():
		return core.Refuse(ruleEffectsOpponent, msgNotYoursToAnswer.With(t.seats[t.defender()], m.who())).Also(ruleTurnOrder).Instead(msgOKFirst.With(typed("ok")))
	}
	t.letAttackThrough(r)
	return nil
}

func (m *pass) Spell() string { return "pass" }

// peel stops the waiting attack with an under-card.
type peel struct {
	actor
	named name
	card  pack.Card
}

func parsePeel(t *table, line *words.Line) (core.Move, error) {
	m := &peel{actor: t.defenderUnlessNamed(line)}
	if termCards.Matches(line.Ahead(1)) {
		takeCount(line, 1)
	}
	if line.Done() {
		return m, nil
	}
	var err error
	m.named, err = readName(line)
	return m, err
}

func (m *peel) Make(r *core.Report) error {
	if err := m.findCard(); err != nil {
		return err
	}
	t := m.t
	m.own().field.Remove(m.card)
	r.Tell(eventPeel, ruleLayerPeel, m.seat, msgPeels.With(m.who(), m.card, t.attack.target, t.attack.attacker), m.card.String())
	if t.attack.target == t.revolution {
		r.Tell(eventNote, ruleTwoScope, m.seat, msgRevolutionGoesOn)
	}
	t.attack = waitingAttack{}
	t.toGraveyard(r, m.seat, pack.StackOf(m.card))
	t.drawForAces(r)
	return nil
}

func (m *peel) findCard() (err error) {
	stack := m.t.target()
	switch {
	case m.hasTurn() || stack.Len() == 0:
		return core.Refuse(ruleLayerPeel, msgNoStackAttacked.With(m.who())).Also(ruleLayerDestroyed)
	case stack.Len() == 1:
		return core.Refuse(ruleLayerPeel, msgNothingUnder.With(stack.Top())).Instead(msgOKFirst.With(typed("ok")))
	}
	under := stack.Cards()[1:]
	if !m.named.given() {
		m.card = under[len(under)-1]
		return nil
	}
	if m.named.card == stack.Top() {
		return core.Refuse(ruleLayerPeel, msgTopStays.With(stack.Top())).Instead(msgCanPeel.With(text.Or(under...)))
	}
	if m.card, err = m.named.among(pack.SetOf(under...)); err == nil && m.card == pack.None {
		return core.Refuse(ruleLayerPeel, msgNotUnder.With(m.named, stack.Top())).Instead(msgCanPeel.With(text.Or(under...)))
	}
	return err
}

func (m *peel) Spell() string { return "peel " + m.card.String() }
