package rules

import (
	"errors"
	"slices"

	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// reference is how a line names a player or a card on the field: Ben, Wolf, Wolf.2 or Ben/Wolf.
// The zero value names nothing.
type reference struct {
	given bool
	label Label // its card is nil for a player
	seat  int   // the player, or the owner that the line gave; otherwise words.Nobody
	side  int   // where to look for a card with no owner given; words.Nobody for both fields
	seen  int   // the card that bore the name when the line was typed, before any usual answer
}

// fieldSlot is a slot for a card on the field.
func fieldSlot(name string, asks text.Text, takes talk.Kind, side talk.Side, prefers func(*talk.Meaning) bool) *talk.Slot {
	return &talk.Slot{Name: name, Asks: asks, Takes: takes, Side: side, Prefers: prefers, Numbered: true, Places: rows, State: termTumbled}
}

var (
	rows       = []*words.Term{TermFront, TermBack}
	slotTarget = fieldSlot("target", msgATarget, talk.ACard|talk.APlayer, talk.AnySide, nil)
	slotRow    = &talk.Slot{Name: "row", Terms: rows}
)

// refer makes a reference of what the seat `by` said, which may be nothing.
func (t *Table) refer(thing *talk.Thing, by, side int) (reference, error) {
	if thing == nil {
		return reference{}, nil
	}
	if seat := thing.Player.Seat(by); seat != words.Nobody {
		if at := slices.IndexFunc(t.Field, func(p Permanent) bool { return p.Card.Card == thing.Card }); at >= 0 {
			asPlayer, asCard := t.sayTarget(playerTarget(seat), by), t.sayTarget(t.Field[at].Target(), by)
			return reference{}, words.Fail(words.CodeAmbiguous, msgPlayerOrCard.With(thing.Word, asPlayer, asCard))
		}
		return reference{given: true, seat: seat}, nil
	}
	ref := reference{given: true, label: Label{Compiled(thing.Card), max(thing.Nth, 1)}, seat: thing.Owner.Seat(by), side: side}
	if thing.Place != nil {
		if err := t.placeIn(&ref, thing.Place, thing); err != nil {
			return ref, err
		}
	}
	if p, twin := t.matches(ref); p != nil && twin == nil {
		ref.seen = p.id
	}
	return ref, nil
}

// placeIn narrows a reference to the row that the line gives, in which the card must stand.
func (t *Table) placeIn(ref *reference, row *words.Term, thing *talk.Thing) error {
	var found []*Permanent
	for i := range t.Field {
		p := &t.Field[i]
		if p.Card == ref.label.Card && placeTerms[p.place] == row && (ref.owner() == words.Nobody || ref.owner() == p.Owner) && (thing.Nth == 0 || p.Label().N == thing.Nth) {
			found = append(found, p)
		}
	}
	switch {
	case found == nil:
		return talk.Untrue(thing, msgNotInRow.With(ref.label, row))
	case len(found) > 1:
		return words.Fail(words.CodeAmbiguous, msgSeveralInRow.With(ref.label, t.sayTarget(found[0].Target(), 0), t.sayTarget(found[1].Target(), 0)))
	}
	if ref.label = found[0].Label(); ref.side == words.Nobody {
		ref.seat = found[0].Owner
	}
	return nil
}

// owner is whose field the card is looked for on, or words.Nobody for both.
func (ref reference) owner() int {
	if ref.seat == words.Nobody {
		return ref.side
	}
	return ref.seat
}

// matches returns the card that bears the name now, and the second reading if both fields have one.
func (t *Table) matches(ref reference) (p, twin *Permanent) {
	if seat := ref.owner(); seat != words.Nobody {
		return t.Nth(seat, ref.label.Card, ref.label.N), nil
	}
	p, twin = t.Nth(0, ref.label.Card, ref.label.N), t.Nth(1, ref.label.Card, ref.label.N)
	if p == nil {
		return twin, nil
	}
	return p, twin
}

// resolve finds what a reference names. A card that is not there is refused under the rule given.
func (t *Table) resolve(ref reference, rules ...core.RuleID) (Target, error) {
	if ref.label.Card == nil {
		return playerTarget(ref.seat), nil
	}
	p, twin := t.matches(ref)
	seen := t.Find(ref.seen)
	switch {
	case twin != nil:
		return Target{}, words.Fail(words.CodeAmbiguous, msgWhoseCard.With(
			ref.label, t.sayTarget(p.Target(), 0), t.sayTarget(twin.Target(), 0)))
	case p != nil && seen != nil && p != seen:
		return Target{}, words.Fail(words.CodeAmbiguous, msgNameMoves.With(ref.label, t.fullName(seen), t.fullName(p)))
	case p != nil:
		return p.Target(), nil
	case seen != nil:
		return seen.Target(), nil
	}
	return Target{}, t.notThere(ref, rules)
}

func (t *Table) notThere(ref reference, rules []core.RuleID) error {
	refusal := &core.Refusal{Rules: slices.Concat(rules, []core.RuleID{ruleZones}), Message: msgNotOnField.With(ref.label)}
	if seat := ref.owner(); seat != words.Nobody {
		refusal.Message = msgNotOnTheirField.With(t.Seats[seat], ref.label)
	}
	if ref.label.Card.Kind == KindSpell {
		refusal = refusal.Also(ruleZonesKinds)
	}
	return refusal.Instead(t.whereItIs(ref))
}

// resolveOwn finds a card that must be on the seat's own field.
func (t *Table) resolveOwn(ref reference, seat int, rule core.RuleID) (*Permanent, error) {
	found, err := t.resolve(ref, rule)
	if err != nil {
		return nil, err
	}
	if found.Seat != seat {
		return nil, core.Refuse(rule, msgNotYours.With(t.NameOf(found), t.Seats[seat]))
	}
	return t.Find(found.ID), nil
}

// resolveForMain is resolveOwn for moving and using, where only a ruling bars the other player's card.
func (t *Table) resolveForMain(ref reference, seat int, rule core.RuleID) (*Permanent, error) {
	p, err := t.resolveOwn(ref, seat, rule)
	if refusal, ok := errors.AsType[*core.Refusal](err); ok && t.Nth(kit.Other(seat), ref.label.Card, ref.label.N) != nil {
		return nil, refusal.Also(ruleMainOwn)
	}
	return p, err
}

// spellReference writes a reference so that it reads back the same from the same table.
func (t *Table) spellReference(ref reference, by int) string {
	switch {
	case ref.label.Card == nil:
		return t.spellPlayer(ref.seat, by)
	case ref.seat != words.Nobody:
		return t.Seats[ref.seat].Spelled + "/" + ref.label.Spell()
	case ref.label.N == 1 && t.isPlayersName(ref.label.Card):
		return ref.label.Spell() + ".1"
	}
	return ref.label.Spell()
}

// SpellTarget is the shortest name that can mean nothing else.
func (t *Table) SpellTarget(aim Target, by int) string {
	if aim.Kind == APlayer {
		return t.spellPlayer(aim.Seat, by)
	}
	if aim.Kind&clause.InPlay == 0 {
		return t.Seats[aim.Seat].Spelled + "/" + t.labelOffField(aim).Spell()
	}
	l := t.Find(aim.ID).Label()
	if t.Nth(kit.Other(aim.Seat), l.Card, l.N) != nil || t.isPlayersName(l.Card) {
		return t.Seats[aim.Seat].Spelled + "/" + l.Spell()
	}
	return l.Spell()
}

// labelOffField numbers a player's copies on the stack from the top.
func (t *Table) labelOffField(aim Target) Label {
	l := Label{aim.Card, 1}
	for _, it := range t.Stack {
		if aim.Kind == clause.Stacked && it.Kind == ItemCard && it.Source.Card == aim.Card && it.Seat() == aim.Seat && it.Source.ID > aim.ID {
			l.N++
		}
	}
	return l
}

// spellPlayer says "me" or "opponent" for a player who shares a name with a card.
func (t *Table) spellPlayer(seat, by int) string {
	switch {
	case !t.Cards.Knows(words.Fold(t.Seats[seat].Name)):
		return t.Seats[seat].Spelled
	case seat == by:
		return termMe.Name
	}
	return termOpponent.Name
}

func (t *Table) isPlayersName(c *Card) bool { return t.Seats.Find(words.New(c.Name)) != words.Nobody }

// whereItIs explains why a card is not on the field, or is nil.
func (t *Table) whereItIs(ref reference) text.Text {
	switch c := ref.label.Card; {
	case c.Kind == KindSpell:
		return msgSpellsArePlayed.With(c)
	case slices.ContainsFunc(t.Stack, func(it Item) bool { return it.Kind == ItemCard && it.Source.Card == c }):
		return msgStillOnStack.With(c)
	case ref.seen != 0:
		return msgGoneByThen.With(ref.label)
	}
	return nil
}

var (
	msgATarget      = text.Define("a target: a player, or a card on the field", "対象（プレイヤーか場のカード）")
	msgPlayerOrCard = text.Define(
		"“{0}” is both a player and a card on the field. Write “{1}” or “{2}”.",
		"「{0}」はプレイヤーの名前でも場のカードの名前でもあります。「{1}」か「{2}」と書いてください。")
	msgNotInRow     = text.Define("no {0} stands in the {1} row.", "{1}に{0}はいません。")
	msgSeveralInRow = text.Define("That row has more than one {0}. Write “{1}” or “{2}”.", "その列に{0}は複数います。「{1}」か「{2}」と書いてください。")
	msgWhoseCard    = text.Define("Both players have {0}. Write “{1}” or “{2}”.", "{0}は両方の場にあります。「{1}」か「{2}」と書いてください。")
	msgNameMoves    = text.Define(
		"“{0}” has two readings, because a card leaves first: by then they are {1} and {2}. Type “ok”, and then the move.",
		"先にカードが場を離れるため、「{0}」は（その後の）{1}とも{2}とも読めます。「了解」の後でもう一度入力してください。")
	msgNotOnField      = text.Define("There is no {0} on either field.", "どちらの場にも{0}はありません。")
	msgNotOnTheirField = text.Define("{0} has no {1} on the field.", "{0}の場に{1}はありません。")
	msgSpellsArePlayed = text.Define(
		"{0} is a spell: it is played from the hand with “play”, and never stays on the field.",
		"{0}はスペルです。手札から「プレイ」するカードで、場には残りません。")
	msgStillOnStack = text.Define("{0} is still on the stack. “ok” lets it enter the field.", "{0}はまだスタックの上です。「了解」で場に出ます。")
	msgGoneByThen   = text.Define("{0} leaves the field as what is waiting resolves.", "待っている処理を解決すると、{0}は場を離れます。")
)

// readTarget reads a card on one side of the field, or on either, or else a player.
func (a Actor) readTarget(said *talk.Said, side int) (reference, error) {
	target, direct := said.One(slotTarget), said.One(slotDirect)
	switch {
	case target == nil && direct != nil:
		return reference{given: true, seat: kit.Other(a.Seat)}, nil
	case direct != nil && target.Player == words.Nobody:
		return reference{}, words.Unexpected(direct.Word)
	}
	return a.Table.refer(target, a.Seat, side)
}
