package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/hidden"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

// Player is one side of the table.
type Player struct {
	Hand, Shields int
	Rights        int // left on their own turn, banked on the other's
	Field         pack.Field
	Graveyard     pack.Pile
	Unchosen      uint8 // shields that an effect has broken, and that wait their turn to be looked at
}

// turnRecord is what is forgotten when a turn ends. Its sets hold top cards.
type turnRecord struct {
	Attacked, arrived, revived pack.Set
	Attack                     WaitingAttack
	ShieldBroken               bool // and its owner has yet to choose
	acted                      bool
	ending                     bool // `end` has been said, and its triggers wait for an answer
	outOfTurnAttack            bool // the latest attack was the other player's, under `allow`
}

// Table is one moment of a game. Assigning it copies it. The fields that hold pointers come first,
// since the collector reads no further.
type Table struct {
	*rulings
	kit.Turns
	Unseen hidden.Cards
	turnRecord
	Players    [2]Player
	Deck       int
	Revolution pack.Card // the top card of the stack that keeps it going
	acesOwed   [2]int8   // Aces whose draws wait until all cards have moved
}

func NewTable(setup *core.Setup) (*Table, error) {
	t := &Table{rulings: rulingsOf(setup.Options), Turns: kit.FirstTurn(setup, Phases, PhaseMain)}
	if dealt, size := 2*(t.StartingShields+t.StartingHand), pack.Whole(t.Jokers).Len(); dealt > size {
		numbers := text.Raw(setup.Options.Spell(optionShields, optionHand))
		return nil, words.Fail(words.CodeBadOption, msgDealTooLarge.With(numbers, text.Num(dealt), text.Num(size), text.Raw(setup.Options.Spell(optionJokers))))
	}
	for seat := range t.Players {
		t.Players[seat] = Player{Hand: t.StartingHand, Shields: t.StartingShields}
	}
	t.Players[t.Active].Rights = t.rightsPerTurn
	return t, t.recount()
}

// attacker is the seat whose turn it is, unless an attack that was allowed out of turn is unsettled.
func (t *Table) attacker() int {
	if t.outOfTurnAttack && t.awaitsAnswer() {
		return kit.Other(t.Active)
	}
	return t.Active
}

// Defender is the seat that is attacked, or would be.
func (t *Table) Defender() int { return kit.Other(t.attacker()) }

func (t *Table) awaitsAnswer() bool { return t.Attack.Waits() || t.ShieldBroken }

// locate finds the stack that holds a card, and whose it is.
func (t *Table) locate(card pack.Card) (owner int, stack pack.Stack) {
	for seat := range t.Players {
		if stack := t.Players[seat].Field.Find(card); stack.Top() != pack.None {
			return seat, stack
		}
	}
	return words.Nobody, pack.Stack{}
}

// Clone implements core.Table.
func (t *Table) Clone() core.Table {
	clone := *t
	return &clone
}

// Waiting implements core.Table.
func (t *Table) Waiting() []int {
	if t.IsHeldUp() {
		return t.WaitedFor()
	}
	if t.awaitsAnswer() {
		return []int{t.Defender()}
	}
	return []int{t.Active}
}

// HasUsual implements core.Table.
func (t *Table) HasUsual() bool {
	return (t.Phase == PhaseDraw && !t.ShieldBroken || t.Attack.Waits()) && !t.IsHeldUp()
}

// TakeUsual implements core.Table.
func (t *Table) TakeUsual(r *core.Report) (bool, error) {
	t.acted = true
	return t.TakeOneUsual(r), nil
}

func (t *Table) TakeOneUsual(r *core.Report) bool {
	switch {
	case !t.HasUsual():
		return false
	case t.Attack.Waits():
		t.letAttackThrough(r)
	default:
		t.drawForTurn(r)
	}
	t.Follow(r)
	return true
}

// Concede implements core.Table.
func (t *Table) Concede(seat int, r *core.Report) error {
	t.win(r, kit.Other(seat), ruleConcede, msgConcedes.With(t.Seats[seat], t.Seats[kit.Other(seat)]))
	return nil
}

func (t *Table) win(r *core.Report, seat int, rule core.RuleID, message text.Text) {
	t.End(rule, seat)
	r.Tell(eventWin, rule, seat, message)
}

// Open implements core.Table.
func (t *Table) Open(r *core.Report) {
	r.Tell(eventStart, RuleSetup, words.Nobody, msgDeal.With(text.Num(t.Jokers), text.Num(t.StartingShields), text.Num(t.StartingHand)))
	r.Tell(eventTurn, ruleFirstTurn, 0, msgGoesFirst.With(t.Seats[0], text.Num(t.rightsPerTurn)))
}

var (
	msgConcedes = text.Define("{0} gives up. {1} wins!", "{0}が投了しました。{1}の勝ちです！")
	msgDeal     = text.Define(
		"Shuffle a pack with {0} {0|joker|jokers}. Each player lays {1} {1|card|cards} face down as shields, unseen, and takes {2} in hand.",
		"ジョーカー{0}枚入りのトランプをよく切り、各自{1}枚を見ずに伏せてシールドにし、{2}枚を手札にしてください。")
	msgDealTooLarge = text.Define(
		"With {0}, the deal takes {1} cards, and a pack with {3} has only {2}. Give these options on one line to change them together.",
		"{0} では2人に{1}枚配りますが、{3} のトランプは{2}枚しかありません。まとめて変えるなら同じ行に書いてください。")
	msgGoesFirst = text.Define(
		"{0} goes first, with {1} summon {1|right|rights}, no draw and no attack.",
		"先攻は{0}です。召喚権は{1}で、このターンはドローと攻撃ができません。")
)
