package masters

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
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
	shieldBroken               bool // and its owner has yet to choose
	acted                      bool
}

// table is one moment of a game. Assigning it copies it. The fields that hold pointers come first,
// since the collector reads no further.
type table struct {
	*rulings
	kit.Turns
	unseen hidden.Cards
	turnRecord
	players    [2]player
	deck       int
	revolution pack.Card // the top card of the stack that keeps it going
	acesOwed   [2]int8   // draws that wait until all cards have moved
}

func newTable(setup *core.Setup) (*table, error) {
	t := &table{rulings: rulingsOf(setup.Options), Turns: kit.FirstTurn(setup, phases, phaseMain)}
	for seat := range t.players {
		t.players[seat] = player{hand: startingHand, shields: startingShields}
	}
	t.players[t.Active].rights = rightsPerTurn
	return t, t.recount()
}

// defender is the seat whose turn it is not.
func (t *table) defender() int { return kit.Other(t.Active) }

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

// Waiting implements core.Table.
func (t *table) Waiting() []int {
	if t.attack.waits() || t.shieldBroken {
		return []int{t.defender()}
	}
	return []int{t.Active}
}

// HasUsual implements core.Table.
func (t *table) HasUsual() bool { return t.Phase == phaseDraw || t.attack.waits() }

// TakeUsual implements core.Table.
func (t *table) TakeUsual(r *core.Report) (bool, error) {
	t.acted = true
	return t.takeUsual(r), nil
}

func (t *table) takeUsual(r *core.Report) bool {
	switch {
	case t.Phase == phaseDraw:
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
	t.win(r, kit.Other(seat), ruleConcede, msgConcedes.With(t.Seats[seat], t.Seats[kit.Other(seat)]))
	return nil
}

func (t *table) win(r *core.Report, seat int, rule core.RuleID, message text.Text) {
	t.End(rule, seat)
	r.Tell(eventWin, rule, seat, message)
}

// Open implements core.Table.
func (t *table) Open(r *core.Report) {
	r.Tell(eventStart, ruleSetup, words.Nobody, msgDeal.With(text.Num(t.jokers), text.Num(startingShields), text.Num(startingHand)))
	r.Tell(eventTurn, ruleFirstTurn, 0, msgGoesFirst.With(t.Seats[0], text.Num(rightsPerTurn)))
}

var (
	msgConcedes = text.Define("{0} gives up. {1} wins!", "{0}が投了しました。{1}の勝ちです！")
	msgDeal     = text.Define(
		"Shuffle a pack with {0} {0|joker|jokers}. Each player lays {1} cards face down as shields, unseen, and takes {2} in hand.",
		"ジョーカー{0}枚入りのトランプをよく切り、各自{1}枚を見ずに伏せてシールドにし、{2}枚を手札にしてください。")
	msgGoesFirst = text.Define(
		"{0} goes first, with {1} summon rights, no draw and no attack.",
		"先攻は{0}です。召喚権は{1}で、このターンはドローと攻撃ができません。")
)
