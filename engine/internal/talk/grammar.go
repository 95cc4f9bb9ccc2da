package talk

import (
	"slices"
	"strings"

	"example.com/tabletop/engine/internal/words"
)

// The grammar that every sentence shares. Each step takes from the line what is no part of the move:
// that it is a question, its tense, its voice and its subject.

func (l *Listener) has(t *token, word string) bool { return !t.isName() && t.means(l.senses[word]) }

func (l *Listener) remove(from, to int) { l.line = slices.Delete(l.line, from, to) }

// readOpening reads what only the start of a line can say.
func (l *Listener) readOpening() {
	for i := range l.line {
		t, next := &l.line[i], l.line.at(i+1)
		switch {
		case words.Try.Matches(t.Word) && !t.isName():
			l.base.Try = true
		case words.Now.Matches(t.Word) && words.IsJapanese(t.Key) && !t.isName() && !next.is(pause|link):
			l.base.Now = true
		case t.is(opener) && (!t.is(negation) || next.is(pause|opener)):
		case l.has(t, "does") && next.isPerson() && !next.is(possessive):
			l.base.Try = true
		case !t.is(filler):
			return
		}
		t.role = t.role&^(negation|hedge) | filler
	}
}

// readMood finds a question, and "right now".
func (l *Listener) readMood() {
	for i := range l.line {
		t, before := &l.line[i], l.line.at(i-1)
		afterTe := strings.HasSuffix(before.Key, "て") || strings.HasSuffix(before.Key, "んで") || before.Key == "も"
		switch {
		case t.is(potential):
			l.base.Try = true
		case t.is(asks), t.is(permits) && afterTe, t.Key == "か" && l.line.skip(i+1, filler|asks) == len(l.line):
			l.base.Try, t.role = true, t.role&^hedge|filler
		case l.has(t, "immediately"):
			l.base.Now, t.role = true, filler
		}
	}
	for i := range l.line {
		if t := &l.line[i]; l.base.Try && t.is(permits) {
			t.role = filler
		}
	}
}

// readTense makes fillers of the words that only help a verb: "is going to", "on" in "on mining",
// and the particles of 攻撃をする, 売ることは and エンドで.
func (l *Listener) readTense() {
	ts := l.line
	for i := len(ts) - 1; i >= 0; i-- {
		t, next := &ts[i], ts.at(ts.skip(i+1, filler|negation))
		helps := next.is(aVerb) || next.card != nil && ts.at(i+1) == next && (t.Key == "will" || strings.HasSuffix(t.Key, "ll"))
		switch {
		case t.is(helper) && helps,
			l.has(t, "does") && l.base.Try,
			l.has(t, "be") && (next.is(progressive) || l.has(ts.at(i+1), "going")),
			(t.Key == "on" || t.Key == "for") && ts.at(i+1).is(progressive):
			t.role |= filler
		}
	}
	afterVerb := false
	for i := range ts {
		t, before := &ts[i], ts.at(i-1)
		closes := before.known && !before.isPerson() && !l.isPackWord(before.Key) && ts.skip(i+1, filler) == len(ts)
		if l.has(t, "after-verb") && (afterVerb || closes) {
			t.role |= filler
		}
		afterVerb = t.is(aVerb|negation) && !t.isName() && !l.isPackWord(t.Key) && !l.has(t, "noun") || afterVerb && t.is(filler) && !t.is(pause)
	}
}

// moveCounts puts the count of 木を2枚 beside its card, as in 木2枚を.
func (l *Listener) moveCounts() {
	for i := 1; i < len(l.line); i++ {
		t, particle, next := &l.line[i], l.line.at(i-1), l.line.at(i+1)
		if particle.Key == "を" && t.number != "" && (t.is(counted) || next.is(aVerb) && l.grammar.pack == nil) && next.Key != "の" && next.card == nil {
			t.role |= counted
			if *t, *particle = *particle, *t; next.is(link | joiner) {
				l.remove(i, i+1)
			}
		}
	}
}

// readPassive turns "the 5 is attacked by the 9" and "the 5 is destroyed" round.
func (l *Listener) readPassive() {
	ts := l.line
	for verb := 1; verb < len(ts); verb++ {
		if !ts[verb].is(past) {
			continue
		}
		end, passive := verb, false
		for end > 0 && (l.has(&ts[end-1], "passive") || ts[end-1].is(helper)) {
			end--
			passive = passive || l.has(&ts[end], "passive") && !l.has(&ts[verb], "got")
		}
		start := end
		for start > 0 && !ts[start-1].is(pause) && ts[start-1].Key != "and" {
			start--
		}
		switch {
		case ts.at(verb+1).Key == "by" && !ts.at(verb+2).is(progressive):
			l.line = slices.Concat(ts[verb+2:], ts[verb:verb+1], ts[:end])
		case passive && start < end && !l.has(&ts[verb], "done"):
			l.line = slices.Concat(ts[:start], ts[verb:verb+1], ts[start:end], ts[verb+1:])
		default:
			continue
		}
		return
	}
}

// readAll drops the "all" of "we will all", which only says "we" again.
func (l *Listener) readAll() {
	isEveryone := func(t token) bool { return t.person == words.Everyone && !t.isName() }
	for i := slices.IndexFunc(l.line, isEveryone) + 1; i > 0 && i < len(l.line); i++ {
		if isEveryone(l.line[i]) {
			l.line[i].entry = entry{role: filler}
		}
	}
}

// readAddress reads "you, Ben" and "Ben, … you" as Ben alone.
func (l *Listener) readAddress() {
	ts := l.line
	you := slices.IndexFunc(ts, func(t token) bool { return t.person == addressed && !t.isName() })
	for i := range ts {
		opens, closes := i == ts.skip(0, filler), ts.skip(i+1, filler) == len(ts)
		if you >= 0 && ts[i].seat >= 0 && (opens || ts.at(i-1).is(pause) || i == you+1) && (closes || ts.at(i+1).is(pause)) {
			ts[you].seat = ts[i].seat
			l.remove(i, i+1)
			return
		}
	}
}

// version is one way to take a line's subject.
type version struct {
	tokens  tokens
	subject Person
	cost    int
	told    bool // the line tells of its subject, so "my" is somebody else's
}

// subjectAt reads a subject that is marked as one: "I", "Aki attacks", アキが, "on my turn", "Aki and Ben".
func (l *Listener) subjectAt(i int) (who Person, end int, err error) {
	ts := l.line
	if l.has(ts.at(i), "on") {
		if owner, n := l.ownerAt(ts, i+1); n > 0 && l.has(ts.at(i+1+n), "turn") {
			return owner, i + n + 2, nil
		}
	}
	if owner, n := l.ownerAt(ts, i); n > 0 {
		next, after := ts.at(i+n), ts.at(i+n+1)
		if l.has(next, "turn") && i == ts.skip(0, filler) && (after.is(pause) || after.Key == "に") && len(ts[i+n+2:].trimmed()) > 0 {
			return owner, i + n + 2, nil
		}
		return 0, i, nil
	}
	if !ts.at(i).isPerson() {
		return 0, i, nil
	}
	who, end = ts[i].who(), i+1
	seats := map[Person]bool{who: true}
	for i == ts.skip(0, filler) && ts.at(end).is(joiner|pause) && ts.at(ts.skip(end, joiner|pause)).seat >= 0 && l.isList(end) {
		end = ts.skip(end, joiner|pause)
		seats[ts[end].who()] = true
		end++
	}
	if len(seats) == len(l.Seats) && len(seats) > 1 {
		who = words.Everyone
	} else if len(seats) > 1 {
		err = words.Fail(words.CodeAmbiguous, msgSeveralSubjects)
	}
	next, opens := ts.at(end), i == ts.skip(0, filler)
	verbFollows := ts.at(ts.skip(end, filler)).is(aVerb) && !next.is(pause) && words.IsPlain(ts.at(ts.skip(end, filler)).Key)
	conjugated := (next.is(inflected|helper) || next.plural) && !next.is(progressive|link) && !ts.at(i-1).is(link|aVerb)
	switch {
	case l.has(next, "が") || next.Key == ":" || who == words.Everyone && next.Key == "で":
		return who, end + 1, err
	case l.has(&ts[i], "I"), len(seats) > 1, opens && who == words.Everyone && !next.is(link),
		conjugated && words.IsPlain(next.Key),
		verbFollows && (opens || ts.at(i-1).is(pause|joiner) || ts.at(i-1).Key == "then"):
		return who, end, err
	}
	return 0, i, nil
}

// isList reports whether the names from here on are more of the subject, rather than whom it acts on.
func (l *Listener) isList(at int) bool {
	ts, joined := l.line, false
	for ts.at(at).is(joiner|pause) && ts.at(ts.skip(at, joiner|pause)).seat >= 0 {
		end := ts.skip(at, joiner|pause)
		joined, at = joined || ts[end-1].is(joiner), end+1
	}
	next := ts.at(at)
	_, owns := l.ownerAt(ts, at-1)
	return owns == 0 && (l.has(next, "が") || joined && (!next.is(link) || next.is(filler)))
}

// versions takes the subject out of the line. A name that is not marked as the subject may also be
// something else, so the line is read both ways.
func (l *Listener) versions() ([]version, error) {
	subject, told := Person(l.base.Speaker), false
	for i := 0; i < len(l.line); i++ {
		who, end, err := l.subjectAt(i)
		switch {
		case err != nil:
			return nil, err
		case end == i:
		case subject == words.Nobody, subject == who, subject == Me && who != addressed, who == Me, who == third:
			if subject == words.Nobody || subject == Me {
				subject, told = who, who != Me && who != third && !l.line.at(end-1).is(pause) && !l.line.at(end).is(filler)
			}
			l.remove(i, end)
			i--
		}
	}
	ts := l.line
	all := []version{{ts, subject, 0, told}}
	for i := range ts {
		t, from, to, cost := &ts[i], i, i+1, costLastSubject
		_, owns := l.ownerAt(ts, i)
		if !t.isPerson() || owns > 0 || subject != words.Nobody && subject != t.who() && (subject != Me || t.seat < 0) || len(ts.trimmed()) == 1 || len(all) > 4 {
			continue
		}
		switch before, next := ts.at(i-1), ts.at(i+1); {
		case next.Key == "から":
			to++
		case next.is(link) && words.IsJapanese(next.Key):
			continue
		case i == ts.skip(0, filler) && next.is(aVerb):
			cost = costDropped // ベン攻撃 may be by Ben or on Ben
		case i == ts.skip(0, filler):
			cost = costLooseSubject
		case (before.Key == "by" || before.Key == "for" || before.Key == "from") && t.who() != Opponent && t.who() != addressed:
			from--
		case before.is(link) && words.IsPlain(before.Key), subject == Me:
			continue
		}
		all = append(all, version{slices.Concat(ts[:from], ts[to:]), t.who(), cost, false})
	}
	return all, nil
}
