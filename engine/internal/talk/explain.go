package talk

import (
	"slices"
	"strings"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// mostExplained is the longest line that is searched for what is wrong with it.
const mostExplained = 32

const mostGuesses = 24

func (l *Listener) isUnknown(t *token) bool {
	return !t.known && !t.isName() && t.number == "" && !l.isPackWord(t.Key)
}

// Explain says why the last line had no reading, and which verb it seems to be about, if any.
func (l *Listener) Explain() (*words.Verb, error) {
	// A line that starts with its verb has a word too many, and any other an unknown word.
	code := words.CodeUnknownWord
	if l.leadingVerb() != nil {
		code = words.CodeUnexpected
	}
	if at := slices.IndexFunc(l.line, func(t token) bool { return t.is(hedge) }); at >= 0 {
		return nil, NoMove{words.Fail(code, msgHedged.With(l.line[at].Word))}
	}
	if l.line.include(negation) {
		return nil, NoMove{words.Fail(code, msgNegated)}
	}
	var best *reading
	var verb *words.Verb
	if len(l.line) <= mostExplained && len(l.matchAll(explaining)) > 0 {
		best = &l.matcher.best[0]
		verb = best.Move.Verb
	}
	switch first := l.line.at(l.line.skip(0, filler)); {
	case l.isUnknown(first) && first.Key != "" && l.Cards == nil && l.has(l.line.at(1), "が"), l.isUnknown(first) && l.line.at(1).Key == ":":
		return nil, words.Fail(words.CodeUnknownPlayer, l.Seats.NoneCalled(first.Word))
	case best != nil:
		return verb, l.describeFlaw(best, code)
	}
	if at := slices.IndexFunc(l.line, func(t token) bool { return l.isUnknown(&t) }); at >= 0 {
		return nil, words.Fail(code, msgUnknownWord.With(l.line[at].Word))
	}
	return nil, words.Fail(code, msgNoSentence)
}

// Mentions reports whether the last line had a word of that line of the thesaurus.
func (l *Listener) Mentions(word string) bool {
	return slices.ContainsFunc(l.line, func(t token) bool { return l.has(&t, word) })
}

// leadingVerb is the verb that the line starts with, as a terse one does, or nil.
func (l *Listener) leadingVerb() *words.Verb {
	if len(l.typed) == 0 {
		return nil
	}
	return l.grammar.vocabulary.FindVerb(l.typed[0])
}

// NoMove is the error for a line that tells of something other than a move made now.
type NoMove struct{ Cause *words.Error }

func (n NoMove) Error() string { return n.Cause.Error() }
func (n NoMove) Unwrap() error { return n.Cause }

func (l *Listener) describeFlaw(r *reading, code words.Code) error {
	slot, t := r.flaw.slot, r.tokens.at(r.flaw.at)
	switch {
	case r.repairs == 0:
		return words.Fail(code, msgNoSentence)
	case slot == nil && l.isUnknown(t):
		return words.Fail(code, msgUnknownWord.With(t.Word))
	case slot == nil:
		return words.Unexpected(t.Word)
	case r.flaw.at < 0:
		return words.Missing(slot.Asks)
	case r.flaw.several:
		return words.Fail(words.CodeAmbiguous, msgOneAtATime.With(slot.Asks))
	case r.tokens.at(r.flaw.at+1).IsMark("/") || slot.Takes&APlayer != 0 && l.isUnknown(t) && (slot.Takes&ACard == 0 || l.nearerAPlayer(t)):
		return words.Fail(words.CodeUnknownPlayer, l.Seats.NoneCalled(t.Word))
	case slot.Takes&ACard != 0 && l.Cards == nil:
		return words.Fail(words.CodeUnknownCard, words.Expected(t.Word, slot.Asks).Message)
	case slot.Takes&ACard != 0 && l.isUnknown(t):
		message := l.Cards.NoneCalled(t.Word)
		if slot.IfUnknown != nil {
			message = text.Sentences(message, slot.IfUnknown.With(text.Raw(l.grammar.vocabulary.Spell(words.Clip(t.Raw)))))
		}
		return words.Fail(words.CodeUnknownCard, message)
	}
	return words.Expected(t.Word, slot.Asks)
}

func (l *Listener) nearerAPlayer(t *token) bool {
	return words.Nearest(t.Word, l.Seats.Spelled()) != "" && (l.Cards == nil || words.Nearest(t.Word, l.Cards.Names()) == "")
}

// takeWrongWord lets a word that does not fit stand in a slot, to find what the line was meant to be.
func (m *matcher) takeWrongWord(slot *Slot, then int, p progress) {
	if m.mode != explaining || slot.Asks == nil || p.repairs >= m.mostRepairs() {
		return
	}
	_, owned := m.ownerAt(m.tokens, p.at)
	at := p.at + owned
	t, end := m.tokens.at(at), at+1
	if t == &nothing || t.is(link|filler) || t.card != nil && slot.Takes&ACard != 0 {
		return
	}
	if m.tokens.at(end).IsMark("/") {
		end = min(end+2, len(m.tokens))
	}
	p.repair(flaw{slot: slot, at: at}, costWrongWord, t)
	p.at = end
	m.run(nil, then, p)
}

// takeSeveral lets a slot's card be followed by one that does not belong: an unknown one in a list,
// or a second where there is room for one.
func (m *matcher) takeSeveral(slot *Slot, then int, p progress) {
	if m.mode != explaining || !p.afterCard || slot.Asks == nil || p.repairs >= m.mostRepairs() {
		return
	}
	at := m.tokens.skip(p.at, joiner|pause|article)
	m.reading = &node{}
	if slot.Many {
		p.at = at
		m.takeWrongWord(slot, then, p)
	} else if _, end := m.readCard(slot, at, false); end > at && at > p.at {
		p.repair(flaw{slot, p.at, true}, costWrongWord, &nothing)
		p.at = end
		m.run(nil, then, p)
	}
}

// Guesses lists what the last line may have meant, in groups from the likeliest down: its readings
// if it had several, then with its slips mended, then without the words that do not fit.
func (l *Listener) Guesses() (groups [][]Said) {
	if l.ways == nil || len(l.line) > mostExplained || l.line.include(hedge) {
		return nil
	}
	add := func(readings []reading) {
		slices.SortStableFunc(readings, func(a, b reading) int { return a.cost - b.cost })
		for i, r := range readings[:min(len(readings), mostGuesses)] {
			if i == 0 || r.cost > readings[i-1].cost {
				groups = append(groups, nil)
			}
			if r.Things = slices.Clone(r.Things); !r.isPoor() && r.fault() == nil {
				groups[len(groups)-1] = append(groups[len(groups)-1], r.Said)
			}
		}
	}
	if add(l.matchAll(plainly)); len(l.matcher.best) > 0 {
		return groups
	}
	asTyped, tokens, ways := l.typed, slices.Clone(l.line), l.ways
	if l.typed = l.mended(); l.typed != nil {
		if l.line = nil; l.readGrammar() == nil {
			if !l.matchNearlyTerse() {
				l.matchAll(plainly)
			}
			add(l.matcher.best)
		}
	}
	l.typed, l.line, l.ways = asTyped, tokens, ways
	add(l.matchAll(guessing))
	return groups
}

// isPoor reports whether a guess rests on too little of its line.
func (r *reading) isPoor() bool {
	named := int8(min(len(r.Things), 10))
	if r.Speaker != words.Nobody {
		named++
	}
	return r.ignored > r.heard+named
}

// mended is the line with the nearest known word for each unknown one, or nil if none is near.
func (l *Listener) mended() []words.Word {
	candidates := l.Seats.Names()
	if l.Cards != nil {
		candidates = append(candidates, l.Cards.Names()...)
	}
	for _, verb := range l.grammar.vocabulary.AllVerbs() {
		candidates = append(candidates, words.Forms(verb.Term)...)
	}
	for _, word := range l.plain {
		if words.IsPlain(word) { // a slip in Japanese gives another word, not a near one
			candidates = append(candidates, word)
		}
	}
	pieces, _ := l.cut(l.typed, l.knowsLoosely)
	pieces, changed := slices.Clone(pieces), 0
	for i, w := range pieces {
		if !slices.ContainsFunc(l.line, func(t token) bool { return t.Key == w.Key && l.isUnknown(&t) }) || changed == 3 {
			continue
		}
		if nearest := words.Nearest(w, candidates); nearest != "" {
			pieces[i], changed = words.New(strings.Trim(nearest, `"`)), changed+1
		}
	}
	if changed == 0 {
		return nil
	}
	return pieces
}

var (
	msgHedged      = text.Define("With “{0}”, the line is not a move made now, so nothing was played.", "「{0}」があるため、いま行う行動とは読めません。何も実行していません。")
	msgNegated     = text.Define("The line says what is not done, so nothing was played.", "「しない」ことを述べた行なので、何も実行していません。")
	msgNoSentence  = text.Define("The words are known, but they do not say one move.", "言葉は分かりますが、1つの行動として読めません。")
	msgOneAtATime  = text.Define("The line names several cards where the move takes one at a time: {0}.", "カードが複数書かれていますが、この行動では1つずつ指定します（{0}）。")
	msgUnknownWord = text.Define("“{0}” is not a word that the referee knows.", "「{0}」という言葉が分かりません。")
)
