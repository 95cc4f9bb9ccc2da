// Package text makes sentences in English and Japanese. A Text holds only facts, so nothing is
// formatted until somebody is going to read it.
package text

import (
	"strconv"
	"strings"
	"unicode"
)

// Lang is a language that the referee speaks.
type Lang uint8

// The languages.
const (
	English Lang = iota
	Japanese
)

// Text is anything that can be said in either language.
type Text interface {
	In(Lang) string
}

// Num is a number in a sentence.
type Num int

// In implements Text.
func (n Num) In(Lang) string { return strconv.Itoa(int(n)) }

// Raw is text that is the same in both languages, such as a name or a typed line. Characters that
// could drive a terminal are shown as escapes.
type Raw string

// In implements Text.
func (r Raw) In(Lang) string {
	s := strings.ToValidUTF8(string(r), "\uFFFD")
	if !strings.ContainsFunc(s, steersTerminal) {
		return s
	}
	var b strings.Builder
	for _, c := range s {
		if steersTerminal(c) {
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(c), "'"))
		} else {
			b.WriteRune(c)
		}
	}
	return b.String()
}

func steersTerminal(c rune) bool {
	return unicode.IsControl(c) || unicode.In(c, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

type list struct {
	items         []Text
	between, last [2]string
}

func (l list) In(lang Lang) string {
	var b strings.Builder
	for i, item := range l.items {
		switch {
		case i == 0:
		case i == len(l.items)-1:
			b.WriteString(l.last[lang])
		default:
			b.WriteString(l.between[lang])
		}
		b.WriteString(item.In(lang))
	}
	return b.String()
}

func listOf[T Text](items []T, between, last [2]string) Text {
	l := list{make([]Text, 0, len(items)), between, last}
	for _, item := range items {
		if Text(item) != nil {
			l.items = append(l.items, item)
		}
	}
	return l
}

// And lists items as "a, b and c". Like the other lists, it copies them and skips nil ones.
func And[T Text](items ...T) Text {
	return listOf(items, [2]string{", ", "、"}, [2]string{" and ", "、"})
}

// Or lists items as "a, b or c".
func Or[T Text](items ...T) Text {
	return listOf(items, [2]string{", ", "、"}, [2]string{" or ", "、"})
}

// Sentences runs whole sentences together.
func Sentences[T Text](items ...T) Text {
	return listOf(items, [2]string{" ", ""}, [2]string{" ", ""})
}

// Join puts the same separator between items in both languages.
func Join[T Text](separator string, items ...T) Text {
	both := [2]string{separator, separator}
	return listOf(items, both, both)
}

// Lazy is a Text that is worked out only when it is read.
type Lazy func(Lang) string

// In implements Text.
func (l Lazy) In(lang Lang) string { return l(lang) }

// Abridged is a Text that has a shorter form, for players who have heard its like before.
type Abridged struct {
	Text
	Short Text // nil if it can be left out
}

// Explain is an error as a Text: in both languages if it can be, and otherwise as it stands.
func Explain(err error) Text {
	if said, ok := err.(Text); ok {
		return said
	}
	return Raw(err.Error())
}

// Error is a Text that is also an error.
type Error struct{ Text }

func (e Error) Error() string { return e.In(English) }
