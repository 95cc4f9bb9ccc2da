package gates

import "example.com/tabletop/engine/text"

// What happened: the announcements of accepted lines.
var (
	msgMissingNumbers = text.Define(
		"The rulebook gives no starting numbers, so these placeholders are in force: {0}. Change them before the first move, as in “option life=30”.",
		"ルールブックに初期値がないため、仮の値を使います: {0}。最初の行動の前に「オプション life=30」のように変更できます。")
	msgBlankPhases = text.Define(
		"Its rise and gain phases are blank: here the turn player's cards rise, and they gain mana ({0}).",
		"ライズフェイズとゲインフェイズは空欄のため、ターンプレイヤーのカードがライズし、マナを得るものとします（{0}）。")
	msgSetUp = text.Define(
		"It has no title and no cards either: declare yours with “card”, or load ours with “cards starter”. Each player shuffles and draws {0}.",
		"題名もカードもありません。「カード」で宣言するか、「カード一覧 スターター」で付属のカードを読み込んでください。各自デッキを切って{0}枚引きます。")
	msgFirstTurn = text.Define("{0} goes first, with {1} mana and no draw.", "先攻は{0}です。マナは{1}点で、ドローはありません。")

	msgTurnBegins      = text.Define("Turn {0} is {1}'s.", "ターン{0}、{1}の番です。")
	msgRisePhase       = text.Define("{0} stands {1} up again.", "{0}は{1}をライズします。")
	msgGains           = text.Define("{0} gains {1} mana, and has {2}.", "{0}はマナを{1}点得ます（計{2}点）。")
	msgGainsAfresh     = text.Define("{0} empties their pool and gains {1} mana, so has {2}.", "{0}はマナを0に戻してから{1}点得ます（計{2}点）。")
	msgDraws           = text.Define("{0} draws {1} {1|card|cards}, and holds {2}.", "{0}はカードを{1}枚引きます（手札{2}枚）。")
	msgEntersPhase     = text.Define("{0} goes to the {1} phase.", "{0}は{1}フェイズに入ります。")
	msgEndsTurn        = text.Define("{0} ends the turn.", "{0}はターンの終了を宣言します。")
	msgDiscards        = text.Define("{0} discards {1}, and holds {2}.", "{0}は{1}を墓地へ送ります（手札{2}枚）。")
	msgHealed          = text.Define("The damage is removed from {0}.", "{0}のダメージを取り除きます。")
	msgTurnBoostsEnd   = text.Define("The turn's boosts end for {0}.", "{0}のこのターンの強化が切れます。")
	msgBattleBoostsEnd = text.Define("The battle's boosts end for {0}.", "{0}のバトルフェイズ中の強化が切れます。")

	msgPlacesGate = text.Define(
		"{0} places a gate ({1}): {2} {2|gate|gates}, {3} mana left.",
		"{0}は{1}のゲートを置きます（ゲート{2}枚、残りマナ{3}点）。")
	msgPlays    = text.Define("{0} plays {1} for {2} mana ({3} left).", "{0}はマナ{2}点で{1}をプレイします（残り{3}点）。")
	msgPlaysOn  = text.Define("{0} plays {1} on {4} for {2} mana ({3} left).", "{0}は{4}を対象に、マナ{2}点で{1}をプレイします（残り{3}点）。")
	msgMoves    = text.Define("{0} tumbles {1} and moves it to the {2} row.", "{0}は{1}をタンブルして{2}へ移動します。")
	msgUses     = text.Define("{0} uses {1}.", "{0}は{1}の効果を使用します。")
	msgUsesOn   = text.Define("{0} uses {1} on {2}.", "{0}は{2}を対象に、{1}の効果を使用します。")
	msgPaysMana = text.Define("It costs {0} mana ({1} left).", "マナを{0}点払います（残り{1}点）。")

	msgPasses         = text.Define("{0} passes.", "{0}はパスします。")
	msgPassesTo       = text.Define("{0} passes priority to {1}.", "{0}がパスし、優先権は{1}に移ります。")
	msgNobodyResponds = text.Define("Nobody responds.", "どちらも対応しません。")
	msgTriggers       = text.Define("{0} goes on the stack.", "{0}がスタックに積まれます。")
	msgDropped        = text.Define("{0} has no possible target, and is dropped.", "{0}は選べる対象がないため、取り除かれます。")
	msgOrders         = text.Define("{0} stacks their triggers, bottom first: {1}.", "{0}は誘発した能力を次の順に積みます: {1}")
	msgAims           = text.Define("{0} chooses {2} as the target of {1}.", "{0}は{1}の対象に{2}を選びます。")
	msgResolves       = text.Define("{0} resolves.", "{0}を解決します。")
	msgSpellResolves  = text.Define("{0} resolves, and goes to the graveyard.", "{0}を解決し、墓地に置きます。")
	msgEntersRow      = text.Define("{0} ({1}) enters the {2} row.", "{0}（{1}）が{2}に出ます。")
	msgEntersField    = text.Define("{0} enters the field.", "{0}が場に出ます。")
	msgFreeText       = text.Define(
		"{0} says: “{1}” Carry that out, and record any change with “set”.",
		"{0}のテキスト:「{1}」これを処理し、変化があれば「設定」で入力してください。")

	msgLifeChanges = text.Define("{0}'s life goes from {1} to {2}.", "{0}のライフが{1}から{2}になります。")
	msgManaChanges = text.Define("{0}'s mana goes from {1} to {2}.", "{0}のマナが{1}点から{2}点になります。")
	msgShortDeck   = text.Define(
		"{0}'s deck has {1} of the {2} {2|card|cards} to draw, which does not lose the game.",
		"{0}のデッキは{1}枚で、引く{2}枚に足りませんが、負けにはなりません。")
	msgTumbles          = text.Define("{0} tumbles.", "{0}をタンブルします。")
	msgRises            = text.Define("{0} rises.", "{0}をライズします。")
	msgBoostedForTurn   = text.Define("{0} is {1} for this turn.", "{0}はこのターンの間{1}になります。")
	msgBoostedForBattle = text.Define("{0} is {1} until the battle phase ends.", "{0}はバトルフェイズの終わりまで{1}になります。")
	msgTargetGone       = text.Define("{0} has left the field, so “{1}” does nothing.", "{0}は場を離れているため、「{1}」は何もしません。")

	msgAttacks          = text.Define("{0} tumbles {1} and attacks {2}.", "{0}は{1}をタンブルし、{2}を攻撃します。")
	msgDeclaresAttacker = text.Define("{0} tumbles {1} to attack.", "{0}は{1}をタンブルし、攻撃を宣言します。")
	msgDeclaresTarget   = text.Define("{0} attacks {1}.", "{0}が{1}を攻撃します。")
	msgDamagesPlayer    = text.Define("{0} deals {1} damage to {2}: life {3} → {4}.", "{0}が{2}に{1}点のダメージを与えます（ライフ{3}→{4}）。")
	msgDamagesCreature  = text.Define(
		"{0} deals {1} damage to {2} ({3} in all, toughness {4}).",
		"{0}が{2}に{1}点のダメージを与えます（合計{3}点、タフネス{4}）。")
	msgPiercing    = text.Define("Piercing through, {0}", "{0}の貫通")
	msgFighterGone = text.Define("{0} has left the field, so the attack deals no damage.", "{0}が場を離れたため、この攻撃のダメージはありません。")
	msgLethal      = text.Define("That is lethal: the destruction of {0} goes on the stack.", "{0}は耐えきれず、その破壊がスタックに積まれます。")
	msgSurvives    = text.Define("{0} survives, with {1} damage against toughness {2}.", "{0}はダメージ{1}点に対してタフネス{2}なので、破壊されません。")
	msgAlreadyGone = text.Define("{0} has left the field already.", "{0}はすでに場を離れています。")
	msgDestroyed   = text.Define("{0} is destroyed, and goes to the graveyard.", "{0}は破壊され、墓地に置かれます。")

	msgWinsOnLife  = text.Define("{0} has no life left. {1} wins!", "{0}のライフが尽きました。{1}の勝ちです！")
	msgWinsOnDeck  = text.Define("{0} has no card to draw. {1} wins!", "{0}はカードを引けません。{1}の勝ちです！")
	msgWinsByCard  = text.Define("{0} wins by the effect of {1}!", "{1}の効果で{0}の勝ちです！")
	msgLosesByCard = text.Define("{0} loses by the effect of {1}. {2} wins!", "{1}の効果で{0}は敗北します。{2}の勝ちです！")
	msgDrawnGame   = text.Define("Both players are out of life, so the game is drawn.", "両者のライフが同時に尽きたため、引き分けです。")
	msgConcedes    = text.Define("{0} concedes. {1} wins!", "{0}は投了しました。{1}の勝ちです！")
)
