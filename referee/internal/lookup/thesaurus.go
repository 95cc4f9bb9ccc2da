package lookup

import (
	_ "embed"
	"slices"
	"strings"
)

//go:embed thesaurus.txt
var thesaurusFile string

// register is how much a word says about what is being asked.
type register uint8

const (
	filler   register = iota // nothing
	everyday                 // it tells rules apart, but could be about anything
	jargon                   // it may well be about card games
	cardTalk                 // it could hardly be about anything else
)

// meaning is one line of the thesaurus.
type meaning struct {
	register register
	forms    [][]string
}

// entry is one way of saying a meaning.
type entry struct {
	form    []string
	meaning *meaning
}

type thesaurus []entry

func readThesaurus(file string) thesaurus {
	entries := make(thesaurus, 0, strings.Count(file, ",")+strings.Count(file, "\n"))
	tokens := make([]string, 0, len(file)/3)
	for line := range strings.Lines(file) {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		m := &meaning{register: jargon}
		switch line[0] {
		case '-':
			m.register, line = filler, line[1:]
		case '!':
			m.register, line = cardTalk, line[1:]
		case '~':
			m.register, line = everyday, line[1:]
		}
		for form := range strings.SplitSeq(line, ",") {
			from := len(tokens)
			tokens = appendTokens(tokens, form+" ") // with the space, "a" is the article
			m.forms = append(m.forms, tokens[from:])
			entries = append(entries, entry{tokens[from:], m})
		}
	}
	return entries
}

// longest finds the longest form that the tokens begin with, and everything that it can mean.
func (t thesaurus) longest(x *index, tokens []string) (length int, meanings []*meaning) {
	for _, e := range t {
		if len(e.form) < length || len(e.form) > len(tokens) || !e.begins(x, tokens) {
			continue
		}
		if len(e.form) > length {
			length, meanings = len(e.form), nil
		}
		if !slices.Contains(meanings, e.meaning) {
			meanings = append(meanings, e.meaning)
		}
	}
	return length, meanings
}

func (e entry) begins(x *index, tokens []string) bool {
	if e.meaning.register == filler {
		return slices.Equal(e.form, tokens[:len(e.form)])
	}
	for i, token := range e.form {
		if !x.sameWord(token, tokens[i]) && !sameKana(token, tokens[i]) {
			return false
		}
	}
	return true
}

// isReading reports whether a form is all hiragana.
func isReading(form []string) bool {
	return !slices.ContainsFunc(form, func(token string) bool { return scriptOfToken(token) != hiragana })
}
