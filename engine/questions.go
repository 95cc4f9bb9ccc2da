package engine

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

func (m *Match) showState(_ *change, v *Verdict) error {
	v.Kind, v.Shows, v.Message, v.Detail = Info, ShowsTable, m.now.Standing(), m.now.Picture()
	return nil
}

// showMoves leaves the list to Moves, since a replay does not need it.
func (m *Match) showMoves(_ *change, v *Verdict) error {
	v.Kind, v.Shows, v.Message = Info, ShowsMoves, m.now.Standing()
	return nil
}

func (m *Match) showWhy(_ *change, v *Verdict) error {
	if v.Kind = Info; m.Why != nil {
		v.showRules(m.Why())
	}
	return nil
}

func (m *Match) showRule(_ *change, v *Verdict) error {
	if v.Kind, v.Argument = Info, m.line.Rest(); m.LookUp != nil {
		v.showRules(m.LookUp(v.Argument))
	}
	return nil
}

func (v *Verdict) showRules(found []RuleID, answer text.Text) {
	if v.Shows, v.cited = ShowsRules, found; len(found) == 0 {
		v.Message = answer
	} else {
		v.Detail = answer
	}
}

func (m *Match) saveScenario(_ *change, v *Verdict) (err error) {
	if m.line.Done() {
		return m.line.Missing(msgAFileName)
	}
	v.Kind, v.Argument = Info, m.line.Rest()
	if v.Tried {
		v.Message = msgOnlyTried
	} else if m.SaveScenario != nil {
		if v.Message, err = m.SaveScenario(v.Argument); err != nil {
			return words.Fail(words.CodeBadFile, text.Explain(err))
		}
	}
	return nil
}

func (m *Match) quit(_ *change, v *Verdict) error {
	m.line.TakeMark("?")
	if v.Kind, v.Message = Info, msgOnlyTried; !v.Tried && m.line.Done() {
		v.Message, v.Quit = msgGoodbye, true
	}
	return nil
}

// Moves lists the lines that would be accepted now. Moves that depend on a hidden card, or are too
// many to list, come as patterns. A line can be typed in either of its languages.
func (m *Match) Moves() (lines, patterns []text.Text) {
	if !m.now.inPlay() {
		return nil, nil
	}
	candidates, patterns := m.now.def.Candidates(m.now.table)
	if m.now.HasUsualAnswer() {
		candidates = slices.Insert(candidates, 0, "ok")
	}
	if len(candidates) > core.MostMoves {
		candidates, patterns = candidates[:core.MostMoves], append(patterns, msgMoreMoves)
	}
	for i, candidate := range candidates {
		if slices.Contains(candidates[:i], candidate) {
			continue
		}
		if v, _ := m.trial(candidate); v.Kind == Legal {
			lines = append(lines, m.now.say(candidate))
		}
	}
	return lines, patterns
}

var (
	msgAFileName = text.Define("a file's name", "ファイル名")
	msgMoreMoves = text.Define("… and more like those above, too many to list; “try LINE” judges any one", "… ほかにも同様の行がありますが、多すぎるため省略します（「試す 行」で確かめられます）")
	msgOnlyTried = text.Define("The line is understood. It was only tried, so nothing was done.", "この行は使えます。試しただけなので、何もしていません。")
	msgGoodbye   = text.Define("Goodbye.", "お疲れさまでした。")
)
