package talk

import (
	"slices"
	"strconv"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/words"
)

// Person is a seat, words.Nobody, words.Everyone, or someone as the actor sees them.
type Person int

// The people that need an actor to be known.
const (
	Me Person = -3 - iota
	Opponent
	addressed // "you", until the subject shows who that is
	third     // "her"
)

// Seat is the person's seat in a game for two.
func (p Person) Seat(actor int) int {
	switch p {
	case Me:
		return actor
	case Opponent:
		return 1 - actor
	}
	return int(p)
}

// Thing is what a line put in a slot.
type Thing struct {
	Slot *Slot
	Word words.Word
	Meaning
	Known bool // it stands as a new word, but has a meaning already
	fault error
}

// Meaning is a thing apart from its wording. A word may be both a card and a player.
type Meaning struct {
	Card          *cards.Card
	Code          int // of a card of a Pack
	Term, Place   *words.Term
	Player, Owner Person // words.Nobody if not said
	Count, Nth    int    // 0 if not said
	IsPile        bool   // its copies are one stack
	IsUnder       bool   // it follows a +
	InState       bool   // its slot's State
}

// Copies is the count, or 1.
func (t *Thing) Copies() int { return max(t.Count, 1) }

// IsCard reports whether the thing is a card.
func (t *Thing) IsCard() bool { return t.Card != nil || t.Code != 0 }

func newThing(slot *Slot, w words.Word) Thing {
	return Thing{Slot: slot, Word: w, Meaning: Meaning{Player: words.Nobody, Owner: words.Nobody}}
}

// ownerAt reads "my", "Ben's", Ben/ or ベンの, and gives its length or 0.
func (l *Listener) ownerAt(ts tokens, at int) (owner Person, length int) {
	t := ts.at(at)
	switch next := ts.at(at + 1); {
	case !t.isPerson() || t.who() == words.Everyone:
		return 0, 0
	case next.IsMark("/") || next.Key == "の" || l.has(next, "'s") && !next.is(filler) && !l.has(ts.at(at+2), "done") && !l.has(ts.at(at+2), "ready"):
		length = 2
	case t.is(possessive):
		length = 1
	default:
		return 0, 0
	}
	if owner = t.who(); ts.at(at+length).Key == "own" {
		if length++; owner < 0 {
			owner = Me
		}
	}
	return owner, length
}

// readSlot reads what a slot takes, and returns where that ends, or at if it is not there.
func (m *matcher) readSlot(slot *Slot, at int) (end int) {
	ts := m.tokens
	t := ts.at(at)
	thing, end := newThing(slot, t.Word), at+1
	if slot.Takes&ACard != 0 {
		if end := m.readCards(slot, at); end > at {
			return end
		}
	}
	owner, length := m.ownerAt(ts, at)
	switch {
	case slot.Takes&AnOwner != 0 && length > 0:
		thing.Owner, end = m.person(owner, t, slot, true), at+length
	case slot.Takes&APlayer != 0 && t.isPerson() && (length == 0 || t.Key == "her") && t.who() != words.Everyone:
		thing.Player = m.person(t.who(), t, slot, false)
	case slot.Takes&ANumber != 0 && t.number != "" && !t.is(ordinal), slot.Takes&ACount != 0 && t.is(counted):
		if !slot.FromZero || t.number != "0" {
			thing.Count, thing.fault = count(t)
		}
	case slot.Takes&ANewWord != 0 && t.Key != "" && !t.is(filler|negation|hedge|link) && t.number == "" && (t.Quoted || !m.base.Terse):
		thing.Known = !t.Quoted && (t.known || t.isName())
		if next := ts.at(end); next.Joined && (next.Key == "色" || next.Key == "いろ") && !t.known {
			thing.Word, end = words.Glue([]words.Word{t.Word, next.Word}), end+1
		}
	default:
		return at
	}
	m.things = append(m.things, thing)
	return end
}

// person settles whom a pronoun means. Once the subject is someone else, "my" is not the actor's.
func (m *matcher) person(p Person, t *token, slot *Slot, owns bool) Person {
	toldOfAnother := m.subject == addressed || m.subject == Opponent || m.told
	switch {
	case p >= 0 || p == Me && (t.is(reflexive) || t.person != Me):
		return p
	case p == Me && toldOfAnother:
		return Opponent
	case (p == addressed || p == Opponent) && p == m.subject, p == addressed && m.mode == tersely && t.is(reflexive):
		return Me
	case p == third && (slot.Side == Own || slot.Side == InPlay):
		return Me
	case p == third && owns && m.subject != words.Nobody && m.subject != Me:
		return words.Nobody
	case p == third || p == addressed:
		return Opponent
	}
	return p
}

// CountedFromOne is the error for Wolf.0.
func CountedFromOne(card *cards.Card) error {
	return words.Fail(words.CodeBadNumber, msgCountedFromOne.With(card))
}

func count(t *token) (int, error) {
	n, err := words.Word{Raw: t.Raw, Key: t.number}.Number()
	if err == nil && n == 0 {
		err = words.Fail(words.CodeBadNumber, msgCountOfZero)
	}
	return n, err
}

// readCards reads one card, or for a list as many as there are.
func (m *matcher) readCards(slot *Slot, at int) (end int) {
	first := len(m.things)
	countsLead := m.tokens.at(at).number != "" && !m.tokens.at(at).is(ordinal)
	for end = at; ; {
		thing, after := m.readCard(slot, at, countsLead)
		if after == at {
			return end
		}
		if len(m.things) > first && thing.Owner == words.Nobody && slot.Side == AnySide && m.tokens.at(at-1).is(joiner) && m.grammar.pack == nil {
			thing.Owner = m.things[len(m.things)-1].Owner // Ben's Iron and Stone
		}
		thing.IsUnder = m.Supposing && slot.Piled && m.tokens.at(at-1).IsMark("+")
		m.things, end, at = append(m.things, thing), after, after
		stacked := slot.Stacked && (m.tokens.at(at).IsMark("+") || m.tokens.at(at).is(joiner) && m.mode != tersely)
		if !slot.Many && !stacked || m.mode == tersely && m.isKeyword(at) {
			return end
		}
		if m.tokens.at(at).Key == "," || m.tokens.at(at).Key == ":" {
			at++
		}
		if m.tokens.at(at).is(joiner) {
			at++
		}
		if m.mode != tersely {
			at = m.tokens.skip(at, article)
		}
	}
}

// isKeyword tells the word "niro" from a card called Niro, which a log would have quoted.
func (m *matcher) isKeyword(at int) bool {
	t := m.tokens.at(at)
	return t.card != nil && m.tokens.at(at+1).card != nil && words.Find(t.Word, m.grammar.vocabulary.Terms()...) != nil
}

// readCard reads a card with what may surround its name: "Ben's second back-row Wolf", 木2枚.
func (m *matcher) readCard(slot *Slot, start int, countsLead bool) (thing Thing, end int) {
	ts, at := m.tokens, start
	thing = newThing(slot, words.Word{})
	if t := ts.at(at); t.number != "" && ts.at(at+1).Key == "of" && ts.at(at+2).isPerson() {
		thing.Count, thing.fault = count(t) // "two of Ben's Wood"
		at += 2
	}
	if owner, length := m.ownerAt(ts, at); length > 0 {
		thing.Owner, at = m.person(owner, &ts[at], slot, true), at+length
	} else if t := ts.at(at); t.is(bareOwner) {
		thing.Owner, at = m.person(t.who(), t, slot, true), at+1
	}
	for m.mode != tersely && at > start && ts.at(at).is(article) {
		at++ // "my little 3"
	}
	at = m.readLeading(&thing, at)
	length := m.readName(&thing, at, at > start || ts.at(at-1).is(article))
	if length == 0 {
		return thing, start
	}
	if at += length; thing.Card != nil && m.mode != tersely && ts.at(at).card == nil && thing.Card.Kind.Matches(ts.at(at).Word) {
		at++ // the Guard skill
	}
	if m.mode != tersely && m.has(ts.at(at), "card") {
		at++
	}
	end = m.readTrailing(&thing, at, countsLead)
	if m.Supposing && slot.Piled {
		end = m.readPile(&thing, end)
	}
	if thing.Count > 1 && !slot.Many && !slot.Counted && !thing.IsPile {
		return thing, start
	}
	if ts[at-1].plural && thing.Count == 0 && (m.reading.only == "" || slot.Many) {
		thing.fault = words.Missing(msgHowMany.With(thing.Card))
	}
	return thing, end
}

// readLeading reads a place, an ordinal and a count, in any order.
func (m *matcher) readLeading(thing *Thing, at int) int {
	for ts := m.tokens; ; {
		t, next := ts.at(at), ts.at(at+1)
		place := slices.IndexFunc(thing.Slot.Places, func(p *words.Term) bool { return t.card == nil && t.means(m.senses[p.Name]) })
		// Before a card of a fixed pack, a bare number is a rank.
		isCount := t.number != "" && !t.is(ordinal) && (m.grammar.pack == nil || t.is(counted) && !t.is(times) || !t.IsNumber() && m.grammar.pack.Plural(next.Key) != 0 ||
			m.has(next, "piled") && m.grammar.pack.Plural(ts.at(at+2).Key) != 0)
		switch {
		case place >= 0 && thing.Place == nil && m.mode != tersely:
			thing.Place = thing.Slot.Places[place]
		case t.role == describes && thing.Slot.State != nil:
			thing.InState = true
		case m.Supposing && thing.Slot.Piled && m.has(t, "piled"):
			thing.IsPile = true
		case t.is(ordinal) && thing.Slot.Numbered && thing.Nth == 0:
			thing.Nth, _ = strconv.Atoi(t.number)
		case isCount && thing.Count == 0 && thing.fault == nil:
			thing.Count, thing.fault = count(t)
		default:
			return at
		}
		for at++; m.isInnerWord(ts.at(at)); {
			at++
		}
	}
}

func (m *matcher) isInnerWord(t *token) bool {
	return !t.isName() && (t.Key == "の" || t.Key == "of" || t.Key == "x" || t.Key == "×" || t.Key == "*" || t.Key == "-" || t.is(article) || m.has(t, "row") || m.has(t, "copies"))
}

// readName reads the name itself, and gives its length or 0.
func (m *matcher) readName(thing *Thing, at int, mayBePlural bool) (length int) {
	ts, slot := m.tokens, thing.Slot
	t := ts.at(at)
	if thing.Word = t.Word; m.grammar.pack == nil {
		if t.card == nil || !m.reading.takes(t.card) {
			return 0
		}
		if thing.Card = t.card; t.fault != nil {
			thing.fault = t.fault
		}
		if slot.Takes&APlayer != 0 && thing.Owner == words.Nobody {
			thing.Player = Person(t.seat)
		}
		return 1
	}
	if t.is(article|counted) || t.seat != words.Nobody && t.Quoted && slot.Takes&APlayer != 0 {
		return 0
	}
	if mayBePlural && (thing.Count > 1 || thing.IsPile || len(t.Key) > 3) {
		if thing.Code = m.grammar.pack.Plural(t.Key); thing.Code != 0 {
			return 1
		}
	}
	var keys [4]string
	for i := range keys {
		if t := ts.at(at + i); t.number != "" && !t.is(counted|ordinal) {
			keys[i] = t.number
		} else if !t.is(counted | article) {
			keys[i] = t.Key
		}
	}
	code, length, err := m.grammar.pack.Read(keys)
	if thing.Code = code; err != nil {
		thing.fault = err
	}
	return length
}

// readTrailing reads the .2 or the count that follows a name. A count never crosses a comma or と.
func (m *matcher) readTrailing(thing *Thing, at int, countsLead bool) int {
	ts, slot := m.tokens, thing.Slot
	t, next := ts.at(at), ts.at(at+1)
	if slot.Numbered && thing.Nth == 0 {
		dotted := t.IsMark(".") && t.Joined && next.Joined && words.IsPlain(next.Key)
		if dotted && !next.IsNumber() {
			_, thing.fault = next.Number()
			return at + 2
		}
		if dotted || t.Key == "の" && next.is(ordinal) {
			at, t = at+1, next
		} else if !t.is(ordinal) && (!t.Joined || !t.IsNumber() || t.is(counted)) {
			t = &nothing
		}
		if t.number != "" {
			thing.Player = words.Nobody
			if thing.Nth, thing.fault = count(t); thing.Nth == 0 && t.number == "0" {
				thing.fault = CountedFromOne(thing.Card)
			}
			return at + 1
		}
		t = ts.at(at)
	}
	leadsNext := next.Key == "の" || next.card != nil && next.Joined && !t.Joined || next.card != nil && words.IsPlain(t.Key) && !t.IsNumber() && !t.is(times)
	switch {
	case t.number == "" || t.is(ordinal):
		return at
	case t.is(times), t.is(counted) && !leadsNext && (m.grammar.pack == nil || slot.Many && !m.grammar.pack.IsWhole(thing.Code) || t.number == "1"):
	case m.grammar.pack != nil || !t.IsNumber() || t.is(counted) || !slot.Many && !slot.Counted:
		return at
	case slot.CountsFollow && !countsLead, t.Joined && (next.card == nil || !countsLead && ts.at(at+2).number != ""):
	case next.card == nil && next.Key != "x" && next.Key != "×" && next.Key != "*":
		thing.fault = words.Fail(words.CodeIncomplete, msgNumberLeads.With(t.Word))
		return at + 1
	default:
		return at
	}
	if thing.Count != 0 {
		thing.fault = words.Fail(words.CodeAmbiguous, msgTwoCounts.With(thing.Word))
	} else if n, err := count(t); err != nil {
		thing.fault = err
	} else {
		thing.Count = n
	}
	return at + 1
}
