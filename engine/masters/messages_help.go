package masters

import "example.com/tabletop/engine/text"

// The help, and the picture of the table.
var (
	msgTitle     = text.Define("Trump Yugi Masters", "トランプ遊戯マスターズ")
	msgQuoted    = text.Define("“{0}”", "「{0}」")
	msgNamedForm = text.Define("{0}: {1}", "{0}：{1}")

	formDraw = text.Define("draw", "ドロー")
	helpDraw = text.Define(
		"Take the turn's draw. Any later move implies it.",
		"ターンの初めに1枚引く。次の行動を入力すれば省略できる。")
	formSkip   = text.Define("skip", "スキップ")
	helpSkip   = text.Define("Decline the turn's draw.", "ターンのドローを見送る。")
	formSummon = text.Define("summon CARD", "召喚 <カード>")
	helpSummon = text.Define(
		"Summon from the hand. A–6 cost 1 right, 7–10 cost 2, J–K cost 3.",
		"手札から通常召喚する。召喚権はA～6が1、7～10が2、J～Kが3。")
	formSummonStack = text.Define("summon CARD CARD…", "召喚 <カード> <カード>…")
	helpSummonStack = text.Define(
		"Summon cards of one rank as a stack, the first on top.",
		"同じ数字を重ねてレイヤー召喚する。最初のカードが一番上。")
	formSummonFrom = text.Define("summon CARD from CARD…", "召喚 <カード> 生け贄 <カード>…")
	helpSummonFrom = text.Define(
		"Sacrifice field cards for one card of exactly their sum.",
		"場のカードを生け贄にして、合計と同じ数字のカードを出す。")
	msgSummonUpTo  = text.Define("summon CARD… (one rank, up to {0})", "召喚 <カード>…（同じ数字、{0}まで）")
	formSacrifice  = text.Define("sacrifice CARD… for CARD", "<カード>…で<カード>を生け贄召喚")
	helpSacrifice  = text.Define("The same sacrifice summon, the other way round.", "生け贄召喚の別の言い方。")
	formRevive     = text.Define("revive CARD", "蘇生 <カード>")
	helpRevive     = text.Define("Bring a 4 back from your graveyard.", "自分の墓地の4を場に戻す。")
	formAttackCard = text.Define("attack CARD TARGET", "攻撃 <自分のカード> <相手のカード>")
	helpAttackCard = text.Define(
		"Attack a card. A rank is enough when only one fits.",
		"相手のカードを攻撃する。1枚に決まるなら数字だけでよい。")
	formAttack = text.Define("attack CARD", "攻撃 <カード>")
	helpAttack = text.Define(
		"Attack a shield, or the player when none is left.",
		"シールドを攻撃する。シールドがなければダイレクトアタック。")
	formDirect = text.Define("direct CARD", "ダイレクトアタック <カード>")
	helpDirect = text.Define("The same attack, refused if a shield is left.", "プレイヤーを攻撃する。シールドが残っている間はできない。")
	formPeel   = text.Define("peel [CARD]", "剥がす [カード]")
	helpPeel   = text.Define(
		"Stop an attack on your stack with an under-card; the bottom one unless named.",
		"レイヤーの下の1枚を剥がして攻撃を止める。省略すると一番下。")
	formPass         = text.Define("pass", "パス")
	helpPass         = text.Define("Let the attack through.", "攻撃を通す。")
	formShieldHand   = text.Define("shield hand", "シールド 手札")
	helpShieldHand   = text.Define("Take your broken shield in hand.", "割れたシールドを手札に加える。")
	formShieldSummon = text.Define("shield summon CARD", "シールド 召喚 <カード>")
	helpShieldSummon = text.Define("Summon it free.", "割れたシールドを場に出す。")
	formShieldGrave  = text.Define("shield grave CARD", "シールド 墓地 <カード>")
	helpShieldGrave  = text.Define("Put it in your graveyard.", "割れたシールドを墓地に置く。")
	formShieldJoker  = text.Define("shield joker EFFECT", "シールド ジョーカー <効果>")
	helpShieldJoker  = text.Define(
		"Use it as a joker: right, draw, destroy or take.",
		"ジョーカーとして使う。効果は召喚権、ドロー、破壊、回収。")
	formJokerAny = text.Define(
		"joker right|draw|destroy CARD|take CARD",
		"ジョーカー 召喚権|ドロー|破壊 <カード>|回収 <カード>")
	formJokerRight   = text.Define("joker right", "ジョーカー 召喚権")
	helpJokerRight   = text.Define("Gain a summon right.", "召喚権を1増やす。")
	formJokerDraw    = text.Define("joker draw", "ジョーカー ドロー")
	helpJokerDraw    = text.Define("Draw two cards.", "2枚引く。")
	formJokerDestroy = text.Define("joker destroy CARD", "ジョーカー 破壊 <カード>")
	helpJokerDestroy = text.Define(
		"Destroy a card on either field, but not a Jack.",
		"場のカードを1枚破壊する。Jは選べない。")
	formJokerTake   = text.Define("joker take CARD", "ジョーカー 回収 <カード>")
	helpJokerTake   = text.Define("Take a card from your graveyard in hand.", "自分の墓地のカードを手札に戻す。")
	formJokerNegate = text.Define("joker negate", "ジョーカー 無効")
	helpJokerNegate = text.Define("Stop the attack that is waiting.", "相手の攻撃を無効にする。")
	formReveal      = text.Define("reveal SUIT", "見せる <マーク>")
	helpReveal      = text.Define("Win by showing A–K of one suit in hand.", "手札にそろった同じマークのA～Kを見せて勝つ。")
	formPhase       = text.Define("phase battle|end", "フェイズ バトル|エンド")
	helpPhase       = text.Define(
		"Move on. The end phase lets the other player use a joker.",
		"フェイズを進める。エンドフェイズには相手もジョーカーを使える。")
	formEnd = text.Define("end", "ターンエンド")
	helpEnd = text.Define("End the turn, from any phase.", "どのフェイズからでもターンを終える。")

	formSetTurn = text.Define("set turn N", "設定 ターン <数>")
	helpSetTurn = text.Define(
		"Go to the main phase of that turn. Odd turns are the first player's.",
		"そのターンのメインフェイズにする。奇数は先攻のターン。")
	formSetCount = text.Define("set NAME hand|shields|rights N", "設定 <名前> 手札|シールド|召喚権 <数>")
	helpSetCount = text.Define(
		"Correct a count. The deck is whatever is left.",
		"枚数や召喚権を直す。残りのカードが山札になる。")
	formSetField = text.Define("set NAME field CARD…", "設定 <名前> 場 <カード>…")
	helpSetField = text.Define(
		"Replace a field. “+” makes a stack; “none” empties it.",
		"場を置き換える。「+」で重ね、「なし」で空にする。")
	formSetGraveyard  = text.Define("set NAME graveyard CARD…", "設定 <名前> 墓地 <カード>…")
	helpSetGraveyard  = text.Define("Replace a graveyard.", "墓地を置き換える。")
	formSetRevolution = text.Define("set revolution CARD", "設定 革命 <カード>")
	helpSetRevolution = text.Define(
		"Say that a peeled stack of 2s still keeps a revolution going.",
		"剥がされた2のレイヤーで革命が続いていることにする。")

	helpOptionJokers       = text.Define("How many jokers the pack has.", "使うジョーカーの枚数。")
	helpOptionDraw         = text.Define("Whether the turn's draw may be declined.", "ターンのドローを見送れるか。")
	helpOptionSacrifice    = text.Define("Whose cards may be sacrificed.", "誰のカードを生け贄にできるか。")
	helpOptionEndSacrifice = text.Define(
		"Whether a sacrifice summon is allowed in the end phase while a right is left.",
		"召喚権が残っていれば、エンドフェイズにも生け贄召喚できるか。")
	helpOptionAceStack = text.Define(
		"Whether a stack of Aces draws for each Ace, or once.",
		"Aのレイヤーで引くのは枚数分か、1枚か。")
	helpOptionFour = text.Define(
		"Whether one 4 returns a turn, or each 4 once.",
		"1ターンに戻せる4は1枚か、各カード1回ずつか。")
	helpOptionFourInBattle = text.Define(
		"Whether the battle phase goes on after a 4 returns.",
		"4を戻した後もバトルフェイズを続けられるか。")
	helpOptionJackFive = text.Define("Whether a Jack survives the 5 that it destroys.", "Jは5の道連れを免れるか。")
	helpOptionDeckOut  = text.Define(
		"Whether an empty deck ends the game on shields, or the graveyards are reshuffled.",
		"山札が尽きたらシールドの数で決着するか、墓地を再シャッフルするか。")

	msgShieldsRow     = text.Define("Shields", "シールド")
	msgHandRow        = text.Define("Hand", "手札")
	msgRightsRow      = text.Define("Rights", "召喚権")
	msgFieldRow       = text.Define("Field", "場")
	msgGraveyardRow   = text.Define("Graveyard", "墓地")
	msgTurnPlayer     = text.Define("{0} (turn)", "{0}（手番）")
	msgPlusBroken     = text.Define("{0}, and 1 broken", "{0}（ほかに割れた1枚）")
	msgBanked         = text.Define("{0} banked", "{0}（次のターン用）")
	msgWithKnown      = text.Define("{0}, with {1}", "{0}（{1} を含む）")
	msgDeckHolds      = text.Define("Deck: {0}.", "山札は{0}枚。")
	msgAttackedKey    = text.Define("* marks a card that has attacked.", "* は攻撃済み。")
	msgRevolutionNote = text.Define("Revolution ({0}): the lower rank wins.", "{0}で革命中（小さい数字が勝つ）。")
	msgAttackingNote  = text.Define("The attack by {0} is waiting.", "{0}の攻撃が応答待ち。")
)
