package engine

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/tabletop/engine/text"
)

// History is a game's past, as it was when it was asked for.
type History struct {
	past history
	now  Position
}

// Step is a line that stands in a game's past: a move, `ok`, `set` and the like. With no Number, it is a note.
type Step struct {
	Number, Turn int
	Player       string   // who made it, if one player did
	Line         string   // as the log spells it, or the note's text
	Allowed      []RuleID // the rules that the players set aside for it

	format int
}

// History is the past of the game in play. It costs the same however long that is.
func (m *Match) History() History { return History{m.history, m.now} }

// Steps lists the steps that stand, with the notes among them.
func (h History) Steps() (steps []Step) {
	if !h.now.Exists() {
		return nil
	}
	notes := h.past.notes
	addNotes := func(before, turn int) {
		for ; len(notes) > 0 && notes[0].serial < before; notes = notes[1:] {
			steps = append(steps, Step{Turn: turn, Line: notes[0].text})
		}
	}
	for _, s := range h.past.last.after(0) {
		addNotes(s.serial, s.turn)
		listed := Step{Number: s.number, Turn: s.turn, Line: s.spelled(), Allowed: s.waived, format: s.format}
		if s.seat >= 0 {
			listed.Player = s.setup.Seats[s.seat].Name
		}
		steps = append(steps, listed)
	}
	addNotes(math.MaxInt, h.now.Turn())
	return steps
}

// Retell plays the steps again, and gives each with its verdict. A note has a Blank one.
func (h History) Retell(tell func(Step, Verdict)) error {
	if !h.now.Exists() {
		return nil
	}
	if h.past.last.number > maxListed {
		return text.Error{Text: msgTooLongToTell}
	}
	setup := *h.past.opening.setup
	if setup.Cards != nil {
		setup.Cards = h.now.cards.Fresh()
	}
	m := NewMatch(nil)
	m.change.to.def = h.now.def
	if err := m.setTable(&m.change, setup); err != nil {
		return err
	}
	m.now, m.history = m.change.to, m.change.history
	for _, s := range h.Steps() {
		var v Verdict
		if m.format = s.format; s.Number > 0 {
			v = m.Do(s.Line)
		}
		tell(s, v)
	}
	return nil
}

// screenful is how many rows `history` shows, under its first line and above the prompt.
const screenful = 20

func (m *Match) showHistory(_ *change, v *Verdict) error {
	h, all := m.History(), m.said.One(slotAll) != nil
	v.Kind, v.Shows, v.Message = Info, ShowsHistory, msgStepsStand.With(text.Num(h.past.last.number), m.now.Standing())
	v.Detail = text.Lazy(func(lang text.Lang) string {
		steps := h.Steps()
		shown := len(steps)
		if !all {
			shown = min(shown, screenful)
		}
		rows := h.rows(steps[len(steps)-shown:], lang)
		for ; !all && len(rows) > screenful && shown > 1; shown-- {
			rows = h.rows(steps[len(steps)-shown+1:], lang)
		}
		if shown < len(steps) {
			rows = slices.Insert(rows, 0, msgEarlierSteps.In(lang))
		}
		return strings.Join(rows, "\n")
	})
	if !m.history.started() && m.history.notes == nil {
		v.Message, v.Detail = msgNoSteps, nil
	}
	return nil
}

func (h History) rows(steps []Step, lang text.Lang) (rows []string) {
	digits := len(strconv.Itoa(h.past.last.number))
	for i, s := range steps {
		if i == 0 || s.Turn != steps[i-1].Turn {
			rows = append(rows, msgTurnHeading.With(text.Num(s.Turn)).In(lang))
		}
		number, said := strconv.Itoa(s.Number), h.now.say(s.Line)
		if s.Number == 0 {
			number, said = "", msgNoteRow.With(text.Raw(s.Line))
		} else if s.Allowed != nil {
			said = msgAllowedRow.With(said, sayRules(s.Allowed))
		}
		for _, line := range text.Wrap(said.In(lang), pageWidth-digits-4) {
			rows, number = append(rows, fmt.Sprintf("  %*s  %s", digits, number, line)), ""
		}
	}
	return rows
}

func sayRules(rules []RuleID) text.Text {
	ids := make([]text.Raw, len(rules))
	for i, rule := range rules {
		ids[i] = text.Raw(rule)
	}
	return text.And(ids...)
}

var (
	msgNoSteps       = text.Define("No step stands yet.", "まだ1手もありません。")
	msgStepsStand    = text.Define("{0} {0|step stands|steps stand}. {1}", "全{0}手です。{1}")
	msgEarlierSteps  = text.Define("… “history all” has the earlier ones.", "… これより前は「履歴 全部」で表示できます。")
	msgTurnHeading   = text.Define("Turn {0}", "第{0}ターン")
	msgNoteRow       = text.Define("Note: {0}", "メモ: {0}")
	msgAllowedRow    = text.Define("{0} (against {1})", "{0}（{1}に反するが許可）")
	msgTooLongToTell = text.Define("A game of more than 100,000 steps is too long to tell.", "100,000手を超える対戦は振り返れません。")
)
