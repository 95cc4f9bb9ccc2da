package gates

import (
	"slices"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// orderTriggers is the move `order A B ...`.
type orderTriggers struct {
	actor
	names []triggerName
}

// triggerName picks a waiting trigger by its card, or by its key where one card has two.
type triggerName struct {
	label label // its card is nil where the key is named
	when  moment
}

// In implements text.Text.
func (n triggerName) In(lang text.Lang) string {
	if n.label.card == nil {
		return momentKeys[n.when].Name.In(lang)
	}
	return n.label.In(lang)
}

func (n triggerName) spell() string {
	if n.label.card == nil {
		return momentKeys[n.when].Name.Name
	}
	return n.label.spell()
}

func (t *table) parseOrder(line *words.Line) (core.Move, error) {
	m := &orderTriggers{actor: t.answerer(decideOrder, line)}
	for m.names == nil || !line.Done() {
		if when := slices.IndexFunc(momentKeys[:], func(key *cards.Key) bool { return line.Take(key.Name) }); when >= 0 {
			m.names = append(m.names, triggerName{when: moment(when)})
			continue
		}
		ref, err := t.readCard(line, m.seat, m.seat)
		if err != nil {
			return nil, err
		}
		if ref.seat == other(m.seat) {
			return nil, core.Refuse(ruleStack, msgNotYours.With(fullName{t.Seats[ref.seat], ref.label}, m.name()))
		}
		m.names = append(m.names, triggerName{label: ref.label})
	}
	return m, nil
}

func (m *orderTriggers) Imply(r *core.Report) (bool, error) {
	return m.table.mayLeadTo(decideOrder, m.seat) && m.table.takeOneUsual(r), nil
}

func (m *orderTriggers) Make(r *core.Report) error {
	t := m.table
	if waited, seat := t.decision(); waited != decideOrder || seat != m.seat {
		return core.Refuse(ruleStack, msgNothingToOrder.With(m.name()))
	}
	group := t.unorderedGroup()
	left, ordered := slices.Clone(group), make([]item, 0, len(group))
	for _, name := range m.names {
		at := t.pick(left, m.seat, name)
		if at < 0 {
			return core.Refuse(ruleStack, msgNoSuchTrigger.With(name)).Instead(t.howToOrder())
		}
		ordered = append(ordered, left[at])
		left = slices.Delete(left, at, at+1)
	}
	// A card that is named once stands for both of its triggers.
	for _, it := range left {
		at := slices.IndexFunc(ordered, func(named item) bool { return named.source == it.source })
		if at < 0 {
			return core.Refuse(ruleStack, msgTriggerLeftOut.With(t.itemName(it))).Instead(t.howToOrder())
		}
		ordered = slices.Insert(ordered, at+1, it)
	}
	copy(group, ordered)
	t.keepOrder(m.seat, r)
	return nil
}

// pick finds the trigger that a name means. Cards that have left the field answer to their plain name.
func (t *table) pick(triggers []item, seat int, name triggerName) int {
	if name.label.card == nil {
		return slices.IndexFunc(triggers, func(it item) bool { return it.when == name.when })
	}
	if p := t.nth(seat, name.label.card, name.label.n); p != nil {
		if at := slices.IndexFunc(triggers, func(it item) bool { return it.source.id == p.id }); at >= 0 {
			return at
		}
	}
	return slices.IndexFunc(triggers, func(it item) bool {
		return it.source.card == name.label.card && (name.label.n == 1 || !t.present(it.source))
	})
}

// unorderedGroup is the part of the stack that one player is to put in order.
func (t *table) unorderedGroup() []item {
	group := t.stack[t.undecided():]
	for i, it := range group {
		if !it.unordered || it.seat() != group[0].seat() {
			return group[:i]
		}
	}
	return group
}

// keepOrder settles the waiting triggers as they lie.
func (t *table) keepOrder(seat int, r *core.Report) {
	group := t.unorderedGroup()
	r.Tell("order", ruleStack, seat, msgOrders.With(t.Seats[seat], text.Join(" → ", t.triggerNames(group)...)))
	for i := range group {
		group[i].unordered = false
	}
}

func (t *table) triggerNames(group []item) []triggerName {
	names := make([]triggerName, len(group))
	for i, it := range group {
		switch p := t.find(it.source.id); {
		case group[0].source == group[len(group)-1].source:
			names[i].when = it.when
		case p != nil:
			names[i].label = t.label(p)
		default:
			names[i].label = label{it.source.card, 1}
		}
	}
	return names
}

func spellOrder(names []triggerName) string {
	spelled := verbOrder.Name
	for _, name := range names {
		spelled += " " + name.spell()
	}
	return spelled
}

func (m *orderTriggers) Spell() string { return spellOrder(m.names) }
