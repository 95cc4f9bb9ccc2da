package engine

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

func (m *Match) concede(c *change, v *Verdict) error {
	seat := max(m.said.Speaker, words.Nobody)
	if winner := m.said.One(slotWinner); winner != nil && winner.Player == talk.Me {
		return words.Unexpected(winner.Word)
	} else if winner != nil && winner.Player >= 0 {
		if seat == words.Nobody && len(m.line.Seats) == 2 {
			seat = talk.Opponent.Seat(int(winner.Player))
		} else if seat == int(winner.Player) {
			return words.Unexpected(winner.Word)
		}
	}
	if err := m.stillPlaying(); err != nil {
		return err
	}
	if seat == words.Nobody {
		var lines []text.Text
		for _, name := range m.line.Seats.Spelled() {
			lines = append(lines, words.Quoted(m.now.def.Vocabulary.Say(name+": concede")))
		}
		err := words.Fail(words.CodeAmbiguous, msgWhoConcedes.With(text.Or(lines...)))
		if waiting := m.now.table.Waiting(); len(waiting) == 1 && m.said.Speaker == words.Nobody {
			err.Nearest = m.line.Seats[waiting[0]].Spelled + ": concede"
		}
		return err
	}
	v.Player = m.line.Seats[seat].Name
	table := m.onCopy(c)
	c.step.line, c.step.seat, c.step.movers = m.line.Seats[seat].Spelled+": concede", seat, 1<<seat
	return table.Concede(seat, &m.report)
}

func (m *Match) tie(c *change, _ *Verdict) error {
	if err := m.stillPlaying(); err != nil {
		return err
	}
	const line = "all: tie"
	switch rule := m.now.def.TieRule; {
	case m.line.Speaker >= 0:
		return core.Refuse(rule, msgAllMustAgree.With(m.now.say(line)))
	case m.line.Speaker != words.Everyone:
		return &words.Error{Code: words.CodeAmbiguous, Message: msgAllMustAgree.With(m.now.say(line)), Nearest: line}
	default:
		m.onCopy(c).End(rule, words.Nobody)
		c.step.line = line
		m.report.Tell("drawn-game", rule, words.Nobody, msgAgreedDraw)
		return nil
	}
}

var (
	msgWhoConcedes  = text.Define("Say who gives up: {0}.", "誰が投了するのかを書いてください: {0}")
	msgAllMustAgree = text.Define("A drawn game takes everyone's agreement: “{0}”.", "引き分けには全員の合意が必要です:「{0}」")
	msgAgreedDraw   = text.Define("The players agree to a drawn game.", "全員の合意により、引き分けです。")
)
