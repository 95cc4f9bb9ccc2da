package masters

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/hidden"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

func recountDeck(e edit) error {
	t, before := e.Table, e.Table.deck
	err := t.recount()
	if t.deck != before {
		e.Report.Tell(eventNote, "", words.Nobody, msgDeckIsNow.With(text.Num(before), text.Num(t.deck)))
	}
	return err
}

// recount makes the deck whatever is left of the pack, and forgets what was known of hidden cards.
func (t *table) recount() error {
	unseen := pack.Whole(t.jokers)
	for seat := range t.players {
		p := &t.players[seat]
		for _, zone := range [...]pack.Set{p.field.Set(), p.graveyard.Set()} {
			for card := range zone.All() {
				unseen = unseen.Without(card)
			}
		}
	}
	t.deck = unseen.Len()
	for seat := range t.players {
		t.deck -= t.players[seat].hand + t.players[seat].shields
	}
	if t.shieldBroken {
		t.deck--
	}
	if t.deck < 0 {
		return kit.Impossible(msgPackTooSmall.With(text.Num(-t.deck), text.Num(pack.Whole(t.jokers).Len())))
	}
	t.unseen = hidden.Dealt(unseen, [2]int{t.players[0].hand, t.players[1].hand})
	return nil
}

func sayTurn(t *table) text.Text {
	return msgMoment.With(text.Num(t.Turn), t.Seats[t.Active], t.PhaseName())
}

func startSetTurn(e edit) {
	t := e.Table
	t.Phase, t.turnRecord = phaseMain, turnRecord{}
	t.players[t.Active].rights, t.players[t.defender()].rights = rightsPerTurn, 0
}

func graveyardOf(t *table, seat int) cardList { return slices.Clone(t.players[seat].graveyard.Cards()) }

func readGraveyard(e edit) (cards cardList, err error) {
	stacks, err := e.Table.readStacks(e.Line, e.Table.players[e.Seat].graveyard.Set())
	for _, stack := range stacks {
		cards = append(cards, stack.Cards()...)
	}
	return cards, err
}

func putGraveyard(e edit, cards cardList) error {
	own := &e.Table.players[e.Seat]
	own.graveyard = pack.Pile{}
	own.graveyard.Add(cards...)
	return nil
}

func fieldOf(t *table, seat int) stackList { return slices.Collect(t.players[seat].field.Stacks()) }

func readField(e edit) (stackList, error) {
	return e.Table.readStacks(e.Line, e.Table.players[e.Seat].field.Set())
}

func putField(e edit, stacks stackList) error {
	t, own := e.Table, &e.Table.players[e.Seat]
	_, revolt := t.locate(t.revolution)
	own.field = pack.Field{}
	for _, stack := range stacks {
		if stack.Top() == pack.Joker {
			return kit.Impossible(msgJokerIsNoFighter)
		}
		own.field.Add(stack)
	}
	// A card that stays keeps its history, and a revolution stays with its stack unchanged.
	t.attacked &= t.players[t.Active].field.Tops()
	revolution := t.fourTwos()
	if _, same := t.locate(t.revolution); revolution == pack.None && same == revolt {
		revolution = t.revolution
	}
	if revolution != t.revolution {
		changeRevolution(e, revolution)
	}
	t.callOffStrandedAttack(e.Report)
	return nil
}

// fourTwos is the top card of a stack of all four 2s, or None.
func (t *table) fourTwos() pack.Card {
	if _, stack := t.locate(pack.Of(rankTwo, pack.Spades)); stack.Len() == 4 {
		return stack.Top()
	}
	return pack.None
}

// callOffStrandedAttack takes back a waiting attack that could not be made on the new fields.
func (t *table) callOffStrandedAttack(r *core.Report) {
	waiting := t.attack
	if !waiting.waits() || t.attacked.Has(waiting.attacker) && slices.Contains(t.attackLines(waiting.attacker), waiting.spell()) {
		return
	}
	t.attack, t.attacked = waitingAttack{}, t.attacked.Without(waiting.attacker)
	r.Tell(eventNote, "", t.Active, msgAttackCalledOff.With(waiting.attacker))
}

func setRevolution(e edit) (string, error) {
	t := e.Table
	e.Line.TakeMark("=")
	if e.Line.Take(words.None) {
		if t.fourTwos() != pack.None {
			return "", kit.Impossible(msgFourTwosRevolt)
		}
		changeRevolution(e, pack.None)
		return words.None.Name, nil
	}
	n, err := t.readStack(e.Line)
	if err != nil {
		return "", err
	}
	owner, stack, err := t.findStack(n, t.players[0].field.Tops()|t.players[1].field.Tops())
	if err != nil {
		return "", err
	}
	if owner == words.Nobody || n.rank != rankTwo {
		return "", kit.Impossible(msgRevolutionNeedsTwo.With(n))
	}
	changeRevolution(e, stack.Top())
	return stack.Top().String(), nil
}

func changeRevolution(e edit, top pack.Card) {
	shown := func(card pack.Card) text.Text {
		if card == pack.None {
			return words.None
		}
		return card
	}
	e.Seat = words.Nobody
	e.Changed(termRevolution, shown(e.Table.revolution), shown(top))
	e.Table.revolution = top
}

var (
	msgDeckIsNow    = text.Define("That leaves the deck: {0} → {1}.", "山札の枚数: {0} → {1}")
	msgPackTooSmall = text.Define(
		"That position needs {0} more {0|card|cards} than the pack's {1}.",
		"その盤面には、全{1}枚のトランプでは{0}枚足りません。")
	msgMoment           = text.Define("{0} ({1}, {2} phase)", "{0}（{1}の{2}フェイズ）")
	msgJokerIsNoFighter = text.Define("A joker never goes on the field.", "ジョーカーは場に出せません。")
	msgAttackCalledOff  = text.Define(
		"The waiting attack by {0} no longer fits the table, and is taken back.",
		"応答待ちだった{0}の攻撃は、盤面に合わなくなったので取り消します。")
	msgFourTwosRevolt = text.Define(
		"A stack of four 2s is always a revolution. Set the field without it.",
		"2が4枚重なっている間は必ず革命です。場のほうを設定し直してください。")
	msgRevolutionNeedsTwo = text.Define(
		"A revolution needs a 2 that is on a field, and {0} is not one.",
		"革命には場にある2が必要ですが、{0}は違います。")
)
