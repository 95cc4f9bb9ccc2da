package talk

import (
	_ "embed"
	"slices"

	"example.com/tabletop/engine/internal/words"
)

// A supposition tells of a move, so it may be worded in ways that would be unsafe for making one.

//go:embed supposing.txt
var supposingWords string

func (l *Listener) readSupposition() {
	l.circumstance = l.Mentions("circumstance")
	for i := range l.line {
		t := &l.line[i]
		if t.is(supposes) {
			t.role = filler
		}
		// In "I tumbled Pup" it is a verb, and in "my tumbled Pup" it can be nothing else.
		if before := l.line.at(i - 1); t.is(describes) && (!before.isPerson() || before.is(possessive|bareOwner)) {
			t.entry = entry{role: describes}
		}
		if seat := l.seatOfPronoun(i); seat != words.Nobody {
			t.seat = seat
		}
	}
	l.readJapanesePassive()
}

// HasCircumstance reports whether the last line had a word such as "again", which a move does
// without, but which may be the whole point of a question.
func (l *Listener) HasCircumstance() bool { return l.circumstance }

// hasPointOfView reports whether a supposed line has a pronoun, which no terse reading would seat.
func (l *Listener) hasPointOfView() bool {
	return l.Supposing && slices.ContainsFunc(l.line, func(t token) bool { return t.isPerson() && !t.isName() && t.person != words.Everyone })
}

// seatOfPronoun keeps "I" and "they" the same players from line to line: the first and the second.
// "Own" and "myself" stay with whoever acts, and "her" with a player whom the line names.
func (l *Listener) seatOfPronoun(at int) int {
	t := &l.line[at]
	namesPlayer := slices.ContainsFunc(l.line, func(t token) bool { return t.seat != words.Nobody && t.person == 0 })
	switch {
	case t.isName() || l.line.at(at+1).Key == "own" || t.is(reflexive) && words.IsPlain(t.Key):
		return words.Nobody
	case t.person == Me:
		return 0
	case t.person == Opponent, t.person == addressed, t.person == third && !namesPlayer && l.base.Speaker == words.Nobody:
		return 1
	}
	return words.Nobody
}

// readJapanesePassive turns Jに5が倒された round, into Jで5を倒した.
func (l *Listener) readJapanesePassive() {
	verb := slices.IndexFunc(l.line, func(t token) bool { return t.is(passive) && !l.has(&t, "broken") })
	if verb < 0 {
		return
	}
	if !l.line[verb].is(aVerb) {
		l.line[verb].role = filler
	}
	hasMeans := slices.ContainsFunc(l.line[:verb], func(t token) bool { return t.Key == "で" && !t.is(filler) })
	for i := 1; i < verb; i++ {
		switch t := &l.line[i]; {
		case t.Key == "が" || t.Key == "は":
			*t = l.look(words.New("を"))
		case t.Key == "に" && l.line[i-1].isPerson():
			*t = l.look(words.New("が"))
		case t.Key == "に" && !hasMeans:
			*t = l.look(words.New("で"))
		}
	}
}

// readPile reads what makes a stack of a card after its name: "6 stack", 6の2枚重ね. Where the
// slot takes one card, a count makes one too.
func (m *matcher) readPile(thing *Thing, at int) (end int) {
	ts, next, copies := m.tokens, at, thing.Count
	if ts.at(next).Key == "の" {
		next++
	}
	if t := ts.at(next); t.is(counted) && copies == 0 {
		copies, _ = count(t)
		next++
	}
	if m.has(ts.at(next), "piled") {
		thing.IsPile, thing.Count, at = true, copies, next+1
	}
	if thing.IsPile = thing.IsPile || thing.Count > 1 && !thing.Slot.Many; thing.IsPile {
		thing.Count = max(thing.Count, 2)
	}
	return at
}
