package ochanoma

import (
	"slices"
	"strconv"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/position"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var playerParts = []*words.Term{
	termNiro, termNiroim, termPlant, termMineral, termDamage, termMana, termHas, termEquipped, termAvatar, termKnown,
}

// Set implements core.Table.
func (t *table) Set(line *words.Line, r *core.Report) (string, error) {
	if t.phase == termSetup {
		return "", position.Impossible(msgSetNeedsAvatars.With(t.names(t.Waiting())))
	}
	// A player may be called Turn or Phase, and is then followed by one of their parts.
	named := t.Seats.Find(line.Peek()) != words.Nobody && words.Find(line.Ahead(1), playerParts...) != nil
	switch {
	case !named && line.Take(termPhase):
		return t.setPhase(line, r)
	case !named && line.Take(position.Turn):
		return t.setTurn(line, r)
	}
	seat, part, err := position.Part(line, playerParts)
	if err != nil {
		return "", err
	}
	value, err := actor{t, seat}.setPart(part, line, r)
	t.players[seat].noteLimits()
	return t.Seats[seat].Spelled + " " + part.Name + " " + value, err
}

func (t *table) setPhase(line *words.Line, r *core.Report) (string, error) {
	line.TakeMark("=")
	phase, err := line.OneOf(termMain, termBattle)
	if err != nil {
		return "", err
	}
	position.Changed(r, words.Nobody, termPhase, t.phase, phase)
	t.restart(r, phase)
	return "phase " + phase.Name, nil
}

// restart goes to the start of a phase, with no draw.
func (t *table) restart(r *core.Report, phase *words.Term) {
	if t.battle != nil {
		t.dropBattle(r, "")
	}
	t.openMain()
	t.phase = phase
}

// setTurn opens a turn's main phase, with the order rotated as if the turns between were played.
func (t *table) setTurn(line *words.Line, r *core.Report) (string, error) {
	order := t.order()
	leaderOf := func(turn int) int { return order[((turn-t.turn)%len(order)+len(order))%len(order)] }
	turn := max(t.turn, 2)
	if word := line.Peek(); !word.IsNumber() && t.Seats.Find(word) != words.Nobody {
		seat := line.TakePlayer()
		if t.players[seat].out {
			return "", position.Impossible(msgIsOut.With(t.Seats[seat]))
		}
		for leaderOf(turn) != seat {
			turn++
		}
	} else {
		var err error
		if turn, err = position.TurnNumber(line, t.turn); err != nil {
			return "", err
		}
	}
	position.Changed(r, words.Nobody, position.Turn, text.Num(t.turn), text.Num(turn))
	t.turn, t.leader = turn, leaderOf(turn)
	t.restart(r, termMain)
	t.refill()
	r.Tell("turn", ruleRotate, words.Nobody, msgOrder.With(t.names(t.order()))).Count = turn
	return "turn " + strconv.Itoa(turn), nil
}

func (a actor) setPart(part *words.Term, line *words.Line, r *core.Report) (string, error) {
	p := a.self()
	var current int
	switch part {
	case termHas, termEquipped, termKnown, termAvatar:
		return a.setCards(part, line, r)
	case termDamage:
		current = p.damage
	case termMana:
		current = p.mana
	default:
		current = p.handCount(kind(slices.Index(kindTerms, part)))
	}
	n, err := position.Count(line, current)
	if err != nil {
		return "", err
	}
	position.Changed(r, a.seat, part, text.Num(current), text.Num(n))
	switch part {
	case termDamage:
		a.setDamage(r, n)
	case termMana:
		p.mana = n
	default:
		err = a.setHandCount(kind(slices.Index(kindTerms, part)), n)
	}
	return strconv.Itoa(n), err
}

// setDamage also brings back a player who was put out by a miscount.
func (a actor) setDamage(r *core.Report, damage int) {
	p := a.self()
	p.damage = damage
	if p.out && !p.conceded && damage < a.target {
		p.out = false
		r.Tell("back", ruleWin, a.seat, msgBackIn.With(a.name()))
	}
	a.fallIfBeaten(r, a.seat)
	a.moveOn(r)
}

// setHandCount takes from the secret cards first. Below that, nobody can say which known cards
// went, so those that are left become secret again.
func (a actor) setHandCount(deck kind, n int) error {
	p := a.self()
	if left := a.deckSize(deck); n-p.handCount(deck) > left {
		return position.Impossible(msgDeckTooSmall.With(deck.counted(left)))
	}
	known := p.cards.only(is(deck))
	if n >= known.size() {
		p.secret[deck] = n - known.size()
		return nil
	}
	p.secret[deck] = 0
	if len(known) == 1 || n == 0 {
		for _, l := range known {
			p.cards = p.cards.minus(lot{l.card, l.copies - n})
		}
		return nil
	}
	p.secret[deck], p.cards = n, p.cards.minus(known...)
	for _, l := range known {
		p.rarest[deck] = max(p.rarest[deck], l.rare)
	}
	return nil
}

func (a actor) setCards(part *words.Term, line *words.Line, r *core.Report) (string, error) {
	line.TakeMark("=")
	var cards pile
	var err error
	if !line.Done() {
		if cards, err = a.readPileOrNone(line, nil); err != nil {
			return "", err
		}
	}
	if cards.size() > words.MaxNumber {
		return "", words.Fail(words.CodeLimit, msgListTooLong)
	}
	var before pile
	switch part {
	case termAvatar:
		before, err = a.setAvatar(cards)
	case termHas:
		before, err = a.setHas(cards)
	case termEquipped:
		before, err = a.setEquipped(cards)
	default:
		before, err = a.setKnown(cards)
	}
	if err != nil {
		return "", err
	}
	for _, l := range cards {
		if l.limited && a.seen(l.card) > l.count {
			return "", position.Impossible(msgTooManyCopies.With(l.card, text.Num(l.count)))
		}
	}
	position.Changed(r, a.seat, partLabel(part), before, cards)
	return cards.spell(), nil
}

func partLabel(part *words.Term) text.Text {
	switch part {
	case termHas:
		return msgPartHas
	case termEquipped:
		return msgPartEquipped
	case termKnown:
		return msgPartKnown
	}
	return part
}

func (a actor) setAvatar(cards pile) (before pile, err error) {
	if cards.size() != 1 {
		return nil, position.Impossible(msgOneAvatar)
	}
	if cards[0].kind != avatar {
		return nil, position.Impossible(msgNotAnAvatar.With(cards[0].card))
	}
	p := a.self()
	if p.avatar != nil {
		before = pile{{p.avatar, 1}}
	}
	p.become(cards[0].card)
	return before, nil
}

func (a actor) setHas(cards pile) (before pile, err error) {
	if c := cards.first(isDrawn); c != nil {
		return nil, position.Impossible(msgHasNoDeckCards.With(c, a.typed(a.seat), kindTerms[c.kind], c.typed()))
	}
	if c := cards.first(is(avatar)); c != nil {
		return nil, position.Impossible(msgHasNoAvatar.With(a.typed(a.seat), c.typed()))
	}
	p := a.self()
	before = p.cards.only(isCrafted)
	p.hold(p.cards.only(isDrawn).plus(cards...))
	return before, nil
}

func (a actor) setEquipped(cards pile) (before pile, err error) {
	if problem := cannotBeWorn(cards); problem != nil {
		return nil, position.Impossible(problem)
	}
	p := a.self()
	before = p.worn()
	p.cards = p.cards.plus(cards.minus(p.cards...)...)
	p.wear(cards)
	return before, nil
}

// setKnown says which of the cards in hand are known. The hand grows only if it must.
func (a actor) setKnown(cards pile) (before pile, err error) {
	if c := cards.first(isCrafted); c != nil {
		return nil, position.Impossible(msgKnownIsForDecks.With(c))
	}
	p := a.self()
	for deck := range deckCount {
		held, known := p.handCount(deck), cards.sizeOf(deck)
		if left := a.deckSize(deck); known-held > left {
			return nil, position.Impossible(msgDeckTooSmall.With(deck.counted(left)))
		}
		p.secret[deck] = max(0, held-known)
	}
	before = p.cards.only(isDrawn)
	p.cards = p.cards.only(isCrafted).plus(cards...)
	return before, nil
}
