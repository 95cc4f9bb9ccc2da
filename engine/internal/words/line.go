package words

import (
	"slices"
	"strings"

	"example.com/tabletop/engine/text"
)

// Line is a cursor over the words of a command. Commas are gone, unless the verb is Verbatim.
type Line struct {
	Lexicon
	Verb     *Verb // nil for a blank line
	Speaker  int   // a seat, Nobody or Everyone
	Try, Now bool
	Tail     string // a comment that starts inside a word, with its #

	words, spare []Word
	at           int
}

// rewrite starts a new list of words, in the spare buffer, with those that have been read.
func (l *Line) rewrite() []Word { return append(l.spare[:0], l.words[:l.at]...) }

// Done reports whether every word has been read.
func (l *Line) Done() bool { return l.at >= len(l.words) }

// IsBlank reports whether the line has no words at all.
func (l *Line) IsBlank() bool { return len(l.words) == 0 }

// Unread is the words that are left. They are the line's own.
func (l *Line) Unread() []Word { return l.words[l.at:] }

// Peek returns the next word without reading it, or an empty word.
func (l *Line) Peek() Word { return l.Ahead(0) }

// Ahead returns the word n places after the next, or an empty word.
func (l *Line) Ahead(n int) Word {
	if l.at+n >= len(l.words) {
		return Word{}
	}
	return l.words[l.at+n]
}

// Next reads a word.
func (l *Line) Next() Word {
	w := l.Peek()
	l.at = min(l.at+1, len(l.words))
	return w
}

// Take reads the next word if it is that term.
func (l *Line) Take(t *Term) bool { return l.advanceIf(!l.Done() && t.Matches(l.words[l.at])) }

// TakeMark reads the next word if it is that punctuation.
func (l *Line) TakeMark(mark string) bool { return l.advanceIf(l.Peek().IsMark(mark)) }

func (l *Line) advanceIf(fits bool) bool {
	if fits {
		l.at++
	}
	return fits
}

// TakeAny reads the next word if it is one of the terms, and returns which, or nil.
func (l *Line) TakeAny(terms ...*Term) *Term {
	t := Find(l.Peek(), terms...)
	l.advanceIf(t != nil)
	return t
}

// OneOf reads a word that must be one of the terms.
func (l *Line) OneOf(terms ...*Term) (*Term, error) {
	if t := l.TakeAny(terms...); t != nil {
		return t, nil
	}
	return nil, l.Expected(text.Or(terms...), Forms(terms...))
}

// TakePlayer reads the next word if it is a player's name, and returns their seat, or Nobody.
func (l *Line) TakePlayer() int {
	seat := l.Seats.Find(l.Peek())
	l.advanceIf(seat != Nobody)
	return seat
}

// Player reads a word that must be a player's name.
func (l *Line) Player() (int, error) {
	if seat := l.TakePlayer(); seat != Nobody {
		return seat, nil
	}
	if l.Done() {
		return Nobody, l.Missing(msgAPlayer)
	}
	return Nobody, l.Unknown(CodeUnknownPlayer, l.Seats.NoneCalled(l.Peek()), l.Seats.Spelled())
}

// Number reads a word that must be a number with no sign.
func (l *Line) Number() (int, error) {
	switch w := l.Peek(); {
	case l.Done():
		return 0, l.Missing(msgANumber)
	case w.IsMark("-") || w.IsMark("+"):
		return 0, Fail(CodeBadNumber, msgSignedNumber)
	case w.IsTimes():
		return 0, Fail(CodeBadNumber, msgNotANumber.With(w))
	}
	return l.Next().Number()
}

// Run reads a word together with those that touch it, such as a:b or 1,000.
func (l *Line) Run() Word {
	run := l.Next()
	if l.Done() || !l.Peek().Joined {
		return run
	}
	var b strings.Builder
	for b.WriteString(run.Raw); !l.Done() && l.Peek().Joined && !run.Quoted; {
		b.WriteString(l.Next().Raw)
	}
	run.Raw, run.Key = b.String(), Fold(b.String())
	return run
}

// Rest reads all that is left, as typed but for its quotes.
func (l *Line) Rest() string {
	var b strings.Builder
	for !l.Done() {
		w := l.Next()
		if b.Len() > 0 && !w.Joined {
			b.WriteByte(' ')
		}
		b.WriteString(w.Raw)
	}
	return b.String()
}

// End is an error if any word is left: a word that is ignored is a line misread.
func (l *Line) End() error {
	if l.Done() {
		return nil
	}
	return &Error{CodeUnexpected, msgUnexpected.With(l.Peek()), l.retype(l.words[:l.at])}
}

// Missing is the error for a line that stops before `what`.
func (l *Line) Missing(what text.Text) error { return Missing(what) }

// Expected is the error for a next word that is not `what`, or for no next word.
func (l *Line) Expected(what text.Text, candidates []string) error {
	if l.Done() {
		return l.Missing(what)
	}
	return l.Unknown(CodeUnknownWord, Expected(l.Peek(), what).Message, candidates)
}

// Unknown is an error about the next word. It offers the line with the nearest candidate in its place.
func (l *Line) Unknown(code Code, message text.Text, candidates []string) error {
	err := Fail(code, message)
	if nearest := Nearest(l.Peek(), candidates); nearest != "" {
		err.Nearest = l.Replacing(1, nearest)
	}
	return err
}

// Replacing is the line with other text in place of its next n words.
func (l *Line) Replacing(n int, replacement string) string {
	replaced := []Word{{Raw: replacement, Joined: l.Peek().Joined}}
	return l.retype(slices.Concat(l.words[:l.at], replaced, l.words[min(l.at+n, len(l.words)):]))
}

func (l *Line) retype(words []Word) string {
	var b strings.Builder
	for i, w := range words {
		if i > 0 && (!w.Joined || !isMark(w.Key) && !isMark(words[i-1].Key)) {
			b.WriteByte(' ')
		}
		if w.Quoted {
			b.WriteString(Quote(w.Raw))
		} else {
			b.WriteString(w.Raw + w.particle)
		}
	}
	return b.String()
}
