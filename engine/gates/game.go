// Package gates referees the untitled game of gates and creatures: two players, a deck each, a
// stack and priority.
package gates

import (
	"example.com/tabletop/engine"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/options"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Game is the game of gates.
var Game = engine.NewGame(&core.Definition{
	Name:       words.NewTerm("gates", "ゲート ゲーツ"),
	Title:      msgTitle,
	MinPlayers: 2,
	MaxPlayers: 2,
	Vocabulary: vocabulary.Leading(verbGate, verbPlay, verbMove, verbUse, verbAttack, verbTarget, verbOn, verbOrder,
		verbPass, verbDiscard, verbPhase, verbEnd),
	Options: []*options.Option{
		optionLife, optionHand, optionDeck, optionHandLimit, optionGain, optionGainPerGate,
		optionMana, optionColour, optionFreshAttack, optionGuard, optionStrikeBack,
	},
	Cards:     schema,
	FirstMove: words.Usage{Form: formGate, Meaning: helpGate, Given: "cards starter", Example: "gate red", Japanese: "ゲート 赤"},
	Positions: positions,
	SetupRule: ruleSetup,
	OverRule:  ruleWinLife,
	NewTable:  newTable,
	Deal:      deal,
})

var (
	choiceKeep   = words.NewTerm("keep", "持ち越し 維持 キープ")
	choiceReset  = words.NewTerm("reset", "リセット")
	choiceAny    = words.NewTerm("any", "自由 任意")
	choiceMatch  = words.NewTerm("match", "一致")
	choiceRow    = words.NewTerm("row", "後衛 列")
	choicePlayer = words.NewTerm("player", "プレイヤー")

	optionLife        = options.Number("life", "ライフ 初期ライフ", ruleSetupNumbers, helpOptionLife, 20).AtLeast(1)
	optionHand        = options.Number("hand", "手札 初期手札", ruleSetupNumbers, helpOptionHand, 5)
	optionDeck        = options.Number("deck", "デッキ 山札", ruleSetupNumbers, helpOptionDeck, 40)
	optionHandLimit   = options.Number("hand-limit", "手札制限 手札上限", ruleSetupNumbers, helpOptionHandLimit, 7)
	optionGain        = options.Number("gain", "ゲイン", ruleGain, helpOptionGain, 3)
	optionGainPerGate = options.Number("gain-per-gate", "ゲート毎ゲイン ゲートごとのゲイン", ruleGain, helpOptionGainPerGate, 0)
	optionMana        = options.Choice("mana", "マナ", ruleGain, helpOptionMana, choiceKeep, choiceReset)
	optionColour      = options.Choice("colour", "色 color", rulePlayColour, helpOptionColour, choiceAny, choiceMatch)
	optionFreshAttack = options.Choice("fresh-attack", "即攻撃 速攻", rulePlayEntry, helpOptionFreshAttack, words.Yes, words.No)
	optionGuard       = options.Choice("guard", "守護 ガード", ruleAttackPlayer, helpOptionGuard, choiceRow, choicePlayer)
	optionStrikeBack  = options.Choice("strike-back", "反撃", ruleDamageOneWay, helpOptionStrikeBack, words.No, words.Yes)
)

func newTable(setup *core.Setup) (core.Table, error) {
	hand, deck := setup.Options.Number(optionHand), setup.Options.Number(optionDeck)
	if hand > deck {
		return nil, words.Fail(words.CodeBadOption, msgHandOverDeck.With(text.Num(hand), text.Num(deck)))
	}
	t := &table{Setup: setup, turn: 1, phase: phaseMain, winner: words.Nobody}
	for seat := range t.players {
		t.players[seat] = player{life: setup.Options.Number(optionLife), hand: hand, deck: deck - hand}
	}
	t.players[0].mana = setup.Options.Number(optionGain)
	return t, nil
}

// Open implements core.Table.
func (t *table) Open(r *core.Report) {
	inForce := text.Raw(t.Options.Spell(optionLife, optionHand, optionDeck, optionHandLimit, optionGain))
	r.Tell("notice", ruleSetupNumbers, words.Nobody, msgMissingNumbers.With(inForce))
	r.Tell("notice", ruleGain, words.Nobody, msgBlankPhases.With(text.Raw(t.Options.Spell(optionGainPerGate, optionMana))))
	r.Tell("setup", ruleSetup, words.Nobody, msgSetUp.With(text.Num(t.Options.Number(optionHand))))
	r.Tell("turn", ruleFirstTurn, 0, msgFirstTurn.With(t.Seats[0], text.Num(t.Options.Number(optionGain))))
}
