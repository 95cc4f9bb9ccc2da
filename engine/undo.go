package engine

import (
	"cmp"
	"strconv"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

func (m *Match) undo(c *change, _ *Verdict) error {
	switch whose := m.whoseUndo(); {
	case m.said.One(slotKept) != nil || m.said.One(slotTurn) != nil:
		return m.undoTo(c)
	case m.said.One(slotRepair) != nil && c.history.last.unrepaired == nil:
		return words.Fail(words.CodeNoHistory, msgNotJustRepaired)
	case whose >= 0 && m.said.One(slotRepair) == nil:
		return m.undoOwn(c, whose, m.count())
	case whose < 0 && whose != words.Nobody:
		return words.Fail(words.CodeAmbiguous, msgWhoseUndo)
	}
	h := &c.history
	var earliest *step
	for taken := range m.count() {
		switch to := cmp.Or(h.last.unrepaired, h.last.prev); {
		case to == beyondReach:
			return words.Fail(words.CodeLimit, msgRepairLimit.With(text.Num(maxRepairs)))
		case to == nil && taken == 0:
			return words.Fail(words.CodeNoHistory, msgNothingToUndo)
		case to == nil:
			return words.Fail(words.CodeNoHistory, msgTooFewToUndo.With(text.Num(taken)))
		case to.number < h.floor:
			return words.Fail(words.CodeLimit, msgUndoLimit.With(text.Num(taken)))
		default:
			earliest = h.last
			h.takeBack(to)
		}
	}
	c.to, c.spell = m.now.at(h.last), withCount("undo", m.count())
	message := msgUndone.With(m.now.sayStep(earliest), c.to.Standing())
	switch {
	case m.count() > 1:
		message = msgUndoneMany.With(text.Num(m.count()), m.now.sayStep(earliest), c.to.Standing())
	case earliest.unrepaired != nil:
		message = msgRepairUndone.With(text.Num(earliest.repaired), c.to.Standing())
	}
	m.report.Tell("undo", "", words.Nobody, message).Count = m.count()
	m.tellDifferences(c.to)
	return nil
}

// whoseUndo is the player whose move the line names, as "undo Ben's move" does, or else its speaker.
func (m *Match) whoseUndo() int {
	for _, thing := range m.said.Things {
		if thing.Owner != words.Nobody && thing.Owner != talk.Me {
			return int(thing.Owner)
		}
	}
	return m.line.Speaker
}

// count is how many steps an `undo` or a `redo` names.
func (m *Match) count() int {
	if steps := m.said.One(slotSteps); steps != nil {
		return steps.Count
	}
	return 1
}

func withCount(line string, count int) func() []string {
	if count > 1 {
		line += " " + strconv.Itoa(count)
	}
	return oneLine(line)
}

// undoTo keeps the steps up to a number, or those before a turn.
func (m *Match) undoTo(c *change) error {
	h, goal := &c.history, m.said.One(slotKept)
	goesBack := func(s *step) bool { return s.number > goal.Count }
	if goal == nil {
		goal = m.said.One(slotTurn)
		goesBack = func(s *step) bool { return s.turn >= goal.Count && s.number > 0 }
		if goal.Count > m.now.Turn() {
			return words.Fail(words.CodeNoHistory, msgNoSuchTurn.With(text.Num(goal.Count), text.Num(m.now.Turn())))
		}
	} else if goal.Count > h.last.number {
		return m.noSuchStep(goal.Count)
	}
	for goesBack(h.last) {
		if h.last.number <= h.floor {
			return m.outOfReach()
		}
		h.takeBack(h.last.prev)
	}
	count := m.history.last.number - h.last.number
	if count == 0 {
		return &core.Remark{Message: text.Sentences(text.Text(msgAlreadyThere), m.now.Standing())}
	}
	c.to, c.spell = m.now.at(h.last), oneLine("undo to "+strconv.Itoa(h.last.number))
	earliest := h.undone[len(h.undone)-1]
	m.report.Tell("undo", "", words.Nobody, msgUndoneMany.With(text.Num(count), m.now.sayStep(earliest), c.to.Standing())).Count = count
	m.tellDifferences(c.to)
	return nil
}

func (m *Match) redo(c *change, _ *Verdict) error {
	h, count := &c.history, m.count()
	if m.said.One(slotAll) != nil {
		count = len(h.undone)
	}
	left := len(h.undone) - count
	switch {
	case len(h.undone) == 0:
		return words.Fail(words.CodeNoHistory, msgNothingToRedo)
	case left < 0:
		return words.Fail(words.CodeNoHistory, msgTooFewToRedo.With(text.Num(len(h.undone))))
	}
	h.last, h.undone = h.undone[left], h.undone[:left]
	c.to, c.spell = m.now.at(h.last), withCount("redo", count)
	message := msgRedone.With(m.now.sayStep(h.last), c.to.Standing())
	switch {
	case count > 1:
		message = msgRedoneMany.With(text.Num(count), m.now.sayStep(h.last), c.to.Standing())
	case h.last.unrepaired == m.history.last:
		message = msgRepairRedone.With(text.Num(h.last.repaired), c.to.Standing())
	}
	m.report.Tell("redo", "", words.Nobody, message)
	m.tellDifferences(c.to)
	return nil
}

// tellDifferences says what to do with the real cards to get from the table as it stands to another.
func (m *Match) tellDifferences(to Position) {
	from := m.now
	m.report.Tell("differences", "", words.Nobody, text.Lazy(func(lang text.Lang) string {
		differences := from.def.Differences(from.table, to.table)
		if differences == nil {
			return msgNoDifferences.In(lang)
		}
		return text.Join("\n- ", append([]text.Text{msgDifferences}, differences...)...).In(lang)
	}))
}

func (m *Match) noSuchStep(number int) error {
	return words.Fail(words.CodeNoHistory, msgNoSuchStep.With(text.Num(number), text.Num(m.history.last.number)))
}

func (m *Match) outOfReach() error {
	return words.Fail(words.CodeLimit, msgOutOfReach.With(text.Num(m.history.floor+1)))
}

// sayStep quotes a step in the reader's language.
func (p Position) sayStep(s *step) text.Text {
	if s.number == 0 {
		return text.Raw("")
	}
	return text.Lazy(func(lang text.Lang) string { return words.Clip(p.at(s).say(s.spelled()).In(lang)) })
}

var (
	msgUndoLimit       = text.Define("Undo reaches the last 1,000 steps, of which {0} are left.", "取り消せるのは直近の1,000手までで、残りは{0}手です。")
	msgOutOfReach      = text.Define("Only the last 1,000 steps can be changed: those from step {0} on.", "変更できるのは直近の1,000手（{0}手目以降）だけです。")
	msgRepairLimit     = text.Define("Only the last {0} repairs can be taken back. “undo to N” still goes back by steps.", "取り消せる修正は直近の{0}回までです。「N手目まで戻す」なら手を戻せます。")
	msgNothingToUndo   = text.Define("There is nothing to take back.", "取り消せる手がありません。")
	msgNotJustRepaired = text.Define("The last change was no repair. To change a step again, use “fix N LINE”.", "直前の変更は修正ではありません。手をもう一度直すには「修正 番号 行」を使います。")
	msgWhoseUndo       = text.Define("Name the player whose move is taken back, as in “NAME: undo”.", "誰の手を取り消すのかを「名前: 取り消し」の形で書いてください。")
	msgTooFewToUndo    = text.Define("Only {0} {0|step|steps} can be taken back.", "取り消せるのは{0}手までです。")
	msgNoSuchStep      = text.Define("There is no step {0}: the game has {1}. “history” lists them.", "{0}手目はありません（いまは全{1}手）。「履歴」で確認できます。")
	msgNoSuchTurn      = text.Define("Turn {0} has not begun: this is turn {1}.", "第{0}ターンはまだ始まっていません。いまは第{1}ターンです。")
	msgAlreadyThere    = text.Define("The game is there already, so nothing was taken back.", "すでにその時点なので、何も取り消していません。")
	msgUndone          = text.Define("Took back “{0}”, and all that followed from it. {1}", "「{0}」とその結果を取り消しました。{1}")
	msgUndoneMany      = text.Define("Took back {0} {0|step|steps}, from “{1}” on. {2}", "「{1}」以降の{0}手を取り消しました。{2}")
	msgRepairUndone    = text.Define("Took back the repair of step {0}. {1}", "{0}手目の修正を取り消しました。{1}")
	msgNothingToRedo   = text.Define("There is nothing to redo. It restores only what was taken back since the last move or repair.", "復元できる手がありません。復元できるのは、最後の行動や修正より後に取り消した手だけです。")
	msgTooFewToRedo    = text.Define("Only {0} {0|step|steps} can be restored.", "復元できるのは{0}手までです。")
	msgRedone          = text.Define("Restored “{0}”. {1}", "「{0}」を復元しました。{1}")
	msgRedoneMany      = text.Define("Restored {0} steps, as far as “{1}”. {2}", "「{1}」までの{0}手を復元しました。{2}")
	msgRepairRedone    = text.Define("Restored the repair of step {0}. {1}", "{0}手目の修正を復元しました。{1}")
	msgDifferences     = text.Define("On the real table:", "実際の卓では:")
	msgNoDifferences   = text.Define("No card or count on the real table changes.", "実際の卓のカードや数は変わりません。")
)
