package rules

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

// What each move needs of a supposed position. No summon right is ever assumed: what a turn allows is
// the question as often as not.

type staging = kit.Staging[*Table]

// plainRank has no effect. It attacks where a supposition needs an attack and names no attacker.
const plainRank pack.Rank = 9

func stageDraw(s staging) {
	if s.IsFirst {
		s.OpenOn(2 - kit.Speaker(s.Said, 0))
		s.Assume(core.JustBefore, "end")
	}
}

func stageSummon(s staging) {
	c := newCasting(s, s.Table.Active)
	s.GiveTurn(c.seat)
	c.field(slotOffered, c.seat)
	c.hold(c.giveSuits(slotSummoned))
}

func stageDiscard(s staging) { newCasting(s, s.Table.Active).giveSuits(slotDiscarded) }

func stageRevive(s staging) {
	c := newCasting(s, s.Table.Active)
	s.GiveTurn(c.seat)
	if s.Said.One(slotRevived) == nil {
		s.Said.Things = append(s.Said.Things, talk.Thing{Slot: slotRevived, Meaning: talk.Meaning{Code: rankCodes + int(RankFour), Player: words.Nobody, Owner: words.Nobody}})
	}
	c.bury(slotRevived)
}

func stageAttack(s staging) {
	t, said := s.Table, s.Said
	for i, card := range slices.Collect(said.All(slotPair)) {
		card.Slot = [...]*talk.Slot{slotAttacker, slotTarget}[min(i, 1)]
	}
	if target := said.One(slotTarget); said.Speaker == words.Nobody && target != nil && target.Owner >= 0 {
		said.Speaker = kit.Other(int(target.Owner)) // "a 10 attacks my 6"
	}
	c := newCasting(s, t.Active)
	if s.GiveTurn(c.seat); t.Turn == 1 && c.seat == 0 && said.Term(slotPremise) != termFirst {
		s.OpenOn(3)
	}
	c.revolts = said.Term(slotPremise) == termRevolution && !t.InRevolution()
	if said.One(slotAttacker) == nil && c.Own().Field.Empty() {
		c.put(c.seat, []cardName{{rank: plainRank}})
	}
	c.field(slotAttacker, c.seat)
	c.peeled = peeledNext(s)
	c.field(slotTarget, kit.Other(c.seat))
	if c.peeled = nil; c.revolts {
		c.put(c.seat, []cardName{{rank: rankTwo}})
	}
	if said.Move == saysDirect || said.Term(slotAim) == termDirect {
		other := kit.Other(c.seat) // has only the shields that the earlier lines break
		s.Supply(other, TermShields, strconv.Itoa(s.AtStart().Players[other].Shields-t.Players[other].Shields))
	}
	c.offerPeel()
}

// peeledNext is the under-card that the next move peels, which it may not name, or nil.
func peeledNext(s staging) []cardName {
	if len(s.Later) == 0 || s.Later[0].Move != saysPeel {
		return nil
	}
	named, _ := namesIn(&s.Later[0], slotPeeled, words.Nobody)
	return append(named, cardName{})[:1]
}

func (c *casting) offerPeel() {
	t, other := c.Table, kit.Other(c.seat)
	named, _ := namesIn(c.Said, slotTarget, c.seat)
	if named == nil || len(c.Later) > 0 {
		return
	}
	owner, stack, _ := t.findStack(named[0], t.Players[other].Field.Tops())
	if owner == other && stack.Len() > 1 && kit.Objection(t, kit.Deed{Event: onPeel, Seat: other, Card: OnField(other, stack.Top())}) == nil {
		c.Untaken = &core.Untaken{Rule: ruleLayerPeel, Message: msgCouldPeel.With(t.Seats[other], stack.Top())}
	}
}

func stageAnswer(s staging) { newCasting(s, s.Table.Defender()).beAttacked(nil) }

func stagePeel(s staging) {
	c := newCasting(s, s.Table.Defender())
	under, _ := namesIn(s.Said, slotPeeled, c.seat)
	under = append(under, cardName{rank: 6})
	c.beAttacked([]cardName{{rank: under[0].rank}, under[0]})
}

func stageShield(s staging) {
	c := newCasting(s, s.Table.Defender())
	if c.beAttacked(nil); s.Needs == nil {
		c.giveSuits(slotShield)
		c.aimJoker()
	}
}

func stageJoker(s staging) {
	t := s.Table
	if s.Said.Term(slotEffect) == TermNegate || s.Said.One(slotResponding) != nil || t.Attack.Waits() {
		c := newCasting(s, t.Defender())
		if c.beAttacked(nil); s.Needs == nil {
			s.Said.Speaker = c.seat
			c.aimJoker()
			c.hold(1)
		}
		return
	}
	c := newCasting(s, t.Active)
	s.GiveTurn(c.seat)
	c.aimJoker()
	c.hold(1)
}

func (c *casting) aimJoker() {
	named, _ := namesIn(c.Said, slotObject, c.seat)
	switch effect := c.Said.Term(slotEffect); {
	case named == nil:
	case effect == TermTake:
		c.bury(slotObject)
	case effect == TermDestroy && (named[0].owned || !c.wasOnField(c.seat, named[0])):
		c.field(slotObject, kit.Other(c.seat))
	}
}

var saysRevolution = &talk.Move{Verb: verbSummon, Supposed: `
	[in] revolution
	revolution 中`,
}

func stageRevolution(s staging) {
	c := newCasting(s, s.Table.Active)
	twos := slices.Collect((pack.OfRank(rankTwo) &^ c.Table.faceUp()).All())
	s.StandsFor = []string{kit.Placing(s.Table, c.seat, TermField, strings.Join(pack.Names(twos), "+")).Line}
}

func stageReveal(s staging) { newCasting(s, s.Table.Active).hold(int(pack.King)) }

// casting chooses real cards for the ranks that a supposed move names.
type casting struct {
	staging
	seat    int
	taken   pack.Set   // face up, or named in full by this line or a later one
	revolts bool       // the line is in a revolution, which no 2 has started yet
	peeled  []cardName // what must be under the next card that is placed
}

func newCasting(s staging, usual int) *casting {
	c := &casting{staging: s, seat: kit.Speaker(s.Said, usual), taken: s.Table.faceUp()}
	for _, said := range append([]talk.Said{*s.Said}, s.Later...) {
		for _, thing := range said.Things {
			if n, _, _ := decode(thing.Code); n.card != pack.None {
				c.taken = c.taken.With(n.card)
			}
		}
	}
	return c
}

func (c *casting) Own() *Player { return &c.Table.Players[c.seat] }

func (t *Table) faceUp() (cards pack.Set) {
	for seat := range t.Players {
		cards |= t.Players[seat].Field.Set() | t.Players[seat].Graveyard.Set()
	}
	return cards
}

// choose is the card that a name stands for. With all of its rank taken, it is one that will be refused.
func (c *casting) choose(n cardName) pack.Card {
	if n.card != pack.None {
		return n.card
	}
	ofRank := pack.OfRank(n.rank)
	card := cmp.Or(ofRank&^c.taken, ofRank&^c.Table.faceUp(), ofRank).First()
	c.taken = c.taken.With(card)
	return card
}

// giveSuits names the hidden cards in a slot in full, and counts them.
func (c *casting) giveSuits(slot *talk.Slot) int {
	named, err := namesIn(c.Said, slot, words.Nobody)
	if err != nil || named == nil {
		return 0
	}
	like := *c.Said.One(slot)
	c.Said.Things = slices.DeleteFunc(c.Said.Things, func(t talk.Thing) bool { return t.Slot == slot })
	for _, n := range named {
		like.Code, like.Count = int(c.choose(n)), 0
		c.Said.Things = append(c.Said.Things, like)
	}
	return len(named)
}

func (c *casting) hold(cards int) {
	c.Raise(c.seat, TermHand, cards, func(t *Table) int { return t.Players[c.seat].Hand })
}

// field puts the cards of a slot on the field of their owner, or else on that seat's.
func (c *casting) field(slot *talk.Slot, seat int) {
	var stacks [][]cardName
	for thing := range c.Said.All(slot) {
		named, _ := namesIn(&talk.Said{Things: []talk.Thing{*thing}}, slot, c.seat)
		switch last := len(stacks) - 1; {
		case named == nil:
		case thing.IsUnder && last >= 0 && stacks[last][0].rank == named[0].rank:
			stacks[last], thing.Slot = append(stacks[last], named...), nil // the top card names the stack
		case thing.IsPile:
			stacks, thing.Count = append(stacks, named), 0
		default:
			stacks = slices.AppendSeq(stacks, slices.Chunk(named, 1))
		}
	}
	c.Said.Things = slices.DeleteFunc(c.Said.Things, func(t talk.Thing) bool { return t.Slot == nil })
	c.fieldStacks(seat, stacks)
}

func (c *casting) fieldStacks(usual int, stacks [][]cardName) {
	times := map[cardName]int{} // "6 and 6" is two cards
	for _, stack := range stacks {
		top, seat := stack[0], usual
		if top.owned {
			seat = int(top.owner)
		}
		times[top]++
		held := c.Table.Players[seat].Field.Set() & pack.OfRank(top.rank)
		if !c.wasOnField(seat, top) || top.card == pack.None && times[top] > max(1, held.Len()) {
			c.put(seat, stack)
		}
	}
}

// wasOnField reports whether a card is on a field, or has gone from it: one that has fallen stays fallen.
func (c *casting) wasOnField(seat int, n cardName) bool {
	if n.card != pack.None {
		return c.Table.faceUp().Has(n.card)
	}
	p := &c.Table.Players[seat]
	return (p.Field.Set()|p.Graveyard.Set()&^c.AtStart().Players[seat].Graveyard.Set())&pack.OfRank(n.rank) != 0
}

// put assumes a stack, and gives its top card.
func (c *casting) put(seat int, stack []cardName) pack.Card {
	plain := cardName{rank: stack[0].rank}
	if len(stack) == 1 && c.peeled != nil {
		stack = append(stack, cmp.Or(c.peeled[0], plain))
	}
	if c.revolts && plain.rank == rankTwo {
		stack, c.revolts = append(stack, slices.Repeat([]cardName{plain}, max(0, c.Table.revolutionSize-len(stack)))...), false
	}
	var cards []pack.Card
	for _, n := range stack {
		cards = append(cards, c.choose(n))
	}
	c.Place(seat, TermField, strings.Join(pack.Names(cards), "+"))
	return cards[0]
}

// bury puts the cards of a slot in a graveyard, and settles which is meant where several would fit.
func (c *casting) bury(slot *talk.Slot) {
	for thing := range c.Said.All(slot) {
		n, _, _ := decode(thing.Code)
		seat := c.seat
		if thing.Owner != words.Nobody {
			seat = thing.Owner.Seat(c.seat)
		}
		switch buried := c.Table.Players[seat].Graveyard.Set(); {
		case !n.given():
		case n.card == pack.None && buried&pack.OfRank(n.rank) != 0:
			thing.Code = int((buried & pack.OfRank(n.rank)).First())
		case !c.Table.faceUp().Has(n.card):
			c.Place(seat, TermGraveyard, c.choose(n).String())
		}
	}
}

// beAttacked gives a supposition that starts with an answer its attack: on this stack, or with nil on a shield.
func (c *casting) beAttacked(stack []cardName) {
	if !c.IsFirst || c.Table.awaitsAnswer() {
		return
	}
	attacking := kit.Other(c.seat)
	c.OpenOn(3 - attacking)
	attack := WaitingAttack{Attacker: c.put(attacking, []cardName{{rank: plainRank}})}
	if stack != nil {
		attack.Target = c.put(c.seat, stack)
	}
	c.Assume(core.JustBefore, attack.Spell())
}

// lackingTwo lets a supposition have the 2 that `set revolution` names.
func (t *Table) lackingTwo(n cardName, cause error) error {
	if n.rank != rankTwo {
		return cause
	}
	two := cmp.Or(n.card, pack.Of(rankTwo, pack.Spades))
	return &core.Lack{Cause: cause, Needs: []core.Need{kit.Placing(t, max(0, int(n.owner)), TermField, two.String())}}
}

var msgCouldPeel = text.Define(
	"But {0} may peel an under-card instead, which stops the attack and keeps {1}.",
	"ただし{0}は、下の1枚を剥がせば攻撃を止めて{1}を残せます。")
