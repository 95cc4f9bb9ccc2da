package engine

import (
	"errors"
	"slices"
	"strconv"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// replay plays a game again from a step in its past, with changes.
type replay struct {
	match   *Match // whose game it is
	scratch *Match // where the steps are played, so that the game's own line and report stay as they are
	last    *step

	added, removed *step // by the latest amendment
	swaps          []swap
	lifted         []swap      // those whose cards a run of `set` lines has taken up, and may put down again
	followed       []text.Text // the numbers of the steps that followed a swap
	remarks        []core.Event
}

// scratchMatch plays on this one's positions, and leaves the book for this one to keep or drop.
func (m *Match) scratchMatch() *Match {
	if m.scratch == nil {
		m.scratch = NewMatch(m.games)
	}
	return m.scratch
}

// repair makes changes to the past, given in order, and replays the rest of the game.
func (m *Match) repair(c *change, amendments ...amendment) (*replay, error) {
	h, first := &c.history, amendments[0]
	switch {
	case first.number == 0 || first.number > h.last.number:
		return nil, m.noSuchStep(first.number)
	case first.number <= h.floor:
		return nil, m.outOfReach()
	}
	steps := h.last.after(first.number - 1)
	r := &replay{match: m, scratch: m.scratchMatch(), last: steps[0].prev}
	for _, old := range steps {
		keeps := true
		if len(amendments) > 0 && amendments[0].number == old.number {
			if err := r.amend(old, amendments[0]); err != nil {
				return nil, err
			}
			keeps, amendments = amendments[0].keeps, amendments[1:]
		}
		if !keeps {
			continue
		}
		if err := r.playAgain(old); err != nil {
			return nil, r.broken(old, err)
		}
	}
	repaired := *r.last // a copy, since it may be a step of the old game too
	repaired.unrepaired, repaired.repaired = h.last, first.number
	if len(h.undone) > 0 {
		r.remark("notice", "", msgNoMoreRedo.With(text.Num(len(h.undone))))
	}
	h.repairs = append(h.repairs, &repaired)
	h.goOnFrom(&repaired)
	c.to = m.now.at(&repaired)
	return r, nil
}

func (r *replay) amend(old *step, a amendment) error {
	before := r.last
	for _, line := range a.lines {
		err := r.play(line, old.serial, r.match.format)
		if remark, isRemark := errors.AsType[*core.Remark](err); isRemark {
			return words.Fail(words.CodeUnexpected, msgDoesNothingThere.With(text.Num(a.number), remark.Message))
		} else if refusal, isRefusal := errors.AsType[*core.Refusal](err); isRefusal {
			refusal.Message, refusal.Hint = msgRefusedThere.With(text.Num(a.number), refusal.Message), nil
		} else if misread, isMisread := errors.AsType[*words.Error](err); isMisread {
			if misread.Nearest = r.scratch.guess(err); misread.Nearest != "" {
				misread.Nearest = r.match.line.Verb.Name + " " + strconv.Itoa(a.number) + " " + misread.Nearest
			}
		}
		if err != nil {
			return err
		}
		r.added = r.last
	}
	if r.removed = old; !a.keeps && len(a.lines) == 1 {
		r.swaps = swapsBetween(r.match.now.def, before, old, r.added)
	}
	return nil
}

// play adds a line to the game as it has been replayed so far.
func (r *replay) play(line string, serial, format int) error {
	on := r.match.now.at(r.last)
	played, err := r.scratch.judgeStep(on, line, format)
	if _, isRefusal := errors.AsType[*core.Refusal](err); isRefusal && r.match.report.Allowing && !r.scratch.report.Allowing {
		played, err = r.scratch.judgeStep(on, "allow "+line, format)
	}
	if err == nil {
		played.prev, played.number, played.serial = r.last, r.last.number+1, serial
		r.last = played
	}
	return err
}

// judgeStep plays a line that must be a step, and keeps nothing.
func (m *Match) judgeStep(on Position, line string, format int) (*step, error) {
	m.now, m.format, m.history.last = on, format, &step{}
	var v Verdict
	err := m.read(line)
	if err == nil {
		err = m.planStep(&v)
	}
	if v.Kind == Error && m.hearInstead(line) {
		err = m.planStep(&v)
	}
	return m.change.step, err
}

func (m *Match) planStep(v *Verdict) error {
	if general, isGeneral := commands[m.line.Verb]; m.line.Verb == nil || m.line.Try || isGeneral && !general.isStep {
		return words.Fail(words.CodeUnexpected, msgNotAStep)
	}
	return m.plan(v)
}

// playAgain replays a step under the format that it was first judged by.
func (r *replay) playAgain(old *step) error {
	names := r.renames(old.prev)
	line := r.followSet(old, names)
	r.scratch.renaming = names
	defer func() { r.scratch.renaming = nil }()
	err := r.play(line, old.serial, old.format)
	if _, doesNothing := errors.AsType[*core.Remark](err); doesNothing {
		r.remark("dropped", "", msgNothingLeft.With(text.Num(old.number), r.match.now.sayStep(old)))
		return nil
	} else if err != nil {
		return err
	}
	// Unless the repair itself is allowed, a step may break only the rules that it did before.
	for _, rule := range r.last.waived {
		if slices.Contains(old.waived, rule) {
			continue
		}
		if !r.match.report.Waives(rule) {
			return core.Refuse(rule, msgAllowedForLess)
		}
		r.remark(eventAllowed, rule, msgStepAllowed.With(text.Num(r.last.number), r.match.now.sayStep(r.last)))
	}
	if r.swaps != nil && r.last.plain() != old.plain() {
		r.followed = append(r.followed, text.Num(r.last.number))
	}
	return nil
}

func (r *replay) remark(kind string, rule RuleID, message text.Text) {
	r.remarks = append(r.remarks, core.Event{Type: kind, Rule: rule, Message: message})
}

// broken is the refusal of a repair after which a later step could not be played.
func (r *replay) broken(old *step, err error) error {
	now, number := r.match.now, text.Num(old.number)
	refusal, breaksRule := errors.AsType[*core.Refusal](err)
	if !breaksRule {
		refusal = core.Refuse(now.def.RepairRule, text.Explain(err))
	}
	refusal.Message = msgBreaksStep.With(number, now.sayStep(old), refusal.Message)
	refusal.Hint = msgWaysOut.With(number, text.Num(old.number-1))
	return refusal
}

// tell announces the repair.
func (r *replay) tell(what text.Text) {
	m := r.match
	to := m.now.at(r.last)
	m.report.Tell("repair", m.now.def.RepairRule, words.Nobody, text.Sentences(what, to.Standing()))
	m.report.Cite(to.Ending())
	if r.followed != nil {
		m.report.Tell("followed", "", words.Nobody, msgFollowed.With(text.And(r.followed...)))
	}
	for _, remark := range r.remarks {
		m.report.Tell(remark.Type, remark.Rule, words.Nobody, remark.Message)
	}
	m.tellDifferences(to)
}

var (
	msgNotAStep         = text.Define("Only a move, “ok” or “set” can be a step.", "手として入れられるのは、行動・「了解」・「設定」だけです。")
	msgDoesNothingThere = text.Define("As step {0}, that line would do nothing. {1}", "その行は{0}手目では何も起こしません。{1}")
	msgRefusedThere     = text.Define("As step {0}, that line is refused. {1}", "その行は{0}手目としては認められません。{1}")
	msgNothingLeft      = text.Define("What was step {0}, “{1}”, has nothing left to take, and is dropped.", "元の{0}手目の「{1}」は、進めるものがなくなったので削除します。")
	msgAllowedForLess   = text.Define("It was allowed, but not against this rule.", "この手は許可されていますが、このルールについてではありません。")
	msgStepAllowed      = text.Define("Step {0} stands by agreement: “{1}”.", "{0}手目は合意により成立します:「{1}」")
	msgNoMoreRedo       = text.Define("“redo” can no longer restore the {0} {0|step|steps} taken back before this.", "この前に取り消した{0}手は、もう「やり直し」で復元できません。")
	msgFollowed         = text.Define("Later steps follow the new card: {0}.", "{0}手目のカードも、新しいカードに合わせました。")
	msgBreaksStep       = text.Define("That would break step {0}, “{1}”: {2}", "そうすると{0}手目の「{1}」が成り立ちません。{2}")
	msgWaysOut          = text.Define(
		"Nothing has changed. First mend that step with “fix {0} LINE” or “drop {0}”, go back before it with “undo to {1}”, or, if the players let it stand, try “allow”.",
		"何も変更していません。先に「修正 {0} 行」か「削除 {0}」でその手を直すか、「{1}手目まで戻す」で戻ってください。全員が認めるなら「許可」も試せます。")
)
