package masters

import "example.com/tabletop/engine/text"

// What happens at the table.
var (
	msgDeal = text.Define(
		"Shuffle a pack with {0} {0|joker|jokers}. Each player lays {1} cards face down as shields, unseen, and takes {2} in hand.",
		"ジョーカー{0}枚入りのトランプをよく切り、各自{1}枚を見ずに伏せてシールドにし、{2}枚を手札にしてください。")
	msgGoesFirst = text.Define(
		"{0} goes first, with {1} summon rights, no draw and no attack.",
		"先攻は{0}です。召喚権は{1}で、このターンはドローと攻撃ができません。")
	msgEntersPhase = text.Define("{0} moves to the {1} phase.", "{0}は{1}フェイズに進みます。")
	msgInPhase     = text.Define("{0} is in the {1} phase.", "{0}の{1}フェイズです。")
	msgEndWindow   = text.Define("{0} may play a joker now, as in {1}.", "{0}も今ならジョーカーを使えます（例: {1}）。")
	msgEndsTurn    = text.Define(
		"{0} ends the turn. Turn {1} is {2}'s.",
		"{0}はターンを終了します。ターン{1}は{2}の番です。")
	msgRightsLapse = text.Define("{0}'s {1} unused {1|right lapses|rights lapse}.", "{0}の残りの召喚権（{1}）は消えます。")
	msgBankedPaid  = text.Define(
		"{0} starts with {1} summon rights, {2} of them banked.",
		"{0}の召喚権は、取っておいた{2}つを加えて{1}です。")

	msgDraws        = text.Define("{0} draws {1} {1|card|cards}.", "{0}は{1}枚引きます。")
	msgDrawsForAces = text.Define(
		"{0} draws {1} {1|card|cards} for the {1|Ace|Aces}.",
		"Aの効果で、{0}は{1}枚引きます。")
	msgDrawsForSevens = text.Define(
		"{0} draws {1} {1|card|cards} for the {1|7|7s} underneath.",
		"7の効果で、{0}は{1}枚引きます。")
	msgSkips     = text.Define("{0} does not draw.", "{0}はドローを見送ります。")
	msgDrawsLost = text.Define(
		"The deck is empty, so {0} goes without {1} {1|card|cards}.",
		"山札がないため、{0}は{1}枚を引けません。")
	msgDeckEmpty = text.Define(
		"The deck has run out. The graveyards replace it at the end of this turn.",
		"山札が尽きました。このターンの終わりに墓地を山札にします。")
	msgNothingToShuffle = text.Define(
		"The deck stays empty, since both graveyards are.",
		"墓地にカードがないため、山札は空のままです。")
	msgReshuffle = text.Define(
		"Shuffle both graveyards into a new deck of {0} {0|card|cards}.",
		"2人の墓地を合わせて切り、{0}枚の新しい山札にしてください。")

	msgSummons = text.Define(
		"{0} summons {1} for {2} {2|right|rights}; {3} left.",
		"{0}は{1}を召喚します（召喚権を{2}消費、残り{3}）。")
	msgSummonsStack = text.Define(
		"{0} summons the stack {1} for {2} {2|right|rights}; {3} left.",
		"{0}は{1}をレイヤー召喚します（召喚権を{2}消費、残り{3}）。")
	msgSacrifices = text.Define(
		"{0} sacrifices {1}, which goes to {2}'s graveyard.",
		"{0}は{1}を生け贄にして、{2}の墓地に置きます。")
	msgSummonsBySacrifice = text.Define("{0} summons {1}, using no right.", "{0}は召喚権を使わずに{1}を召喚します。")
	msgRevives            = text.Define("{0} brings {1} back from the graveyard to the field.", "{0}は墓地の{1}を場に戻します。")
	msgRevolution         = text.Define(
		"Revolution! The lower rank wins while {0} is on the field.",
		"革命！ {0}が場にある間は、数字の小さいほうが勝ちます。")
	msgRevolutionGoesOn = text.Define("The revolution goes on.", "革命は続きます。")
	msgRevolutionEnds   = text.Define(
		"The revolution is over: the higher rank wins again.",
		"革命が終わり、数字の大きいほうが勝つように戻ります。")

	msgAttacksCard   = text.Define("{0} attacks {2} with {1}.", "{0}は{1}で{2}を攻撃します。")
	msgAttacksShield = text.Define(
		"{0} attacks one of {2}'s shields with {1}.",
		"{0}は{1}で{2}のシールドを攻撃します。")
	msgAttacksPlayer = text.Define("{0} attacks {2} directly with {1}.", "{0}は{1}で{2}にダイレクトアタックします。")
	msgPasses        = text.Define("{0} lets the attack through.", "{0}は攻撃を通します。")
	msgPeels         = text.Define(
		"{0} peels {1} from under {2} into the graveyard. The attack by {3} is spent.",
		"{0}は{2}の下の{1}を剥がして墓地に置きます。{3}の攻撃は無効になります。")
	msgAttackSpent       = text.Define("The attack by {0} is spent, and hits nothing.", "{0}の攻撃は空振りに終わります。")
	msgBeats             = text.Define("{0} beats {1}. ", "{0}が{1}に勝ちます。")
	msgBeatsInRevolution = text.Define("In the revolution, {0} beats {1}. ", "革命中なので、{0}が{1}に勝ちます。")
	msgThreeBeats        = text.Define(
		"{0} beats {1}, as a 3 beats the strongest card. ",
		"3の効果で、{0}が最強の{1}に勝ちます。")
	msgTie             = text.Define("{0} and {1} destroy each other. ", "{0}と{1}は相打ちです。")
	msgFiveStrikes     = text.Define("{0} takes {1} with it. ", "{0}が{1}を道連れにします。")
	msgJokerDestroys   = text.Define("It destroys {0}. ", "{0}を破壊します。")
	msgGoesToGraveyard = text.Define("{0}{1} goes to {2}'s graveyard.", "{0}{1}を{2}の墓地に置いてください。")
	msgJackSurvives    = text.Define(
		"{0} is a Jack, so {1} cannot take it down.",
		"{0}はJなので、{1}の道連れになりません。")

	msgBreaks = text.Define(
		"{0} breaks a shield; {1} has {2} left.",
		"{0}がシールドを1枚割ります。{1}のシールドは残り{2}枚です。")
	msgShieldToHand   = text.Define("{0} takes the broken shield in hand.", "{0}は割れたシールドを手札に加えます。")
	msgShieldSummoned = text.Define(
		"{0} summons the broken shield, {1}, which now guards the rest.",
		"{0}は割れたシールドの{1}を場に出します。")
	msgShieldDiscarded = text.Define(
		"{0} puts the broken shield, {1}, in the graveyard.",
		"{0}は割れたシールドの{1}を墓地に置きます。")
	msgShieldJoker = text.Define(
		"{0} plays the broken shield, a joker, into the graveyard.",
		"{0}は割れたシールドのジョーカーを使い、墓地に置きます。")

	msgPlaysJoker = text.Define("{0} plays a joker into the graveyard.", "{0}はジョーカーを使い、墓地に置きます。")
	msgGainsRight = text.Define("{0} gains a summon right, and has {1}.", "{0}の召喚権が1増えて{1}になります。")
	msgBanksRight = text.Define(
		"{0} banks a summon right, and will have {1} next turn.",
		"{0}は召喚権を1つ取っておきます。次のターンの召喚権は{1}です。")
	msgTakesBack      = text.Define("{0} takes {1} from the graveyard back in hand.", "{0}は墓地の{1}を手札に戻します。")
	msgNegates        = text.Define("It negates the attack by {0}, which is spent.", "{0}の攻撃は無効になります。")
	msgJokerOpensTurn = text.Define(
		"This was {0}'s joker, after the draw. To play it in {1}'s end phase instead: {2}, {3}, then {4}.",
		"これはドロー後の{0}のジョーカーとして扱いました。{1}のエンドフェイズに使うなら、{2}、{3}、{4}の順に入力してください。")

	msgReveals = text.Define(
		"{0} shows all thirteen {1}, from the Ace to the King.",
		"{0}は{1}のAからKまで13枚を見せます。")
	msgWinsWithSuit = text.Define("{0} wins with a whole suit!", "特殊勝利で{0}の勝ちです！")
	msgWinsDirectly = text.Define("The direct attack lands. {0} wins!", "ダイレクトアタック成功。{0}の勝ちです！")
	msgConcedes     = text.Define("{0} gives up. {1} wins!", "{0}が投了しました。{1}の勝ちです！")
	msgDeckOutWin   = text.Define(
		"The deck has run out. {0} wins on shields, {1} to {2}!",
		"山札が尽きました。シールド{1}対{2}で{0}の勝ちです！")
	msgDeckOutDrawn = text.Define(
		"The deck has run out with {0} {0|shield|shields} each. The game is drawn.",
		"山札が尽きました。シールドが{0}枚ずつなので引き分けです。")

	msgPendingDraw     = text.Define("{0} draws a card, or declines with {1}.", "{0}は1枚引きます（引かないなら{1}）。")
	msgPendingMustDraw = text.Define("{0} draws a card.", "{0}は1枚引きます。")
	msgPendingNoDraw   = text.Define("{0} has no deck to draw from.", "山札がないため、{0}は引けません。")
	msgDrawWouldEnd    = text.Define(
		"Drawing leaves the deck empty, and ends the game.",
		"引くと山札切れになり、ゲームが終わります。")
	msgPendingAttack       = text.Define("Unless {0} answers with {1}, {2}.", "{0}が{1}などで応じなければ、{2}。")
	msgPendingUnanswerable = text.Define("Once {0} lets the attack through, {1}.", "{0}が攻撃を通すと、{1}。")
	msgPendingShield       = text.Define(
		"{0} looks at the broken shield and chooses: {1}.",
		"{0}は割れたシールドを見て、{1}のどれかを選んでください。")
	msgWillBreak         = text.Define("a shield breaks", "シールドが1枚割れます")
	msgWillWin           = text.Define("{0} wins the game", "{0}の勝ちになります")
	msgWillTie           = text.Define("{0} and {1} destroy each other", "{0}と{1}は相打ちになります")
	msgWillFall          = text.Define("{0} is destroyed", "{0}は破壊されます")
	msgWillFallAndStrike = text.Define("{0} is destroyed and takes {1} with it", "{0}は破壊され、{1}を道連れにします")

	msgMoment          = text.Define("{0} ({1}, {2} phase)", "{0}（{1}の{2}フェイズ）")
	msgDeckIsNow       = text.Define("That leaves the deck: {0} → {1}.", "山札の枚数: {0} → {1}")
	msgAttackCalledOff = text.Define(
		"The waiting attack by {0} no longer fits the table, and is taken back.",
		"応答待ちだった{0}の攻撃は、盤面に合わなくなったので取り消します。")
)
