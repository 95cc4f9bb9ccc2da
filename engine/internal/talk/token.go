package talk

import (
	"slices"
	"strings"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/words"
)

// token is a word with all that it could mean.
type token struct {
	words.Word
	entry
	known  bool // the dictionary has it
	seat   int
	card   *cards.Card
	plural bool // it is the card's name with an ending
	fault  error
}

func (t *token) is(r role) bool { return t.role&r != 0 }

func (t *token) means(s *sense) bool { return slices.Contains(t.senses, s) }

func (t *token) isName() bool { return t.seat != words.Nobody || t.card != nil }

func (t *token) isPerson() bool { return t.seat != words.Nobody || t.person != 0 && t.card == nil }

// who is the person that the token names.
func (t *token) who() Person {
	if t.seat != words.Nobody {
		return Person(t.seat)
	}
	return t.person
}

// nothing is the token past either end of a line.
var nothing = token{seat: words.Nobody}

type tokens []token

func (ts tokens) at(i int) *token {
	if i < 0 || i >= len(ts) {
		return &nothing
	}
	return &ts[i]
}

// include reports whether any token has one of these roles.
func (ts tokens) include(r role) bool {
	return slices.ContainsFunc(ts, func(t token) bool { return t.is(r) })
}

// skip is the first place from i on whose token has none of these roles.
func (ts tokens) skip(i int, r role) int {
	for ts.at(i).is(r) {
		i++
	}
	return i
}

// trimmed is the tokens without the fillers at either end.
func (ts tokens) trimmed() tokens {
	for ts.at(len(ts) - 1).is(filler) {
		ts = ts[:len(ts)-1]
	}
	return ts[min(len(ts), ts.skip(0, filler)):]
}

// isPackWord reports whether a key is a card of a fixed pack, or a part of one's name.
func (l *Listener) isPackWord(key string) bool {
	return l.grammar.vocabulary.Token != nil && l.grammar.vocabulary.Token(key)
}

func (l *Listener) knowsExactly(key string) bool {
	word := words.Word{Key: key}
	return l.entries[key] != nil || word.IsNumber() || word.IsTimes() || l.Seats.Find(word) != words.Nobody ||
		l.Cards != nil && l.Cards.Knows(key) || l.isPackWord(key)
}

// knowsLoosely also takes a name in other kana, or without its accents or inner marks.
func (l *Listener) knowsLoosely(key string) bool {
	if l.knowsExactly(key) {
		return true
	}
	return strings.Trim(key, "/.'’") == key && key[0] != '-' && !strings.HasSuffix(key, "'s") && !strings.HasSuffix(key, "’s") &&
		(l.seatLike(key) != words.Nobody || l.Cards != nil && l.Cards.Like(key) != nil)
}

func (l *Listener) seatLike(key string) int {
	if words.IsPlain(key) {
		return words.Nobody
	}
	return slices.IndexFunc(l.looseSeats, func(name string) bool { return name == words.Loose(key) })
}

// cut splits the line's words into those that the table knows.
func (l *Listener) cut(typed []words.Word, knows func(string) bool) (_ []words.Word, err error) {
	l.pieces = l.pieces[:0]
	cutter := words.Cutter{Knows: knows}
	for _, w := range typed {
		if w.Quoted || words.IsPlain(w.Key) || knows(w.Key) {
			l.addPiece(w)
			continue
		}
		pieces, other, err := cutter.Cut(w)
		if err != nil {
			return nil, err
		}
		if other != nil && l.nameOtherThings(pieces, other) {
			return nil, words.TwoCuts(w, pieces, other)
		}
		for _, piece := range pieces {
			l.addPiece(piece)
		}
	}
	return l.pieces, nil
}

func (l *Listener) addPiece(w words.Word) {
	if pack := l.grammar.pack; pack != nil && len(w.Key) > 3 && l.entries[w.Key] == nil && l.Seats.Find(w) == words.Nobody {
		if run := pack.Split(w.Key); run != nil {
			for _, key := range run {
				l.pieces = append(l.pieces, words.Word{Raw: key, Key: key})
			}
			return
		}
	}
	l.pieces = append(l.pieces, w)
}

// nameOtherThings reports whether two ways of cutting a word differ in more than their grammar.
func (l *Listener) nameOtherThings(one, other []words.Word) bool {
	names := func(pieces []words.Word) []words.Word {
		return slices.DeleteFunc(slices.Clone(pieces), func(w words.Word) bool {
			t := l.look(w)
			return !t.isName() && (!l.isPackWord(w.Key) || t.is(filler))
		})
	}
	one, other = names(one), names(other)
	return len(other) >= len(one) && !slices.Equal(one, other)
}

func (l *Listener) namesIn(pieces []words.Word) (names []string) {
	for _, w := range pieces {
		if t := l.look(w); t.isName() {
			names = append(names, w.Key)
		}
	}
	return names
}

// look finds what a word means as it stands. A name outranks whatever else the word could do.
func (l *Listener) look(w words.Word) token {
	t := token{Word: w, seat: l.Seats.Find(w)}
	if l.Cards != nil {
		t.card = l.Cards.Find(w.Key)
	}
	if w.Quoted {
		return t
	}
	if e := l.entries[w.Key]; e != nil {
		t.entry, t.known = *e, true
	} else if w.IsNumber() {
		t.number = w.Key
	} else if w.IsTimes() {
		t.number, t.role = w.Key[1:], counted|times
	}
	if t.isName() {
		t.role, t.number = t.role&aVerb, ""
	}
	return t
}

// tokenise reads the words just as they stand, as a log has them.
func (l *Listener) tokenise(typed []words.Word) error {
	pieces, err := l.cut(typed, l.exactly)
	l.line = l.line[:0]
	for _, w := range pieces {
		l.push(l.look(w))
	}
	l.settleArticles()
	return err
}

// tokeniseLoosely also finds the names and phrases of several words, and names that are spelled freely.
func (l *Listener) tokeniseLoosely(typed []words.Word) error {
	l.looseSeats = l.looseSeats[:0]
	for _, seat := range l.Seats {
		l.looseSeats = append(l.looseSeats, words.Loose(words.Fold(seat.Name)))
	}
	pieces, err := l.cut(typed, l.knowsLoosely)
	if len(pieces) > mostWords {
		return words.Fail(words.CodeLimit, msgTooManyWords)
	}
	l.line = l.line[:0]
	for len(pieces) > 0 {
		t, length := l.longest(pieces)
		l.push(t)
		pieces = pieces[length:]
	}
	l.settleArticles()
	return err
}

const longestPhrase = 5

// longest reads the longest name or phrase that the pieces start with.
func (l *Listener) longest(pieces []words.Word) (t token, length int) {
	t = l.look(pieces[0])
	if l.Cards != nil {
		card, n := l.Cards.Leading(pieces)
		numbered := n > 2 && t.card != nil && pieces[1].IsMark(".")
		if n > 1 && !numbered || n == 1 && t.card == nil && !t.known && t.seat == words.Nobody {
			name := token{Word: words.Glue(pieces[:n]), seat: words.Nobody, card: card}
			if n > 1 && len(l.namesIn(pieces[:n])) == n {
				name.fault = words.Fail(words.CodeAmbiguous, msgOneCardOrSeveral.With(name.Word))
			}
			return name, n
		}
	}
	for n := min(len(pieces), longestPhrase); n > 1 && l.starts[t.Key]; n-- {
		if phrase := l.look(words.Glue(pieces[:n])); phrase.known && l.namesIn(pieces[:n]) == nil {
			return phrase, n
		}
	}
	if !t.isName() && !t.known {
		t.seat = l.seatLike(t.Key)
	}
	if counted := l.line.at(len(l.line)-1).number != ""; !t.isName() && (!t.known || counted) {
		return l.withEnding(t, pieces)
	}
	return t, 1
}

// withEnding finds the card in "Berries", "Big Bears" or "sparked".
func (l *Listener) withEnding(t token, pieces []words.Word) (token, int) {
	for n := min(len(pieces), cards.LongestName); n > 0 && l.Cards != nil; n-- {
		w := words.Glue(pieces[:n])
		for _, ending := range [][2]string{{"s", ""}, {"es", ""}, {"ies", "y"}, {"ed", ""}, {"d", ""}} {
			if stem, found := strings.CutSuffix(w.Key, ending[0]); found && len(stem) > 2 && pieces[n-1].Key != "'s" {
				if card := l.Cards.Like(stem + ending[1]); card != nil {
					return token{Word: w, seat: words.Nobody, card: card, plural: true}, n
				}
			}
		}
	}
	return t, 1
}

// push adds a token. A counter joins its number, and a negative ending leaves its verb.
func (l *Listener) push(t token) {
	last := l.line.at(len(l.line) - 1)
	switch {
	case t.is(counter) && last.number != "" && !last.is(ordinal):
		last.Raw, last.role = words.Glue([]words.Word{last.Word, t.Word}).Raw, last.role|counted
		if last.number == "1" {
			last.senses = []*sense{l.senses["one"]}
		}
	case t.Key == "目" && last.is(counted):
		last.Raw, last.role = last.Raw+t.Raw, ordinal
	case t.IsNumber() && !last.isName() && (last.IsMark("x") || last.IsMark("×") || last.IsMark("*")) && l.line.at(len(l.line)-2).number == "":
		last.Raw, last.entry = last.Raw+t.Raw, entry{number: t.Key, role: counted | times}
	case t.is(negated):
		l.line = append(l.line, t, l.look(words.New("ない")))
	default:
		l.line = append(l.line, t)
	}
}

// settleArticles tells "a 5" and "as a stack" from an Ace, and あ、 from the A that an IME has made kana.
func (l *Listener) settleArticles() {
	for i := range l.line {
		t, next := &l.line[i], l.line.at(i+1)
		if t.Raw == "as" && next.known && words.IsPlain(next.Key) && !next.is(link|joiner|inflected) && !l.has(next, "direct") && !l.has(next, "shields") {
			t.role |= article
		}
		if t.Key == "both" && t.is(article) && !l.line[i:].include(joiner) {
			t.entry = entry{number: "2", role: counted} // as it is not in "both Iron and Wood"
		}
		if !t.is(filler) || !l.isPackWord(t.Key) {
			continue
		}
		isRank := func(t *token) bool { return t.IsNumber() || len(t.Key) <= 3 && l.isPackWord(t.Key) }
		suitLetter := len(next.Key) == 1 && strings.ContainsAny(next.Key, "shdc")
		leads := next.Key != "" && words.IsPlain(next.Key) && !suitLetter && !next.is(link|joiner|inflected|helper) && !next.isPerson()
		switch {
		case t.Key != "a" && t.Raw == t.Key && i == 0 && next.is(pause):
		case (t.Raw == "a" || t.Raw == "A" && i == 0) && leads && (!isRank(next) || !isRank(l.line.at(i+2)) || l.line.at(i+2).is(filler)):
		default:
			t.role = 0
		}
	}
}
