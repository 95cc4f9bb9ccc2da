package talk

import (
	"iter"
	"slices"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Scene is what a line is heard against.
type Scene struct {
	Seats words.Seats
	Cards *cards.Book // nil for a game with a fixed pack
	// Waits reports whether the decision that a move's short answers are for is waiting.
	Waits func(*Move) bool
	// Supposing is for a line that tells of a move and does not make it.
	Supposing bool
}

// Said is a line that was understood. It is good until its Listener hears or recalls another.
type Said struct {
	Move     *Move
	Speaker  int // a seat, words.Nobody, words.Everyone, or the Opponent of the player whose turn it is
	Try, Now bool
	Terse    bool // it is worded as a log would be
	Things   []Thing
}

// All yields the things in a slot, in the line's order.
func (s *Said) All(slot *Slot) iter.Seq[*Thing] {
	return func(yield func(*Thing) bool) {
		for i := range s.Things {
			if s.Things[i].Slot == slot && !yield(&s.Things[i]) {
				return
			}
		}
	}
}

// One is the thing in a slot, or nil.
func (s *Said) One(slot *Slot) *Thing {
	for thing := range s.All(slot) {
		return thing
	}
	return nil
}

// Term is the term in a slot, or nil.
func (s *Said) Term(slot *Slot) *words.Term {
	if thing := s.One(slot); thing != nil {
		return thing.Term
	}
	return nil
}

// CheckNumber is an error if a number in the slot is not the one that holds. The truth says which does.
func (s *Said) CheckNumber(slot *Slot, holds int, truth *text.Phrase, about ...text.Text) error {
	for thing := range s.All(slot) {
		if thing.Count != holds {
			return Untrue(thing, truth.With(append([]text.Text{text.Num(holds)}, about...)...))
		}
	}
	return nil
}

// Untrue is the error for something that a line claims, and is not so.
func Untrue(claim *Thing, truth text.Text) error {
	return words.Fail(words.CodeUnexpected, msgUntrue.With(claim.Word, truth))
}

// CheckSides is an error if the line gives a card, or a part in the move, to the wrong player.
func (s *Said) CheckSides(actor int, seats words.Seats) error {
	for i := range s.Things {
		t := &s.Things[i]
		who := t.Owner
		if who == words.Nobody {
			who = t.Player
		}
		switch isActor := who == Me || int(who) == actor; {
		case who == words.Nobody || actor < 0:
		case t.Slot.Side == Own && !isActor:
			return words.Fail(words.CodeUnexpected, msgNotTheActors.With(t.Word, seats[actor]))
		case t.Slot.Side == Other && isActor:
			return words.Fail(words.CodeUnexpected, msgNotTheOthers.With(t.Word, seats[actor]))
		}
	}
	return nil
}

func (s *Said) sameAs(other *Said) bool {
	inSlot := func(said *Said, slot *Slot) (meanings []Meaning) {
		for thing := range said.All(slot) {
			meanings = append(meanings, thing.Meaning)
		}
		return slices.CompactFunc(meanings, func(a, b Meaning) bool { return a == b && a.Term != nil })
	}
	return s.Move == other.Move && s.Speaker == other.Speaker &&
		!slices.ContainsFunc(s.Move.Slots, func(slot *Slot) bool { return !slices.Equal(inSlot(s, slot), inSlot(other, slot)) })
}

// Listener hears one line after another. The zero value is ready to use.
type Listener struct {
	Scene
	*compiled
	grammar *Grammar
	base    Said // what the line says apart from its sentence
	typed   []words.Word
	line    tokens
	ways    []version
	matcher matcher
	memory  memory

	circumstance bool

	exactly    func(string) bool
	looseSeats []string
	pieces     []words.Word
	kept       []Thing
}

// Hear reads what is left of a line. With no reading and no error, Explain says what is wrong.
func (l *Listener) Hear(g *Grammar, scene Scene, line *words.Line) (*Said, error) {
	if l.exactly == nil {
		l.exactly = l.knowsExactly
	}
	l.Scene, l.grammar, l.compiled, l.ways, l.circumstance = scene, g, g.terse(), nil, false
	l.base = Said{Speaker: line.Speaker, Try: line.Try, Now: line.Now, Terse: true}
	if l.tokenise(line.Unread()) == nil && !l.hasPointOfView() && l.matchTerse(version{tokens: l.line, subject: Person(line.Speaker)}) {
		return l.reading()
	}
	l.compiled, l.typed, l.base.Terse = l.inOrdinaryWords(), append(l.typed[:0], line.Unread()...), false
	if err := l.readGrammar(); err != nil {
		return nil, err
	}
	if l.matchNearlyTerse() {
		return l.reading()
	}
	// Before a sentence, "now" is only a way to start it.
	// In a question, "right now" only means "here".
	l.base.Now = l.base.Now && (l.isJapanese() || l.Mentions("immediately")) && (line.Try || !l.base.Try)
	l.matchAll(plainly)
	return l.reading()
}

func (l *Listener) inOrdinaryWords() *compiled {
	if l.Supposing {
		return l.grammar.supposed()
	}
	return l.grammar.whole()
}

func (l *Listener) readGrammar() (err error) {
	if err := l.tokeniseLoosely(l.typed); err != nil {
		return err
	}
	if l.Supposing {
		l.readSupposition()
	}
	l.readOpening()
	l.readMood()
	l.moveCounts()
	l.readAll()
	l.readAddress()
	l.readPassive()
	l.readTense()
	l.ways, err = l.versions()
	return err
}

func (l *Listener) isJapanese() bool {
	return slices.ContainsFunc(l.line, func(t token) bool { return (t.known || !t.isName()) && words.IsJapanese(t.Key) })
}

func (l *Listener) start(mode mode) *matcher {
	m := &l.matcher
	m.Listener, m.mode, m.steps, m.best = l, mode, 0, m.best[:0]
	return m
}

func (l *Listener) matchTerse(v version) bool {
	m := l.start(tersely)
	m.version = v
	verb := l.grammar.vocabulary.FindVerb(v.tokens.at(0).Word)
	for _, s := range l.terse[verb] {
		if !m.stopped() {
			m.try(s)
		}
	}
	return len(m.best) > 0
}

// matchNearlyTerse takes a terse line with fillers around it, or with its Japanese verb last.
func (l *Listener) matchNearlyTerse() bool {
	v := l.ways[0]
	v.tokens = v.tokens.trimmed()
	last := len(v.tokens) - 1
	switch {
	case last < 0 || int(v.subject) != l.base.Speaker && !l.isJapanese():
		return false
	case l.matchTerse(v):
		return true
	case last == 0 || !words.IsJapanese(v.tokens[last].Key) || v.tokens[0].isPerson() || v.tokens.include(link):
		return false
	}
	v.tokens = slices.Concat(v.tokens[last:], v.tokens[:last].trimmed())
	return !v.tokens.include(pause) && l.matchTerse(v)
}

func (l *Listener) matchAll(mode mode) []reading {
	m, japanese := l.start(mode), l.isJapanese()
	m.hopes = slices.Grow(m.hopes[:0], l.nodes+1)[:l.nodes+1]
	clear(m.hopes)
	for _, m.version = range l.ways {
		for _, s := range l.sentences {
			if (japanese || !s.japanese) && (!s.answer || l.Waits(s.move)) {
				m.try(s)
			}
		}
	}
	return m.best
}

// reading is the one reading that was found, or nil.
func (l *Listener) reading() (*Said, error) {
	switch m := &l.matcher; {
	case m.steps > mostSteps:
		return nil, words.Fail(words.CodeLimit, msgTooManyWords)
	case len(m.best) == 0:
		return nil, nil
	case len(m.best) > 1:
		return nil, words.Fail(words.CodeAmbiguous, msgTwoReadings.With(l.Describe(&m.best[0].Said), l.Describe(&m.best[1].Said)))
	}
	said := &l.matcher.best[0].Said
	return said, said.fault()
}

func (s *Said) fault() error {
	for i := range s.Things {
		if err := s.Things[i].fault; err != nil {
			return err
		}
	}
	return nil
}

var (
	msgCountOfZero      = text.Define("A count must be 1 or more.", "枚数は1以上にしてください。")
	msgCountedFromOne   = text.Define("Cards of one name are counted from 1: the second is {0}.2.", "同名のカードは1から数えます。2枚目は {0}.2 です。")
	msgHowMany          = text.Define("the number of copies of {0}", "{0}の枚数")
	msgNotTheActors     = text.Define("This is {1}'s move, and the line gives “{0}” to someone else.", "これは{1}の行動ですが、「{0}」はほかの人を指しています。")
	msgNotTheOthers     = text.Define("This is {1}'s move, so “{0}” here must be another player's part.", "これは{1}の行動なので、ここの「{0}」はほかのプレイヤーのはずです。")
	msgNumberLeads      = text.Define("A bare number goes before its card, and no card follows {0}. After a card, write x{0}.", "数だけを書くときはカード名の前に置きます。カード名の後ろなら「×{0}」か「{0}枚」と書いてください。")
	msgOneCardOrSeveral = text.Define("“{0}” could be one card or several. Put one name in quotes, or commas between several.", "「{0}」は1枚の名前とも、複数のカードとも読めます。1枚なら引用符で囲み、複数なら「、」で区切ってください。")
	msgSeveralSubjects  = text.Define("Several players act in this line. Give each a line of their own.", "複数のプレイヤーの行動が書かれています。1人ずつ、別の行で入力してください。")
	msgTooManyWords     = text.Define("A move in ordinary words has a limit of 200 words. “help” shows the short forms, which may be longer.", "文で書く行動は200語までです。それより長いときは「ヘルプ」にある短い形で入力してください。")
	msgTwoCounts        = text.Define("“{0}” has two counts. Keep one.", "「{0}」に枚数が2つ付いています。どちらかにしてください。")
	msgTwoReadings      = text.Define("The line could mean “{0}” or “{1}”.", "この行は「{0}」とも「{1}」とも読めます。")
	msgUntrue           = text.Define("The line says “{0}”, but {1}", "「{0}」とありますが、{1}")
)
