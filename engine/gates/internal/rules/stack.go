package rules

import (
	"cmp"
	"slices"

	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

type itemKind uint8

const (
	ItemCard itemKind = iota
	ItemEffect
	ItemTrigger
	ItemDestruction
	itemCancelled // for the rest of one resolution
)

// Item is something waiting on the stack. A trigger goes there at once, in the usual order, and
// nobody has priority until its order and its target have been settled.
type Item struct {
	Source    Target // a house rule's has only a seat
	Target    Target
	Kind      itemKind
	fired     *kit.Firing // of a trigger
	row       Place       // of a played creature or alter
	host      int         // of the card that is used
	unordered bool
	ofToken   bool // it is a trigger on a token's destruction
}

func (it Item) Seat() int { return it.Source.Seat }

// Ability is what the item does as it resolves.
func (it Item) Ability() Ability {
	switch it.Kind {
	case ItemEffect:
		return it.Source.Card.Use
	case ItemTrigger:
		aim, _ := language.AimOf(it.fired.Clause)
		return Ability{[]*clause.Clause{it.fired.Clause}, aim}
	}
	return it.Source.Card.Play
}

// Firing is what the words of the item's effects point at.
func (it Item) Firing() *kit.Firing {
	if it.fired != nil {
		own := *it.fired
		return &own
	}
	self := it.Source.Piece()
	self.Host = it.host
	return &kit.Firing{Cause: kit.Cause{Self: self}, Deed: kit.Deed{Seat: self.Seat, Card: self}}
}

// SourceName is the item's card, or its house rule.
func (it Item) SourceName() string {
	if it.isHouseRule() {
		return string(it.fired.House)
	}
	return it.Source.Card.Name
}

func (it Item) isHouseRule() bool { return it.Source.Card == nil }

func (it Item) when() *words.Term { return momentOf(it.fired.Event).name }

func (it *Item) unaimed() bool {
	return it.Kind == ItemTrigger && it.Target.Kind == 0 && it.fired.TakesTarget()
}

// onStack is the place of a played card, or -1.
func (t *Table) onStack(aim Target) int {
	return slices.IndexFunc(t.Stack, func(it Item) bool { return it.Kind == ItemCard && it.Source.ID == aim.ID })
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
	if it.isHouseRule() {
		return msgItemHouseRule.With(text.Raw(it.fired.House), t.Seats[it.Seat()])
	}
	source := t.NameOf(it.Source)
	switch it.Kind {
	case ItemEffect:
		return msgItemEffect.With(source)
	case ItemTrigger:
		return msgItemTrigger.With(source, it.when())
	case ItemDestruction:
		return msgItemDestruction.With(source)
	}
	return source
}

// raise puts on the stack the triggers that a deed sets off. A call to settle must follow.
func (t *Table) raise(r *core.Report, d kit.Deed) {
	for _, f := range slices.Backward(kit.Triggered(t, r, &d)) { // so that one source's resolve as written
		// What a spell or a `use` does is the item itself.
		isItem := f.Cards.Pick == clause.Self && (d.Event == onUse || d.Event == onPlay && d.Card.Kind == clause.Stacked)
		source := TargetOf(f.Self)
		source.Seat = f.Me() // a house rule has no card
		if !isItem && f.Fires(t) {
			t.push(Item{Kind: ItemTrigger, Source: source, fired: f})
		}
	}
}

// happen is raise and settle, for the deeds of a move.
func (t *Table) happen(r *core.Report, deeds ...kit.Deed) {
	if !t.HasClauses() {
		return
	}
	from := len(t.Stack)
	for _, d := range deeds {
		t.raise(r, d)
	}
	t.settle(from, r)
}

// settle follows everything that happens: it checks life, arranges the triggers from that place on
// the stack upwards, and adds the destruction of creatures with lethal damage.
func (t *Table) settle(from int, r *core.Report) {
	from = t.clearCancelled(from)
	if t.checkLife(r); t.Over() {
		t.Stack = t.Stack[:from]
		return
	}
	t.dropAttachments(r)
	t.tellBoosts(t.refresh(), r)
	kit.SettleDebts(t)
	if kit.Decide(t, r); t.Over() {
		t.Stack = t.Stack[:from]
		return
	}
	t.dropAimless(from, r)
	triggers := t.Stack[from:]
	slices.SortStableFunc(triggers, func(a, b Item) int {
		return cmp.Or(cmp.Compare(t.layer(a), t.layer(b)), cmp.Compare(a.Source.ID, b.Source.ID))
	})
	var counts [3]int
	for _, it := range triggers {
		counts[t.layer(it)]++
	}
	for i, it := range triggers {
		triggers[i].unordered = !it.isHouseRule() && counts[t.layer(it)] > 1
		r.Tell("trigger", t.triggerRule(it), it.Seat(), msgTriggers.With(t.ItemName(it)), it.SourceName())
		r.Cite(ruleStack)
	}
	t.stackDestructions(r)
}

// layer orders simultaneous triggers from the bottom: the turn player's, the other's, then the house rules.
func (t *Table) layer(it Item) int {
	if it.isHouseRule() {
		return 2
	}
	return it.Seat() ^ t.Active
}

// clearCancelled takes such items out, and returns what has become of a place above them.
func (t *Table) clearCancelled(place int) int {
	if !t.hasCancelled {
		return place
	}
	size := len(t.Stack)
	t.Stack = slices.DeleteFunc(t.Stack, func(it Item) bool { return it.Kind == itemCancelled })
	t.hasCancelled, t.decided = false, 0
	return place - (size - len(t.Stack))
}

func (t *Table) triggerRule(it Item) core.RuleID {
	if it.fired.Event == onFight && t.Step == StepAttacker {
		return it.fired.Rule(RuleAttackDeclare)
	}
	return it.fired.Rule(momentOf(it.fired.Event).rule)
}

// dropAimless removes the triggers, from that place upwards, that have no possible target.
func (t *Table) dropAimless(from int, r *core.Report) {
	if !slices.ContainsFunc(t.Stack[from:], func(it Item) bool { return it.unaimed() }) {
		return
	}
	kept := slices.DeleteFunc(slices.Clone(t.Stack[from:]), func(it Item) bool {
		aimless := it.unaimed() && !t.hasTarget(it)
		if aimless {
			r.Tell("dropped", ruleStackTarget, it.Seat(), msgDropped.With(t.ItemName(it)), it.SourceName())
			r.Cite(ruleStack)
		}
		return aimless
	})
	t.ownStack()
	t.Stack, t.decided = append(t.Stack[:from], kept...), min(t.decided, from)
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
		r.Tell("resolve", ruleStack, it.Seat(), msgResolves.With(t.ItemName(it)), it.SourceName())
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
	msgItemHouseRule   = text.Define("{1}'s {0} trigger", "{1}へのハウスルール{0}")
	msgItemEffect      = text.Define("{0} effect", "{0}の効果")
	msgItemTrigger     = text.Define("{0} trigger ({1})", "{0}の{1}の能力")
	msgItemDestruction = text.Define("the destruction of {0}", "{0}の破壊")
	msgTriggers        = text.Define("{0} goes on the stack.", "{0}がスタックに積まれます。")
	msgDropped         = text.Define("{0} has no possible target, and is dropped.", "{0}は選べる対象がないため、取り除かれます。")
	msgResolves        = text.Define("{0} resolves.", "{0}を解決します。")
)
