package ochanoma

import "example.com/tabletop/engine/text"

// The main phase and its steps.
var (
	msgStepGather   = text.Define("gathering", "採取・採掘")
	msgStepSell     = text.Define("selling", "売却")
	msgStepCraft    = text.Define("crafting", "購入・製造")
	msgStepPassed   = text.Define("{0} has gone on to {1}, so it is too late for {2}. The order is gather, sell, then buy and craft.", "{0}はすでに{1}に進んでいるので、{2}には戻れません。順番は採取・採掘→売却→購入・製造です。")
	msgUndoOrWait   = text.Define("It can be done next turn, or after “undo” if the table agrees.", "次のターンに行うか、全員が認めるなら「取り消し」で戻してください。")
	msgMainIsOver   = text.Define("The main phase of turn {0} is over, and the battles are not.", "第{0}ターンのメインフェイズは終わり、いまはバトルフェイズです。")
	msgHasEnded     = text.Define("{0} has ended the main phase, and can do no more in it.", "{0}はターンエンドを宣言したので、このメインフェイズではもう行動できません。")
	msgWaitingToEnd = text.Define("Still to end: {0}.", "まだの人: {0}。")
	msgEnds         = text.Define("{0} ends the main phase.", "{0}はターンエンドです。")
	msgAllEnd       = text.Define("The main phase ends for {0}.", "{0}がターンエンドです。")
)

// Gathering, selling and buying.
var (
	msgGathers         = text.Define("{0} returns {1} for ATK {2}, and draws {3}.", "{0}は{1}（ATK{2}）を山札に戻し、{3}を引きます。")
	msgBonus           = text.Define("That is {1} paid for, and {0} more from effects.", "支払い分の{1}枚に、効果で{0}枚が加わります。")
	msgRedrawAbove     = text.Define("Redraw any card above RARE {0}.", "RARE{0}を超えるカードは引き直してください。")
	msgNoChange        = text.Define("{0} {1} is left over, and there is no change.", "{0}が{1}余りますが、おつりはありません。")
	msgGatheredAlready = text.Define("{0} has paid that deck once this turn already.", "{0}はこのターン、その山札にすでに支払っています。")
	msgPayAllAtOnce    = text.Define("Under gather=once, pay for all of a deck's cards in one line.", "gather=once では、1つの山札への支払いは1回にまとめます。")
	msgPaysNoATK       = text.Define("{0} cannot pay ATK: only Niro and Niroim can.", "{0}ではATKを支払えません。支払えるのはニロとニロイムだけです。")
	msgTooLittleATK    = text.Define("{0} costs ATK {1}, and paying {2} gives ATK {3}.", "{0}にはATK{1}が必要ですが、{2}ではATK{3}です。")
	msgAddATK          = text.Define("Add Niro or Niroim with {0} more ATK.", "ニロかニロイムで、あとATK{0}を足してください。")

	msgSells         = text.Define("{0} sells {1} (PRICE {2}), and draws {3}.", "{0}は{1}（PRICE{2}）を売却し、{3}を引きます。")
	msgRoundedDown   = text.Define("Half of an odd PRICE is rounded down.", "奇数のPRICEの半分は切り捨てです。")
	msgNiroNotSold   = text.Define("{0} is a Niro, and Niro cannot be sold.", "{0}はニロなので売却できません。")
	msgNiroBuys      = text.Define("A Niro's PRICE is for paying, as in “{0}: buy niroim with {1}”.", "ニロのPRICEは支払いに使います（例:「{0}: 購入 ニロイム 使用 {1}」）。")
	msgAvatarNotSold = text.Define("An avatar cannot be sold.", "AVATARは売却できません。")
	msgNoPrice       = text.Define("{0} has no PRICE, so it cannot be sold. RARE is not a price.", "{0}にはPRICEがないので売却できません。RAREは売値ではありません。")

	msgBuys         = text.Define("{0} returns {1} for PRICE {2}, and draws {3}.", "{0}は{1}（PRICE{2}）を山札に戻し、{3}を引きます。")
	msgPaysNoPrice  = text.Define("{0} cannot pay PRICE: only Niro can.", "{0}ではPRICEを支払えません。支払えるのはニロだけです。")
	msgNoPriceToPay = text.Define("A Niroim costs PRICE 1, and there is no PRICE on {0}.", "ニロイム1枚にはPRICE1が必要ですが、{0}にはPRICEがありません。")
)

// Crafting.
var (
	msgCraftsWith    = text.Define("{0} returns {2}, and takes {1} from the supply.", "{0}は{2}を戻し、カード置き場から{1}を取ります。")
	msgCrafts        = text.Define("{0} takes {1} from the supply.", "{0}はカード置き場から{1}を取ります。")
	msgStat          = text.Define("{0} {1}", "{0}{1}")
	msgStatFrom      = text.Define("{0} {1} from {2}", "{2}で{0}{1}")
	msgBetweenShares = text.Define("; ", "／")
	msgSharedOut     = text.Define("Paid: {0}.", "内訳は{0}です。")
	msgTechStays     = text.Define("{0} keeps {1}: techs are not used up.", "技術は消費されないので、{1}は{0}の手元に残ります。")
	msgNewAvatar     = text.Define("{0} replaces {1}, at full MANA.", "{1}に代わって{0}がAVATARになり、MANAは全快です。")
	msgEquipsAtOnce  = text.Define("{0} equips {1} at once.", "{0}はそのまま{1}を装備します。")
	msgSlotsFull     = text.Define("{0} stays in hand, since the slots hold {1}. “equip” changes them.", "装備枠は{1}で埋まっているので、{0}は手札に置きます。「装備」で付け替えられます。")
	msgItNeeds       = text.Define("{0} is crafted with {1}.", "{0}の材料は{1}です。")

	msgOneCraftALine   = text.Define("Craft one card a line, each with its own payment.", "製造は1行に1枚ずつ、それぞれの支払いと一緒に入力してください。")
	msgMadeOrPaid      = text.Define("Is “{0}” to be made, or paid? Craft one card a line, and put “with” before its payment.", "「{0}」を作るのか支払うのかが分かりません。製造は1行に1枚で、材料は「〜で」か「使用 〜」の形で書いてください。")
	msgNotCraftable    = text.Define("{0} lists no materials, so it cannot be crafted.", "{0}には材料が書かれていないので、製造できません。")
	msgNeedsUnknown    = text.Define("{0} needs “{1}”, and no card of that name is declared. Declare it, or mend the needs: a comma goes between each two.", "{0}の材料「{1}」が宣言されていません。そのカードを宣言するか、材料の書き方（カンマ区切り）を確かめてください。")
	msgNeedsAvatar     = text.Define("{0} needs the avatar {1}, and {2}'s is {3}.", "{0}にはAVATARの{1}が必要ですが、{2}のAVATARは{3}です。")
	msgNeedsTech       = text.Define("{0} needs the tech {1}, which {2} lacks.", "{0}には技術の{1}が必要ですが、{2}は持っていません。")
	msgServesNoNeed    = text.Define("{0} needs {1}, which leaves no use for {2}.", "{0}の材料は{1}なので、{2}は使い道がありません。")
	msgStillShort      = text.Define("The payment still lacks {0}.", "また、{0}が足りません。")
	msgLeaveItOut      = text.Define("Leave that out of the line.", "その分を除いて入力してください。")
	msgPaymentShort    = text.Define("{0} needs {1}, and the payment is short of {2}.", "{0}の材料は{1}で、{2}が足りません。")
	msgOneStatShort    = text.Define("{0} needs {1}. Each card serves one need only, so the payment is short of {2}.", "{0}の材料は{1}です。1枚のカードは1つの材料にしかならないので、{2}が足りません。")
	msgNameThePayment  = text.Define("Name the cards that are paid, after “with”.", "「使用」のあとに、支払うカードを書いてください。")
	msgAddACard        = text.Define("Add a card that covers it.", "足りない分のカードを加えてください。")
	msgPaymentTooLarge = text.Define("This payment has too many different cards and too large numbers to share out, so it was not judged. Pay with fewer, or record it with “set”.", "カードの種類と数値が大きすぎて割り振りを調べきれないため、判定していません。種類を減らすか、「設定」で結果を入力してください。")
)

// Equipment and trades.
var (
	msgEquips           = text.Define("{0} equips {1}.", "{0}は{1}を装備します。")
	msgEquipsNothing    = text.Define("{0} equips nothing.", "{0}は何も装備しません。")
	msgBackToHand       = text.Define("Back to the hand: {0}.", "{0}は手札に戻します。")
	msgNotEquipment     = text.Define("{0} is not equipment.", "{0}は装備カードではありません。")
	msgTooMuchEquipment = text.Define("An avatar wears two pieces of equipment at most, not {0}.", "装備できるのは2つまでで、{0}つは付けられません。")
	msgWardrobe         = text.Define("{0} can choose from: {1}.", "{0}が持っている装備: {1}")

	msgTrades          = text.Define("{0} gives {1} to {2}, and gets {3}.", "{0}は{2}に{1}を渡し、{3}を受け取ります。")
	msgGives           = text.Define("{0} gives {1} to {2}, for nothing.", "{0}は{2}に{1}を譲ります。")
	msgIsGiven         = text.Define("{0} gets {1} from {2}, for nothing.", "{0}は{2}から{1}を譲り受けます。")
	msgTradeWithWhom   = text.Define("Name the other player first.", "誰と、何を渡して何をもらう交換なのかが読み取れません。")
	msgEmptyTrade      = text.Define("A trade needs a card on at least one side.", "交換には、少なくとも片方にカードが必要です。")
	msgAvatarNotTraded = text.Define("Avatars cannot be traded.", "AVATARは交換できません。")
	msgTradeWithSelf   = text.Define("{0} needs another player to trade with.", "{0}は自分自身とは交換できません。")
	msgCannotTrade     = text.Define("Both players need a card that allows trading, and {0} has none at work.", "交換には双方に交換用のカードが必要ですが、{0}にはありません。")
	msgNeitherTrades   = text.Define("Both players need a card that allows trading, and neither has one at work.", "交換には双方に交換用のカードが必要ですが、どちらにもありません。")
	msgMarkets         = text.Define("{0} would do.", "{0}があれば交換できます。")
)
