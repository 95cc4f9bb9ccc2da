package talk

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Sayings words a move in each of its sentences that has a place for all that was said, in one
// language. The terse ones come last. Short answers are among them only while they could be heard.
func (l *Listener) Sayings(said *Said, lang text.Lang) (lines []string) {
	for _, s := range l.inOrdinaryWords().sentences {
		if s.move != said.Move || s.supposed || s.japanese != (lang == text.Japanese) || s.answer && !l.Waits(s.move) {
			continue
		}
		if line, ok := l.say(s, said, lang); ok && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// Describe is a reading in a message.
func (l *Listener) Describe(said *Said) text.Text {
	var in [2]text.Raw
	for lang := range in {
		lines := slices.Concat(l.Sayings(said, text.Lang(lang)), l.Sayings(said, text.English), []string{said.Move.Verb.Name})
		in[lang] = text.Raw(lines[0])
	}
	return text.Lazy(func(lang text.Lang) string { return in[lang].In(lang) })
}

// Patterns lists a game's sentences in one language, each in its plainest wording, with its slots by name.
func (g *Grammar) Patterns(lang text.Lang) (patterns []string) {
	for _, s := range g.whole().sentences {
		if s.terse || s.japanese != (lang == text.Japanese) || slices.Contains(General, s.move) {
			continue
		}
		var said []string
		for _, part := range s.parts[:s.own] {
			said = append(said, part.pattern(lang)...)
		}
		if pattern := join(said, lang); !slices.Contains(patterns, pattern) {
			patterns = append(patterns, pattern)
		}
	}
	return patterns
}

func (n *node) hasSlot() bool {
	return n.slot != nil && !slices.Contains(commonSlots, n.slot) || slices.ContainsFunc(n.children, (*node).hasSlot)
}

func (n *node) pattern(lang text.Lang) (said []string) {
	switch {
	case n.kind == aSlot:
		return []string{"{" + n.slot.Name + "}"}
	case n.kind == aChoice && n.children[0].term != nil && n.children[len(n.children)-1].kind == aSlot:
		return n.children[len(n.children)-1].pattern(lang)
	case n.kind == aWord:
		return []string{n.wording(lang)}
	case n.kind == aChoice:
		return n.children[0].pattern(lang)
	case n.kind != aSequence && !n.hasSlot():
		return nil
	}
	for _, child := range n.children {
		said = append(said, child.pattern(lang)...)
	}
	if n.kind != aSequence && said != nil {
		return []string{"(" + join(said, lang) + ")"}
	}
	return said
}

// wording is a word of a sentence in a language, which may not be the one that it was written in.
func (n *node) wording(lang text.Lang) string {
	switch {
	case n.term != nil:
		return n.term.In(lang)
	case n.single, langOf(n.written) == lang && !strings.Contains(n.written, "-"), !strings.ContainsFunc(n.written, unicode.IsLetter):
		return n.written
	case n.sense.first[lang] != "":
		return n.sense.first[lang]
	}
	for _, phrase := range n.sense.phrases {
		if phrase.lang == lang || !slices.ContainsFunc(n.sense.phrases, func(p *node) bool { return p.lang == lang }) {
			return join(phrase.pattern(lang), lang)
		}
	}
	return n.written
}

// join runs words together. Japanese has a space only where two Latin words would meet.
func join(said []string, lang text.Lang) string {
	var b strings.Builder
	for i, word := range said {
		if i > 0 && word != "," && word != "'s" && (lang == text.English || !words.IsJapanese(word[:min(3, len(word))]) && !words.IsJapanese(said[i-1][max(0, len(said[i-1])-3):])) {
			b.WriteByte(' ')
		}
		b.WriteString(word)
	}
	return b.String()
}

// speech is a sentence being worded.
type speech struct {
	words   []string
	left    []*Thing // what has yet to be said
	subject bool     // it starts with a card, which a verb must agree with
}

type speaker struct {
	*Listener
	lang text.Lang
}

func (l *Listener) say(s *sentence, said *Said, lang text.Lang) (line string, ok bool) {
	var so speech
	for i := range said.Things {
		if !slices.Contains(commonSlots, said.Things[i].Slot) {
			so.left = append(so.left, &said.Things[i])
		}
	}
	so, ok = speaker{l, lang}.say(&node{kind: aSequence, children: s.parts}, so, false)
	if !ok || len(so.left) > 0 {
		return "", false
	}
	line, subject := join(so.words, lang), ""
	if said.Speaker >= 0 {
		subject = l.Seats[said.Speaker].Spelled
	} else if said.Speaker == words.Everyone {
		subject = words.All.In(lang)
	}
	switch {
	case subject != "" && lang == text.Japanese:
		line = subject + "は" + line
	case subject != "":
		line = subject + ": " + line
	}
	if said.Now {
		line = msgRightNow.With(text.Raw(line)).In(lang)
	}
	if said.Try {
		line = words.Try.In(lang) + " " + line
	}
	return line, true
}

// say words a node with the things that are left. inOrder lets it take only the first of them, so
// that what a repeated part groups stays grouped.
func (s speaker) say(n *node, so speech, inOrder bool) (_ speech, ok bool) {
	switch n.kind {
	case aWord, aSlot:
		return s.sayLeaf(n, so, inOrder)
	case aSequence:
		for _, child := range n.children {
			if so, ok = s.say(child, so, inOrder); !ok {
				return so, false
			}
		}
		return so, true
	case aChoice:
		best := so
		for _, child := range n.children {
			if next, fits := s.say(child, so, inOrder); fits && (!ok || len(next.left) < len(best.left)) {
				best, ok = next, true
			}
		}
		return best, ok
	}
	for {
		next, fits := s.say(n.children[0], so, inOrder || n.kind == aRepeat)
		if !fits || len(next.left) == len(so.left) {
			return so, true
		}
		if so = next; n.kind == anOption {
			return so, true
		}
	}
}

func (s speaker) sayLeaf(n *node, so speech, inOrder bool) (speech, bool) {
	so.words = slices.Clip(so.words)
	if n.slot == nil {
		word := n.wording(s.lang)
		if s.lang == text.English && n.sense.isVerb && so.subject && len(so.words) == 1 {
			word = thirdPerson(word)
		}
		so.words = append(so.words, word)
		return so, true
	}
	fits := func(t *Thing) bool {
		return t.Slot == n.slot && t.Term == n.term && (t.Card == nil || n.takes(t.Card))
	}
	from := slices.IndexFunc(so.left, fits)
	if from < 0 || inOrder && slices.ContainsFunc(so.left[:from], func(t *Thing) bool { return t.IsCard() }) {
		return so, false
	}
	var names []string
	to := from
	for ; to < len(so.left) && fits(so.left[to]) && (n.slot.Many || n.slot.Stacked || to == from); to++ {
		names = append(names, s.name(so.left[to]))
	}
	so.subject = so.subject || len(so.words) == 0 && len(names) == 1 && so.left[from].IsCard()
	joiner := msgAnd.In(s.lang)
	if n.slot.Stacked {
		joiner = "+"
	}
	so.words = append(so.words, strings.Join(names, joiner))
	so.left = slices.Concat(so.left[:from], so.left[to:])
	return so, true
}

func thirdPerson(verb string) string {
	if strings.HasSuffix(verb, "o") {
		return verb + "es"
	}
	return verb + "s"
}

func (s speaker) name(t *Thing) string {
	var name string
	switch {
	case t.Term != nil:
		return t.Term.In(s.lang)
	case t.Player != words.Nobody:
		return s.who(t.Player)
	case t.Card != nil:
		name = s.grammar.vocabulary.Spell(t.Card.In(s.lang))
	case t.Code != 0:
		name = s.grammar.pack.Say(t.Code).In(s.lang)
	case t.Count > 0 || t.Slot.FromZero:
		return strconv.Itoa(t.Count)
	default:
		return words.Quote(t.Word.Raw)
	}
	if t.Nth > 0 {
		name += "." + strconv.Itoa(t.Nth)
	}
	if t.IsPile {
		name = msgPile.With(text.Raw(name)).In(s.lang)
	} else if t.Count > 1 {
		name = msgCopies.With(text.Raw(strconv.Itoa(t.Count)), text.Raw(name)).In(s.lang)
	}
	if t.InState {
		name = msgInState.With(t.Slot.State, text.Raw(name)).In(s.lang)
	}
	if t.Owner != words.Nobody {
		name = msgOwned.With(text.Raw(s.who(t.Owner)), text.Raw(name)).In(s.lang)
	}
	return name
}

func (s speaker) who(p Person) string {
	switch p {
	case Me:
		return msgSelf.In(s.lang)
	case Opponent:
		return msgOpponent.In(s.lang)
	}
	return s.Seats[p].Spelled
}

var (
	msgAnd      = text.Define(" and ", "と")
	msgOwned    = text.Define("{0}'s {1}", "{0}の{1}")
	msgCopies   = text.Define("{0} {1}", "{1}{0}枚")
	msgPile     = text.Define("{0} stack", "{0}のレイヤー")
	msgInState  = text.Define("{0} {1}", "{0}状態の{1}")
	msgOpponent = text.Define("opponent", "相手")
	msgRightNow = text.Define("{0} right now", "今すぐ{0}")
	msgSelf     = text.Define("self", "自分")
)

// Reword says a line in the first of its move's sentences in a language that reads back the same.
func (l *Listener) Reword(g *Grammar, scene Scene, line *words.Line, lang text.Lang) (reworded string, ok bool) {
	heard, err := l.Hear(g, scene, line)
	if heard == nil || err != nil {
		return "", false
	}
	said := *heard
	said.Things = slices.Clone(said.Things)
	for _, saying := range l.Sayings(&said, lang) {
		if line.Open(saying, line.Lexicon) == nil {
			if again, err := l.Hear(g, scene, line); again != nil && err == nil && again.sameAs(&said) {
				return saying, true
			}
		}
	}
	return "", false
}
