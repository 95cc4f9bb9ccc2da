package ochanoma

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// table is one moment of a game. What it points at never changes, so a copy is two small blocks.
type table struct {
	*settings
	players []player
	turn    int
	phase   *words.Term
	leader  int     // the seat that was first in this turn, even if it has since gone out
	battle  *battle // the one that is waiting, or nil
	last    *outcome
	ending  core.RuleID // set once the game is over
}

func newTable(setup *core.Setup) (core.Table, error) {
	return &table{settings: settingsOf(setup), players: make([]player, len(setup.Seats)), turn: 1, phase: termSetup}, nil
}

// Clone implements core.Table.
func (t *table) Clone() core.Table {
	clone := *t
	clone.players = slices.Clone(t.players)
	return &clone
}

// Status implements core.Table.
func (t *table) Status() core.Status {
	status := core.Status{Turn: t.turn, Phase: t.phase, Winner: words.Nobody, Usual: t.battle != nil}
	if t.ending != "" {
		status.Over, status.Ending, status.Winner = true, t.ending, t.firstWho(anyone)
	}
	return status
}

// inOrder yields the players who are still in, in the order of this turn's draws and attacks.
func (t *table) inOrder(yield func(int, *player) bool) {
	for i := range t.players {
		seat := (t.leader + i) % len(t.players)
		if p := &t.players[seat]; !p.out && !yield(seat, p) {
			return
		}
	}
}

func anyone(*player) bool         { return true }
func lacksAvatar(p *player) bool  { return p.avatar == nil }
func hasNotEnded(p *player) bool  { return !p.ended }
func hasAttackDue(p *player) bool { return !p.attacked }

func (t *table) allWho(fits func(*player) bool) []int {
	seats := make([]int, 0, len(t.players))
	for seat, p := range t.inOrder {
		if fits(p) {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (t *table) firstWho(fits func(*player) bool) int {
	for seat, p := range t.inOrder {
		if fits(p) {
			return seat
		}
	}
	return words.Nobody
}

func (t *table) order() []int { return t.allWho(anyone) }

func (t *table) opponentsOf(seat int) []int {
	return t.allWho(func(p *player) bool { return p != &t.players[seat] })
}

// Waiting implements core.Table.
func (t *table) Waiting() []int {
	switch {
	case t.phase == termSetup:
		return t.allWho(lacksAvatar)
	case t.phase == termMain:
		return t.allWho(hasNotEnded)
	case t.battle != nil:
		return []int{t.battle.awaited().seat}
	}
	if next := t.firstWho(hasAttackDue); next != words.Nobody {
		return []int{next}
	}
	return nil
}

// Open implements core.Table.
func (t *table) Open(r *core.Report) {
	r.Tell("start", ruleSetup, words.Nobody, msgOpening)
	r.Tell("numbers", ruleNumbers, words.Nobody, msgTarget.With(text.Num(t.target)))
}
