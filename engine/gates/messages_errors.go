package gates

import "example.com/tabletop/engine/text"

// Lines, cards and positions that are not understood.
var (
	msgAColour        = text.Define("a colour, such as red or blue", "色（赤、青など）")
	msgATarget        = text.Define("a target: a player, or a card on the field", "対象（プレイヤーか場のカード）")
	msgCardsToDiscard = text.Define("the names of the cards to discard", "捨てるカードの名前")
	msgNameAsColour   = text.Define(
		"“{0}” is a card or a player, and a gate has only a colour. If it is a colour too, put it in quotes.",
		"「{0}」はカードかプレイヤーの名前ですが、ゲートに指定するのは色です。色の名前でもあるなら引用符で囲んでください。")
	msgNameThePlayer = text.Define("To say that {0} plays the card, start the line with “{1}:”.", "{0}がプレイするなら、行の頭に「{1}:」か「{1}が」と書いてください。")
	msgAttackerFirst = text.Define("{0} is a player. Name the attacking creature first, and then its target.", "{0}はプレイヤーです。先に攻撃するクリーチャーを、次に攻撃対象を書いてください。")
	msgWhichEnd      = text.Define(
		"“phase end” goes to the end phase, “phase battle” to the battle phase, and “end” ends the turn.",
		"エンドフェイズへは「エンドフェイズ」、バトルフェイズへは「バトルフェイズ」、ターンを終えるなら「ターンエンド」と入力してください。")
	msgAimAfterEntry = text.Define(
		"{0} is not on the field yet. Play it with no target, and choose with “on” when it has entered.",
		"{0}はまだ場にありません。対象なしでプレイし、場に出てから「対象」で選んでください。")
	msgOrQuickSpell = text.Define(
		"For a spell that can be a response: card {0} spell size=1 quick on-play=\"damage 2 target\"",
		"対応に使えるスペルの例: カード {0} スペル サイズ=1 クイック プレイ時=「対象に2ダメージ」")
	msgCountedFromOne = text.Define("Cards of one name are counted from 1: the second is {0}.2.", "同名のカードは1から数えます。2枚目は {0}.2 です。")
	msgCountOfZero    = text.Define("A count in a list is at least 1.", "一覧の中の枚数は1以上にしてください。")
	msgWhoseCard      = text.Define("Both players have {0}. Write “{1}” or “{2}”.", "{0}は両方の場にあります。「{1}」か「{2}」と書いてください。")
	msgNameMoves      = text.Define(
		"“{0}” has two readings, because a card leaves first: by then they are {1} and {2}. Type “ok”, and then the move.",
		"先にカードが場を離れるため、「{0}」は（その後の）{1}とも{2}とも読めます。「了解」の後でもう一度入力してください。")
	msgPlayerOrCard = text.Define(
		"“{0}” is both a player and a card on the field. Write “{1}” or “{2}”.",
		"「{0}」はプレイヤーの名前でも場のカードの名前でもあります。「{1}」か「{2}」と書いてください。")
	msgNeedsTarget   = text.Define("{0} needs a target. Add {1}.", "{0}には対象が必要です。{1}のいずれかを付け加えてください。")
	msgTakesNoTarget = text.Define("{0} takes no target.", "{0}は対象を取りません。")
	msgHandOverDeck  = text.Define(
		"A hand of {0} cannot be drawn from a deck of {1}. Give hand and deck on one line to change both.",
		"{1}枚のデッキから{0}枚の手札は引けません。両方変えるなら hand と deck を同じ行に書いてください。")

	msgNoRoom = text.Define(
		"The limit is {0} cards on one player's field, and {0} on the stack.",
		"カードの上限は、1人の場に{0}枚、スタックに{0}枚です。")
	msgTooManyColours = text.Define("The limit is {0} colours of gate for one player.", "ゲートの色は1人{0}種類までです。")
	msgListTooLong    = text.Define("The limit for one list is 1,000,000 in all.", "1つの一覧の合計は1,000,000までです。")

	msgBelowZero       = text.Define("That would turn {0} into {1}, and it cannot be below 0.", "{0}が{1}になりますが、0より少なくはできません。")
	msgGatesNeedColour = text.Define("Gates are counted by colour.", "ゲートは色ごとの枚数で指定します。")
	msgNotAmong        = text.Define("There are not enough to take away: {0}.", "{0}は、取り除けるだけの数がありません。")
	msgNotInZone       = text.Define("{0} is not in the {1}.", "{0}は{1}にありません。")
	msgNeedsStats      = text.Define("Power and toughness are written as in 2/4.", "パワーとタフネスは 2/4 のように書きます。")
	msgOrPlainCreature = text.Define("For a plain creature, “{0}=2/4” here will do.", "能力のないクリーチャーなら、ここに「{0}=2/4」と書くだけでも構いません。")
	msgWrongZone       = text.Define(
		"{0} is of the kind “{1}”, and only the kind “{3}” belongs in the {2}.",
		"{0}は{1}です。{2}の欄に置けるのは{3}だけです。")
	msgNotACreature = text.Define("{0} is an alter, and has no damage, power or toughness.", "{0}はオルターなので、ダメージもパワーもタフネスもありません。")

	msgKeyName      = text.Define("{0}", "{1}（{0}）")
	msgTakesColour  = text.Define("the name of a colour", "色の名前")
	msgTakesEffects = text.Define(
		"effects joined by “;”: damage, life, draw or mana N WHO; destroy, tumble or rise WHO; boost P/T WHO [battle]; win; lose. WHO is self, target, me or opponent",
		"「;」で区切った効果（ダメージ・ライフ・ドロー・マナ＋数＋相手先、破壊・タンブル・ライズ＋相手先、強化 P/T＋相手先 [バトル]、勝利、敗北。相手先は自身・対象・自分・相手）")
	msgTakesBoost  = text.Define("“boost P/T self”", "「強化 P/T 自身」")
	msgNoToughness = text.Define(
		"A creature needs toughness, which takes a whole number from 1: at 0 it would be destroyed as it entered.",
		"クリーチャーにはタフネス（toughness）が必要で、1以上の整数を指定します。0では場に出た途端に破壊されます。")
	msgCostWithoutUse = text.Define(
		"use-mana, use-tumble and use-quick describe a card's use, and this card has no use=\"EFFECTS\".",
		"use-mana、use-tumble、use-quick は使用効果の条件ですが、このカードには use=\"効果\" がありません。")
	msgInBattleBoosts = text.Define(
		"in-battle takes only “boost P/T self”, since it holds all through the battle phase.",
		"in-battle はバトルフェイズの間ずっと続くため、指定できるのは「強化 P/T 自身」だけです。")
	msgNotOnSelf = text.Define(
		"In {0}, “{1}” acts on {2}, so it cannot act on this {3} itself. The card's player is “me”.",
		"{0}の「{1}」は{2}に働く効果で、この{3}自身には使えません。カードの持ち主なら「自分」と書きます。")
	msgTargetsClash = text.Define(
		"The effects of {0} share one target, and nothing suits them all.",
		"{0}の効果は1つの対象を共有しますが、すべてに当てはまる対象がありません。")
	msgStrayWord   = text.Define("“{0}” has no place in that effect.", "「{0}」はこの効果には入りません。")
	msgNoAction    = text.Define("One part does not say which effect it is.", "どの効果なのかが書かれていない部分があります。")
	msgEffectForm  = text.Define("That effect is written “{0}”.", "この効果は「{0}」の形で書きます。")
	msgNotNegative = text.Define("“{0}” takes no negative number.", "「{0}」に負の数は指定できません。")
	msgNotOnPlayer = text.Define("“{0}” acts on {1}, so its WHO is self or target.", "「{0}」は{1}に働く効果なので、相手先は「自身」か「対象」です。")
	msgNoDeck      = text.Define(
		"A game needs cards to make decks from: load some, or use the starter set.",
		"デッキを作るカードがありません。カードを読み込むか、スターターを使ってください。")
)
