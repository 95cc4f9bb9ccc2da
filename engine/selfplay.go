package engine

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/text"
)

// Style is how a program plays.
type Style = core.Style

// The styles. A Sensible player sees only its own hand and the table.
const (
	Random   = core.Random
	Sensible = core.Sensible
)

// SelfPlay is a game with real shuffled cards, played by programs that type their moves to a match.
type SelfPlay struct {
	match  *Match
	dealer core.Dealer
}

// Deal starts the current game afresh, with its players, options and cards, and one style a seat.
// The same seed gives the same cards and the same game.
func (m *Match) Deal(seed uint64, styles []Style) (*SelfPlay, error) {
	if !m.now.Exists() {
		return nil, m.noGame()
	}
	if len(styles) != len(m.now.setup.Seats) {
		return nil, errors.New("engine: Deal needs one style for each seat")
	}
	c := change{to: m.now}
	if err := m.setTable(&c, *m.now.setup); err != nil {
		return nil, err
	}
	dealer, err := c.to.def.Deal(c.to.table, &core.Deal{
		Setup: c.to.setup, Styles: styles,
		Shuffle: rand.New(rand.NewPCG(seed, 1)), Choose: rand.New(rand.NewPCG(seed, 2)),
	})
	if err != nil {
		return nil, err
	}
	m.now, m.history, m.refused = c.to, c.history, ""
	return &SelfPlay{m, dealer}, nil
}

// Step plays one line. An error is a fault in the referee: a true move was refused.
// The verdict's events and rules are good only until the match is given another line.
func (s *SelfPlay) Step() (string, Verdict, error) {
	line := s.dealer.Next(s.match.now.table)
	v, _ := s.match.judge(line, false)
	if v.Kind != Legal {
		return line, v, text.Error{Text: msgTrueMoveRefused.With(text.Raw(line), v.Summary(), text.Raw(fmt.Sprint(v.Rules())))}
	}
	return line, v, s.dealer.Follow(s.match.now.table, v.Events)
}

// Audit checks the referee's table against the real cards.
func (s *SelfPlay) Audit() error { return s.dealer.Audit(s.match.now.table) }

var msgTrueMoveRefused = text.Define("the true move “{0}” was not accepted: {1} {2}", "正しい行動「{0}」が受理されませんでした: {1} {2}")
