package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Table is one moment of a game. What it points at never changes, so a copy is small.
// The active seat is the one that was first in this turn, even if it has since gone out.
type Table struct {
	*rulings
	kit.Turns
	Players []Player
	Battle  *battle // the one that is waiting, or nil
	Last    *Outcome

	aftermath []int // the sides of a battle that is over, while its triggers are carried out
	closing   bool  // those of the turn's end are being carried out
}

const (
	PhaseSetup kit.Phase = iota
	PhaseMain
	phaseBattle
)

var phases = kit.Phases{termSetup, termMain, termBattle}

func NewTable(setup *core.Setup) (*Table, error) {
	if err := chooseRing(setup.Cards, setup.Options.Items(optionRing)); err != nil {
		return nil, err
	}
	return &Table{rulings: rulingsOf(setup.Options), Turns: kit.FirstTurn(setup, phases, PhaseSetup), Players: make([]Player, len(setup.Seats))}, nil
}

// Clone implements core.Table.
func (t *Table) Clone() core.Table {
	clone := &struct {
		Table
		room [2]Player // which saves most games an allocation
	}{Table: *t}
	clone.Players = append(clone.room[:0], t.Players...)
	return &clone.Table
}

func LacksAvatar(p *Player) bool  { return p.Avatar == nil }
func hasNotEnded(p *Player) bool  { return !p.Ended }
func HasAttackDue(p *Player) bool { return !p.Attacked }

func (t *Table) AllWho(fits func(*Player) bool) []int {
	seats := make([]int, 0, len(t.Players))
	for seat := range t.InOrder {
		if fits(&t.Players[seat]) {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (t *Table) FirstWho(fits func(*Player) bool) int {
	for seat := range t.InOrder {
		if fits(&t.Players[seat]) {
			return seat
		}
	}
	return words.Nobody
}

func (t *Table) OpponentsOf(seat int) []int {
	return t.AllWho(func(p *Player) bool { return p != &t.Players[seat] })
}

// Waiting implements core.Table.
func (t *Table) Waiting() []int {
	switch {
	case t.IsHeldUp():
		return t.WaitedFor()
	case t.Phase == PhaseSetup:
		return t.AllWho(LacksAvatar)
	case t.Battle != nil:
		return []int{t.Battle.awaited().Seat}
	case t.Phase == PhaseMain:
		return t.AllWho(hasNotEnded)
	}
	if next := t.FirstWho(HasAttackDue); next != words.Nobody {
		return []int{next}
	}
	return nil
}

// Open implements core.Table.
func (t *Table) Open(r *core.Report) {
	r.Tell("start", RuleSetup, words.Nobody, msgOpening)
	r.Tell("numbers", ruleNumbers, words.Nobody, msgTarget.With(text.Num(t.DamageLimit)))
}

// Actor is who makes a move, and on which table. Every move embeds it.
type Actor struct{ kit.Actor[*Table] }

// answer is the actor of a move that a clause waits for.
type answer = kit.Answering[*Table]

func (t *Table) Actor(seat int) Actor { return Actor{kit.Actor[*Table]{Table: t, Seat: seat}} }

func (a Actor) Own() *Player { return &a.Table.Players[a.Seat] }

// Named implements core.Definition's Named.
func Named(t *Table, seat int) (named []core.NamedCard) {
	p := &t.Players[seat]
	cards := p.avatarPile().Plus(p.Cards...)
	for role := 0; t.Battle != nil && role <= Defending; role++ {
		if s := &t.Battle.Sides[role]; s.Seat == seat {
			cards = cards.Plus(s.cards()...)
		}
	}
	for _, l := range cards {
		named = append(named, core.NamedCard{Card: l.Card.Card, Spelled: l.Spelled})
	}
	return named
}

// Typed is a player's name as a suggested line must write it.
func (t *Table) Typed(seat int) text.Text { return text.Raw(t.Seats[seat].Spelled) }

func (t *Table) SayOrder() text.Text { return msgOrder.With(t.SeatsInOrder()) }

var (
	msgOpening = text.Define(
		"Ochanoma Card Game. Shuffle the Niro, Niroim, plant and mineral decks; then each player sets out one avatar.",
		"お茶の間カードゲームを始めます。ニロ・ニロイム・植物・鉱物の山札を切り、各自AVATARを1枚出してください。")
	msgTarget = text.Define(
		"A player is out at {0} damage. The rulebook leaves that number to you: “option target=N” changes it.",
		"ダメージが{0}に達すると脱落です。この数は自由に決められます（「オプション target=数」）。")
	msgOrder = text.Define("Order this turn: {0}.", "このターンの順番: {0}")
)
