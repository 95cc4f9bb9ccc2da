package engine

import (
	"strconv"
	"strings"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

const maxUndo = 1000

// step is a line, and the table on the far side of it: before it in done, after it in undone.
type step struct {
	table core.Table
	typed string
}

type history struct {
	done, undone []step
	forgotten    bool // steps older than the limit have been dropped
}

type historyChange uint8

const (
	keepHistory historyChange = iota
	addStep
	undoSteps
	redoStep
	clearHistory
)

// started reports whether any move or `set` stands.
func (h *history) started() bool { return len(h.done) > 0 || h.forgotten }

func (h *history) apply(c *change, current core.Table, typed string) {
	switch c.history {
	case keepHistory:
	case addStep:
		if len(h.done) == maxUndo {
			h.done[0] = step{}
			h.done, h.forgotten = h.done[1:], true
		}
		if len(typed) > 200 {
			typed = strings.Clone(words.Clip(typed))
		}
		h.done, h.undone = append(h.done, step{current, typed}), nil
	case undoSteps:
		for range c.count {
			current = shift(&h.done, &h.undone, current)
		}
	case redoStep:
		shift(&h.undone, &h.done, current)
	case clearHistory:
		clear(h.done)
		*h = history{done: h.done[:0]}
	}
}

// shift crosses the latest step of one pile, leaves it on the other, and returns the table reached.
func shift(from, to *[]step, current core.Table) core.Table {
	last := (*from)[len(*from)-1]
	*from, *to = (*from)[:len(*from)-1], append(*to, step{current, last.typed})
	return last.table
}

func (m *Match) undo(c *change, _ *Verdict) error {
	count, done := 1, m.history.done
	if steps := m.said.One(slotSteps); steps != nil {
		count = steps.Count
	}
	switch {
	case count > len(done) && m.history.forgotten:
		return words.Fail(words.CodeLimit, msgUndoLimit.With(text.Num(len(done))))
	case len(done) == 0:
		return words.Fail(words.CodeNoHistory, msgNothingToUndo)
	case count > len(done):
		return words.Fail(words.CodeNoHistory, msgTooFewToUndo.With(text.Num(len(done))))
	}
	earliest := done[len(done)-count]
	c.to.table, c.history, c.count = earliest.table, undoSteps, count
	message := msgUndone.With(earliest.said(), c.to.Standing())
	if c.spell = oneLine("undo"); count > 1 {
		message = msgUndoneMany.With(text.Num(count), earliest.said(), c.to.Standing())
		c.spell = oneLine("undo " + strconv.Itoa(count))
	}
	m.report.Tell("undo", "", words.Nobody, message).Count = count
	return nil
}

func (m *Match) redo(c *change, _ *Verdict) error {
	undone := m.history.undone
	if len(undone) == 0 {
		return words.Fail(words.CodeNoHistory, msgNothingToRedo)
	}
	next := undone[len(undone)-1]
	c.to.table, c.history, c.spell = next.table, redoStep, oneLine("redo")
	m.report.Tell("redo", "", words.Nobody, msgRedone.With(next.said(), c.to.Standing()))
	return nil
}

func (s step) said() text.Text { return text.Raw(words.Clip(strings.TrimSpace(s.typed))) }

var (
	msgUndoLimit     = text.Define("Undo reaches the last 1,000 steps, of which {0} are left.", "取り消せるのは直近の1,000手までで、残りは{0}手です。")
	msgNothingToUndo = text.Define("There is nothing to take back.", "取り消せる手がありません。")
	msgTooFewToUndo  = text.Define("Only {0} {0|step|steps} can be taken back.", "取り消せるのは{0}手までです。")
	msgUndone        = text.Define("Took back “{0}”, and all that followed from it. {1}", "「{0}」とその結果を取り消しました。{1}")
	msgUndoneMany    = text.Define("Took back {0} steps, from “{1}” on. {2}", "「{1}」以降の{0}手を取り消しました。{2}")
	msgNothingToRedo = text.Define("Nothing has been taken back, so there is nothing to redo.", "取り消した手がないため、やり直せません。")
	msgRedone        = text.Define("Restored “{0}”. {1}", "「{0}」をやり直しました。{1}")
)
