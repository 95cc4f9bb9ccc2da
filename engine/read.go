package engine

import (
	"errors"

	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// noGameGrammar has only the sentences of every game.
var noGameGrammar = talk.NewGrammar(words.General, nil, "", nil)

func (p *Position) grammar() *talk.Grammar {
	if p.def == nil {
		return noGameGrammar
	}
	return p.def.Grammar
}

// waits implements talk.Scene's Waits.
func (p Position) waits(move *talk.Move) bool {
	if _, isGeneral := commands[move.Verb]; isGeneral {
		return p.HasUsualAnswer()
	}
	return p.def.Waits(p.table, move)
}

// read finds a line's verb, which stays nil for a blank line. A move, or a command that is said in
// a sentence, is then in m.said. The rest of any other command waits in m.line.
func (m *Match) read(typed string) error {
	m.typed, m.said, m.heard, m.rest = typed, nil, false, ""
	line := &m.line
	if book := m.book(); book != nil && book.Expects(typed) != nil {
		line.Clear(m.now.lexicon())
		line.Verb = words.General.FindVerb(words.Word{Key: "card"})
		return nil
	}
	if said := m.listener.Recall(m.now.grammar(), m.scene(), typed); said != nil {
		line.Clear(m.now.lexicon())
		m.heard = true
		m.take(said)
		return nil
	}
	if isWhole, err := m.open(withVerbFirst(typed)); isWhole || err != nil || line.IsBlank() {
		return err
	}
	if len(line.Tail) > 1 && line.Tail[1] >= '0' && line.Tail[1] <= '9' {
		return words.Fail(words.CodeAmbiguous, msgHashInWord.With(text.Raw(words.Clip(line.Tail))))
	}
	if !takesWords(words.General.FindVerb(line.Peek())) {
		err := m.hear()
		if err == nil && m.said != nil && line.Tail == "" {
			m.listener.Remember(typed, m.said)
		}
		if err != nil || m.said != nil {
			return err
		}
	}
	err := line.ReadVerb(typed)
	if !m.heard || err == nil && takesWords(line.Verb) && (line.Verb.Name != "quit" || line.Done()) { // 攻撃はやめる is not a way to quit
		return err
	}
	asCommand, _ := errors.AsType[*words.Error](err)
	if line.Verb = nil; asCommand != nil && (asCommand.Code != words.CodeUnknownWord || !m.now.Exists()) {
		return err
	}
	line.Verb, err = m.listener.Explain()
	if asSentence, ok := errors.AsType[*words.Error](err); ok && asCommand != nil {
		asSentence.Nearest = asCommand.Nearest
	}
	return err
}

// open starts on a line, and reports whether that has settled what it is: a command that takes the
// rest as typed, or a sentence that only starts like one.
func (m *Match) open(typed string) (settled bool, err error) {
	err = m.line.Open(typed, m.now.lexicon())
	verb, rest, sure := m.line.WholeLineVerb(typed)
	if verb == nil {
		return false, err
	}
	if sure || err != nil || m.hear() != nil || m.said == nil {
		m.said, m.heard, m.rest = nil, false, rest
		m.line.TakeWhole(verb)
	}
	return true, nil
}

// takesWords reports whether a verb is a command that reads the rest of its line itself.
func takesWords(verb *words.Verb) bool { return verb != nil && commands[verb].says == nil }

func (m *Match) scene() talk.Scene {
	if m.waits == nil {
		m.waits = func(move *talk.Move) bool { return m.now.waits(move) }
	}
	return talk.Scene{Seats: m.now.seats(), Cards: m.book(), Waits: m.waits, Supposing: m.supposing}
}

// hear reads the open line as a sentence.
func (m *Match) hear() (err error) {
	m.heard = true
	m.said, err = m.listener.Hear(m.now.grammar(), m.scene(), &m.line)
	if m.said != nil {
		m.take(m.said)
	}
	return err
}

// take makes a sentence the line that is being judged.
func (m *Match) take(said *talk.Said) {
	m.said, m.rest = said, ""
	m.line.Verb, m.line.Speaker, m.line.Try, m.line.Now = said.Move.Verb, said.Speaker, said.Try, said.Now
}

// hearInstead gives a line that only looked like a command, as "set a red gate" does, a second
// hearing. It reports whether that found a sentence.
func (m *Match) hearInstead(typed string) bool {
	verb := m.line.Verb
	if m.heard || m.line.Open(typed, m.now.lexicon()) != nil {
		return false
	}
	if m.hear() != nil || m.said == nil {
		m.line.Verb, m.said, m.heard = verb, nil, false
	}
	return m.said != nil
}

var (
	msgHashInWord = text.Define(
		"“{0}” could be a comment, or part of a word. Put a space before a comment. The second card of one name is NAME.2.",
		"「{0}」はコメントとも単語の一部とも読めます。コメントなら前に空白を入れてください。同名の2枚目は「名前.2」です。")
	msgTailIgnored = text.Define("“{0}” was taken for a comment.", "「{0}」はコメントとして扱いました。")
)
