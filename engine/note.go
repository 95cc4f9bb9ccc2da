package engine

import (
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// note is a remark, which stands after the steps that had been typed by then.
type note struct {
	text   string
	serial int
}

// beforeRemark is what may stand between the verb and its text, as in メモしておいて、長考.
var beforeRemark = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:(?:して(?:おいて)?(?:ください)?|しといて|する)[、。\s　:：]|[:：])`)
})

func (m *Match) note(c *change, _ *Verdict) error {
	remark := strings.TrimSpace(beforeRemark().ReplaceAllString(m.rest, ""))
	if quoted, isQuoted := words.Unquote(remark); isQuoted {
		remark = quoted
	}
	switch {
	case !utf8.ValidString(remark):
		return words.Fail(words.CodeBadText, msgNoteIsNoText)
	case strings.TrimSpace(remark) == "":
		return words.Missing(msgARemark)
	}
	c.history.notes = append(c.history.notes, note{remark, c.history.typed})
	c.spell = oneLine("note " + words.Quote(remark))
	m.report.Tell("note", "", words.Nobody, msgNoted.With(text.Raw(words.Clip(remark))))
	return nil
}

var (
	msgARemark      = text.Define("the remark to keep", "メモの内容")
	msgNoteIsNoText = text.Define("The note holds bytes that are not text.", "メモに文字ではないバイトが含まれています。")
	msgNoted        = text.Define("Noted: {0}", "メモしました: {0}")
)
