package masters

import (
	"slices"
	"strconv"
	"strings"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/position"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/hidden"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

var playerParts = []*words.Term{termHand, termShields, termRights, termField, termGraveyard}

// Set implements core.Table.
func (t *table) Set(line *words.Line, r *core.Report) (spelled string, err error) {
	deck := t.deck
	// A player may be called Turn, and is then followed by a part of their own.
	ownPart := line.Ahead(1).IsMark("/") || words.Find(line.Ahead(1), playerParts...) != nil && t.seats.Find(line.Ahead(1)) == words.Nobody
	switch {
	case !ownPart && line.Take(position.Turn):
		spelled, err = t.setTurn(line, r)
	case !ownPart && line.Take(termRevolt):
		spelled, err = t.setRevolution(line, r)
	case !ownPart && t.seats.Find(line.Peek()) == words.Nobody:
		candidates := append(t.seats.Spelled(), words.Forms(position.Turn, termRevolt)...)
		err = line.Expected(msgSettable, candidates)
	default:
		spelled, err = t.setPart(line, r)
	}
	if err == nil {
		err = t.recount()
	}
	if err == nil && t.deck != deck {
		r.Tell(eventNote, "", words.Nobody, msgDeckIsNow.With(text.Num(deck), text.Num(t.deck)))
	}
	return spelled, err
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
		return position.Impossible(msgPackTooSmall.With(text.Num(-t.deck), text.Num(pack.Whole(t.jokers).Len())))
	}
	t.unseen = hidden.Dealt(unseen, [2]int{t.players[0].hand, t.players[1].hand})
	return nil
}

func (t *table) jumpToTurn(turn int) {
	t.turn, t.turnRecord = turn, turnRecord{phase: phaseMain}
	t.players[t.mover()].rights, t.players[t.defender()].rights = rightsPerTurn, 0
}

func (t *table) setTurn(line *words.Line, r *core.Report) (string, error) {
	turn, err := position.TurnNumber(line, t.turn)
	if err != nil {
		return "", err
	}
	moment := func() text.Text { return msgMoment.With(text.Num(t.turn), t.seats[t.mover()], t.phase) }
	before := moment()
	t.jumpToTurn(turn)
	position.Changed(r, words.Nobody, position.Turn, before, moment())
	return "turn " + strconv.Itoa(turn), nil
}

func (t *table) setPart(line *words.Line, r *core.Report) (string, error) {
	seat, part, err := position.Part(line, playerParts)
	if err != nil {
		return "", err
	}
	var value string
	a := actor{t, seat}
	switch own := a.own(); part {
	case termHand:
		value, err = a.setCount(line, r, part, &own.hand)
	case termShields:
		value, err = a.setCount(line, r, part, &own.shields)
	case termRights:
		value, err = a.setCount(line, r, part, &own.rights)
	case termField:
		value, err = a.setField(line, r)
	default:
		value, err = a.setGraveyard(line, r)
	}
	return a.who().Spelled + " " + part.Name + " " + value, err
}

func (a actor) setCount(line *words.Line, r *core.Report, part *words.Term, count *int) (string, error) {
	n, err := position.Count(line, *count)
	line.Take(termCards)
	position.Changed(r, a.seat, part, text.Num(*count), text.Num(n))
	*count = n
	return strconv.Itoa(n), err
}

// readZone reads a list of cards, in which "+" makes stacks, for a zone that has just been emptied.
func (t *table) readZone(line *words.Line) (stacks []pack.Stack, err error) {
	line.TakeMark("=")
	if line.Take(words.None) {
		return nil, nil
	}
	var listed pack.Set
	for under := false; len(stacks) == 0 || under || !line.Done(); under = line.TakeMark("+") {
		card, err := t.readFreeCard(line, listed)
		if err != nil {
			return nil, err
		}
		listed = listed.With(card)
		if !under {
			stacks = append(stacks, pack.StackOf(card))
			continue
		}
		stack := &stacks[len(stacks)-1]
		if card.Rank() != stack.Rank() {
			return nil, position.Impossible(msgMixedStack.With(stack.Top(), card))
		}
		stack[stack.Len()] = card
	}
	return stacks, nil
}

// readFreeCard reads a card that is not face up or listed already.
func (t *table) readFreeCard(line *words.Line, listed pack.Set) (pack.Card, error) {
	n, err := readName(line)
	if err != nil {
		return pack.None, err
	}
	card, err := n.whole()
	buried := t.players[0].graveyard.Set().Jokers() + t.players[1].graveyard.Set().Jokers()
	switch {
	case err != nil:
	case card == pack.Joker:
		if buried+listed.Jokers() >= t.jokers {
			err = position.Impossible(msgTooManyJokers.With(text.Num(t.jokers)))
		}
	case listed.Has(card):
		err = position.Impossible(msgNamedTwice.With(card))
	case t.whereIs(card) != nil:
		err = position.Impossible(msgSetOtherZoneFirst.With(t.whereIs(card)))
	}
	return card, err
}

func (a actor) setGraveyard(line *words.Line, r *core.Report) (string, error) {
	own := a.own()
	before := position.List(own.graveyard.Cards())
	own.graveyard = pack.Pile{}
	stacks, err := a.t.readZone(line)
	for _, stack := range stacks {
		own.graveyard.Add(stack.Cards()...)
	}
	position.Changed(r, a.seat, termGraveyard, before, position.List(own.graveyard.Cards()))
	return orNone(spellCards(own.graveyard.Cards())), err
}

func (a actor) setField(line *words.Line, r *core.Report) (string, error) {
	t, own := a.t, a.own()
	before := stacksOf(&own.field)
	_, revolt := t.locate(t.revolution)
	own.field = pack.Field{}
	stacks, err := t.readZone(line)
	if err != nil {
		return "", err
	}
	spelled := make([]string, len(stacks))
	for i, stack := range stacks {
		if stack.Top() == pack.Joker {
			return "", position.Impossible(msgJokerIsNoFighter)
		}
		own.field.Add(stack)
		spelled[i] = strings.Join(pack.Names(stack.Cards()), "+")
	}
	position.Changed(r, a.seat, termField, position.List(before), position.List(stacks))

	// A card that stays keeps its history, and a revolution stays with its stack unchanged.
	t.attacked &= t.players[t.mover()].field.Tops()
	revolution := t.fourTwos()
	if _, same := t.locate(t.revolution); revolution == pack.None && same == revolt {
		revolution = t.revolution
	}
	if revolution != t.revolution {
		t.changeRevolution(r, revolution)
	}
	t.callOffStrandedAttack(r)
	return orNone(strings.Join(spelled, " ")), nil
}

func orNone(list string) string {
	if list == "" {
		return words.None.Name
	}
	return list
}

// fourTwos is the top card of a stack of all four 2s, or None.
func (t *table) fourTwos() pack.Card {
	if _, stack := t.locate(pack.Of(revolutionary, pack.Spades)); stack.Len() == 4 {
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
	r.Tell(eventNote, "", t.mover(), msgAttackCalledOff.With(waiting.attacker))
}

func (t *table) setRevolution(line *words.Line, r *core.Report) (string, error) {
	line.TakeMark("=")
	if line.Take(words.None) {
		if t.fourTwos() != pack.None {
			return "", position.Impossible(msgFourTwosRevolt)
		}
		t.changeRevolution(r, pack.None)
		return "revolution none", nil
	}
	n, err := t.readStack(line)
	if err != nil {
		return "", err
	}
	owner, stack, err := t.findStack(n, t.players[0].field.Tops()|t.players[1].field.Tops())
	if err != nil {
		return "", err
	}
	if owner == words.Nobody || n.rank != revolutionary {
		return "", position.Impossible(msgRevolutionNeedsTwo.With(n))
	}
	t.changeRevolution(r, stack.Top())
	return "revolution " + stack.Top().String(), nil
}

func (t *table) changeRevolution(r *core.Report, top pack.Card) {
	shown := func(card pack.Card) text.Text {
		if card == pack.None {
			return words.None
		}
		return card
	}
	position.Changed(r, words.Nobody, termRevolt, shown(t.revolution), shown(top))
	t.revolution = top
}
