package masters

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/hidden"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

const (
	startingHand    = 5
	startingShields = 5
	rightsPerTurn   = 2
)

type player struct {
	hand, shields int
	rights        int // left on their own turn, banked on the other's
	field         pack.Field
	graveyard     pack.Pile
}

// turnRecord is what is forgotten when a turn ends. Its sets hold top cards.
type turnRecord struct {
	attacked, arrived, revived pack.Set
	attack                     waitingAttack
	phase                      phase
	shieldBroken               bool // and its owner has yet to choose
	acted                      bool
}

// table is one moment of a game. Assigning it copies it. The fields that hold pointers come first,
// since the collector reads no further.
type table struct {
	*house
	ending core.RuleID // empty while playing
	unseen hidden.Cards
	turnRecord
	players    [2]player
	turn, deck int
	winner     int8
	revolution pack.Card // the top card of the stack that keeps it going
	acesOwed   [2]int8   // draws that wait until all cards have moved
}

func newTable(setup *core.Setup) (core.Table, error) {
	t := &table{house: newHouse(setup), winner: words.Nobody}
	for seat := range t.players {
		t.players[seat] = player{hand: startingHand, shields: startingShields}
	}
	t.jumpToTurn(1)
	return t, t.recount()
}

// mover is the turn player's seat, and defender the other's.
func (t *table) mover() int    { return (t.turn - 1) % 2 }
func (t *table) defender() int { return t.turn % 2 }

// locate finds the stack that holds a card, and whose it is.
func (t *table) locate(card pack.Card) (owner int, stack pack.Stack) {
	for seat := range t.players {
		if stack := t.players[seat].field.Find(card); stack.Top() != pack.None {
			return seat, stack
		}
	}
	return words.Nobody, pack.Stack{}
}

// Clone implements core.Table.
func (t *table) Clone() core.Table {
	clone := *t
	return &clone
}

// Status implements core.Table.
func (t *table) Status() core.Status {
	return core.Status{
		Turn: t.turn, Phase: phaseTerms[t.phase], Over: t.over(), Winner: int(t.winner), Ending: t.ending,
		Usual: t.phase == phaseDraw || t.attack.waits(),
	}
}

func (t *table) over() bool { return t.ending != "" }

// Waiting implements core.Table.
func (t *table) Waiting() []int {
	if t.attack.waits() || t.shieldBroken {
		return []int{t.defender()}
	}
	return []int{t.mover()}
}

// TakeUsual implements core.Table.
func (t *table) TakeUsual(r *core.Report) (bool, error) {
	t.acted = true
	return t.takeUsual(r), nil
}

func (t *table) takeUsual(r *core.Report) bool {
	switch {
	case t.phase == phaseDraw:
		t.drawForTurn(r)
	case t.attack.waits():
		t.letAttackThrough(r)
	default:
		return false
	}
	return true
}

// Concede implements core.Table.
func (t *table) Concede(seat int, r *core.Report) error {
	t.win(r, 1-seat, ruleConcede, msgConcedes.With(t.seats[seat], t.seats[1-seat]))
	return nil
}

func (t *table) win(r *core.Report, seat int, rule core.RuleID, message text.Text) {
	t.ending, t.winner = rule, int8(seat)
	r.Tell(eventWin, rule, seat, message)
}

// Open implements core.Table.
func (t *table) Open(r *core.Report) {
	r.Tell(eventStart, ruleSetup, words.Nobody, msgDeal.With(text.Num(t.jokers), text.Num(startingShields), text.Num(startingHand)))
	r.Tell(eventTurn, ruleFirstTurn, 0, msgGoesFirst.With(t.seats[0], text.Num(rightsPerTurn)))
}
