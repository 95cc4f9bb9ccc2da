package gates

import "example.com/tabletop/engine/text"

// Help for the game's lines and options.
var (
	msgTitle = text.Define("The untitled game of gates and creatures", "ゲートとクリーチャーのゲーム（無題）")

	formGate    = text.Define("gate COLOUR", "ゲート 色")
	formPlay    = text.Define("play CARD [front|back]", "プレイ カード [前衛|後衛]")
	formPlayOn  = text.Define("play CARD on TARGET", "プレイ カード 対象 名前")
	formMove    = text.Define("move CREATURE", "移動 クリーチャー")
	formUse     = text.Define("use CARD [on TARGET]", "使用 カード [対象 名前]")
	formAttack  = text.Define("attack CREATURE TARGET", "攻撃 クリーチャー 相手")
	formDeclare = text.Define("attack CREATURE", "攻撃 クリーチャー")
	formTarget  = text.Define("target TARGET", "攻撃対象 名前")
	formOn      = text.Define("on TARGET", "対象 名前")
	formOrder   = text.Define("order CARD CARD…", "順番 カード カード…")
	formPass    = text.Define("pass", "パス")
	formDiscard = text.Define("discard CARD…", "捨てる カード…")
	formPhase   = text.Define("phase battle|end", "フェイズ バトル|エンド")
	formEnd     = text.Define("end", "ターンエンド")

	helpGate   = text.Define("Place a gate for 1 mana.", "マナ1点でゲートを置きます。")
	helpPlay   = text.Define("Play a card; a creature goes in front unless you say.", "カードをプレイします。列の指定がなければ前衛です。")
	helpPlayOn = text.Define("Play a card at a target. A response starts with its player's name.", "対象を選んでプレイします。対応する時は名前を先に書きます。")
	helpMove   = text.Define("Tumble a creature to change its row.", "クリーチャーをタンブルして列を移します。")
	helpUse    = text.Define("Use the effect of a card on your field.", "自分の場のカードの効果を使います。")
	helpAttack = text.Define(
		"Attack a creature or the player. Wolf.2 is a second Wolf.",
		"クリーチャーかプレイヤーを攻撃します。同名の2枚目は「名前.2」です。")
	helpDeclare = text.Define("Declare the attacker, and stop in the attacker step.", "攻撃クリーチャーだけを宣言し、そのステップで止まります。")
	helpTarget  = text.Define("Choose what that attacker attacks.", "その攻撃の対象を選びます。")
	helpOn      = text.Define("Choose a trigger's target. Ben/Wolf says whose.", "誘発した能力の対象を選びます。「Benの狼」のように持ち主も書けます。")
	helpOrder   = text.Define(
		"Order your simultaneous triggers; the last named resolves first.",
		"同時に誘発した能力を並べます。最後に書いたものから解決されます。")
	helpPass    = text.Define("Pass priority once.", "優先権を1回パスします。")
	helpDiscard = text.Define("Discard down to the hand limit.", "手札を上限まで捨てます。")
	helpPhase   = text.Define("Move on to that phase, and stop there.", "そのフェイズまで進んで止まります。")
	helpEnd     = text.Define("End the turn, and run into the next main phase.", "ターンを終え、相手のメインフェイズまで進みます。")

	formSetTurn    = text.Define("set turn N|NAME", "設定 ターン 数|名前")
	formSetCount   = text.Define("set NAME life|mana|hand|deck N", "設定 名前 ライフ|マナ|手札|デッキ 数")
	formSetGates   = text.Define("set NAME gates COLOUR…", "設定 名前 ゲート 色…")
	formSetZone    = text.Define("set NAME front|back|alters|graveyard CARD…", "設定 名前 前衛|後衛|オルター|墓地 カード…")
	formSetEdit    = text.Define("set NAME LIST +=|-= CARD…", "設定 名前 場所 +=|-= カード…")
	formSetTumbled = text.Define("set NAME tumbled CARD…", "設定 名前 タンブル カード…")
	formSetDamage  = text.Define("set NAME damage CARD N", "設定 名前 ダメージ カード 数")
	formSetBoost   = text.Define("set NAME boost CARD P/T", "設定 名前 強化 カード P/T")

	helpSetTurn  = text.Define("Go to that turn's main phase, with no rise, gain or draw.", "ライズ・ゲイン・ドローなしで、そのターンのメインフェイズにします。")
	helpSetCount = text.Define("Set a number, or change it with += or -=.", "数を設定します。+= や -= で増減もできます。")
	helpSetGates = text.Define("Replace a player's gates.", "ゲートを置き直します。")
	helpSetZone  = text.Define(
		"Replace a zone's cards. Bear=2/4 declares a plain creature.",
		"その場所のカードを置き直します。「熊=2/4」で能力のないクリーチャーを宣言できます。")
	helpSetTumbled = text.Define("Tumble these cards, and rise the player's others.", "指定したカードをタンブルし、ほかはライズします。")
	helpSetEdit    = text.Define(
		"Add to or take from the gates, a zone or the tumbled cards, and leave the rest as it is.",
		"ゲート、各場所のカード、タンブル状態のカードを増減します。ほかはそのままです。")
	helpSetDamage = text.Define("Set the damage on a creature.", "クリーチャーのダメージを設定します。")
	helpSetBoost  = text.Define("Set a creature's boost for this turn.", "クリーチャーのこのターンの強化を設定します。")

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
)
