package masters

import (
	"errors"
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

// These functions run after a move has been refused, and say what would work instead.

// otherWay says how the card could still be summoned this turn.
func (m *summon) otherWay(cost int) text.Text {
	t, card := m.t, m.cards[0]
	if way := t.sacrificeWays()[card.Rank()]; way != 0 && t.maySacrificeNow() {
		return msgSacrificeInstead.With(typed(spellSacrifice(card, way)))
	}
	if cost == m.own().rights+1 && t.jokersAtLarge(m.seat) > 0 {
		return msgJokerInstead.With(typed("joker right"))
	}
	if cost > rightsPerTurn {
		return msgFaceCardWays
	}
	return msgWaitForRights
}

func (m *sacrifice) betterOffer() text.Text {
	card := m.cards[0]
	if way := m.t.sacrificeWays()[card.Rank()]; way != 0 {
		return msgThisWouldDo.With(typed(spellSacrifice(card, way)))
	}
	return msgNoSumFits.With(text.Num(card.Rank()))
}

// sacrificeWays gives for each rank some top cards that add up to it, or none.
func (t *table) sacrificeWays() (ways [pack.King + 1]pack.Set) {
	for top := range t.offerable().All() {
		rank := top.Rank()
		for sum := pack.King; sum >= rank; sum-- {
			if ways[sum] == 0 && (sum == rank || ways[sum-rank] != 0) {
				ways[sum] = ways[sum-rank].With(top)
			}
		}
	}
	return ways
}

func spellSacrifice(card pack.Card, tops pack.Set) string {
	return "summon " + card.String() + " from " + spellCards(slices.Collect(tops.All()))
}

func (m *attack) whoIsReady() text.Text {
	var ready []pack.Stack
	for stack := range m.own().field.Stacks() {
		if m.t.ready().Has(stack.Top()) {
			ready = append(ready, stack)
		}
	}
	if ready == nil {
		return msgNobodyReady.With(m.who())
	}
	return msgStillReady.With(text.And(ready...))
}

func (m *reveal) whoCould(needed int) text.Text {
	switch other := 1 - m.seat; {
	case m.hasTurn() && m.t.phase == phaseDraw && m.own().hand+1 == needed:
		return msgDrawThenReveal.With(typed("draw"))
	case m.t.players[other].hand >= needed:
		return msgNameTheRevealer.With(m.t.seats[other], typed(m.t.seats[other].Spelled+": "+m.Spell()))
	}
	return nil
}

func (a actor) howToCorrectHand() text.Text {
	return msgIfMiscounted.With(typed("set " + a.who().Spelled + " hand += 1"))
}

// fieldHolds is a hint for a card that was looked for on that field.
func (t *table) fieldHolds(seat int) text.Text {
	field := &t.players[seat].field
	if field.Empty() {
		return msgFieldIsEmpty.With(t.seats[seat])
	}
	return msgFieldHolds.With(t.seats[seat], text.And(stacksOf(field)...))
}

// otherAttacker notices a line that names the target first.
func (m *attack) otherAttacker() text.Text {
	if !m.target.given() {
		return m.whoIsReady()
	}
	t := m.t
	_, attacker, _ := t.findStack(m.target, t.ready())
	owner, target, _ := t.findStack(m.attacker, t.players[t.defender()].field.Tops())
	if owner == t.defender() && t.ready().Has(attacker.Top()) {
		return msgAttackerFirst.With(typed(waitingAttack{attacker.Top(), target.Top()}.spell()))
	}
	return m.whoIsReady()
}

// afterImpliedBattle explains a refusal that the table, which still shows the fallen cards, would not.
func afterImpliedBattle(r *core.Report, err error) error {
	var fallen []pack.Card
	for _, event := range r.Events {
		if event.Type == eventDestroy {
			fallen = append(fallen, cardNamed(event.Cards[0]))
		}
	}
	var refusal *core.Refusal
	if fallen != nil && errors.As(err, &refusal) {
		refusal.Message = msgAfterWaitingAttack.With(text.And(fallen...), refusal.Message)
	}
	return err
}

// untilTheirTurn is for a player who made a move that only the turn player may.
func (t *table) untilTheirTurn() text.Text {
	if answer := t.pendingAnswer(); answer != nil {
		return answer
	}
	return msgEndFirst.With(t.seats[t.mover()], typed("end"))
}

// untilTheirWindow is for a player whose joker came too early or too late in the other's turn.
func (t *table) untilTheirWindow() text.Text {
	if t.phase == phaseDraw {
		return msgUndoTheEnd.With(typed("undo"))
	}
	return msgAskForEndPhase.With(t.seats[t.mover()], typed("phase end"))
}

func (a actor) reviveInstead(card pack.Card) text.Text {
	if card.Rank() == reviver && a.hasTurn() && a.own().graveyard.Has(card) && a.t.mayRevive(card) {
		return msgReviveInstead.With(typed("revive " + card.String()))
	}
	return nil
}

func (t *table) mayRevive(card pack.Card) bool {
	return t.revived == 0 || t.eachFour && !t.revived.Has(card)
}
