package gates

import (
	"slices"
	"strconv"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// table is one moment of a game.
type table struct {
	*core.Setup
	players [2]player
	field   []permanent // both players' cards, oldest first
	stack   []item      // bottom first
	clock   int         // stamps each arrival on the field or in a row

	turn     int
	phase    phase
	step     step
	fight    fight
	priority int
	passed   bool // the last thing that happened was a pass
	ending   bool // the turn player has ended the turn, so usual answers may run into the next
	attacked bool // an attack has been declared this turn
	acted    bool // the turn player has typed a move this turn

	endedBy core.RuleID // empty until the game is over
	winner  int
}

type player struct {
	life, mana, hand, deck int
	gates                  gateRow
	graveyard              *pile
}

type phase uint8

const (
	phaseRise phase = iota
	phaseGain
	phaseKeep
	phaseDraw
	phaseMain
	phaseBattle
	phaseEnd
)

var phaseTerms = []*words.Term{termRise, termGain, termKeep, termDraw, termMain, termBattle, termEnd}

// In implements text.Text.
func (p phase) In(lang text.Lang) string { return phaseTerms[p].In(lang) }

// step is the place within a phase.
type step uint8

const (
	stepOpen step = iota
	stepAttacker
	stepChooseTarget // the defender step, before its target is declared
	stepDefender
	stepDamage
	stepAttackEnd
	stepClosing // the end phase from the discard on, when nobody has priority
)

// fight is the attack under way. Until the defender step, its target is only the one intended.
type fight struct {
	attacker, target target
}

// Clone implements core.Table. Gates and graveyards are never changed in place, so they are shared.
func (t *table) Clone() core.Table { return t.clone() }

func (t *table) clone() *table {
	c := *t
	c.field, c.stack = slices.Clone(t.field), slices.Clone(t.stack)
	return &c
}

// Status implements core.Table.
func (t *table) Status() core.Status {
	return core.Status{
		Turn: t.turn, Phase: phaseTerms[t.phase], Over: t.over(), Winner: t.winner, Ending: t.endedBy, Usual: t.hasUsual(),
	}
}

func (t *table) over() bool { return t.endedBy != "" }

// active is the turn player's seat.
func (t *table) active() int { return (t.turn - 1) % 2 }

func other(seat int) int { return 1 - seat }

func (t *table) attacking() bool { return t.step != stepOpen && t.step != stepClosing }

// calm reports whether the stack is empty and no attack is under way.
func (t *table) calm() bool { return len(t.stack) == 0 && !t.attacking() }

// maxDerived is far above any real game, and exact in every JSON reader.
const maxDerived = 1_000_000_000_000_000

// add is a + b, held within ±maxDerived.
func add(a, b int) int { return max(-maxDerived, min(maxDerived, a+b)) }

type stats struct{ power, toughness int }

func (s stats) plus(more stats) stats {
	return stats{add(s.power, more.power), add(s.toughness, more.toughness)}
}

// In implements text.Text.
func (s stats) In(text.Lang) string { return strconv.Itoa(s.power) + "/" + strconv.Itoa(s.toughness) }
