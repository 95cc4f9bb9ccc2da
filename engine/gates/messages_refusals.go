package gates

import "example.com/tabletop/engine/text"

// Why a move is refused, and what would work instead.
var (
	msgNotYourTurn = text.Define(
		"It is {0}'s turn, so {1} can only respond with quick cards and effects.",
		"いまは{0}のターンです。{1}ができるのは、クイックのカードや効果での対応だけです。")
	msgWaitForEnd  = text.Define("If {0} has finished, type “end” first.", "{0}の行動が済んでいるなら、先に「ターンエンド」と入力してください。")
	msgPhaseIsOver = text.Define(
		"{0}'s {1} phase is over: this is the {2} phase, and a turn never goes back.",
		"{0}の{1}フェイズは終わり、いまは{2}フェイズです。前のフェイズには戻れません。")
	msgUndoOrEnd       = text.Define("“end” starts the next turn, and “undo” takes a line back.", "「ターンエンド」で次のターンへ進み、「取り消し」で1行戻せます。")
	msgPhaseNotYet     = text.Define("That belongs to the {0} phase, and this is still the {1} phase.", "それは{0}フェイズの行動で、いまはまだ{1}フェイズです。")
	msgAlreadyInPhase  = text.Define("This is the {0} phase already.", "すでに{0}フェイズです。")
	msgNoStopInPhase   = text.Define("Play does not stop in the {0} phase: nobody has priority there.", "{0}フェイズには優先権がないため、そこでは止まれません。")
	msgCannotMovePhase = text.Define(
		"{0} has priority, and a pass by {1} alone cannot move {0}'s turn on.",
		"優先権は{0}にあります。{1}のパスだけで{0}のフェイズを進めることはできません。")
	msgLeaveOutNow  = text.Define("Without “now”, the passes that come first are taken for granted.", "「今」を付けなければ、その前のパスは自動で補われます。")
	msgLetItResolve = text.Define("“ok” lets what is waiting finish first.", "「了解」で、待っている処理を先に終えられます。")

	msgSlowOutOfTurn = text.Define(
		"{0} is not quick, so {1} must keep it for their own main phase. It is {2}'s turn.",
		"{0}はクイックではないため、{1}自身のメインフェイズにしか使えません。いまは{2}のターンです。")
	msgSlowOutOfPhase = text.Define(
		"{0} is not quick, so it needs the main phase, and this is the {1} phase.",
		"{0}はクイックではないため、メインフェイズにしか使えません。いまは{1}フェイズです。")
	msgSlowOverStack = text.Define(
		"{0} is not quick, so it cannot be a response: it needs an empty stack.",
		"{0}はクイックではないため、対応には使えません。スタックが空の時だけ使えます。")
	msgStackNotEmpty = text.Define("That needs an empty stack.", "スタックが空でなければできません。")
	msgAttackGoesOn  = text.Define(
		"The attack by {0} is not over, and creatures attack one at a time.",
		"{0}の攻撃がまだ終わっていません。攻撃は1体ずつ行います。")
	msgNotYetPriority = text.Define("{1} may do this, but only once {0}, who still has priority, has passed.", "{1}はこれを行えますが、優先権を持つ{0}がパスした後になります。")
	msgAfterTheirPass = text.Define(
		"Nothing resolves in between, so it is in time. Leave out “now”, or type “pass” first.",
		"その間には何も解決されないので、対応は間に合います。「今」を外すか、先に「パス」と入力してください。")
	msgAlreadyPassed = text.Define("{0} has passed, and {1} has priority.", "{0}はすでにパスしており、優先権は{1}にあります。")
	msgPassedAtEnd   = text.Define(
		"{0} has passed in the end phase. Unless {1} acts, the turn is over.",
		"{0}はエンドフェイズにパスしました。{1}が行動しなければターンは終わります。")
	msgTurnIsClosing = text.Define("The discard is behind, so nobody can act again in this turn.", "手札の調整まで済んだため、このターンはもう誰も行動できません。")
	msgWhoseResponse = text.Define(
		"Either player could respond with {0}. Start the line with “{1}:” or “{2}:”.",
		"{0}での対応はどちらのプレイヤーにもありえます。行の頭に「{1}:」か「{2}:」を付けてください。")

	msgNoManaForGate  = text.Define("A gate costs 1 mana, and {0} has none.", "ゲートを置くにはマナが1点必要ですが、{0}のマナは0点です。")
	msgManaComesLater = text.Define("{0} gains more at the start of their next turn.", "{0}は次の自分のターンの始めにマナを得ます。")
	msgEmptyHand      = text.Define("{0} has no card in hand.", "{0}には手札がありません。")
	msgTooFewGates    = text.Define(
		"{0} has size {1}, so it needs {1} {1|gate|gates}, and {2} has {3}.",
		"{0}はサイズ{1}なのでゲートが{1}枚必要ですが、{2}のゲートは{3}枚です。")
	msgGatesFirst = text.Define(
		"{0} more {0|gate|gates} and the card would take {1} mana in all, out of {2}.",
		"あと{0}枚のゲートとこのカードで、マナは合計{1}点必要です（いま{2}点）。")
	msgOnlyTheCost = text.Define(
		"The timing is right. If the real table has enough, bring the referee up to date, as with {0}.",
		"タイミングは問題ありません。実際の卓では足りているなら、{0}のように入力して合わせてください。")
	msgNoGateOfColour      = text.Define("{0} is {1}, and {2} has no gate of that colour.", "{0}は{1}のカードですが、{2}にはその色のゲートがありません。")
	msgPlaceColour         = text.Define("“{0}” places one.", "「{0}」で置けます。")
	msgTooLittleMana       = text.Define("{0} costs {1} mana, and {2} has {3}.", "{0}にはマナが{1}点必要ですが、{2}のマナは{3}点です。")
	msgOnlyCreaturesInRows = text.Define("Only a creature stands in a row, and {0} is of the kind “{1}”.", "前衛や後衛に置けるのはクリーチャーだけで、{0}は{1}です。")
	msgAlterCannotMove     = text.Define("{0} is an alter, and stands in no row.", "{0}はオルターなので、移動できません。")
	msgMovedAlready        = text.Define("{0} has already moved in this turn.", "{0}はこのターンすでに移動しています。")
	msgTumbledCannotMove   = text.Define("{0} is tumbled, and only a risen creature can move.", "{0}はタンブル状態です。移動できるのはライズ状態のクリーチャーだけです。")
	msgAlreadyInRow        = text.Define("{0} is in the {1} row already.", "{0}はすでに{1}にいます。")
	msgNoUse               = text.Define("{0} has no effect that is used from the field.", "{0}には、場で使用する効果がありません。")
	msgTumbledCannotUse    = text.Define("{0} must tumble to be used, and it is tumbled already.", "{0}の効果にはタンブルが必要ですが、すでにタンブル状態です。")
	msgUseCosts            = text.Define("Using {0} costs {1} mana, and {2} has {3}.", "{0}の効果にはマナが{1}点必要ですが、{2}のマナは{3}点です。")
	msgTwinIsRisen         = text.Define("{0} is still risen.", "{0}ならライズ状態です。")

	msgNotOnField      = text.Define("There is no {0} on either field.", "どちらの場にも{0}はありません。")
	msgNotOnTheirField = text.Define("{0} has no {1} on the field.", "{0}の場に{1}はありません。")
	msgNotYours        = text.Define("That is {0}, and {1} can only choose a card of their own.", "それは{0}です。{1}が選べるのは自分のカードだけです。")
	msgSpellsArePlayed = text.Define(
		"{0} is a spell: it is played from the hand with “play”, and never stays on the field.",
		"{0}はスペルです。手札から「プレイ」するカードで、場には残りません。")
	msgStillOnStack     = text.Define("{0} is still on the stack. “ok” lets it enter the field.", "{0}はまだスタックの上です。「了解」で場に出ます。")
	msgGoneByThen       = text.Define("{0} leaves the field as what is waiting resolves.", "待っている処理を解決すると、{0}は場を離れます。")
	msgNoPossibleTarget = text.Define("{0} needs {1} as its target, and there is none.", "{0}の対象には{1}が必要ですが、場にありません。")
	msgWrongTarget      = text.Define("{0} acts on {1}, and {2} is {3}.", "{0}の対象にできるのは{1}ですが、{2}は{3}です。")
	msgAimFirst         = text.Define("{0} must choose a target for {1}.", "{0}は{1}の対象を選ぶ必要があります。")
	msgNothingToAim     = text.Define("No trigger of {0}'s is waiting for a target.", "対象を待っている{0}の能力はありません。")
	msgTypeOneOf        = text.Define("Type {0}.", "{0}のいずれかを入力してください。")
	msgOrderFirst       = text.Define("{0} is first to put their triggers in order.", "先に{0}が、誘発した能力の順番を決めます。")
	msgNothingToOrder   = text.Define("{0} has no simultaneous triggers waiting to be put in order.", "{0}には、順番を決める同時誘発の能力がありません。")
	msgNoSuchTrigger    = text.Define("No trigger of {0} is left to put in order.", "順番を決める能力の中に、{0}のものは残っていません。")
	msgTriggerLeftOut   = text.Define("The order leaves out {0}.", "{0}が順番に入っていません。")
	msgHowToOrder       = text.Define("In “order {0}”, the last one named resolves first.", "「順番 {0}」のように並べると、最後に書いたものから解決されます。")

	msgAlterCannotAttack   = text.Define("{0} is an alter, and only a creature can attack.", "{0}はオルターです。攻撃できるのはクリーチャーだけです。")
	msgTumbledCannotAttack = text.Define(
		"{0} is tumbled, and only a risen creature can attack.",
		"{0}はタンブル状態です。攻撃できるのはライズ状態のクリーチャーだけです。")
	msgTooFresh = text.Define(
		"{0} entered the field in this turn, and under fresh-attack=no it cannot attack yet.",
		"{0}はこのターンに場に出たため、fresh-attack=no ではまだ攻撃できません。")
	msgOwnSide          = text.Define("{0} is on the attacker's own side.", "{0}は攻撃側なので、攻撃対象にできません。")
	msgAlterNotAttacked = text.Define("{0} is an alter, and cannot be attacked.", "{0}はオルターなので、攻撃対象にできません。")
	msgBackRowGuarded   = text.Define(
		"{0} is in the back row, and is safe while {1} stands risen in the front row.",
		"{0}は後衛にいます。前衛の{1}がライズ状態の間は攻撃できません。")
	msgPlayerGuarded = text.Define(
		"Under guard=player, {0} is safe while {1} stands risen in the front row.",
		"guard=player では、前衛の{1}がライズ状態の間は{0}を攻撃できません。")
	msgOneAttacker  = text.Define("Creatures attack one at a time.", "攻撃は1体ずつ行います。")
	msgTriggerFirst = text.Define(
		"If the trigger of {0} is to clear the way, type “{1}” alone, and name the target afterwards.",
		"{0}の能力で前衛を崩すなら、「{1}」だけを入力し、攻撃対象は後から選んでください。")
	msgOpenTargets        = text.Define("The target could be {0}.", "攻撃できるのは{0}です。")
	msgTargetFirst        = text.Define("{0} must choose what {1} attacks.", "{0}は{1}の攻撃対象を選ぶ必要があります。")
	msgAttackerStepGoesOn = text.Define("The attacker step lasts until both players have passed.", "両者がパスするまでは、攻撃クリーチャー宣言ステップが続きます。")
	msgAttackerGone       = text.Define(
		"{0} is off the field by then, so the attack has no target to choose.",
		"その時には{0}が場を離れているため、攻撃対象は選びません。")
	msgTargetIsFixed = text.Define("The attack is on {0}, and its target cannot be changed.", "攻撃対象はすでに{0}に決まっており、変更できません。")
	msgNoAttacker    = text.Define(
		"No attacker is waiting for a target. An attack starts with “attack CREATURE”.",
		"攻撃対象を待っているクリーチャーはいません。攻撃は「攻撃 クリーチャー名」で始めます。")

	msgDiscardFirst = text.Define(
		"{0} is over the hand limit, and must discard {1} {1|card|cards}.",
		"{0}は手札制限を超えているため、{1}枚捨てる必要があります。")
	msgHowToDiscard       = text.Define("Type “discard” and the cards' names.", "「捨てる」に続けてカード名を入力してください。")
	msgOnlyActiveDiscards = text.Define("Only the turn player, {0}, discards.", "手札を捨てるのは、ターンプレイヤーの{0}だけです。")
	msgNothingToDiscard   = text.Define(
		"{0} holds {1} and the limit is {2}, so nothing is discarded.",
		"{0}の手札は{1}枚で上限は{2}枚なので、捨てることはできません。")
	msgDiscardNotYet = text.Define("The discard comes in the end phase, once both players have passed.", "手札を捨てるのは、エンドフェイズに両者がパスした後です。")
	msgWrongDiscard  = text.Define(
		"{0} holds {1} and the limit is {2}, so exactly {3} must go, not {4}.",
		"{0}の手札は{1}枚で上限は{2}枚なので、捨てるのは{4}枚ではなくちょうど{3}枚です。")
)
