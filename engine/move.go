package engine

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// onCopy readies a change that plays on a copy of the table, and can be undone.
func (m *Match) onCopy(c *change) core.Table {
	c.to.table, c.step = m.now.table.Clone(), &step{turn: m.now.table.Status().Turn, seat: words.Nobody, format: m.format}
	return c.to.table
}

func (m *Match) move(c *change, v *Verdict) error {
	table := m.onCopy(c)
	if m.renaming != nil {
		m.said = m.renaming.inMove(m.said)
	}
	move, err := m.now.def.Read(table, m.said)
	if err == nil {
		err = m.said.CheckSides(move.Player(), m.line.Seats)
	}
	if err == nil && move.Player() >= 0 {
		v.Player = m.line.Seats[move.Player()].Name
	}
	if over := m.stillPlaying(); over != nil {
		return over
	}
	if err == nil && !m.line.Now {
		err = m.imply(move, table)
	}
	if err != nil {
		return err
	}
	s, pause := c.step, m.report.Pause
	s.move, s.seat, s.now, s.turn = move, move.Player(), m.line.Now, table.Status().Turn
	if s.seat >= 0 {
		s.movers = 1 << s.seat
	} else {
		s.movers = seatBits(table.Waiting())
	}
	if err = move.Make(&m.report); err != nil && pause != nil {
		return pause
	}
	if m.report.ActedFor != nil {
		s.movers = seatBits(m.report.ActedFor)
	}
	return err
}

func seatBits(seats []int) (bits uint64) {
	for _, seat := range seats {
		bits |= 1 << seat
	}
	return bits
}

// imply takes the usual answers that stand between the table and a move.
func (m *Match) imply(move core.Move, table core.Table) error {
	for {
		m.report.Implied = true
		took, err := move.Imply(&m.report)
		m.report.Implied = false
		if err != nil {
			return err
		}
		if table.Status().Over {
			result := Position{def: m.now.def, setup: m.now.setup, table: table}.Standing()
			return core.Refuse(table.Ending(), msgWouldEnd.With(result)).Also(m.now.def.OverRule).Instead(msgTypeOK)
		}
		if !took {
			return nil
		}
		if err := m.report.Work(); err != nil {
			return err
		}
	}
}

func (m *Match) stillPlaying() error {
	if m.now.table.Status().Over {
		return core.Refuse(m.now.def.OverRule, msgOver.With(m.now.Standing())).Also(m.now.Ending()).Instead(msgAfterTheEnd)
	}
	return nil
}

func (m *Match) takeUsual(c *change, _ *Verdict) error {
	took := false
	if !m.now.Over() {
		var err error
		if took, err = m.onCopy(c).TakeUsual(&m.report); err != nil {
			return err
		}
	}
	if !took {
		return &core.Remark{Message: text.Sentences(text.Text(msgNoUsual), m.now.Standing())}
	}
	c.step.line = "ok"
	return nil
}

func (m *Match) set(c *change, _ *Verdict) error {
	if err := m.stillPlaying(); err != nil {
		return err
	}
	spelled, err := m.now.def.Set(m.onCopy(c), &m.line, &m.report)
	c.step.line = "set " + spelled
	return err
}

var (
	msgWouldEnd    = text.Define("The usual answers that come before this line would end the game: {0}", "この行の前に通常の応答を進めると、ゲームが終わります。{0}")
	msgTypeOK      = text.Define("Type “ok” to let that happen, or answer first.", "そのまま進めるなら「了解」と入力し、応じるなら先にそれを入力してください。")
	msgOver        = text.Define("The game is over. {0}", "ゲームは終了しています。{0}")
	msgAfterTheEnd = text.Define("“undo” takes the last step back, and “rematch” starts another game.", "「取り消し」で1手戻せます。もう一度対戦するには「再戦」と入力します。")
	msgNoUsual     = text.Define("No usual answer is waiting.", "通常の応答で進められるものはありません。")
)
