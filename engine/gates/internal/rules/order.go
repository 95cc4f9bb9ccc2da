package rules

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbOrder = Vocabulary.Verb("order", "順番 順序 じゅんばん 積む", words.Verb{
	Usages: []words.Usage{words.NewUsage(formOrder, helpOrder, givenEnding, "order Shrine.2 Shrine", "順番 祠.2、祠")},
})

// orderTriggers is the move `order A B ...`.
type orderTriggers struct {
	Actor
	names []triggerName
}

// triggerName picks a waiting trigger by its card, or by its key where one card has two.
type triggerName struct {
	label Label // its card is nil where the key is named
	when  *words.Term
}

// In implements text.Text.
func (n triggerName) In(lang text.Lang) string {
	if n.label.Card == nil {
		return n.when.In(lang)
	}
	return n.label.In(lang)
}

func (n triggerName) spell() string {
	if n.label.Card == nil {
		return n.when.Name
	}
	return n.label.Spell()
}

var (
	slotOrdered = &talk.Slot{Name: "cards", Asks: msgTheTriggers, Takes: talk.ACard, Numbered: true, Many: true}
	slotMoment  = &talk.Slot{Name: "moment", Terms: momentNames()}
	orderSlots  = []*talk.Slot{slotOrdered, slotMoment}

	saysOrder = &talk.Move{Verb: verbOrder, Slots: orderSlots, Terse: `order ` + triggers, Says: `
		order [[{my}] trigger [of|as]] ` + triggers + ` [trigger]
		[trigger [go] [on] in] order [be] ` + triggers + `
		` + triggers + ` の [順 [で|に]] [誘発 を]; [スタック に]; 積む
		[誘発 の] 順番 [が] ` + triggers + ` [の 順] [で]`,
	}
	// The stack is listed the other way round from the order in which it resolves.
	saysResolveOrder = &talk.Move{Verb: verbOrder, Slots: orderSlots, Says: `
		resolve ` + triggers + ` [trigger]
		` + triggers + ` の 順 [で|に]; 解決`,
	}
)

const triggers = `({moment}|{cards}) ([trigger] [,] [and] ({moment}|{cards}))*`

func momentNames() (names []*words.Term) {
	for _, m := range moments {
		names = append(names, m.name)
	}
	return names
}

func readOrder(t *Table, said *talk.Said) (core.Move, error) {
	m := &orderTriggers{Actor: t.nextAsked(DecideOrder, said)}
	for i := range said.Things {
		switch thing := &said.Things[i]; {
		case thing.Slot == slotMoment:
			m.names = append(m.names, triggerName{when: thing.Term})
		case thing.Slot != slotOrdered:
		case thing.Count > 1:
			return nil, words.Unexpected(thing.Word)
		case thing.Owner.Seat(m.Seat) == kit.Other(m.Seat):
			return nil, core.Refuse(ruleStack, msgNotYours.With(msgOwned.With(t.Seats[kit.Other(m.Seat)], thing.Card), m.Name()))
		default:
			m.names = append(m.names, triggerName{label: Label{Compiled(thing.Card), max(thing.Nth, 1)}})
		}
	}
	if said.Move == saysResolveOrder {
		slices.Reverse(m.names)
	}
	return m, nil
}

func (m *orderTriggers) Imply(r *core.Report) (bool, error) {
	return m.Table.mayLeadTo(DecideOrder, m.Seat) && m.Table.takeOneUsual(r), nil
}

func (m *orderTriggers) Make(r *core.Report) error {
	t := m.Table
	if waited, seat := t.Decision(); waited != DecideOrder || seat != m.Seat {
		return core.Refuse(ruleStack, msgNothingToOrder.With(m.Name()))
	}
	group := t.UnorderedGroup()
	left, ordered := slices.Clone(group), make([]Item, 0, len(group))
	for _, name := range m.names {
		at := t.pick(left, m.Seat, name)
		if at < 0 {
			return core.Refuse(ruleStack, msgNoSuchTrigger.With(name)).Instead(t.HowToOrder())
		}
		ordered = append(ordered, left[at])
		left = slices.Delete(left, at, at+1)
	}
	// A card that is named once stands for both of its triggers.
	for _, it := range left {
		at := slices.IndexFunc(ordered, func(named Item) bool { return named.Source == it.Source })
		if at < 0 {
			return core.Refuse(ruleStack, msgTriggerLeftOut.With(t.ItemName(it))).Instead(t.HowToOrder())
		}
		ordered = slices.Insert(ordered, at+1, it)
	}
	copy(group, ordered)
	t.keepOrder(m.Seat, r)
	return nil
}

// pick finds the trigger that a name means. Cards that have left the field answer to their plain name.
func (t *Table) pick(triggers []Item, seat int, name triggerName) int {
	if name.label.Card == nil {
		return slices.IndexFunc(triggers, func(it Item) bool { return it.when() == name.when })
	}
	if p := t.Nth(seat, name.label.Card, name.label.N); p != nil {
		if at := slices.IndexFunc(triggers, func(it Item) bool { return it.Source.ID == p.id }); at >= 0 {
			return at
		}
	}
	return slices.IndexFunc(triggers, func(it Item) bool {
		return it.Source.Card == name.label.Card && (name.label.N == 1 || !t.present(it.Source))
	})
}

// UnorderedGroup is the part of the stack that one player is to put in order.
func (t *Table) UnorderedGroup() []Item {
	group := t.Stack[t.Undecided():]
	for i, it := range group {
		if !it.unordered || it.Seat() != group[0].Seat() {
			return group[:i]
		}
	}
	return group
}

// keepOrder settles the waiting triggers as they lie.
func (t *Table) keepOrder(seat int, r *core.Report) {
	group := t.UnorderedGroup()
	r.Tell("order", ruleStack, seat, msgOrders.With(t.Seats[seat], text.Join(" → ", firstFew(t.TriggerNames(group))...)))
	for i := range group {
		group[i].unordered = false
	}
}

func (t *Table) TriggerNames(group []Item) []triggerName {
	names := make([]triggerName, len(group))
	for i, it := range group {
		switch p := t.Find(it.Source.ID); {
		case group[0].Source == group[len(group)-1].Source:
			names[i].when = it.when()
		case p != nil:
			names[i].label = p.Label()
		default:
			names[i].label = Label{it.Source.Card, 1}
		}
	}
	return names
}

func SpellOrder(names []triggerName) string {
	spelled := verbOrder.Name
	for _, name := range names {
		spelled += " " + name.spell()
	}
	return spelled
}

func (m *orderTriggers) Spell() string { return SpellOrder(m.names) }

func (t *Table) HowToOrder() text.Text {
	names := t.TriggerNames(t.UnorderedGroup())
	slices.Reverse(names)
	return msgHowToOrder.With(text.Join(" ", firstFew(names)...))
}

// firstFew shortens a list that nobody would read.
func firstFew(names []triggerName) (said []text.Text) {
	const most = 12
	for _, name := range names[:min(len(names), most)] {
		said = append(said, name)
	}
	if len(names) > most {
		said = append(said, text.Raw("…"))
	}
	return said
}

var (
	formOrder = text.Define("order CARD CARD…", "順番 カード カード…")
	helpOrder = text.Define(
		"Order your simultaneous triggers; the last named resolves first.",
		"同時に誘発した能力を並べます。最後に書いたものから解決されます。")
	msgTheTriggers    = text.Define("the cards whose triggers wait", "能力が誘発したカード")
	msgNotYours       = text.Define("That is {0}, and {1} can only choose a card of their own.", "それは{0}です。{1}が選べるのは自分のカードだけです。")
	msgNothingToOrder = text.Define("{0} has no simultaneous triggers waiting to be put in order.", "{0}には、順番を決める同時誘発の能力がありません。")
	msgNoSuchTrigger  = text.Define("No trigger of {0} is left to put in order.", "順番を決める能力の中に、{0}のものは残っていません。")
	msgTriggerLeftOut = text.Define("The order leaves out {0}.", "{0}が順番に入っていません。")
	msgOrders         = text.Define("{0} stacks their triggers, bottom first: {1}.", "{0}は誘発した能力を次の順に積みます: {1}")
	msgHowToOrder     = text.Define("In “order {0}”, the last one named resolves first.", "「順番 {0}」のように並べると、最後に書いたものから解決されます。")
)
