package engine

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

const eventAllowed = "allowed"

// allow plays a line that the players let stand: the one that follows, or else the one just refused.
func (m *Match) allow(c *change, v *Verdict) error {
	line := strings.TrimSpace(m.rest)
	switch {
	case line != "" && m.line.Speaker != words.Nobody:
		return words.Fail(words.CodeUnexpected, msgNoSpeaker.With(m.line.Verb))
	case line == "" && m.refused == "":
		return words.Fail(words.CodeNoHistory, msgNothingToAllow)
	case line == "":
		line = m.refused
	}
	tried := m.line.Try
	defer func() { m.line.Try, m.heard = tried, false }() // the outer line may be heard again, as "allow it" is
	v.Player = ""
	err := m.prepareAllowed(c, v, line, false)
	refusal, isRefusal := errors.AsType[*core.Refusal](err)
	if !isRefusal {
		return err
	}
	if err = m.prepareAllowed(c, v, line, true); err != nil {
		if still, ok := errors.AsType[*core.Refusal](err); ok {
			still.Message, still.Hint = msgCannotBe.With(still.Message), cmp.Or(still.Hint, text.Text(msgSetInstead))
		}
		return err
	}
	m.markAllowed(c, refusal)
	return nil
}

// noteRefusal keeps the line that a bare `allow` would mean. After any other attempt at a move, that is in doubt.
func (m *Match) noteRefusal(typed string, v *Verdict) {
	switch {
	case v.Kind == Illegal && !v.Tried && v.Verb != saysAllow.Verb.Name:
		m.refused = typed
	case v.Verb != "" && v.Role == Plays:
		m.refused = ""
	}
}

func (m *Match) prepareAllowed(c *change, v *Verdict, line string, allowing bool) error {
	m.begin()
	m.report.Allowing = allowing
	if err := m.read(line); err != nil {
		return err
	}
	general, isGeneral := commands[m.line.Verb]
	if m.line.Verb == nil || m.line.Try || isGeneral && (general.says == saysAllow || general.role != Plays) {
		return words.Fail(words.CodeUnexpected, msgOnlyMovesAllowed)
	}
	return m.prepare(c, v)
}

// markAllowed puts the rules that were set aside in the step, and before the verdict's events.
func (m *Match) markAllowed(c *change, refusal *core.Refusal) {
	r := &m.report
	r.Idle, r.SkipsTurn = false, false
	if r.Waived == nil { // it was refused for a cause that `allow` went round
		r.Waived = refusal.Rules[:1]
	}
	r.Cite(slices.Concat(r.Waived, []RuleID{m.now.def.AllowRule})...)
	if c.step != nil {
		c.step.waived = r.Waived
	} else {
		c.spell = oneLine("allow " + c.spell()[0])
	}
	// A repair has already named each later step that stands by agreement.
	if !slices.ContainsFunc(r.Events, func(e Event) bool { return e.Type == eventAllowed }) {
		r.Events = slices.Insert(r.Events, 0, Event{Type: eventAllowed, Rule: r.Waived[0], Seat: words.Nobody, Message: msgAllowed.With(refusal.Message)})
	}
}

var (
	msgNothingToAllow   = text.Define("No move has just been refused. “allow LINE” names the one to let stand.", "直前に認められなかった行動がありません。「許可 行」の形で指定してください。")
	msgOnlyMovesAllowed = text.Define("Only a move or a repair can be allowed.", "許可できるのは、行動か修正だけです。")
	msgAllowed          = text.Define("The players allow it this once. By the rules: {0}", "今回に限り、合意により認めます。本来のルールでは: {0}")
	msgCannotBe         = text.Define("Even “allow” cannot make that so. {0}", "これは「許可」でも成立しません。{0}")
	msgSetInstead       = text.Define("“allow” sets aside costs, counts, order and timing. “set” records anything else.", "「許可」で外せるのは、コスト・回数・順序・タイミングのルールです。それ以外は「設定」で入力してください。")
)
