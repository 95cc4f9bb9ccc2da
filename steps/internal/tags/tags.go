// Package tags reads godog's tag expressions. godog's own reader is internal, and checks nothing:
// it panics on `@a &&`, and takes `not @wip` for one tag.
package tags

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	messages "github.com/cucumber/messages/go/v34"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// Expression holds if all the terms of one of its alternatives do.
type Expression [][]term

type term struct {
	tag    string // with its @
	absent bool
}

const (
	inTag = `[^\s@,&|()\[\]{}]`
	// tagPattern lets the @ be left out, as godog does. Brackets may only end a tag, as in @issue(12).
	tagPattern = `@` + inTag + `+(?:\(` + inTag + `*\)|\[` + inTag + `*\])?|[\pL\pN_]` + inTag + `*`
)

// Parse reads an expression. Its error shows the right form.
func Parse(typed string) (Expression, error) {
	plain := width.Fold.String(norm.NFC.String(typed)) // as the tags of a file are
	var e Expression
	for alternative := range strings.SplitSeq(plain, ",") {
		var terms []term
		for word := range strings.SplitSeq(alternative, "&&") {
			tag, absent := strings.CutPrefix(strings.TrimSpace(word), "~")
			if !isTag(tag) {
				return nil, refuse(typed, plain)
			}
			terms = append(terms, newTerm(tag, absent))
		}
		e = append(e, terms)
	}
	return e, nil
}

var wholeTag = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:` + tagPattern + `)$`) })

// isTag refuses @~wip, which godog would take for ~@wip.
func isTag(word string) bool {
	return wholeTag().MatchString(word) && operator(word) == "" && !strings.HasPrefix(word, "@~")
}

func newTerm(tag string, absent bool) term { return term{"@" + strings.TrimPrefix(tag, "@"), absent} }

// Holds reports whether a scenario with these tags is chosen.
func (e Expression) Holds(tags []*messages.PickleTag) bool {
	fails := func(t term) bool {
		return t.absent == slices.ContainsFunc(tags, func(tag *messages.PickleTag) bool { return tag.Name == t.tag })
	}
	return slices.ContainsFunc(e, func(terms []term) bool { return !slices.ContainsFunc(terms, fails) })
}

// String is the expression in godog's syntax.
func (e Expression) String() string {
	var alternatives []string
	for _, terms := range e {
		var words []string
		for _, t := range terms {
			if t.absent {
				t.tag = "~" + t.tag
			}
			words = append(words, t.tag)
		}
		alternatives = append(alternatives, strings.Join(words, " && "))
	}
	return strings.Join(alternatives, ",")
}
