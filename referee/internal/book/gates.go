package book

import "example.com/tabletop/engine/text"

var gatesGuide = guide{
	game: "gates", summary: msgGates, aid: gatesAid,
	chapters: []outline{
		{msgSettingUp, "setup setup.numbers setup.mulligan zones"},
		{msgTheTurn, "turn.order turn.phases first-turn rise gain keep draw end.order end.discard end turn"},
		{msgMainPhase, "main gate play.gates play.mana play move use"},
		{msgBattle, "battle.steps battle.repeat attack.declare attack.target attack.front attack attack.end battle"},
		{msgDamage, "damage damage.one-way damage.lethal damage.pierce damage.stack damage.edges"},
		{msgStackAndEffects, "stack stack.timing stack.target effects"},
		{msgWinning, "win.life win.deck win.effect win concede"},
		{msgAtTheTable, "repair allow tie rematch"},
		{msgAbilities, "house clause.limit clause.forbid clause.waive clause.when clause"},
	},
}

func gatesAid(s settings) []topic {
	return []topic{
		{msgSettingUp, []reminder{
			remind("setup setup.numbers setup.mulligan", msgGatesStart.With(s.number("life"), s.number("deck"), s.number("hand")),
				s.when("mulligans", "0", msgNoMulligan, msgMulligans.With(s.number("mulligans")))),
			remind("first-turn", msgGatesFirstTurn),
		}},
		{msgTheTurn, []reminder{
			remind("rise", msgRise),
			remind("gain", s.when("gain-per-gate", "0", msgGain.With(s.number("gain")), msgGainByGates.With(s.number("gain"), s.number("gain-per-gate"))),
				s.when("mana", "keep", msgManaKept, msgManaReset)),
			remind("keep", msgKeep),
			remind("draw", msgMustDraw.With(s.number("draws"))),
			remind("main", msgGatesMain),
			remind("battle.steps battle.repeat", msgGatesBattle),
			remind("end.order end.discard setup.numbers", msgGatesEnd.With(s.number("hand-limit"))),
		}},
		{msgMainPhase, []reminder{
			remind("gate", msgGate.With(s.number("gate-cost"))),
			remind("play.gates play.mana play.colour", msgPlay, s.when("colour", "any", msgAnyColour, msgMatchColour)),
			remind("play.entry", msgEnter, s.when("fresh-attack", "yes", msgFreshAttacks, msgFreshWaits)),
			remind("move move.once", msgMove),
			remind("use", msgUse),
		}},
		{msgBattle, []reminder{
			remind("attack.declare attack.target", msgGatesAttack),
			remind("attack.front attack.player", s.when("guard", "row", msgGuardRow, msgGuardPlayer)),
			remind("damage damage.one-way", msgDealPower, s.when("strike-back", "no", msgOneWay, msgStrikeBack)),
			remind("damage.lethal damage.stack", msgLethal),
			remind("damage.pierce", msgPierce),
		}},
		{msgTheStack, []reminder{
			remind("stack", msgStackOrder),
			remind("stack.timing", msgQuick),
			remind("stack.target", msgStackTarget),
		}},
		{msgWinning, []reminder{
			remind("win.life win.edges", msgNoLife),
			remind("win.deck", msgCannotDraw),
			remind("win.effect", msgCardWins),
		}},
		refereeTopic,
	}
}

var (
	msgGates = text.Define(
		"Two players, each with a deck. Place gates, spend mana on creatures and spells, and bring the other player's life down to 0.",
		"2人がそれぞれのデッキで戦います。ゲートを置き、マナでクリーチャーやスペルをプレイして、相手のライフを0にすれば勝ちです。")
	msgStackAndEffects = text.Define("The stack, and cards' effects", "スタックとカードの効果")
	msgTheStack        = text.Define("The stack", "スタック")

	msgGatesStart     = text.Define("Start: {0} life, and a deck of {1} from which you draw {2}.", "開始時：ライフ{0}。{1}枚のデッキから{2}枚引く。")
	msgNoMulligan     = text.Define("No mulligan.", "マリガンはなし。")
	msgMulligans      = text.Define("You may redraw the hand {0} {0|time|times}.", "手札は{0}回まで引き直せる。")
	msgGatesFirstTurn = text.Define("Turn 1: The first player does not draw, but may attack.", "初手：先攻の1ターン目はドローなし。攻撃はできる。")

	msgRise        = text.Define("Rise: Your tumbled cards rise.", "ライズ：自分のタンブル状態のカードをライズする。")
	msgGain        = text.Define("Gain: Gain {0} mana.", "ゲイン：マナを{0}点得る。")
	msgGainByGates = text.Define("Gain: Gain {0} mana, and {1} for each of your gates.", "ゲイン：マナを{0}点と、自分のゲート1つにつき{1}点得る。")
	msgManaKept    = text.Define("Unspent mana is kept.", "余ったマナは持ち越す。")
	msgManaReset   = text.Define("Unspent mana is lost first.", "余っていたマナは先に失う。")
	msgKeep        = text.Define("Keep: Start-of-turn abilities happen.", "キープ：ターン開始時の能力を処理する。")
	msgGatesMain   = text.Define("Main: Place gates, play, move and use cards, in any order.", "メイン：ゲート、プレイ、移動、使用を好きな順で行う。")
	msgGatesBattle = text.Define("Battle: Attack with one creature at a time, or not at all.", "バトル：1体ずつ攻撃する。しなくてもよい。")
	msgGatesEnd    = text.Define(
		"End: End-of-turn abilities happen, you discard down to {0}, damage is removed, and the turn's boosts stop.",
		"エンド：終了時の能力、手札を{0}枚まで捨てる、ダメージの回復、ターン中の強化の終了、の順。")

	msgGate        = text.Define("Gate: Pay {0} mana for a gate of any colour.", "ゲート：マナ{0}点で好きな色を1つ置く。")
	msgPlay        = text.Define("Play: Have as many gates as the card's size, and pay that much mana.", "プレイ：サイズ以上の数のゲートが必要。サイズと同じマナを払う。")
	msgAnyColour   = text.Define("Colours do not matter.", "色は問わない。")
	msgMatchColour = text.Define("You need a gate of each of its colours.", "カードの各色のゲートも必要。")
	msgEnter       = text.Define("Creature: It enters risen, in the row that you choose.", "登場：クリーチャーは好きな列にライズ状態で出る。")
	msgMove        = text.Define("Move: Tumble a risen creature to change its row, once a turn.", "移動：ライズ状態の1体をタンブルして列を移す。各1ターンに1回。")
	msgUse         = text.Define("Use: Pay what your field card asks in mana, tumbling or both.", "使用：自分の場のカードが求めるマナやタンブルを払う。")

	msgGatesAttack = text.Define(
		"Attack: Tumble a risen creature, then pick an opposing creature or the player. Nobody blocks.",
		"攻撃：ライズ状態の1体をタンブルし、相手のクリーチャーかプレイヤーを選ぶ。ブロックはない。")
	msgGuardRow = text.Define(
		"Guard: A risen creature in front guards the back row, but not the player.",
		"前衛：ライズ状態の前衛がいれば後衛は攻撃されない。プレイヤーは攻撃される。")
	msgGuardPlayer = text.Define(
		"Guard: A risen creature in front guards the back row and the player.",
		"前衛：ライズ状態の前衛がいれば、後衛もプレイヤーも攻撃されない。")
	msgDealPower  = text.Define("Damage: The attacker deals its power.", "ダメージ：攻撃側がパワー分を与える。")
	msgOneWay     = text.Define("The defender deals none.", "防御側は反撃しない。")
	msgStrikeBack = text.Define("A defending creature deals its own at the same time.", "防御クリーチャーも同時にパワー分を与える。")
	msgLethal     = text.Define(
		"Destroy: Damage adds up through the turn. At toughness, destruction goes on the stack.",
		"破壊：ダメージはターン中累積し、タフネスに達すると破壊がスタックに積まれる。")
	msgPierce = text.Define("Pierce: An attacker's damage beyond lethal goes to the player.", "貫通：攻撃側の、致死量を超えたダメージはプレイヤーへ。")

	msgStackOrder = text.Define(
		"Order: Cards, effects and triggers wait on it. Two passes in a row resolve the last one added.",
		"順番：カード、効果、誘発した能力を積む。2人が続けてパスしたら、最後に積んだものを解決する。")
	msgQuick = text.Define(
		"Quick: Play or use it whenever you have priority. All else needs your main phase and an empty stack.",
		"クイック：優先権があればいつでも使える。それ以外は自分のメインフェイズでスタックが空の時だけ。")
	msgStackTarget = text.Define("Target: Name it as the effect goes on the stack.", "対象：スタックに積む時に選ぶ。")

	msgNoLife     = text.Define("Life: At 0 you lose. Both at once is a drawn game.", "ライフ：0になったら負け。同時なら引き分け。")
	msgCannotDraw = text.Define("Deck: You lose if you cannot draw in your draw phase.", "デッキ：ドローフェイズに引けなければ負け。")
	msgCardWins   = text.Define("Cards: An effect can win or lose the game.", "効果：カードの効果で勝敗が決まることもある。")
)
