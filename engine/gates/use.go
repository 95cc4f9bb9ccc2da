package gates

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// useEffect is the move `use CARD [on TARGET]`.
type useEffect struct {
	actor
	source, target reference
}

func (t *table) parseUse(line *words.Line) (core.Move, error) {
	// Whose line it is depends on the card, so the card is read first as the likely player's.
	likely := t.actorIn(phaseEnd, line).seat
	source, err := t.readCard(line, likely, likely)
	if err != nil {
		return nil, err
	}
	m, c := &useEffect{source: source}, source.label.card
	if m.actor, err = t.actorOfCard(c, c.useQuick, line); err != nil {
		return nil, err
	}
	if m.seat != likely {
		m.source.side, m.source.seen = m.seat, 0
	}
	line.Take(termEffect)
	does := c.use
	if c.Kind == kindSpell {
		does = c.on[onPlay] // the line is refused, and should be for the right reason
	}
	m.target, err = m.readAim(line, c, does)
	return m, err
}

func (m *useEffect) Imply(r *core.Report) (bool, error) {
	c := m.source.label.card
	return c.use.effects != nil && m.reachCardTiming(c.useQuick, r), nil
}

func (m *useEffect) Make(r *core.Report) error {
	t, c := m.table, m.source.label.card
	p, err := m.checkSource()
	if err != nil {
		return err
	}
	aim, err := m.checkAim(m.target, c, c.use)
	if err != nil {
		return err
	}
	if len(t.stack) >= maxCards {
		return words.Fail(words.CodeLimit, msgNoRoom.With(text.Num(maxCards)))
	}
	if err := m.checkPriority(); err != nil {
		return err
	}
	m.act()
	m.player().mana -= c.useMana
	p.tumbled = p.tumbled || c.useTumble
	r.Tell("use", ruleUse, m.seat, m.announcement(t.label(p), aim), c.Name)
	m.citeTiming(r)
	t.stack = append(t.stack, item{kind: itemEffect, source: p.target(), target: aim})
	t.givePriority(m.seat)
	return nil
}

func (m *useEffect) checkSource() (*permanent, error) {
	t, c := m.table, m.source.label.card
	switch {
	case c.Kind == kindSpell:
		return nil, core.Refuse(ruleUse, msgNoUse.With(c)).Instead(msgSpellsArePlayed.With(c))
	case c.use.effects == nil:
		return nil, core.Refuse(ruleUse, msgNoUse.With(c))
	}
	if err := m.checkCardTiming(c, c.useQuick); err != nil {
		return nil, err
	}
	p, err := t.resolveOwn(m.source, m.seat, ruleUse)
	switch {
	case err != nil:
		return nil, err
	case c.useTumble && p.tumbled:
		return nil, core.Refuse(ruleUse, msgTumbledCannotUse.With(t.label(p))).Instead(t.risenTwin(p))
	case m.player().mana < c.useMana:
		return nil, core.Refuse(ruleUse, msgUseCosts.With(c, text.Num(c.useMana), m.name(), text.Num(m.player().mana)))
	}
	return p, nil
}

func (m *useEffect) announcement(used label, aim target) text.Text {
	parts := []text.Text{msgUses.With(m.name(), used)}
	if aim.sort != 0 {
		parts[0] = msgUsesOn.With(m.name(), used, m.table.nameOf(aim))
	}
	if used.card.useTumble {
		parts = append(parts, msgTumbles.With(used))
	}
	if used.card.useMana > 0 {
		parts = append(parts, msgPaysMana.With(text.Num(used.card.useMana), text.Num(m.player().mana)))
	}
	return text.Sentences(parts...)
}

func (m *useEffect) Spell() string {
	return verbUse.Name + " " + m.table.spellReference(m.source, m.seat) + m.spellAim(m.target)
}
