package rules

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
	t, before := e.Table, e.Table.Deck
	err := t.recount()
	if t.Deck != before {
		e.Report.Tell(eventNote, "", words.Nobody, msgDeckIsNow.With(text.Num(before), text.Num(t.Deck)))
	}
	if err == nil {
		t.Follow(e.Report)
	}
	return err
}

// recount makes the deck whatever is left of the pack, and forgets what was known of hidden cards.
func (t *Table) recount() error {
	unseen := pack.Whole(t.Jokers)
	for seat := range t.Players {
		p := &t.Players[seat]
		for _, zone := range [...]pack.Set{p.Field.Set(), p.Graveyard.Set()} {
			for card := range zone.All() {
				unseen = unseen.Without(card)
			}
		}
	}
	t.Deck = unseen.Len()
	for seat := range t.Players {
		t.Deck -= t.Players[seat].Hand + t.Players[seat].Shields + int(t.Players[seat].Unchosen)
	}
	if t.ShieldBroken {
		t.Deck--
	}
	if t.Deck < 0 {
		return kit.Impossible(msgPackTooSmall.With(text.Num(-t.Deck), text.Num(pack.Whole(t.Jokers).Len())))
	}
	t.Unseen = hidden.Dealt(unseen, [2]int{t.Players[0].Hand, t.Players[1].Hand})
	return nil
}

func sayTurn(t *Table) text.Text {
	return msgMoment.With(text.Num(t.Turn), t.Seats[t.Active], t.PhaseName())
}

func startSetTurn(e edit) {
	t := e.Table
	t.Phase, t.turnRecord = PhaseMain, turnRecord{}
	t.Players[t.Active].Rights, t.Players[t.Defender()].Rights = t.rightsPerTurn, 0
}

func reopen(t *Table, to kit.Phase, _ *core.Report) text.Text {
	t.ending = t.ending && to == PhaseEnd
	switch {
	case to == PhaseMain:
		return msgMainReopens.With(t.Seats[t.Active], text.Num(t.Players[t.Active].Rights))
	case to < t.Phase:
		return msgBattleReopens.With(t.Seats[t.Active])
	}
	return nil
}

func graveyardOf(t *Table, seat int) cardList { return slices.Clone(t.Players[seat].Graveyard.Cards()) }

func readGraveyard(e edit) (cardList, error) {
	stacks, err := e.Table.readStacks(e.Line, e.Table.Players[e.Seat].Graveyard.Set())
	return stacks.cards(), err
}

func putGraveyard(e edit, cards cardList) error {
	t, own := e.Table, &e.Table.Players[e.Seat]
	plain := slices.DeleteFunc(slices.Clone(cards), func(card pack.Card) bool { return card == pack.Joker })
	if len(cards)-len(plain)+t.Players[kit.Other(e.Seat)].Graveyard.Set().Jokers() > t.Jokers {
		return kit.Impossible(msgTooManyJokers.With(text.Num(t.Jokers)))
	}
	own.Graveyard = pack.Pile{}
	own.Graveyard.Add(cards...)
	return nil
}

func fieldOf(t *Table, seat int) stackList { return slices.Collect(t.Players[seat].Field.Stacks()) }

func readField(e edit) (stackList, error) {
	return e.Table.readStacks(e.Line, e.Table.Players[e.Seat].Field.Set())
}

func putField(e edit, stacks stackList) error {
	t, own := e.Table, &e.Table.Players[e.Seat]
	_, revolt := t.locate(t.Revolution)
	for top := range (own.Field.Tops() &^ pack.SetOf(stacks.cards()...)).All() {
		t.Forget(OnField(e.Seat, top))
	}
	own.Field = pack.Field{}
	for _, stack := range stacks {
		if stack.Top() == pack.Joker {
			return kit.Impossible(msgJokerIsNoFighter)
		}
		own.Field.Add(stack)
	}
	// A card that stays keeps its history, and a revolution stays with its stack unchanged.
	t.Attacked &= t.Players[0].Field.Tops() | t.Players[1].Field.Tops()
	revolution := t.revoltingTwos()
	if _, same := t.locate(t.Revolution); revolution == pack.None && same == revolt {
		revolution = t.Revolution
	}
	if revolution != t.Revolution {
		changeRevolution(e, revolution)
	}
	t.callOffStrandedAttack(e.Report)
	return nil
}

// revoltingTwos is the top card of a stack of enough 2s for a revolution, or None.
func (t *Table) revoltingTwos() pack.Card {
	for two := range pack.OfRank(rankTwo).All() {
		if _, stack := t.locate(two); stack.Len() >= t.revolutionSize {
			return stack.Top()
		}
	}
	return pack.None
}

// callOffStrandedAttack takes back a waiting attack that could not be made on the new fields.
func (t *Table) callOffStrandedAttack(r *core.Report) {
	waiting := t.Attack
	if !waiting.Waits() || t.Attacked.Has(waiting.Attacker) && slices.Contains(t.AttackLines(waiting.Attacker), waiting.Spell()) {
		return
	}
	t.Attack, t.Attacked = WaitingAttack{}, t.Attacked.Without(waiting.Attacker)
	r.Tell(eventNote, "", t.Active, msgAttackCalledOff.With(waiting.Attacker))
}

func revolutionItems(t *Table, _ int) []kit.Item {
	if !t.InRevolution() {
		return nil
	}
	return []kit.Item{{Name: termRevolution.Name, Shown: t.Revolution, Count: 1}}
}

func setRevolution(e edit) (string, error) {
	t := e.Table
	e.Line.TakeMark("=")
	if e.Line.Take(words.None) {
		if t.revoltingTwos() != pack.None {
			return "", kit.Impossible(msgTwosRevolt.With(text.Num(t.revolutionSize)))
		}
		changeRevolution(e, pack.None)
		return words.None.Name, nil
	}
	n, err := t.readStack(e.Line)
	if err != nil {
		return "", err
	}
	owner, stack, err := t.findStack(n, t.Players[0].Field.Tops()|t.Players[1].Field.Tops())
	if err != nil {
		return "", err
	}
	if owner == words.Nobody || n.rank != rankTwo {
		return "", t.lackingTwo(n, kit.Impossible(msgRevolutionNeedsTwo.With(n)))
	}
	changeRevolution(e, stack.Top())
	return stack.Top().String(), nil
}

// readStack reads a card on a field, which may follow its owner and have its stack written out: Ben/2S+2H.
func (t *Table) readStack(line *words.Line) (cardName, error) {
	owner := words.Nobody
	if line.Ahead(1).IsMark("/") {
		owner = line.TakePlayer()
		line.TakeMark("/")
	}
	n, err := readName(line)
	n.owned, n.owner = owner != words.Nobody, int8(owner)
	for _, stack := t.locate(n.card); err == nil && line.TakeMark("+"); {
		var under cardName
		if under, err = readName(line); err == nil && !slices.Contains(stack.Cards(), under.card) {
			err = words.Fail(words.CodeUnexpected, msgOneCardOnly.With(under))
		}
	}
	return n, err
}

func changeRevolution(e edit, top pack.Card) {
	shown := func(card pack.Card) text.Text {
		if card == pack.None {
			return words.None
		}
		return card
	}
	e.Seat = words.Nobody
	e.Changed(termRevolution, shown(e.Table.Revolution), shown(top))
	e.Table.Revolution = top
}

var (
	msgDeckIsNow    = text.Define("That leaves the deck: {0} → {1}.", "山札の枚数: {0} → {1}")
	msgPackTooSmall = text.Define(
		"That position needs {0} more {0|card|cards} than the pack's {1}.",
		"その盤面には、全{1}枚のトランプでは{0}枚足りません。")
	msgMainReopens = text.Define(
		"{0} may summon, sacrifice and attack again, with {1} {1|right|rights} left. A card that has attacked stays spent.",
		"{0}はもう一度、召喚（召喚権は残り{1}）・生け贄召喚・攻撃ができます。攻撃済みのカードは攻撃済みのままです。")
	msgBattleReopens    = text.Define("{0} may attack again, with the cards that have not.", "{0}は、まだ攻撃していないカードでもう一度攻撃できます。")
	msgMoment           = text.Define("{0} ({1}, {2} phase)", "{0}（{1}の{2}フェイズ）")
	msgJokerIsNoFighter = text.Define("A joker never goes on the field.", "ジョーカーは場に出せません。")
	msgAttackCalledOff  = text.Define(
		"The waiting attack by {0} no longer fits the table, and is taken back.",
		"応答待ちだった{0}の攻撃は、盤面に合わなくなったので取り消します。")
	msgTwosRevolt = text.Define(
		"A stack of {0} cards of rank 2 is always a revolution. Set the field without it.",
		"2が{0}枚重なっている間は必ず革命です。場のほうを設定し直してください。")
	msgRevolutionNeedsTwo = text.Define(
		"A revolution needs a 2 that is on a field, and {0} is not one.",
		"革命には場にある2が必要ですが、{0}は違います。")
)
