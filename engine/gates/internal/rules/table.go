package rules

import (
	"strconv"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Table is one moment of a game.
type Table struct {
	kit.Turns
	Players       [2]Player
	Field         []Permanent // both players' cards, oldest first
	Stack         []Item      // bottom first
	decided       int         // no item below this place lacks its order or its target
	stackIsShared bool        // with the table that this is a clone of
	refreshing    bool        // the `always` boosts are being worked out, and so do not count
	hasCancelled  bool        // an item is itemCancelled
	clock         int         // stamps each arrival on the field or in a row

	Step      step
	Fight     fight
	priority  int
	Passed    bool // the last thing that happened was a pass
	TurnEnded bool // the turn player has ended the turn, so usual answers may run into the next
	attacked  bool // an attack has been declared this turn
	acted     bool // the turn player has typed a move this turn
	begun     bool // either player has made a move other than a mulligan
}

// Player is one side of the table.
type Player struct {
	Life, Mana, Hand, Deck int
	Gates                  gateRow
	Graveyard              *kit.Pile[*Card]
	mulligans              int // taken so far
}

const (
	phaseRise kit.Phase = iota
	phaseGain
	PhaseKeep
	phaseDraw
	PhaseMain
	PhaseBattle
	phaseEnd
)

var phases = kit.Phases{TermRise, termGain, termKeep, TermDraw, termMain, termBattle, termEnd}

// step is the place within a phase.
type step uint8

const (
	stepOpen step = iota
	StepAttacker
	StepChooseTarget // the defender step, before its target is declared
	StepDefender
	StepDamage
	StepAttackEnd
	StepClosing // the end phase from the discard on, when nobody has priority
)

// fight is the attack under way. Until the defender step, its target is only the one intended.
type fight struct {
	Attacker, Target Target
}

// Clone implements core.Table. Gates and graveyards are never changed in place, so they are shared.
// So is the stack until the clone changes it, which is safe as the match leaves the original alone.
func (t *Table) Clone() core.Table {
	c := *t
	c.Field, c.stackIsShared = make([]Permanent, len(t.Field), len(t.Field)+min(len(t.Stack), 1)), true // with room for a card that waits
	copy(c.Field, t.Field)
	if c.noteDecided(); c.decided < len(c.Stack) { // those items will change in place
		c.ownStack()
	}
	return &c
}

// Detached is a Clone with a stack of its own, for when the original goes on changing too.
func (t *Table) Detached() *Table {
	c := t.Clone().(*Table)
	c.ownStack()
	return c
}

func (t *Table) Attacking() bool { return t.Step != stepOpen && t.Step != StepClosing }

// attacker is the seat whose turn it is, unless an attack was allowed out of turn.
func (t *Table) attacker() int {
	if t.Fight.Attacker.Card != nil {
		return t.Fight.Attacker.Seat
	}
	return t.Active
}

// NothingWaits reports whether the stack is empty and no attack is under way.
func (t *Table) NothingWaits() bool { return len(t.Stack) == 0 && !t.Attacking() }

// Stats is a creature's two numbers, or a change to them.
type Stats struct{ Power, Toughness int }

func (s Stats) plus(more Stats) Stats {
	return Stats{kit.Add(s.Power, more.Power), kit.Add(s.Toughness, more.Toughness)}
}

// In implements text.Text.
func (s Stats) In(text.Lang) string { return strconv.Itoa(s.Power) + "/" + strconv.Itoa(s.Toughness) }

func NewTable(setup *core.Setup) (*Table, error) {
	hand, deck := setup.Options.Number(optionHand), setup.Options.Number(optionDeck)
	if hand > deck {
		return nil, words.Fail(words.CodeBadOption, msgHandOverDeck.With(text.Num(hand), text.Num(deck)))
	}
	t := &Table{Turns: kit.FirstTurn(setup, phases, PhaseMain)}
	for seat := range t.Players {
		t.Players[seat] = Player{Life: setup.Options.Number(optionLife), Hand: hand, Deck: deck - hand}
	}
	t.Players[0].Mana = setup.Options.Number(optionGain)
	return t, nil
}

// Open implements core.Table.
func (t *Table) Open(r *core.Report) {
	inForce := text.Raw(t.Options.Spell(optionLife, optionHand, optionDeck, optionHandLimit, optionGain))
	r.Tell("notice", ruleSetupNumbers, words.Nobody, msgMissingNumbers.With(inForce))
	r.Tell("notice", ruleGain, words.Nobody, msgBlankPhases.With(text.Raw(t.Options.Spell(optionGainPerGate, optionMana))))
	r.Tell("notice", RuleSetup, words.Nobody, msgNoCards)
	r.Tell("setup", RuleSetup, words.Nobody, msgSetUp.With(text.Num(t.Options.Number(optionHand))))
	if mulligans := t.Options.Number(optionMulligans); mulligans > 0 {
		r.Tell("notice", ruleMulligan, words.Nobody, msgMulligansOffered.With(text.Num(mulligans)))
	}
	r.Tell("turn", ruleFirstTurn, 0, msgFirstTurn.With(t.Seats[0], text.Num(t.Options.Number(optionGain))))
}

var (
	msgHandOverDeck = text.Define(
		"A hand of {0} cannot be drawn from a deck of {1}. Give hand and deck on one line to change both.",
		"{1}枚のデッキから{0}枚の手札は引けません。両方変えるなら hand と deck を同じ行に書いてください。")
	msgMissingNumbers = text.Define(
		"The rulebook gives no starting numbers, so these placeholders are in force: {0}. Change them before the first move, as in “option life=30”.",
		"ルールブックに初期値がないため、仮の値を使います: {0}。最初の行動の前に「オプション life=30」のように変更できます。")
	msgBlankPhases = text.Define(
		"Its rise and gain phases are blank: here the turn player's cards rise, and they gain mana ({0}).",
		"ライズフェイズとゲインフェイズは空欄のため、ターンプレイヤーのカードがライズし、マナを得るものとします（{0}）。")
	msgNoCards = text.Define(
		"It has no title and no cards either: declare yours with “card”, or load ours with “cards starter”.",
		"題名もカードもありません。「カード」で宣言するか、「カード一覧 スターター」で付属のカードを読み込んでください。")
	msgSetUp            = text.Define("Each player shuffles and draws {0}.", "各自デッキを切って{0}枚引きます。")
	msgMulligansOffered = text.Define(
		"Before the first move, each player may take {0} {0|mulligan|mulligans}.",
		"最初の行動の前に、各自{0}回までマリガンができます。")
	msgFirstTurn = text.Define("{0} goes first, with {1} mana and no draw.", "先攻は{0}です。マナは{1}点で、ドローはありません。")
)
