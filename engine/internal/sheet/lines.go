package sheet

import (
	"errors"
	"strings"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

const cardVerb = "card"

func isStatement(typed string) bool {
	typed = strings.TrimSpace(typed)
	return typed != "" && !strings.HasPrefix(typed, "#") && !strings.HasPrefix(typed, "＃")
}

func firstStatement(source string) string {
	for typed := range strings.Lines(source) {
		if isStatement(typed) {
			return typed
		}
	}
	return ""
}

// readCardVerb reads a line as far as its verb, which must be `card`.
func readCardVerb(line *words.Line, typed string) error {
	err := line.Read(strings.TrimSuffix(typed, "\n"), words.Lexicon{Vocabulary: words.General})
	misread, _ := errors.AsType[*words.Error](err)
	switch {
	case misread != nil && (misread.Code == words.CodeOpenQuote || misread.Code == words.CodeLimit):
		return err
	case err != nil || line.Verb == nil || line.Verb.Name != cardVerb || line.Try || line.Now || line.Speaker != words.Nobody:
		return words.Fail(words.CodeBadCard, msgNotACardLine.With(words.New(strings.TrimSpace(typed))))
	}
	return nil
}

// startsWithCardLine wants a kind too, since a sheet's title may be "Card list".
func startsWithCardLine(schema *cards.Schema, source string) bool {
	var line words.Line
	if readCardVerb(&line, firstStatement(source)) != nil {
		return false
	}
	draft, _ := schema.ReadDraft(&line)
	return draft.Kind != ""
}

// hasCardLine reports whether a line near the top is meant as a `card` line, however faulty.
func hasCardLine(source string) bool {
	var line words.Line
	seen := 0
	for typed := range strings.Lines(source) {
		if !isStatement(typed) {
			continue
		}
		if seen++; seen > mostTitleRows {
			break
		}
		// The first word alone shows a line whose quote is left open.
		if readCardVerb(&line, typed) == nil || readCardVerb(&line, strings.Fields(typed)[0]) == nil {
			return true
		}
	}
	return false
}

func (l *loader) readLines(source string) {
	var line words.Line
	at := Place{}
	for typed := range strings.Lines(source) {
		if at.Line++; !isStatement(typed) {
			continue
		}
		if !l.hasRoom(at) {
			return
		}
		e := entry{Place: at}
		err := readCardVerb(&line, typed)
		if err == nil {
			e.draft, err = l.book.Schema.ReadDraft(&line)
		}
		if err == nil {
			l.declare(e)
			continue
		}
		l.Faults, l.entries = append(l.Faults, Fault{at, withNearest(err)}), append(l.entries, e)
		l.byName[words.Fold(e.draft.Name)] = at
	}
}

func withNearest(err error) error {
	if misread, ok := errors.AsType[*words.Error](err); ok && misread.Nearest != "" {
		return words.Fail(misread.Code, text.Sentences(misread.Message, msgDidYouMean.With(words.New(misread.Nearest))))
	}
	return err
}
