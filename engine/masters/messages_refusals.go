package masters

import "example.com/tabletop/engine/text"

// Why a move is illegal, and what would work instead.
var (
	msgType        = text.Define("Type {0}.", "{0}と入力してください。")
	msgThisWouldDo = text.Define("This would do: {0}.", "{0}ならできます。")

	msgOutOfTurn = text.Define(
		"It is {0}'s turn, so {1} cannot do that.",
		"今は{0}のターンなので、{1}はその行動をできません。")
	msgEndFirst = text.Define(
		"If {0} has finished, type {1} first.",
		"{0}の手番が済んでいるなら、先に{1}と入力してください。")
	msgAnswerFirst = text.Define("An attack is still waiting for {0}'s answer.", "攻撃に対する{0}の応答がまだです。")
	msgOKFirst     = text.Define("{0} lets the attack through.", "攻撃を通すなら{0}と入力してください。")
	msgNoWayBack   = text.Define(
		"The turn has reached the {0} phase, and cannot go back to the {1} phase.",
		"すでに{0}フェイズなので、{1}フェイズには戻れません。")
	msgDrawFirst = text.Define(
		"It is still the draw phase: {0} settles the draw first.",
		"まだドローフェイズです。{0}は先にドローを済ませてください。")
	msgNoFirstDraw = text.Define(
		"{0} goes first, so turn 1 has no draw.",
		"{0}は先攻なので、1ターン目にドローはありません。")
	msgDrawIsOver = text.Define(
		"{0}'s draw phase is over for this turn.",
		"{0}のこのターンのドローフェイズは終わっています。")
	msgMustDraw = text.Define(
		"This table plays with draw=must, so {0} cannot decline.",
		"この対戦は draw=must なので、{0}はドローを見送れません。")

	msgHandTooSmall = text.Define(
		"{0} has {1} {1|card|cards} in hand, too few for that.",
		"{0}の手札は{1}枚なので足りません。")
	msgIfMiscounted = text.Define(
		"If the count is wrong, correct it, as in {0}.",
		"枚数が違うなら、{0}のように直してください。")
	msgNamedTwice = text.Define(
		"{0} is named twice, and the pack has only one.",
		"{0}が2回書かれていますが、同じカードは1枚しかありません。")
	msgHandIsKnown = text.Define(
		"{0} cannot hold {1}: the rest of that hand is known to be {2}.",
		"{0}の残りの手札は{2}だと分かっているので、{1}は持っていません。")
	msgNotDrawnSince = text.Define(
		"{1} was shuffled into a new deck, and {0} holds no more cards drawn from that deck.",
		"{1}は再シャッフルで山札に入りましたが、{0}の手札にその山札から引いたカードはもうありません。")
	msgOnlyReshuffled = text.Define(
		"{0} cannot hold {1}: it was not reshuffled, and every unknown card left in that hand was.",
		"{0}の残りの手札は再シャッフル後に引いたカードだけなので、そこに入っていなかった{1}は持っていません。")
	msgReshuffledShield = text.Define(
		"{0} was reshuffled from a graveyard, so it cannot be a shield.",
		"{0}は墓地から再シャッフルされたカードなので、シールドにはありません。")
	msgKnownInHand = text.Define(
		"{0} is known to be in {1}'s hand, where a joker put it.",
		"{0}は、ジョーカーで回収されて{1}の手札にあります。")
	msgPackHasNoJoker = text.Define("This game's pack has no joker.", "この対戦ではジョーカーを使っていません。")
	msgJokersUsed     = text.Define(
		"{0|The only joker is|Both jokers are} in a graveyard already.",
		"ジョーカーは{0}枚ともすでに墓地にあります。")
	msgAlreadyFaceUp = text.Define("{0} It cannot also be in a hand or a shield.", "{0}手札やシールドから出すことはできません。")
	msgIsOnField     = text.Define("{0} is on {1}'s field.", "{0}は{1}の場にあります。")
	msgIsInGraveyard = text.Define("{0} is in {1}'s graveyard.", "{0}は{1}の墓地にあります。")
	msgReviveInstead = text.Define("A 4 can come back from there: {0}.", "墓地の4なら{0}で場に戻せます。")
	msgFieldIsEmpty  = text.Define("{0}'s field is empty.", "{0}の場にカードはありません。")
	msgFieldHolds    = text.Define("{0}'s field holds {1}.", "{0}の場にあるのは{1}です。")

	msgTooFewRights = text.Define(
		"{0} costs {1} summon {1|right|rights}, and {2} has {3}.",
		"{0}の召喚には召喚権が{1}必要ですが、{2}の残りは{3}です。")
	msgSacrificeInstead = text.Define("A sacrifice would do: {0}.", "生け贄召喚ならできます: {0}")
	msgJokerInstead     = text.Define("A joker would make up the difference: {0}.", "ジョーカーがあれば{0}で足ります。")
	msgFaceCardWays     = text.Define(
		"It takes a joker's extra right, or a main phase sacrifice that adds up to its rank.",
		"ジョーカーで召喚権を増やすか、メインフェイズに合計が同じ数字になる生け贄を用意してください。")
	msgWaitForRights = text.Define("The next turn brings 2 new rights.", "次のターンには召喚権がまた2つ使えます。")
	msgMixedStack    = text.Define(
		"{0} and {1} differ in rank, and a stack holds one rank.",
		"{0}と{1}は数字が違うので重ねられません。")
	msgOneByOne         = text.Define("Summon them one at a time, on separate lines.", "1枚ずつ、別の行で召喚してください。")
	msgJokerIsNoFighter = text.Define("A joker never goes on the field.", "ジョーカーは場に出せません。")
	msgJokerUses        = text.Define(
		"Play it for an effect instead: {0} lists them.",
		"効果として使ってください。{0}で一覧が出ます。")
	msgNoSpecialStack = text.Define("Only a normal summon makes a stack.", "重ねて出せるのは通常召喚だけです。")
	msgNameOne        = text.Define("Name one card.", "カードを1枚だけ指定してください。")

	msgSacrificeTooLate = text.Define(
		"A sacrifice summon belongs to the main phase, and this is the {0} phase.",
		"生け贄召喚はメインフェイズに行います。今は{0}フェイズです。")
	msgLateSacrificeNeedsRight = text.Define(
		"After the main phase, a sacrifice summon needs a right to be left, and {0} has none.",
		"メインフェイズの後の生け贄召喚には召喚権が残っている必要がありますが、{0}にはありません。")
	msgNotYoursToSacrifice = text.Define(
		"{0} is {1}'s, and {2} can sacrifice only their own cards.",
		"{0}は{1}のカードです。{2}が生け贄にできるのは自分のカードだけです。")
	msgNothingToSacrifice = text.Define(
		"There is no {0} on the field to sacrifice.",
		"生け贄にできる{0}は場にありません。")
	msgWrongSum = text.Define(
		"The sacrifice adds up to {0}, and {1} needs exactly {2}.",
		"生け贄の合計は{0}ですが、{1}にはちょうど{2}が必要です。")
	msgStackCountsOnce = text.Define("A stack counts only once.", "レイヤーは1枚分として数えます。")
	msgNoSumFits       = text.Define(
		"No cards that could be sacrificed add up to {0}.",
		"合計が{0}になる生け贄の組み合わせはありません。")

	msgOnlyFours = text.Define(
		"Only a 4 can come back from the graveyard, and {0} is not one.",
		"墓地から戻せるのは4だけで、{0}は戻せません。")
	msgOneFourATurn = text.Define(
		"{0} has already brought back {1}, and only one 4 returns a turn.",
		"{0}はすでに{1}を戻しています。戻せる4は1ターンに1枚だけです。")
	msgEachFourOnce   = text.Define("{0} has already come back this turn.", "{0}はこのターンにもう戻っています。")
	msgNotInGraveyard = text.Define("There is no {0} in {1}'s graveyard.", "{1}の墓地に{0}はありません。")

	msgNoFirstAttack = text.Define(
		"{0} goes first, and cannot attack on turn 1.",
		"{0}は先攻なので、1ターン目は攻撃できません。")
	msgSummonOrEnd   = text.Define("Summon, or finish with {0}.", "召喚するか、{0}でターンを終えてください。")
	msgAttackTooLate = text.Define(
		"The battle phase is over: nothing attacks in the end phase.",
		"バトルフェイズは終わっています。エンドフェイズには攻撃できません。")
	msgAttackFirst = text.Define(
		"A summon after an attack begins the end phase; {0} takes back the last move.",
		"攻撃の後に召喚するとエンドフェイズに入ります。直前の手は{0}で戻せます。")
	msgAfterWaitingAttack = text.Define(
		"This would come after the waiting attack, which destroys {0}. {1}",
		"この行は、応答待ちの攻撃で{0}が破壊された後の行動になります。{1}")
	msgHasAttacked   = text.Define("{0} has already attacked this turn.", "{0}はこのターンにもう攻撃しています。")
	msgNotOnField    = text.Define("There is no {0} on {1}'s field.", "{1}の場に{0}はありません。")
	msgAttackerFirst = text.Define("The attacker comes first: {0}.", "攻撃するカードと攻撃先が逆なら、{0}です。")
	msgNobodyReady   = text.Define("{0} has no card that can still attack.", "{0}には、まだ攻撃できるカードがありません。")
	msgStillReady    = text.Define("Still able to attack: {0}.", "まだ攻撃できるのは{0}です。")
	msgGuarded       = text.Define(
		"While {0} has a card on the field, the attack must go to a card.",
		"{0}の場にカードがある間は、カードを攻撃しなければなりません。")
	msgShielded = text.Define(
		"{0} still has {1} {1|shield|shields}, and cannot be attacked directly.",
		"{0}にはシールドが{1}枚あるので、ダイレクトアタックはできません。")
	msgNoShieldLeft = text.Define(
		"{0} has no shield left, so the attack would be direct.",
		"{0}にはもうシールドがないので、ダイレクトアタックになります。")

	msgNothingToPass    = text.Define("No attack is waiting for an answer.", "応答を待っている攻撃はありません。")
	msgToEndTurn        = text.Define("To end the turn, type {0}.", "ターンを終えるなら{0}と入力してください。")
	msgNotYoursToAnswer = text.Define(
		"It is {0} who answers this attack, not {1}.",
		"この攻撃に応答するのは{1}ではなく{0}です。")
	msgNoStackAttacked = text.Define(
		"Only a stack under attack can be peeled, and none of {0}'s is.",
		"剥がせるのは攻撃されているレイヤーだけですが、{0}のレイヤーは攻撃されていません。")
	msgNothingUnder = text.Define("{0} has no card under it to peel.", "{0}の下には剥がせるカードがありません。")
	msgNotUnder     = text.Define(
		"{0} is not under {1}, the card that is attacked.",
		"{0}は、攻撃されている{1}の下にはありません。")
	msgTopStays = text.Define("{0} is the top card, and only a card under it can be peeled.", "{0}は一番上のカードです。剥がせるのは下のカードだけです。")
	msgCanPeel  = text.Define("You can peel {0}.", "剥がせるのは{0}です。")

	msgShieldFirst = text.Define(
		"The attack breaks a shield, and {0} must first choose what becomes of it.",
		"攻撃でシールドが割れるので、先に{0}がその使い道を選びます。")
	msgNoBrokenShield = text.Define(
		"{0} has no broken shield to choose for.",
		"{0}には、使い道を選べる割れたシールドがありません。")
	msgNoShieldEffect = text.Define(
		"{0} has no effect to use from a shield; only a joker has.",
		"{0}にはシールドから使える効果がありません。使えるのはジョーカーだけです。")
	msgShieldCannotNegate = text.Define(
		"A joker negates only from the hand, and this attack is already over.",
		"攻撃を無効にできるのは手札のジョーカーだけで、この攻撃はもう終わっています。")
	msgKeepToNegate = text.Define("{0} keeps it for the next attack.", "{0}なら次の攻撃に備えられます。")

	msgTooLateToNegate = text.Define(
		"The shield is already broken, so it is too late to negate.",
		"シールドはもう割れているので、無効にはできません。")
	msgNothingToNegate = text.Define("No attack is waiting for {0} to negate it.", "{0}が無効にできる攻撃はありません。")
	msgNoJokerWindow   = text.Define(
		"On {1}'s turn, {0} may play a joker only against an attack or in the end phase.",
		"{1}のターンに{0}がジョーカーを使えるのは、攻撃された時とエンドフェイズだけです。")
	msgAskForEndPhase = text.Define(
		"{0} opens the end phase with {1}.",
		"{0}が{1}と入力すればエンドフェイズになります。")
	msgUndoTheEnd = text.Define(
		"If it was meant for the turn that has just ended, type {0} first.",
		"直前のターンに使うつもりだったなら、先に{0}と入力してください。")
	msgJackIsImmune = text.Define(
		"No joker can destroy {0}: a Jack cannot be chosen by an effect.",
		"Jは効果の対象にならないので、{0}はジョーカーで破壊できません。")
	msgBeatJackInBattle = text.Define("It can still lose a battle.", "バトルでなら破壊できます。")
	msgOnNoField        = text.Define("There is no {0} on either field.", "どちらの場にも{0}はありません。")
	msgOwnGraveyardOnly = text.Define(
		"{0} can take a card only from their own graveyard.",
		"{0}が回収できるのは自分の墓地のカードだけです。")
	msgCannotTakeItself = text.Define(
		"A joker cannot take itself, and {0}'s graveyard holds no other.",
		"ジョーカーは自分自身を回収できず、{0}の墓地にほかのジョーカーはありません。")

	msgTooFewForSuit = text.Define(
		"A whole suit is 13 cards, and {0} holds {1}.",
		"1つのマークをそろえるには13枚必要ですが、{0}の手札は{1}枚です。")
	msgNameTheRevealer = text.Define("If it is {0} who shows them, type {1}.", "見せるのが{0}なら、{1}と入力してください。")
	msgDrawThenReveal  = text.Define("Take the turn's draw first: {0}.", "先に{0}でこのターンの1枚を引いてください。")
)
