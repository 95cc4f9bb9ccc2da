package sheet

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// checkHeader reports the header's faults and the columns that it skips, and whether the rows can be read.
func (l *loader) checkHeader(t *grid, at Place) bool {
	whyGrades := t.skipGrades()
	known := meanings(t.schema)
	listing := msgColumnsAre.With(text.And(append([]*words.Term{termName, termKind}, t.schema.KeyNames()...)...))
	var skipped []words.Word
	for i, f := range t.fields {
		heading, place := words.New(t.headings[i]), at
		place.Column = i + 1
		if first := t.find(f); first >= 0 && first != i {
			l.fail(place, msgRepeatedColumn.With(heading, letters(first+1), words.New(t.headings[first]), f.term()))
		}
		if !t.skips(i) || isNotes(heading.Raw) {
			continue
		}
		if meant := t.meant(known, heading.Key); meant != "" {
			l.fail(place, text.Sentences(msgUnknownColumn.With(heading), msgDidYouMean.With(text.Raw(meant)), listing))
			listing = nil
		} else {
			skipped = append(skipped, heading)
		}
	}
	if skipped != nil {
		why := text.Sentences(msgSkipped.With(text.Num(len(skipped)), quotedList(skipped)), whyGrades, text.Text(msgHowToSkip))
		l.Warnings = append(l.Warnings, newWarning(at, "", codeSkippedColumns, why))
	}
	for _, f := range []field{nameField, kindField} {
		if t.find(f) < 0 {
			l.fail(at, msgMissingColumn.With(text.Raw(f.term().Name), f.term()))
		}
	}
	return t.isComplete()
}

func quotedList(names []words.Word) text.Text {
	said := make([]text.Text, len(names))
	for i, name := range names {
		said[i] = words.Quoted(name)
	}
	return text.And(said...)
}

// skipGrades stops reading a column such as "rarity" if it has words and no number, and says so.
func (t *grid) skipGrades() (why text.Text) {
	grades := t.schema.Usual.Grades
	for i, f := range t.fields {
		if heading := words.New(t.headings[i]); f.key != nil && f.key == grades.Key && grades.Also.Matches(heading) && t.holdsOnlyWords(i) {
			t.fields[i], why = unknownField, msgGrades.With(heading, f.key.Name)
			break
		}
	}
	return why
}

func (t *grid) holdsOnlyWords(column int) (hasWords bool) {
	for r := range t.firstRows {
		cell := words.Fold(r.cell(column))
		if strings.ContainsFunc(cell, unicode.IsDigit) || strings.HasPrefix(cell, "#") {
			return false
		}
		hasWords = hasWords || cell != "" && !slices.Contains(nothings, cell)
	}
	return hasWords
}

// ordinary is the words that head other columns, and happen to be one slip from a known heading.
var ordinary = words.NewTerm("ref", `alt art ask cast cat coat code date dec deck dev fame find flag game grade hard host
	lower main man mind most mount next post prize race rank rate rest same side site sized sum tab tap task test
	tile time tower trace typo use used user wealth
	サイド サイト タイム テスト ホスト ラベル リスト カード版 カード絵 カード数 カード順 効果音 効果名 使用率 使用者 英語名`)

// meant is the known heading that an unknown one is a slip for, or "".
func (h *header) meant(known []meaning, heading string) string {
	if len(heading) > longestHeading || ordinary.Matches(words.Word{Key: heading}) {
		return ""
	}
	// "Power (base)" is not to be skipped if there is no other column of power.
	if outer, _, found := strings.Cut(heading, "("); found {
		if f := headed(known, strings.TrimSpace(outer)); f != unknownField && h.find(f) < 0 {
			return strings.TrimSpace(outer)
		}
	}
	if headed(known, heading) != unknownField { // it was skipped for what it holds
		return ""
	}
	typed := lettersOf(heading)
	for _, m := range known {
		for _, form := range m.Keys() {
			// Any short word is one slip from a shorter one.
			if utf8.RuneCountInString(form) >= 3 && isOneSlip(typed, lettersOf(form)) {
				return asWritten(m.Term, form)
			}
		}
	}
	return ""
}

// lettersOf drops the gaps between words, so that "onpaly" and "on paly" are both one slip from "on-play".
func lettersOf(heading string) []rune {
	return slices.DeleteFunc([]rune(heading), isBetweenWords)
}

// asWritten undoes the folding of a term's form.
func asWritten(term *words.Term, form string) string {
	if at := slices.IndexFunc(term.Japanese, func(written string) bool { return words.Fold(written) == form }); at >= 0 {
		return term.Japanese[at]
	}
	return form
}

// isOneSlip reports whether a letter was dropped, added, changed, or swapped with the next. A mark, as in "Card #", is none.
func isOneSlip(typed, form []rune) bool {
	if len(typed) < 2 || slices.ContainsFunc(typed, func(c rune) bool { return c == '#' || c == '%' }) {
		return false
	}
	for len(typed) > 0 && len(form) > 0 && typed[0] == form[0] {
		typed, form = typed[1:], form[1:]
	}
	for len(typed) > 0 && len(form) > 0 && typed[len(typed)-1] == form[len(form)-1] {
		typed, form = typed[:len(typed)-1], form[:len(form)-1]
	}
	isSwap := len(typed) == 2 && len(form) == 2 && typed[0] == form[1] && typed[1] == form[0]
	return isSwap || len(typed) <= 1 && len(form) <= 1
}

// firstRows yields as many rows as could be cards, for a look at a whole column.
func (t *grid) firstRows(yield func(record) bool) {
	seen := 0
	for r := range t.rows {
		if seen++; seen > cards.MaxCards || !yield(r) {
			return
		}
	}
}

var (
	msgColumnsAre     = text.Define("The columns are {0}. A column whose heading starts with # is skipped.", "使える列は{0}です。見出しが # で始まる列は読み飛ばします。")
	msgUnknownColumn  = text.Define("“{0}” is an unknown column.", "「{0}」という列はありません。")
	msgSkipped        = text.Define("Skipped {0} {0|column|columns} that this game has no use for: {1}.", "このゲームでは使わない{0}列を読み飛ばしました: {1}。")
	msgHowToSkip      = text.Define("A heading that starts with # is skipped without a warning.", "見出しを # で始めると、警告なしで読み飛ばします。")
	msgGrades         = text.Define("“{0}” holds words, and this game's {1} is a number.", "「{0}」の列には言葉が入っていますが、このゲームの{1}は数値です。")
	msgRepeatedColumn = text.Define(
		"“{0}” repeats column {1} ({2}): in this game both mean {3}, and a card has only one. Start either heading with # to skip it.",
		"「{0}」は{1}列（{2}）と重複しています。このゲームではどちらも{3}のことで、1枚に1つしか指定できません。片方の見出しを # で始めると読み飛ばします。")
)
