package engine

import (
	"cmp"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

func (m *Match) join(c *change, v *Verdict) error {
	def, setup := m.now.def, *m.now.setup
	switch {
	case m.line.Done():
		return m.line.Missing(msgAName)
	case def.Join == nil || len(setup.Seats) == def.MaxPlayers:
		return words.Fail(words.CodeBadPlayers, msgTableIsFull.With(text.Num(def.MaxPlayers)))
	}
	var names []words.Word
	for _, name := range setup.Seats.Names() {
		names = append(names, words.New(name))
	}
	seats, err := words.NewSeats(def.Vocabulary, append(names, m.line.Next()))
	if err = cmp.Or(err, m.stillPlaying()); err != nil {
		return err
	}
	newcomer := seats[len(names)]
	setup.Seats, m.report.Seats, v.Player = seats, seats, newcomer.Name
	c.to.setup = &setup
	def.Join(m.onCopy(c), &setup, &m.report)
	c.step.line, c.step.seat, c.step.movers = "join "+newcomer.Spelled, len(names), 1<<len(names)
	return nil
}

var (
	msgAName       = text.Define("the new player's name", "参加する人の名前")
	msgTableIsFull = text.Define("Nobody can join: the game is for {0} players at most.", "このゲームは{0}人までなので、途中参加はできません。")
)
