package words

import (
	"slices"
	"strings"
)

// Names is a set of declared names, such as a card list.
type Names interface {
	Knows(key string) bool
}

// Lexicon is every word that could be on a line just now.
type Lexicon struct {
	Vocabulary *Vocabulary
	Seats      Seats
	Names      Names // may be nil
}

// KnowsName reports whether a word is one of the declared names.
func (l *Lexicon) KnowsName(w Word) bool { return l.Names != nil && l.Names.Knows(w.Key) }

// Clear starts the line again with no words, for a caller that knows already what was typed.
func (l *Line) Clear(lexicon Lexicon) {
	words, spare := l.words[:0], l.spare[:0]
	*l = Line{}
	l.Vocabulary, l.Seats, l.Names = lexicon.Vocabulary, lexicon.Seats, lexicon.Names
	l.Speaker, l.words, l.spare = Nobody, words, spare
}

// Open starts the line again on newly typed text, and reads `try`, `now` and `NAME:`.
func (l *Line) Open(typed string, lexicon Lexicon) (err error) {
	l.Clear(lexicon)
	if len(typed) > MaxLine {
		return Fail(CodeLimit, msgLineTooLong)
	}
	l.words, l.Tail, err = split(typed, l.words)
	l.readPrefixes()
	return err
}

// Read is Open for a command. It reads as far as the verb, which is one of General's.
func (l *Line) Read(typed string, lexicon Lexicon) error {
	if err := l.Open(typed, lexicon); err != nil || l.IsBlank() {
		return err
	}
	return l.ReadVerb(typed)
}

// ReadVerb goes on from Open, which was given the same text, to a command's verb.
func (l *Line) ReadVerb(typed string) error {
	japanese := !isASCII(typed)
	if japanese {
		l.detachVerbatimVerb()
	}
	verb := General.FindVerb(l.Peek())
	if verb == nil || !verb.Verbatim {
		if err := l.segmentRest(); err != nil {
			return err
		}
		if japanese {
			l.arrange()
		}
		if verb == nil || japanese {
			l.readPrefixes()
			verb = General.FindVerb(l.Peek())
		}
	}
	if verb == nil || l.Ahead(1).IsMark(":") {
		return l.noVerb()
	}
	l.Verb = verb
	l.at++
	return nil
}

// WholeLineVerb goes on from Open, even one that failed. If a WholeLine verb comes next, it gives
// the text after it. It is not sure where the word could be a name, or the start of one.
func (l *Line) WholeLineVerb(typed string) (verb *Verb, rest string, sure bool) {
	w := l.Peek()
	if verb = General.FindVerb(w); verb != nil && verb.WholeLine {
		return verb, typed[int(w.start)+len(w.Raw):], !l.isName(w.Key)
	}
	if w.Quoted || isASCII(w.Raw) || l.knows(w.Key) {
		return nil, "", false
	}
	for _, verb := range General.verbs {
		for _, form := range verb.Japanese {
			if verb.WholeLine && strings.HasPrefix(w.Raw, form) {
				return verb, typed[int(w.start)+len(form):], false
			}
		}
	}
	return nil, "", false
}

// TakeWhole makes a WholeLine verb the line's, and counts all that follows as read.
func (l *Line) TakeWhole(verb *Verb) { l.Verb, l.at, l.Tail = verb, len(l.words), "" }

// Phrase reads text that has no verb, such as the value of a card's key.
func Phrase(typed string, lexicon Lexicon) (*Line, error) {
	l := &Line{Lexicon: lexicon, Speaker: Nobody}
	var err error
	if l.words, _, err = split(typed, nil); err != nil {
		return nil, err
	}
	if err := l.segmentRest(); err != nil {
		return nil, err
	}
	l.attachParticles()
	return l, nil
}

// readPrefixes reads `try`, `now` and the speaker, in any order.
func (l *Line) readPrefixes() {
	for !l.Done() {
		w := l.words[l.at]
		if l.Ahead(1).IsMark(":") {
			seat := l.speaker(w)
			if seat == Nobody || l.Speaker != Nobody {
				return
			}
			l.Speaker = seat
			l.at += 2
			continue
		}
		switch {
		case Try.Matches(w):
			l.Try = true
		case Now.Matches(w):
			l.Now = true
		default:
			return
		}
		l.at++
	}
}

func (l *Line) speaker(w Word) int {
	if All.Matches(w) {
		return Everyone
	}
	return l.Seats.Find(w)
}

// detachVerbatimVerb splits ルール革命 after its verb, since what follows need not be a known word.
func (l *Line) detachVerbatimVerb() {
	w := l.Peek()
	if w.Quoted || l.knows(w.Key) || l.Ahead(1).IsMark(":") ||
		slices.ContainsFunc(l.Seats, func(s *Seat) bool { return strings.HasPrefix(w.Key, s.key) }) {
		return
	}
	head := ""
	for _, verb := range General.verbs {
		for _, form := range verb.Japanese {
			rest, found := strings.CutPrefix(w.Raw, form)
			if found && verb.Verbatim && len(form) > len(head) && !strings.HasPrefix(rest, "を") {
				head = form
			}
		}
	}
	if head != "" {
		l.words = slices.Replace(l.words, l.at, l.at+1, New(head), New(w.Raw[len(head):]))
	}
}

func (l *Line) noVerb() error {
	w := l.Peek()
	switch {
	case l.Done():
		return l.Missing(msgAMove)
	case l.Ahead(1).IsMark(":") && l.Speaker != Nobody:
		return &Error{CodeAmbiguous, msgTwoSpeakers, l.Replacing(2, "")}
	case l.Ahead(1).IsMark(":"):
		return l.Unknown(CodeUnknownPlayer, l.Seats.NoneCalled(w), l.Seats.Spelled())
	case w.particle != "" && !l.knows(l.words[len(l.words)-1].Key):
		l.at = len(l.words) - 1 // a Japanese sentence has its verb last
		w = l.Peek()
	}
	var forms []string
	for _, verb := range General.verbs {
		forms = append(forms, Forms(verb.Term)...)
	}
	return l.Unknown(CodeUnknownWord, msgUnknownVerb.With(w), forms)
}
