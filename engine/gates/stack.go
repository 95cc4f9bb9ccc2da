package gates

import (
	"cmp"
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/text"
)

type itemKind uint8

const (
	itemCard itemKind = iota
	itemEffect
	itemTrigger
	itemDestruction
)

// item is something waiting on the stack. A trigger goes there at once, in the usual order, and
// nobody has priority until its order and its target have been settled.
type item struct {
	source    target // a played card has no id yet
	target    target
	kind      itemKind
	when      moment // of a trigger
	row       zone   // of a played creature or alter
	unordered bool
}

func (it item) seat() int { return it.source.seat }

func (it item) ability() ability {
	if it.kind == itemEffect {
		return it.source.card.use
	}
	return it.source.card.on[it.when]
}

func (it item) unaimed() bool {
	return it.kind == itemTrigger && it.target.kind == 0 && it.ability().targets != 0
}

// undecided is the place of the lowest trigger that lacks its order or its target, or -1.
func (t *table) undecided() int {
	for i := range t.stack {
		if it := &t.stack[i]; it.unordered || it.unaimed() {
			return i
		}
	}
	return -1
}

func (t *table) itemName(it item) text.Text {
	source := t.nameOf(it.source)
	switch it.kind {
	case itemEffect:
		return msgItemEffect.With(source)
	case itemTrigger:
		return msgItemTrigger.With(source, momentKeys[it.when].Name)
	case itemDestruction:
		return msgItemDestruction.With(source)
	}
	return source
}

// trigger puts those of a card's abilities that it has on the stack. A call to settle must follow.
func (t *table) trigger(source target, whens ...moment) {
	for _, when := range whens {
		if source.card.on[when].effects != nil {
			t.stack = append(t.stack, item{kind: itemTrigger, source: source, when: when})
		}
	}
}

// triggerOwn triggers one ability on each of the turn player's cards.
func (t *table) triggerOwn(when moment) {
	for i := range t.field {
		if t.field[i].owner == t.Active {
			t.trigger(t.field[i].target(), when)
		}
	}
}

var momentRules = [moments]core.RuleID{
	onPlay: ruleStack, onKeep: ruleKeep, onEnd: ruleEndOrder, onAttack: ruleAttackDeclare,
	onDefend: ruleAttackTarget, onFightEnd: ruleAttackEnd, onDestroyed: ruleStack,
}

// settle follows everything that happens: it checks life, arranges the triggers from that place on
// the stack upwards, and adds the destruction of creatures with lethal damage.
func (t *table) settle(from int, r *core.Report) {
	if t.checkLife(r); t.Over() {
		t.stack = t.stack[:from]
		return
	}
	t.dropAimless(from, r)
	triggers := t.stack[from:]
	slices.SortStableFunc(triggers, func(a, b item) int {
		return cmp.Or(cmp.Compare(a.seat()^t.Active, b.seat()^t.Active), cmp.Compare(a.source.id, b.source.id))
	})
	var counts [2]int
	for _, it := range triggers {
		counts[it.seat()]++
	}
	for i, it := range triggers {
		triggers[i].unordered = counts[it.seat()] > 1
		r.Tell("trigger", t.triggerRule(it.when), it.seat(), msgTriggers.With(t.itemName(it)), it.source.card.Name)
		r.Cite(ruleStack)
	}
	t.stackDestructions(r)
}

func (t *table) triggerRule(when moment) core.RuleID {
	switch {
	case when != onFight:
		return momentRules[when]
	case t.step == stepAttacker:
		return ruleAttackDeclare
	}
	return ruleAttackTarget
}

// dropAimless removes the triggers, from that place upwards, that have no possible target.
func (t *table) dropAimless(from int, r *core.Report) {
	kept := slices.DeleteFunc(t.stack[from:], func(it item) bool {
		aimless := it.unaimed() && t.targets(it.ability().targets) == nil
		if aimless {
			r.Tell("dropped", ruleStackTarget, it.seat(), msgDropped.With(t.itemName(it)), it.source.card.Name)
			r.Cite(ruleStack)
		}
		return aimless
	})
	t.stack = t.stack[:from+len(kept)]
}

func (t *table) resolveTop(r *core.Report) {
	top := len(t.stack) - 1
	it := t.stack[top]
	t.stack = t.stack[:top]
	switch it.kind {
	case itemCard:
		t.resolveCard(it, r)
	case itemDestruction:
		t.resolveDestruction(it, r)
	default:
		r.Tell("resolve", ruleStack, it.seat(), msgResolves.With(t.itemName(it)), it.source.card.Name)
		t.applyAll(it, r)
	}
	t.settle(top, r)
}

var (
	msgItemEffect      = text.Define("{0} effect", "{0}の効果")
	msgItemTrigger     = text.Define("{0} trigger ({1})", "{0}の{1}の能力")
	msgItemDestruction = text.Define("the destruction of {0}", "{0}の破壊")
	msgTriggers        = text.Define("{0} goes on the stack.", "{0}がスタックに積まれます。")
	msgDropped         = text.Define("{0} has no possible target, and is dropped.", "{0}は選べる対象がないため、取り除かれます。")
	msgResolves        = text.Define("{0} resolves.", "{0}を解決します。")
)
