package ochanoma

import "example.com/tabletop/engine/text"

// Cards and lists.
var (
	msgTitle         = text.Define("Ochanoma Card Game", "お茶の間カードゲーム")
	msgCopies        = text.Define("{0} × {1}", "{1}×{0}")
	msgNothing       = text.Define("nothing", "なし")
	msgCountNiro     = text.Define("{0} Niro", "ニロ{0}枚")
	msgCountNiroim   = text.Define("{0} Niroim", "ニロイム{0}枚")
	msgCountPlants   = text.Define("{0} {0|plant|plants}", "植物{0}枚")
	msgCountMinerals = text.Define("{0} {0|mineral|minerals}", "鉱物{0}枚")
	msgFreeText      = text.Define("{0} reads: “{1}” Carry that out yourselves; “set” records any change.", "{0}の効果:「{1}」各自で処理し、変化があれば「設定」で入力してください。")

	msgTakesNeeds  = text.Define("a list with commas, such as \"2 Wood, ATK 1, PRICE 1\"", "「木×2、ATK1、PRICE1」のようにカンマで区切った材料")
	msgNeedsEmpty  = text.Define("It lists nothing.", "材料が1つも書かれていません。")
	msgNeedsStat   = text.Define("“{0}” cannot be paid: the stats are ATK and PRICE, each with a whole number.", "「{0}」は支払えません。指定できるのはATKとPRICE（どちらも整数付き）です。")
	msgNeedsCommas = text.Define("“{0}” is not one need. Put a comma between needs, and quotes round a name that holds a number.", "「{0}」は1つの材料として読めません。材料の間にはカンマを入れ、数字を含む名前は引用符で囲んでください。")
)

// Lines that are not understood.
var (
	msgPrefix       = text.Define("“{0}:”", "「{0}:」")
	msgNeedsName    = text.Define("Say who does this: start the line with {0}.", "誰の行動か分かりません。行の先頭に{0}などを付けてください。")
	msgACard        = text.Define("a card's name", "カード名")
	msgAPayment     = text.Define("“with” and the cards that are paid", "支払うカード")
	msgNiroimOrCard = text.Define("niroim, or a card to craft", "「ニロイム」か、製造するカードの名前")
	msgNumberLeads  = text.Define("A bare number goes before its card, and no card follows {0}. After a card, write x{0}.", "数だけを書くときはカード名の前に置きます。カード名の後ろなら「×{0}」か「{0}枚」と書いてください。")
	msgTwoCounts    = text.Define("One card has two counts, “{0}” and “{1}”. Keep one.", "1つのカードに枚数が2つ（「{0}」と「{1}」）付いています。どちらかにしてください。")
	msgZeroCopies   = text.Define("A count must be 1 or more.", "枚数は1以上にしてください。")
)

// Setting up, turns and the end.
var (
	msgOpening = text.Define(
		"Ochanoma Card Game. Shuffle the Niro, Niroim, plant and mineral decks; then each player sets out one avatar.",
		"お茶の間カードゲームを始めます。ニロ・ニロイム・植物・鉱物の山札を切り、各自AVATARを1枚出してください。")
	msgTarget = text.Define(
		"A player is out at {0} damage. The rulebook leaves that number to you: “option target=N” changes it.",
		"ダメージが{0}に達すると脱落です。この数は自由に決められます（「オプション target=数」）。")
	msgAvatarStats   = text.Define("{0} (level {1}, ATK {2}, DEF {3}, MANA {4})", "{0}（レベル{1}、ATK{2}、DEF{3}、MANA{4}）")
	msgSetsOut       = text.Define("{0} sets out {1}.", "{0}は{1}を場に出します。")
	msgAvatarsChosen = text.Define("Avatars are chosen only before the first turn.", "AVATARを選べるのは第1ターンの前だけです。")
	msgCraftAnAvatar = text.Define("An avatar that lists materials can be crafted to replace yours.", "材料の書かれたAVATARなら、製造して入れ替えられます。")
	msgNotAnAvatar   = text.Define("{0} is not an avatar.", "{0}はAVATARではありません。")
	msgHasAvatar     = text.Define("{0} has an avatar already: {1}.", "{0}はすでに{1}を出しています。")
	msgAvatarsFirst  = text.Define("Play starts when everyone has an avatar. Still to choose: {0}.", "全員がAVATARを出すまでゲームは始まりません。まだの人: {0}。")
	msgAvatarChoices = text.Define("Type “NAME: avatar CARD” with {0}.", "「名前: アバター カード」で選べます。候補は{0}です。")
	msgNoAvatars     = text.Define("No avatar is declared yet: “cards starter” loads a set of ours.", "AVATARがまだ宣言されていません。「カード一覧 スターター」で付属のセットを読み込めます。")

	msgTurnBegins      = text.Define("Turn {0} begins, in the order {1}.", "第{0}ターンです。順番は{1}。")
	msgRefill          = text.Define("Every avatar is back at full MANA.", "全員のAVATARのMANAが全快します。")
	msgDraws           = text.Define("{0} draws {1}.", "{0}は{1}を引きます。")
	msgDrawsFor        = text.Define("{0} draws {1} ({2}).", "{0}は{1}を引きます（{2}）。")
	msgLevel           = text.Define("level {0}", "レベル{0}")
	msgFacilities      = text.Define("{0} {0|facility|facilities}", "施設{0}")
	msgIncome          = text.Define("income {0}", "収益{0}")
	msgEachDrawsNiroim = text.Define("Then each draws 1 Niroim, and the main phase opens.", "続いて全員がニロイムを1枚ずつ引き、メインフェイズです。")
	msgNiroimRunOut    = text.Define("Then each draws 1 Niroim, but none is left for {0}. The main phase opens.", "続いてニロイムを1枚ずつ引きますが、{0}の分は残っていません。メインフェイズです。")
	msgBattlesBegin    = text.Define("The battles begin, in the order {0}.", "バトルフェイズです。攻撃の順番は{0}。")

	msgConcedes   = text.Define("{0} gives up, and is out.", "{0}は投了し、脱落します。")
	msgGoesOut    = text.Define("{0} has reached {1} damage, and is out.", "{0}はダメージが{1}に達し、脱落します。")
	msgAttackLost = text.Define("{0} does not get to attack.", "{0}はこのターンの攻撃を行えません。")
	msgWins       = text.Define("{0} is the last one in, and wins!", "最後に残った{0}の勝ちです！")
	msgIsOut      = text.Define("{0} is out of the game.", "{0}はすでに脱落しています。")
)

// Hands, decks and the supply.
var (
	msgDoesNotHold  = text.Define("{0} does not hold {1}.", "{0}は{1}を持っていません。")
	msgHoldsOnly    = text.Define("{0} holds only {1}, not {2}.", "{0}が持っているのは{1}だけで、{2}枚はありません。")
	msgHandTooSmall = text.Define("{0} has {1} in hand, and so cannot be holding {2}.", "{0}の手札は{1}なので、{2}を持っているはずがありません。")
	msgOfThemKnown  = text.Define("That count includes {0}, seen by everyone.", "そのうち{0}は全員に知られています。")
	msgCorrectCount = text.Define("If the count is wrong, “set {0} {1} N” corrects it.", "枚数が違っていれば「設定 {0} {1} 数」で直せます。")
	msgTooRare      = text.Define("{0} is RARE {1}, and {2} has never been allowed to keep one above RARE {3}.", "{0}はRARE{1}ですが、{2}がこれまで手札にできたのはRARE{3}までです。")
	msgRedrawLate   = text.Define("Shuffle it back and draw another. If it came by fair means, type “set {0} known {1}”.", "山札に戻して引き直してください。正しく手に入れたものなら「設定 {0} 公開 {1}」と入力します。")
	msgNoSuchCopies = text.Define("The game has {1} of {0}, so {2} can be holding no more than {3}.", "{0}は全部で{1}枚なので、{2}が持っているのは多くても{3}枚です。")
	msgSoldOut      = text.Define("No {0} is left to take: the game has {1}.", "{0}はもう残っていません（全部で{1}枚）。")
	msgDeckShort    = text.Define("The deck runs short: {0} is due {1} and gets {2}.", "山札が足りません。{0}は{1}のところ、{2}枚だけです。")
)

// Positions and the picture.
var (
	msgSetNeedsAvatars = text.Define("A position can be set once everyone has an avatar. Still to choose: {0}.", "盤面を設定できるのは全員がAVATARを出してからです。まだの人: {0}。")
	msgBackIn          = text.Define("{0} is below the target again, and back in the game.", "{0}はダメージが目標ポイントを下回ったので、ゲームに戻ります。")
	msgDeckTooSmall    = text.Define("That takes more cards than there are: the deck has {0} left.", "カードが足りません。山札の残りは{0}です。")
	msgTooManyCopies   = text.Define("That takes more copies of {0} than there are: the game has {1}.", "{0}は全部で{1}枚しかありません。")
	msgListTooLong     = text.Define("A list can hold no more than 1,000,000 cards.", "一度に指定できるカードは1,000,000枚までです。")
	msgOneAvatar       = text.Define("A player has exactly one avatar.", "AVATARは1人につき1枚です。")
	msgHasNoDeckCards  = text.Define("{0} is a deck card, and those are counted apart. Use “set {1} {2} N”, or “set {1} known {3}”.", "{0}は山札のカードなので別に数えます。「設定 {1} {2} 数」か「設定 {1} 公開 {3}」を使ってください。")
	msgHasNoAvatar     = text.Define("An avatar is not held like other cards. Use “set {0} avatar {1}”.", "AVATARは所持カードに入りません。「設定 {0} アバター {1}」を使ってください。")
	msgKnownIsForDecks = text.Define("{0} is not a Niro, Niroim, plant or mineral. Other cards are set with “has”.", "{0}はニロ・ニロイム・植物・鉱物のどれでもありません。ほかのカードは「所持」で設定します。")
	msgPartHas         = text.Define("cards", "所持カード")
	msgPartEquipped    = text.Define("equipment", "装備")
	msgPartKnown       = text.Define("known cards", "公開済みの手札")

	msgHeadDamage    = text.Define("Damage", "ダメージ")
	msgHeadMana      = text.Define("MANA", "マナ")
	msgHeadPlants    = text.Define("Plant", "植物")
	msgHeadMinerals  = text.Define("Mineral", "鉱物")
	msgAvatarLevel   = text.Define("{0} Lv{1}", "{0} Lv{1}")
	msgGroupEquipped = text.Define("equipped", "装備中")
	msgGroupSkills   = text.Define("skills", "スキル")
	msgGroupHas      = text.Define("has", "所持")
	msgGroupKnown    = text.Define("known in hand", "公開済み")
	msgNowOut        = text.Define("out", "脱落")
	msgNowWinner     = text.Define("winner", "勝者")
	msgNowEnded      = text.Define("ended", "終了")
	msgNowAttacking  = text.Define("attacking", "攻撃中")
	msgNowDefending  = text.Define("defending", "防御中")
	msgNowAttacked   = text.Define("attack made", "攻撃済み")
	msgOrder         = text.Define("Order this turn: {0}.", "このターンの順番: {0}")
	msgDecksLeft     = text.Define("Left in the decks: {0}.", "山札の残り: {0}")
	msgCraftPattern  = text.Define("craft {0} with …  (needs {1})", "製造 {0} 使用 …（材料: {1}）")
)

// Self-play.
var (
	msgTooFewAvatars = text.Define("These cards cannot make a game: each of the {0} players needs an avatar.", "このカードではゲームになりません。{0}人全員分のAVATARが必要です。")
	msgAuditPlayer   = text.Define("The referee's record of {0} is not true to the real cards.", "審判が記録している{0}のカードが、実際のカードと合いません。")
	msgAuditCard     = text.Define("A copy of {0} has been lost or gained.", "{0}の総数が変わってしまいました。")
	msgEmptyDeck     = text.Define("These cards cannot make a game: there is no card of the kind {0}.", "このカードではゲームになりません。種類が{0}のカードが1枚もありません。")
)
