package gates

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// playCard is the move `play CARD [front|back] [on TARGET]`.
type playCard struct {
	actor
	card   *card
	row    *words.Term // nil if none was named
	target reference
}

func (t *table) parsePlay(line *words.Line) (core.Move, error) {
	if seat := line.Seats.Find(line.Peek()); seat != words.Nobody && line.Ahead(1).IsMark("/") {
		return nil, words.Fail(words.CodeUnexpected, msgNameThePlayer.With(t.Seats[seat], text.Raw(t.Seats[seat].Spelled)))
	}
	c, err := t.readDeclared(line)
	if err != nil {
		return nil, orDeclareAs(err, msgOrQuickSpell, line)
	}
	m := &playCard{card: c, row: takeRow(line)}
	if m.actor, err = t.actorOfCard(c, c.quick, line); err != nil {
		return nil, err
	}
	if m.target, err = m.readAim(line, c, c.on[onPlay]); err != nil {
		return nil, err
	}
	if m.row == nil {
		m.row = takeRow(line)
	}
	return m, nil
}

func (m *playCard) Imply(r *core.Report) (bool, error) {
	return m.reachCardTiming(m.card.quick, r), nil
}

func (m *playCard) Make(r *core.Report) error {
	t, c, p := m.table, m.card, m.player()
	aim, err := m.check()
	if err != nil {
		return err
	}
	m.act()
	p.hand--
	p.mana -= c.size
	message := msgPlays.With(m.name(), c, text.Num(c.size), text.Num(p.mana))
	if aim.sort != 0 {
		message = msgPlaysOn.With(m.name(), c, text.Num(c.size), text.Num(p.mana), t.nameOf(aim))
	}
	r.Tell("play", rulePlayMana, m.seat, message, c.Name)
	r.Cite(rulePlayGates)
	if c.colour != "" {
		r.Cite(rulePlayColour)
	}
	m.citeTiming(r)
	t.stack = append(t.stack, item{kind: itemCard, source: target{seat: m.seat, card: c}, target: aim, row: m.zone()})
	t.givePriority(m.seat)
	return nil
}

func (m *playCard) zone() zone {
	switch {
	case m.card.Kind == kindAlter:
		return alters
	case m.row == termBack:
		return back
	}
	return front
}

func (m *playCard) check() (aim target, err error) {
	t, c := m.table, m.card
	if err := m.checkCardTiming(c, c.quick); err != nil {
		return aim, err
	}
	if m.row != nil && c.Kind != kindCreature {
		return aim, core.Refuse(ruleZones, msgOnlyCreaturesInRows.With(c, c.Kind)).Also(ruleZonesKinds)
	}
	if err := m.checkCost(); err != nil {
		return aim, err
	}
	if p, _ := t.matches(m.target); m.target.label.card == c && c.Kind != kindSpell && p == nil {
		return aim, words.Fail(words.CodeUnexpected, msgAimAfterEntry.With(c))
	}
	// A creature's or an alter's target may wait for its trigger.
	if m.target.given || c.Kind == kindSpell {
		if aim, err = m.checkAim(m.target, c, c.on[onPlay]); err != nil {
			return aim, err
		}
	}
	if !t.hasRoomFor(m.seat, c) {
		return aim, words.Fail(words.CodeLimit, msgNoRoom.With(text.Num(maxCards)))
	}
	return aim, m.checkPriority()
}

func (t *table) hasRoomFor(seat int, c *card) bool {
	return len(t.stack) < maxCards && (c.Kind == kindSpell || t.fieldSize(seat)+len(t.stack) < maxCards)
}

func (m *playCard) checkCost() error {
	c, p := m.card, m.player()
	size, gates := text.Num(c.size), p.gates.count()
	switch {
	case p.hand == 0:
		return core.Refuse(ruleZones, msgEmptyHand.With(m.name()))
	case gates < c.size:
		refusal := core.Refuse(rulePlayGates, msgTooFewGates.With(c, size, m.name(), text.Num(gates)))
		if p.mana < c.size {
			refusal = refusal.Also(rulePlayMana)
		}
		return refusal.Instead(m.howToPay())
	case m.table.lacksColour(m.seat, c):
		return core.Refuse(rulePlayColour, msgNoGateOfColour.With(c, c.colour, m.name())).Instead(m.howToPay())
	case p.mana < c.size:
		return core.Refuse(rulePlayMana, msgTooLittleMana.With(c, size, m.name(), text.Num(p.mana))).Instead(m.howToPay())
	}
	return nil
}

func (t *table) lacksColour(seat int, c *card) bool {
	return c.colour != "" && t.Options.Is(optionColour, choiceMatch) && t.players[seat].gates.index(c.colour) < 0
}

func (m *playCard) Spell() string {
	spelled := verbPlay.Name + " " + m.card.Spelled
	if m.row == termBack {
		spelled += " " + termBack.Name
	}
	return spelled + m.spellAim(m.target)
}

// resolveCard puts a creature or an alter on the field, or carries a spell out.
func (t *table) resolveCard(it item, r *core.Report) {
	c, seat := it.source.card, it.seat()
	r.Cite(ruleStack)
	if c.Kind == kindSpell {
		r.Tell("resolve", ruleZonesKinds, seat, msgSpellResolves.With(t.itemName(it)), c.Name)
		t.applyAll(it, r)
		t.bury(seat, c, 1)
	} else {
		t.resolvePermanent(it, r)
	}
	if c.text != "" && !t.over() {
		r.Tell("text", ruleEffects, seat, msgFreeText.With(c, text.Raw(c.text)), c.Name)
	}
}

func (t *table) resolvePermanent(it item, r *core.Report) {
	p := t.enter(it.source.card, it.seat(), it.row)
	p.fresh = true
	if p.isCreature() {
		r.Tell("enter", rulePlayEntry, p.owner, msgEntersRow.With(t.fullName(p), t.statsOf(p), p.zone), p.card.Name)
	} else {
		r.Tell("enter", ruleZonesKinds, p.owner, msgEntersField.With(t.fullName(p)), p.card.Name)
	}
	if t.trigger(p.target(), onPlay); t.present(it.target) {
		t.stack[len(t.stack)-1].target = it.target
	}
}
