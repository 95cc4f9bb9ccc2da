package gates

import "example.com/tabletop/engine/text"

// The picture of the table, what is waiting, and the names of things.
var (
	msgOwned           = text.Define("{0}'s {1}", "{0}の{1}")
	msgAPlayer         = text.Define("a player", "プレイヤー")
	msgACreature       = text.Define("a creature", "クリーチャー")
	msgAnAlter         = text.Define("an alter", "オルター")
	msgAnother         = text.Define("another", "ほかの対象")
	msgQuoted          = text.Define("“{0}”", "「{0}」")
	msgItemEffect      = text.Define("{0} effect", "{0}の効果")
	msgItemTrigger     = text.Define("{0} trigger ({1})", "{0}の{1}の能力")
	msgItemDestruction = text.Define("the destruction of {0}", "{0}の破壊")
	msgAimedAt         = text.Define("{0} on {1}", "{0}（対象: {1}）")

	msgTurnPlayer   = text.Define("{0} (turn player)", "{0}（手番）")
	msgFrontRow     = text.Define("front row", "前衛")
	msgBackRow      = text.Define("back row", "後衛")
	msgWithNotes    = text.Define("{0} ({1})", "{0}（{1}）")
	msgDamageNote   = text.Define("{0} damage", "ダメージ{0}")
	msgOlderCards   = text.Define("{0} older {0|card|cards}, {1}", "古いカード{0}枚, {1}")
	msgMoment       = text.Define("{0} ({1}'s {2} phase)", "{0}（{1}の{2}フェイズ）")
	msgTumbledCards = text.Define("tumbled cards", "タンブル状態のカード")
	msgDamageOn     = text.Define("damage on {0}", "{0}のダメージ")
	msgBoostOn      = text.Define("boost on {0} for this turn", "{0}のこのターンの強化")
	msgStackCleared = text.Define(
		"The stack is cleared: {0} waiting {0|item does|items do} not resolve.",
		"スタックを空にします。待っていた{0}件は解決されません。")

	msgStepAttacker  = text.Define("Attacker step", "攻撃クリーチャー宣言ステップ")
	msgStepDefender  = text.Define("Defender step", "防御クリーチャー宣言ステップ")
	msgStepDamage    = text.Define("Damage step", "ダメージ発生ステップ")
	msgStepAttackEnd = text.Define("Attack end step", "攻撃終了ステップ")
	msgAttackerIs    = text.Define("{0}: {1} is the attacker.", "{0}: 攻撃クリーチャーは{1}")
	msgFightIs       = text.Define("{0}: {1} against {2}.", "{0}: {1} 対 {2}")
	msgStackOfOne    = text.Define("On the stack: {0}.", "スタック: {0}")
	msgStackTopFirst = text.Define("On the stack, top first:", "スタック（上から）:")
	msgStackLine     = text.Define("  {0}. {1}", "  {0}. {1}")
	msgStackBelow    = text.Define("  and {0} more below", "  さらに下に{0}件")

	msgBothMayRespond = text.Define("{0}, then {1}, may respond with something quick.", "{0}、{1}の順に、クイックで対応できます。")
	msgOneMayRespond  = text.Define("{1} has passed. {0} may respond with something quick.", "{1}はパスしました。{0}はクイックで対応できます。")
	msgMayActOrPass   = text.Define(
		"{1} has passed. {0} may do something quick, or “pass” to end the {2} phase.",
		"{1}はパスしました。{0}はクイックを使うか、「パス」で{2}フェイズを終えられます。")
	msgMayOrder       = text.Define("{0} may put their triggers in another order.", "{0}は誘発した能力の順番を変えられます。")
	msgForecast       = text.Define("If nobody acts (“ok”): {0}", "何もなければ（「了解」）: {0}")
	msgThenChooses    = text.Define("{0} has a target to choose.", "{0}が対象を選びます。")
	msgThenDiscards   = text.Define("{0} has to discard.", "{0}が手札を上限まで捨てます。")
	msgThenNextTurn   = text.Define("Play runs on to {0}'s turn.", "{0}のターンへ進みます。")
	msgThenDrawPhase  = text.Define("{0}'s draw phase follows.", "{0}のドローフェイズへ進みます。")
	msgThenAttackEnds = text.Define("The attack ends.", "攻撃が終わります。")
	msgThenResolves   = text.Define("The stack resolves.", "スタックを解決します。")

	msgPatternGate = text.Define("gate COLOUR (any colour, for 1 mana)", "ゲート 色（好きな色、マナ1点）")
	msgPatternPlay = text.Define(
		"{0}: play CARD [front|back] [on TARGET] (up to size {1})",
		"{0}: プレイ カード [前衛|後衛] [対象 名前]（サイズ{1}まで）")
	msgPatternQuick = text.Define(
		"{0}: play CARD [on TARGET] (a quick card, up to size {1})",
		"{0}: プレイ カード [対象 名前]（サイズ{1}までのクイック）")
	msgPatternDiscard = text.Define("discard CARD… (exactly {0})", "捨てる カード…（ちょうど{0}枚）")
)
