package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/options"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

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
	optionStrikeBack  = options.Choice("strike-back", "反撃", RuleDamageOneWay, helpOptionStrikeBack, words.No, words.Yes)
	optionMulligans   = options.Number("mulligans", "マリガン マリガン回数 引き直し mulligan", ruleMulligan, helpOptionMulligans, 0)
	optionGateCost    = options.Number("gate-cost", "ゲートコスト ゲートのコスト", RuleGate, helpOptionGateCost, 1)
	optionDraws       = options.Number("draws", "ドロー枚数", ruleDraw, helpOptionDraws, 1)

	Options = []*options.Option{
		optionLife, optionHand, optionDeck, optionHandLimit, optionGain, optionGainPerGate,
		optionMana, optionColour, optionFreshAttack, optionGuard, optionStrikeBack,
		optionMulligans, optionGateCost, optionDraws,
	}
)

// DeckSize counts the opening hand too.
func DeckSize(setup *core.Setup) int { return setup.Options.Number(optionDeck) }

var (
	helpOptionLife        = text.Define("Each player's starting life.", "各プレイヤーの初期ライフ。")
	helpOptionHand        = text.Define("Cards in the opening hand.", "最初の手札の枚数。")
	helpOptionDeck        = text.Define("Cards in a deck, before the hand is drawn.", "手札を引く前のデッキの枚数。")
	helpOptionHandLimit   = text.Define("Cards that may be kept at the end of a turn.", "ターン終了時に残せる手札の枚数。")
	helpOptionGain        = text.Define("Mana gained each turn.", "毎ターン得るマナ。")
	helpOptionGainPerGate = text.Define("More mana each turn for each gate.", "ゲート1枚ごとに追加で得るマナ。")
	helpOptionMana        = text.Define("Whether unspent mana is kept, or emptied before the gain.", "余ったマナを持ち越すか、ゲインの前に0にするか。")
	helpOptionColour      = text.Define("Whether a coloured card needs a gate of its colour.", "色のあるカードに同じ色のゲートが必要かどうか。")
	helpOptionFreshAttack = text.Define("Whether a creature may attack in the turn it enters.", "場に出たターンに攻撃できるかどうか。")
	helpOptionGuard       = text.Define("Whether a risen front row guards the back row only, or the player too.", "ライズ状態の前衛が守るのは後衛だけか、プレイヤーもか。")
	helpOptionStrikeBack  = text.Define("Whether the defender deals damage to the attacker.", "防御クリーチャーがダメージを与え返すかどうか。")
	helpOptionMulligans   = text.Define("Times that each player may redraw the opening hand.", "各プレイヤーが最初の手札を引き直せる回数。")
	helpOptionGateCost    = text.Define("Mana paid for a gate.", "ゲート1枚に払うマナ。")
	helpOptionDraws       = text.Define("Cards drawn in the draw phase.", "ドローフェイズに引く枚数。")
)
