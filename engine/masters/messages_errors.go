package masters

import "example.com/tabletop/engine/text"

// Why a line was not understood.
var (
	msgACard        = text.Define("a card, such as 7H", "カード（例: 7H、ハートの7）")
	msgASuit        = text.Define("a suit: S, H, D or C", "マーク（スペード、ハート、ダイヤ、クラブ）")
	msgTheSacrifice = text.Define(
		"both the sacrifice and the card that it summons",
		"生け贄にするカードと召喚するカードの両方")
	msgTheShieldsCard = text.Define("the card that the shield turned out to be", "割れたシールドのカード名")
	msgSettable       = text.Define("a player's name, “turn” or “revolution”", "プレイヤー名、「ターン」、「革命」のどれか")

	msgNotACard = text.Define(
		"“{0}” is not a card. Write a rank (A, 2–10, J, Q, K) and a suit (S, H, D, C), or “joker”.",
		"「{0}」はカードとして読めません。7H、♥7、ハートの7のように数字とマークで書くか、「ジョーカー」と書いてください。")
	msgNeedsSuit = text.Define(
		"The referee cannot see which {0} that is. Name it by rank and suit, as in {1}.",
		"どの{0}か分かりません。{1}のように数字とマークで書いてください。")
	msgWhichCard = text.Define(
		"“{0}” could be {1}. Add the suit.",
		"「{0}」にあたるカードが複数あります（{1}）。マークも書いてください。")
	msgLooseSuit = text.Define(
		"{0} could go with the {1} before it or the {2} after it. Write each card with no space.",
		"{0}が前の{1}のマークか、後ろの{2}のマークか分かりません。カードは空白を入れずに書いてください。")
	msgCountIsNoCard = text.Define(
		"“{0}” could be a number of cards here. Name the card alone, as in 7H.",
		"この「{0}」は枚数とも読めます。♥7のように、どのカードかだけを書いてください。")
	msgOneAttacker = text.Define(
		"An attack is made by one card. Give each attacker a line of its own.",
		"1回の攻撃を行うカードは1枚です。1枚ずつ、別の行で攻撃してください。")
	msgTooManyCards = text.Define(
		"The line names more cards than the pack has.",
		"トランプ1組より多くのカードが書かれています。")
	msgOneCardOnly       = text.Define("“{0}” is one card too many for this move.", "この行動に「{0}」は余分です。")
	msgDirectHasNoTarget = text.Define(
		"The line names both a direct attack and something else to attack.",
		"ダイレクトアタックと、それ以外の攻撃先の両方が書かれています。")
	msgEndWhat = text.Define(
		"That could be {0}, which begins the end phase, or {1}, which ends the turn.",
		"エンドフェイズに入る{0}とも、ターンを終える{1}とも読めます。")
	msgWhoseJoker = text.Define(
		"While an attack waits, a joker could be either player's. Type {0}.",
		"攻撃の応答待ちの間は、どちらのジョーカーか分かりません。{0}のどちらかを入力してください。")
	msgShieldNeedsJoker = text.Define(
		"That is a joker's effect, so the line must say that the shield is one: {0}.",
		"それはジョーカーの効果なので、{0}のようにジョーカーだと書いてください。")
	msgShieldStaysHidden = text.Define(
		"A shield that goes to the hand is not shown, so name no card.",
		"手札に加えるシールドは見せないので、カード名は書きません。")

	msgPackTooSmall = text.Define(
		"That position needs {0} more {0|card|cards} than the pack's {1}.",
		"その盤面には、全{1}枚のトランプでは{0}枚足りません。")
	msgTooManyJokers     = text.Define("The pack has only {0} {0|joker|jokers}.", "ジョーカーは全部で{0}枚しかありません。")
	msgSetOtherZoneFirst = text.Define(
		"{0} Set that zone without it first.",
		"{0}先にそちらを、このカード抜きで設定してください。")
	msgRevolutionNeedsTwo = text.Define(
		"A revolution needs a 2 that is on a field, and {0} is not one.",
		"革命には場にある2が必要ですが、{0}は違います。")
	msgFourTwosRevolt = text.Define(
		"A stack of four 2s is always a revolution. Set the field without it.",
		"2が4枚重なっている間は必ず革命です。場のほうを設定し直してください。")
)

// Faults that self-play can find in the referee.
var (
	msgCannotFollow = text.Define("The real cards do not allow this: {0}", "実際のカードではできない指示です: {0}")
	msgAuditPlayer  = text.Define("The referee is wrong about {0}'s cards.", "{0}のカードがレフェリーの盤面と合いません。")
	msgAuditPack    = text.Define("The referee is wrong about the deck, or a card is lost.", "山札が合わないか、なくなったカードがあります。")
)
