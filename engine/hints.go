package engine

import (
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// hintFor finds the nearest valid line to one that was not understood, or else shows the verb's forms.
func (m *Match) hintFor(nearest, code string) text.Text {
	verb := m.line.Verb
	for range 3 {
		if nearest == "" {
			break
		}
		v, next := m.judge(nearest, true)
		if v.Kind != Error || next == "" && v.Code == string(words.CodeNoGame) {
			return msgDidYouMean.With(text.Raw(words.Clip(nearest)))
		}
		if verb == nil && v.Code == string(words.CodeIncomplete) {
			verb = m.line.Verb
		}
		nearest = next
	}
	switch words.Code(code) {
	case words.CodeLimit, words.CodeWriteFailed, words.CodeTooLate, words.CodeNoHistory, words.CodeNewerFormat,
		words.CodeBadFile, words.CodeCardInUse, words.CodeAmbiguous, words.CodeNoGame, words.CodeOpenQuote, words.CodeBadText,
		words.CodeUnknownGame, words.CodeBadPosition:
		return nil
	}
	if verb == nil {
		return msgSeeHelp
	}
	return m.forms(verb)
}

func (m *Match) forms(verb *words.Verb) text.Text {
	usages := m.usagesOf(verb)
	if len(usages) == 0 {
		return nil
	}
	if len(usages) > 3 {
		return msgSeeHelpOn.With(verb, example(usages[0]))
	}
	var forms []text.Text
	for _, u := range usages {
		forms = append(forms, words.Quoted(u.Form))
	}
	if usages[0].Example == "" {
		return msgForms.With(text.Or(forms...))
	}
	return msgFormsLike.With(text.Or(forms...), example(usages[0]))
}

var (
	msgDidYouMean = text.Define("Did you mean “{0}”?", "「{0}」のことですか？")
	msgSeeHelp    = text.Define("“moves” lists what can be done now, and “help” every line.", "いまできる行動は「候補」、すべての書き方は「ヘルプ」で表示できます。")
	msgSeeHelpOn  = text.Define("One form is “{1}”, and “help {0}” shows them all.", "たとえば「{1}」と書きます。すべての書き方は「ヘルプ {0}」で表示できます。")
	msgForms      = text.Define("The line is {0}.", "書き方は{0}です。")
	msgFormsLike  = text.Define("The line is {0}, as in “{1}”.", "書き方は{0}です（例: {1}）。")
)
