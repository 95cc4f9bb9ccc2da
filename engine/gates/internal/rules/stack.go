package rules

import (
	"cmp"
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/text"
)

type itemKind uint8

const (
	ItemCard itemKind = iota
	ItemEffect
	ItemTrigger
	ItemDestruction
)

// Item is something waiting on the stack. A trigger goes there at once, in the usual order, and
// nobody has priority until its order and its target have been settled.
type Item struct {
	Source    Target // a played card has no id yet
	Target    Target
	Kind      itemKind
	when      moment // of a trigger
	row       Place  // of a played creature or alter
	unordered bool
}

func (it Item) Seat() int { return it.Source.Seat }

func (it Item) Ability() Ability {
	if it.Kind == ItemEffect {
		return it.Source.Card.Use
	}
	return it.Source.Card.On[it.when]
}

func (it Item) unaimed() bool {
	return it.Kind == ItemTrigger && it.Target.Kind == 0 && it.Ability().Targets != 0
}

// Undecided is the place of the lowest trigger that lacks its order or its target, or -1.
func (t *Table) Undecided() int {
	for i := t.decided; i < len(t.Stack); i++ {
		if it := &t.Stack[i]; it.unordered || it.unaimed() {
			return i
		}
	}
	return -1
}

func (t *Table) push(it Item) {
	t.ownStack()
	t.decided, t.Stack = min(t.decided, len(t.Stack)), append(t.Stack, it)
}

// ownStack comes before any change to the stack but taking from its top. Undecided items may be
// changed in place without it: they were either just pushed, or there when Clone called it.
func (t *Table) ownStack() {
	if t.stackIsShared {
		t.Stack, t.stackIsShared = append(make([]Item, 0, len(t.Stack)+1), t.Stack...), false
	}
}

// noteDecided spares Undecided the part of a tall stack that it has been through.
func (t *Table) noteDecided() {
	if t.decided = t.Undecided(); t.decided < 0 {
		t.decided = len(t.Stack)
	}
}

func (t *Table) ItemName(it Item) text.Text {
	source := t.NameOf(it.Source)
	switch it.Kind {
	case ItemEffect:
		return msgItemEffect.With(source)
	case ItemTrigger:
		return msgItemTrigger.With(source, momentKeys[it.when].Name)
	case ItemDestruction:
		return msgItemDestruction.With(source)
	}
	return source
}

// trigger puts those of a card's abilities that it has on the stack. A call to settle must follow.
func (t *Table) trigger(source Target, whens ...moment) {
	for _, when := range whens {
		if source.Card.On[when].Effects != nil {
			t.push(Item{Kind: ItemTrigger, Source: source, when: when})
		}
	}
}

// triggerOwn triggers one ability on each of the turn player's cards.
func (t *Table) triggerOwn(when moment) {
	for i := range t.Field {
		if t.Field[i].Owner == t.Active {
			t.trigger(t.Field[i].Target(), when)
		}
	}
}

var momentRules = [moments]core.RuleID{
	OnPlay: ruleStack, onKeep: ruleKeep, onEnd: ruleEndOrder, onAttack: ruleAttackDeclare,
	onDefend: ruleAttackTarget, onFightEnd: ruleAttackEnd, OnDestroyed: ruleStack,
}

// settle follows everything that happens: it checks life, arranges the triggers from that place on
// the stack upwards, and adds the destruction of creatures with lethal damage.
func (t *Table) settle(from int, r *core.Report) {
	if t.checkLife(r); t.Over() {
		t.Stack = t.Stack[:from]
		return
	}
	t.dropAimless(from, r)
	triggers := t.Stack[from:]
	slices.SortStableFunc(triggers, func(a, b Item) int {
		return cmp.Or(cmp.Compare(a.Seat()^t.Active, b.Seat()^t.Active), cmp.Compare(a.Source.ID, b.Source.ID))
	})
	var counts [2]int
	for _, it := range triggers {
		counts[it.Seat()]++
	}
	for i, it := range triggers {
		triggers[i].unordered = counts[it.Seat()] > 1
		r.Tell("trigger", t.triggerRule(it.when), it.Seat(), msgTriggers.With(t.ItemName(it)), it.Source.Card.Name)
		r.Cite(ruleStack)
	}
	t.stackDestructions(r)
}

func (t *Table) triggerRule(when moment) core.RuleID {
	switch {
	case when != onFight:
		return momentRules[when]
	case t.Step == StepAttacker:
		return ruleAttackDeclare
	}
	return ruleAttackTarget
}

// dropAimless removes the triggers, from that place upwards, that have no possible target.
func (t *Table) dropAimless(from int, r *core.Report) {
	kept := slices.DeleteFunc(t.Stack[from:], func(it Item) bool {
		aimless := it.unaimed() && !t.hasTarget(it.Ability().Targets)
		if aimless {
			r.Tell("dropped", ruleStackTarget, it.Seat(), msgDropped.With(t.ItemName(it)), it.Source.Card.Name)
			r.Cite(ruleStack)
		}
		return aimless
	})
	t.Stack = t.Stack[:from+len(kept)]
}

func (t *Table) resolveTop(r *core.Report) {
	t.noteDecided()
	top := len(t.Stack) - 1
	it := t.Stack[top]
	t.Stack = t.Stack[:top]
	switch it.Kind {
	case ItemCard:
		t.resolveCard(it, r)
	case ItemDestruction:
		t.resolveDestruction(it, r)
	default:
		r.Tell("resolve", ruleStack, it.Seat(), msgResolves.With(t.ItemName(it)), it.Source.Card.Name)
		t.applyAll(it, r)
	}
	t.settle(top, r)
	// Format 1 ran on, so its logs have no `ok` here.
	if c := it.Source.Card; it.Kind == ItemCard && c.text != "" && !t.NothingWaits() && r.Has(core.TextComesFirst) {
		r.Pause = core.Refuse(ruleEffects, msgTextFirst.With(c)).Also(ruleStack).Instead(msgResolveText)
	}
}

var (
	msgTextFirst       = text.Define("{0} resolves first, and its text must be carried out before anything more does.", "先に{0}が解決されます。そのテキストを処理するまで、続きは解決できません。")
	msgResolveText     = text.Define("Type “ok”, and record what the text changes with “set”.", "「了解」と入力し、テキストによる変化を「設定」で入力してください。")
	msgItemEffect      = text.Define("{0} effect", "{0}の効果")
	msgItemTrigger     = text.Define("{0} trigger ({1})", "{0}の{1}の能力")
	msgItemDestruction = text.Define("the destruction of {0}", "{0}の破壊")
	msgTriggers        = text.Define("{0} goes on the stack.", "{0}がスタックに積まれます。")
	msgDropped         = text.Define("{0} has no possible target, and is dropped.", "{0}は選べる対象がないため、取り除かれます。")
	msgResolves        = text.Define("{0} resolves.", "{0}を解決します。")
)
