package talk

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Phrasebook is a table of sentences that state rules, and so have no speaker, tense or question.
// One text may hold several statements. It is safe for concurrent use.
type Phrasebook struct {
	grammar   Grammar
	listeners sync.Pool
}

// NewPhrasebook makes a table from rows and a thesaurus of its own.
func NewPhrasebook(thesaurus string, rows []*Move) *Phrasebook {
	b := &Phrasebook{grammar: Grammar{vocabulary: &words.Vocabulary{}}}
	table := compile(newDictionary(b.grammar.vocabulary, thesaurus, false), rows, play)
	b.grammar.whole = func() *compiled { return table }
	b.listeners.New = func() any { return &Listener{grammar: &b.grammar, compiled: table} }
	return b
}

// Part is what a statement put in a slot. A phrase has parts of its own.
type Part struct {
	Thing
	Parts []*Part
}

// One is the first part in a slot of that name, or nil. A nil part has none.
func (p *Part) One(slot *Slot) *Part {
	for i := 0; p != nil && i < len(p.Parts); i++ {
		if p.Parts[i].Slot.Name == slot.Name {
			return p.Parts[i]
		}
	}
	return nil
}

// TermIn is the term in a slot, or nil.
func (p *Part) TermIn(slot *Slot) *words.Term {
	if part := p.One(slot); part != nil {
		return part.Term
	}
	return nil
}

// Statement is one sentence that was understood. Its Word is its first.
type Statement struct {
	Part
	Move     *Move
	Japanese bool
	After    string // the mark that parts it from the one before, if it is more than a comma or "and"
}

// Unread is the error for words that are no statement.
type Unread struct {
	Words   []words.Word // from where the statement would start
	Word    words.Word   // at fault; empty if the text stops short
	Known   bool         // the word has a meaning, but not there
	Nearest string       // a word that it may be a slip for
	Move    *Move        // the row that comes nearest, or nil
}

func (u *Unread) Error() string { return "talk: cannot read " + u.Word.Raw }

// Knows reports whether a folded word has a meaning of its own, so that as a name it needs quotes.
func (b *Phrasebook) Knows(key string) bool {
	table := b.grammar.whole()
	return table.entries[key] != nil || table.starts[key]
}

// Read accounts for every word of a text. An error is an *Unread, or a *words.Error.
func (b *Phrasebook) Read(typed string) ([]Statement, error) {
	return b.read(typed, (*Listener).unread)
}

// Covers reports whether Read would succeed. Where it would not, this is far quicker, since it seeks no cause.
func (b *Phrasebook) Covers(typed string) bool {
	_, err := b.read(typed, func(*Listener, tokens) *Unread { return &Unread{} })
	return err == nil
}

func (b *Phrasebook) read(typed string, blame func(*Listener, tokens) *Unread) (statements []Statement, err error) {
	l := b.listeners.Get().(*Listener)
	defer b.listeners.Put(l)
	line, err := l.tokeniseText(typed)
	if err != nil {
		return nil, err
	}
	for after := ""; len(line) > 0; {
		end := slices.IndexFunc(line, func(t token) bool { return t.is(stops) })
		if end < 0 {
			end = len(line)
		}
		c := cover{Listener: l, run: line[:end], hopeless: make([]bool, end+1)}
		found, covered := c.from(0)
		switch {
		case c.fault != nil:
			return nil, c.fault
		case !covered:
			return nil, blame(l, c.run[c.reached:])
		case found != nil:
			found[0].After = after
		}
		statements, after, line = append(statements, found...), line.at(end).Key, line[min(end+1, len(line)):]
	}
	return statements, nil
}

func (l *Listener) tokeniseText(typed string) (tokens, error) {
	split, err := words.Split(typed)
	if err != nil {
		return nil, err
	}
	pieces, err := l.cut(split, func(key string) bool { return l.knowsExactly(key) || isDotted(key) })
	if err == nil && len(pieces) > mostWords {
		err = words.Fail(words.CodeLimit, msgTextTooLong)
	}
	for l.line = nil; err == nil && len(pieces) > 0; {
		t, length := l.longest(pieces)
		if last := l.line.at(len(l.line) - 1); t.IsMark("=") && (last.IsMark("<") || last.IsMark(">") || last.IsMark("!")) {
			*last = l.look(words.Word{Raw: last.Raw + t.Raw, Key: last.Key + t.Key})
		} else {
			l.push(t)
		}
		pieces = pieces[length:]
	}
	for i := range l.line { // an Ace, or a card called A
		if t, next := &l.line[i], l.line.at(i+1); t.Key == "a" && !t.Quoted && (t.Raw != "a" && i > 0 && !l.line[i-1].is(stops) || !isAlphabetic(next.Key) || next.is(link|opens)) {
			t.entry, t.known = entry{}, false
		}
	}
	return l.line, err
}

func isAlphabetic(key string) bool {
	return key != "" && !words.IsJapanese(key) && key != ":" && key != ";"
}

// isDotted reports whether a word is a rule's ID, whose dots end no sentence.
func isDotted(key string) bool {
	parts := strings.Split(key, ".")
	return len(parts) > 1 && !slices.ContainsFunc(parts, func(part string) bool {
		return part == "" || !unicode.IsLetter(rune(part[0])) || !words.IsPlain(strings.ReplaceAll(part, "-", ""))
	})
}

// cover divides words into statements, the longest first.
type cover struct {
	*Listener
	run      tokens
	hopeless []bool // by the place of a first word
	reached  int    // the furthest place to which statements were found
	work     int
	fault    error
}

func (c *cover) from(start int) (statements []Statement, covered bool) {
	for t := c.run.at(start); t.is(joiner); t = c.run.at(start) {
		start++
	}
	if c.run.skip(start, filler) == len(c.run) {
		return nil, true
	}
	c.reached = max(c.reached, start)
	for end := len(c.run); end > start && !c.hopeless[start] && c.fault == nil; end-- {
		if end < len(c.run) && !c.run[end].is(joiner|opens) && !c.run[end-1].is(closes) {
			continue
		}
		if first := c.statement(c.run[start:end]); first != nil {
			if rest, covered := c.from(end); covered {
				return append([]Statement{*first}, rest...), true
			}
		}
	}
	c.hopeless[start] = true
	return nil, false
}

// statement is the cheapest reading of some words, or nil. Of equals, the earlier row wins.
func (c *cover) statement(span tokens) *Statement {
	c.line, c.ways = span, []version{{tokens: span, subject: words.Nobody}}
	readings := c.matchAll(plainly)
	if c.work += c.matcher.steps; c.work > mostSteps {
		c.fault = words.Fail(words.CodeLimit, msgTextTooLong)
	}
	if len(readings) == 0 || c.fault != nil {
		return nil
	}
	best := &readings[0].Said
	s := &Statement{Move: best.Move}
	s.Japanese = slices.ContainsFunc(span, func(t token) bool { return t.known && words.IsJapanese(t.Key) }) // names do not count
	s.Word, c.fault = span.trimmed().at(0).Word, best.fault()
	s.nest(best.Things)
	return s
}

// nest takes things up to the end of its own phrase, and returns those that are left.
func (p *Part) nest(things []Thing) []Thing {
	for len(things) > 0 {
		part := &Part{Thing: things[0]}
		if things = things[1:]; part.Slot == nil {
			break
		}
		if p.Parts = append(p.Parts, part); part.Slot.Says != "" {
			things = part.nest(things)
		}
	}
	return things
}

// What a name costs, and each word in it that has a meaning.
const (
	costName       = 2
	costWordInName = 1
)

// name reads a name, which in Japanese may have known words inside it, as 石の剣 has.
func (m *matcher) name(slot *Slot, then int, p progress) {
	start := m.tokens.skip(p.at, filler)
	var pieces []words.Word
	cost, isNew := costName, false
	for at := start; at < min(len(m.tokens), start+longestPhrase); at++ {
		t := &m.tokens[at]
		if at > start && (!t.Joined || t.Quoted || pieces[0].Quoted) || t.number != "" || t.is(joiner|stops|negation) || t.is(link) && (t.Key != "の" || at == start) {
			return
		}
		if pieces, isNew = append(pieces, t.Word), isNew || !t.known; t.known {
			cost += costWordInName
		}
		next := p
		next.at, next.cost, next.heard = at+1, p.cost+cost, 1
		if first, _ := utf8.DecodeRuneInString(t.Raw); !isNew && at == start && !m.blaming && (slot.Vague || unicode.IsUpper(first) && at > 0) {
			next.cost += costNameAsWord
		} else if !isNew || t.is(link) {
			continue
		}
		thing := newThing(slot, words.Glue(pieces))
		thing.Word.Quoted = t.Quoted
		m.things = append(m.things, thing)
		m.run(nil, then, next)
		m.things = m.things[:len(m.things)-1]
	}
}

// unread finds the word at fault: a likely slip, or else the first that no sentence gets past.
func (l *Listener) unread(span tokens) *Unread {
	u, m := &Unread{}, l.start(plainly)
	l.line, m.version = span, version{tokens: span, subject: words.Nobody}
	m.hopes = slices.Grow(m.hopes[:0], l.nodes+1)[:l.nodes+1]
	for i := range m.hopes {
		m.hopes[i] = hopeful
	}
	for _, t := range span {
		u.Words = append(u.Words, t.Word)
	}
	furthest := 0
	m.blaming = true
	defer func() { m.blaming = false }()
	for _, s := range l.sentences {
		m.furthest, m.steps = 0, 0
		m.try(s)
		if m.furthest > furthest {
			furthest, u.Move = m.furthest, s.move
		}
	}
	furthest = span.skip(furthest, filler)
	at := span.at(furthest)
	for i := min(furthest, len(span)-1); i >= 0; i-- {
		if t := &span[i]; t.isNew() && (i >= furthest-1 && !at.isNew() || words.Nearest(t.Word, l.plain) != "") {
			at = t
			break
		}
	}
	if u.Word, u.Known = at.Word, !at.isNew(); !u.Known {
		u.Nearest = words.Nearest(at.Word, l.plain)
	}
	if row := l.rowNamedIn(span, u.Nearest); row != nil {
		u.Move = row
	}
	return u
}

func (t *token) isNew() bool { return t.Key != "" && !t.known && t.number == "" && !t.Quoted }

// rowNamedIn is the row whose verb a statement starts with, or in Japanese ends with.
func (l *Listener) rowNamedIn(span tokens, slip string) *Move {
	span = span.trimmed()
	ends := []token{*span.at(0), *span.at(len(span) - 1), l.look(words.New(slip))}
	if l.isJapanese() {
		ends[0], ends[1] = ends[1], ends[0]
	}
	for _, t := range ends {
		for _, s := range l.sentences {
			if t.means(l.senses[s.move.Verb.Name]) {
				return s.move
			}
		}
	}
	return nil
}

var msgTextTooLong = text.Define("That is too long to read as one clause. Split it into several.", "1つの条項としては長すぎます。いくつかに分けてください。")
