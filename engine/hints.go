package engine

import (
	"errors"
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// help adds to a line that was not understood its best guess, or else the forms of its verb.
func (m *Match) help(v *Verdict, err error) {
	verb := m.line.Verb
	if v.Hint = m.signpost(); v.Hint != nil {
		return
	}
	if _, isNoMove := errors.AsType[talk.NoMove](err); isNoMove && verb == nil {
		return
	}
	if line := m.guess(err); line != "" {
		now := m.now
		v.Suggestion = text.Lazy(func(lang text.Lang) string {
			if lang == text.English {
				return text.Raw(line).In(lang)
			}
			return now.Say(line, lang)
		})
		v.Hint = msgDidYouMean.With(v.Suggestion)
		return
	}
	switch words.Code(v.Code) {
	case words.CodeLimit, words.CodeWriteFailed, words.CodeTooLate, words.CodeNoHistory, words.CodeNewerFormat,
		words.CodeBadFile, words.CodeCardInUse, words.CodeAmbiguous, words.CodeNoGame, words.CodeOpenQuote, words.CodeBadText,
		words.CodeUnknownGame, words.CodeBadPosition, words.CodeBadClause:
	default:
		if v.Hint = msgSeeHelp; verb != nil {
			v.Hint = m.forms(verb)
		}
	}
}

// signpost points from a sentence that was not understood to the line that does what it is about.
func (m *Match) signpost() text.Text {
	if !m.heard || m.said != nil || !m.now.Exists() {
		return nil
	}
	general := []core.Signpost{{Word: "about-repairs", Hint: msgSeeRepairs}, {Word: "about-recap", Hint: msgSeeRecap}}
	for _, post := range slices.Concat(general, m.now.def.Signposts) {
		if m.listener.Mentions(post.Word) {
			return post.Hint
		}
	}
	return nil
}

// guess is a line that would be accepted in place of the one just refused, or "".
func (m *Match) guess(err error) string {
	misread, ok := errors.AsType[*words.Error](err)
	if !ok || misread.Code == words.CodeLimit || misread.Code == words.CodeWriteFailed {
		return ""
	}
	var groups [][]talk.Said
	switch {
	case m.said == nil && m.heard:
		groups = m.listener.Guesses()
	case m.said != nil && m.said.Speaker == words.Nobody && misread.Code == words.CodeAmbiguous:
		groups = [][]talk.Said{m.byEachPlayer(*m.said)}
	}
	for _, readings := range groups {
		if lines := m.accepted(readings); len(lines) == 1 {
			return lines[0]
		} else if len(lines) > 1 {
			break
		}
	}
	return m.mended(misread.Nearest)
}

func (m *Match) byEachPlayer(said talk.Said) (readings []talk.Said) {
	said.Things = slices.Clone(said.Things) // other lines are heard between the readings
	for said.Speaker = range m.now.seats() {
		readings = append(readings, said)
	}
	return readings
}

// accepted spells those of a line's readings that would be accepted.
func (m *Match) accepted(readings []talk.Said) (lines []string) {
	for i := range readings {
		var v Verdict
		m.take(&readings[i])
		if _ = m.settle(&v, true); v.Kind != Legal && (v.Role != Asks || v.Refused()) {
			continue
		}
		line := append(m.spelled(&m.change), v.Verb)[0]
		if readings[i].Speaker == words.Nobody {
			line = m.withoutName(line)
		}
		if readings[i].Try && v.Role != Asks {
			line = words.Try.Name + " " + line
		}
		if !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// withoutName drops the name from a move as the log spells it, if that is still the same move.
func (m *Match) withoutName(line string) string {
	if m.change.step == nil || m.change.step.move == nil || m.line.Now {
		return line
	}
	short := m.change.step.move.Spell()
	if v, _ := m.trial(short); v.Kind != Legal || m.spelled(&m.change)[0] != line {
		return line
	}
	return short
}

// mended follows a line's nearest through up to three slips, to one that would be accepted.
func (m *Match) mended(nearest string) string {
	for tries := 0; tries < 3 && nearest != ""; tries++ {
		v, err := m.trial(nearest)
		if !v.Refused() {
			return nearest
		}
		misread, ok := errors.AsType[*words.Error](err)
		if !ok {
			break
		}
		nearest = misread.Nearest
	}
	return ""
}

// ifPlayable is a hint, or nil if it offers a line that would be refused.
func (m *Match) ifPlayable(hint text.Text) text.Text {
	offer, _ := hint.(core.Offer)
	for _, line := range offer.Lines {
		if v, _ := m.trial(line); v.Refused() {
			return nil
		}
	}
	return hint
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
	msgSeeRecap   = text.Define("“history” lists the steps so far, and “referee recap LOG” tells the whole game.", "ここまでの手は「履歴」で、対戦全体は「referee recap ログ」で振り返れます。")
	msgSeeRepairs = text.Define(
		"To mend an earlier step, find its number with “history”, then type “fix N LINE”, “insert N LINE”, “drop N” or “undo to N”.",
		"前の手を直すには、「履歴」で番号を確かめてから「修正 番号 行」「挿入 番号 行」「削除 番号」「N手目まで戻す」を使います。")
	msgSeeHelpOn = text.Define("One form is “{1}”, and “help {0}” shows them all.", "たとえば「{1}」と書きます。すべての書き方は「ヘルプ {0}」で表示できます。")
	msgForms     = text.Define("The line is {0}.", "書き方は{0}です。")
	msgFormsLike = text.Define("The line is {0}, as in “{1}”.", "書き方は{0}です（例: {1}）。")
)
