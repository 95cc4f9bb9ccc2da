package ochanoma

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// table is one moment of a game. What it points at never changes, so a copy is two small blocks.
// The active seat is the one that was first in this turn, even if it has since gone out.
type table struct {
	*rulings
	kit.Turns
	players []player
	battle  *battle // the one that is waiting, or nil
	last    *outcome
}

const (
	phaseSetup kit.Phase = iota
	phaseMain
	phaseBattle
)

var phases = kit.Phases{termSetup, termMain, termBattle}

func newTable(setup *core.Setup) (*table, error) {
	return &table{rulings: rulingsOf(setup.Options), Turns: kit.FirstTurn(setup, phases, phaseSetup), players: make([]player, len(setup.Seats))}, nil
}

// Clone implements core.Table.
func (t *table) Clone() core.Table {
	clone := *t
	clone.players = slices.Clone(t.players)
	return &clone
}

func lacksAvatar(p *player) bool  { return p.avatar == nil }
func hasNotEnded(p *player) bool  { return !p.ended }
func hasAttackDue(p *player) bool { return !p.attacked }

func (t *table) allWho(fits func(*player) bool) []int {
	seats := make([]int, 0, len(t.players))
	for seat := range t.InOrder {
		if fits(&t.players[seat]) {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (t *table) firstWho(fits func(*player) bool) int {
	for seat := range t.InOrder {
		if fits(&t.players[seat]) {
			return seat
		}
	}
	return words.Nobody
}

func (t *table) opponentsOf(seat int) []int {
	return t.allWho(func(p *player) bool { return p != &t.players[seat] })
}

// Waiting implements core.Table.
func (t *table) Waiting() []int {
	switch {
	case t.Phase == phaseSetup:
		return t.allWho(lacksAvatar)
	case t.Phase == phaseMain:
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

// actor is who makes a move, and on which table. Every move embeds it.
type actor struct{ kit.Actor[*table] }

func (t *table) actor(seat int) actor { return actor{kit.Actor[*table]{Table: t, Seat: seat}} }

func (a actor) own() *player { return &a.Table.players[a.Seat] }

// typed is a player's name as a suggested line must write it.
func (t *table) typed(seat int) text.Text { return text.Raw(t.Seats[seat].Spelled) }

func (t *table) sayOrder() text.Text { return msgOrder.With(t.Seats.At(t.Order())) }

var (
	msgOpening = text.Define(
		"Ochanoma Card Game. Shuffle the Niro, Niroim, plant and mineral decks; then each player sets out one avatar.",
		"お茶の間カードゲームを始めます。ニロ・ニロイム・植物・鉱物の山札を切り、各自AVATARを1枚出してください。")
	msgTarget = text.Define(
		"A player is out at {0} damage. The rulebook leaves that number to you: “option target=N” changes it.",
		"ダメージが{0}に達すると脱落です。この数は自由に決められます（「オプション target=数」）。")
	msgOrder = text.Define("Order this turn: {0}.", "このターンの順番: {0}")
)
