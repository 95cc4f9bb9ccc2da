package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/options"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

var (
	choiceMust      = words.NewTerm("must", "強制 必須")
	choiceAny       = words.NewTerm("any", "両方 どちらでも")
	choiceOnce      = words.NewTerm("once", "1回 一回 1枚")
	choiceCard      = words.NewTerm("card", "カード カードごと")
	choiceDestroyed = words.NewTerm("destroyed", "破壊 道連れ")
	choiceReshuffle = words.NewTerm("reshuffle", "再シャッフル シャッフル 続行")

	optionJokers       = options.Number("jokers", "ジョーカー ジョーカー枚数", ruleSetupPack, helpOptionJokers, 2).AtMost(pack.MaxJokers)
	optionDraw         = options.Choice("draw", "ドロー", ruleDrawOptional, helpOptionDraw, words.NewTerm("may", "任意"), choiceMust)
	optionSacrifice    = options.Choice("sacrifice", "生け贄 生贄", ruleSacrificeWhose, helpOptionSacrifice, words.NewTerm("own", "自分"), choiceAny)
	optionEndSacrifice = options.Choice("end-sacrifice", "エンド生け贄 エンド生贄", ruleSacrificeTiming, helpOptionEndSacrifice, words.No, words.Yes)
	optionAceStack     = options.Choice("ace-stack", "エース重ね エースレイヤー", ruleAceStack, helpOptionAceStack, words.NewTerm("each", "枚数分"), choiceOnce)
	optionFour         = options.Choice("four", "蘇生制限", ruleFourLimit, helpOptionFour, words.NewTerm("player", "プレイヤー プレイヤーごと"), choiceCard)
	optionFourInBattle = options.Choice("four-in-battle", "バトル中蘇生", ruleFourTiming, helpOptionFourInBattle, words.Yes, words.No)
	optionJackFive     = options.Choice("jack-five", "ジャック対5", ruleJackScope, helpOptionJackFive, words.NewTerm("immune", "耐性 無効"), choiceDestroyed)
	optionDeckOut      = options.Choice("deck-out", "山札切れ", ruleDeckShields, helpOptionDeckOut, words.NewTerm("shields", "シールド"), choiceReshuffle).Asked(msgAskDeckOut)

	optionShields     = options.Number("shields", "シールド シールド枚数", RuleSetup, helpOptionShields, 5)
	optionHand        = options.Number("hand", "手札 初期手札", RuleSetup, helpOptionHand, 5)
	optionDraws       = options.Number("draws", "ドロー枚数", ruleDraw, helpOptionDraws, 1).AtLeast(1)
	optionRights      = options.Number("rights", "召喚権", ruleSummonCost, helpOptionRights, 2)
	optionCostLow     = options.Number("cost-low", "下級コスト", ruleSummonCost, helpOptionCostLow, 1)
	optionCostMid     = options.Number("cost-mid", "中級コスト", ruleSummonCost, helpOptionCostMid, 2)
	optionCostHigh    = options.Number("cost-high", "上級コスト 絵札コスト", ruleSummonCost, helpOptionCostHigh, 3)
	optionMidFrom     = options.Number("mid-from", "中級の下限", ruleSummonCost, helpOptionMidFrom, 7).AtLeast(1).AtMost(int(pack.King))
	optionHighFrom    = options.Number("high-from", "上級の下限", ruleSummonCost, helpOptionHighFrom, 11).AtLeast(1).AtMost(int(pack.King))
	optionFreshAttack = options.Choice("fresh-attack", "即攻撃 速攻", ruleAttackFresh, helpOptionFreshAttack, words.Yes, words.No)
	optionAceDraw     = options.Number("ace-draw", "エースドロー", ruleAce, helpOptionAceDraw, 1)
	optionSevenDraw   = options.Number("seven-draw", "セブンドロー", ruleSeven, helpOptionSevenDraw, 1)
	optionJokerDraw   = options.Number("joker-draw", "ジョーカードロー", ruleJokerDraw, helpOptionJokerDraw, 2).AtLeast(1)
	optionJokerRights = options.Number("joker-rights", "ジョーカー召喚権", ruleJokerRight, helpOptionJokerRights, 1).AtLeast(1)
	// With fewer than three, both players could hold such a stack, and no rule says what that does.
	optionRevolution = options.Number("revolution", "革命 革命枚数", ruleTwo, helpOptionRevolution, 4).AtLeast(3).AtMost(4)

	Options = []*options.Option{
		optionJokers, optionDraw, optionSacrifice, optionEndSacrifice, optionAceStack,
		optionFour, optionFourInBattle, optionJackFive, optionDeckOut,
		optionShields, optionHand, optionDraws, optionRights, optionCostLow, optionCostMid, optionCostHigh,
		optionMidFrom, optionHighFrom, optionFreshAttack,
		optionAceDraw, optionSevenDraw, optionJokerDraw, optionJokerRights, optionRevolution,
	}
)

// rulings is the options that the players chose. Every copy of a table shares it.
type rulings struct {
	Jokers, StartingShields, StartingHand       int
	TurnDraws, SevenDraws, JokerDraws, aceDraws int
	rightsPerTurn, jokerRights, revolutionSize  int
	costs                                       [pack.King + 2]int // by rank, a joker's included

	MustDraw, sacrificeAny, endSacrifice, aceStackOnce bool
	eachFour, fourInBattle, fiveKillsJack, Reshuffle   bool
	freshAttack                                        bool
}

func rulingsOf(chosen options.Values) *rulings {
	return &rulings{
		Jokers:          chosen.Number(optionJokers),
		StartingShields: chosen.Number(optionShields),
		StartingHand:    chosen.Number(optionHand),
		TurnDraws:       chosen.Number(optionDraws),
		SevenDraws:      chosen.Number(optionSevenDraw),
		JokerDraws:      chosen.Number(optionJokerDraw),
		aceDraws:        chosen.Number(optionAceDraw),
		rightsPerTurn:   chosen.Number(optionRights),
		jokerRights:     chosen.Number(optionJokerRights),
		revolutionSize:  chosen.Number(optionRevolution),
		costs:           costsOf(chosen),

		MustDraw:      chosen.Is(optionDraw, choiceMust),
		sacrificeAny:  chosen.Is(optionSacrifice, choiceAny),
		endSacrifice:  chosen.Is(optionEndSacrifice, words.Yes),
		aceStackOnce:  chosen.Is(optionAceStack, choiceOnce),
		eachFour:      chosen.Is(optionFour, choiceCard),
		fourInBattle:  chosen.Is(optionFourInBattle, words.Yes),
		fiveKillsJack: chosen.Is(optionJackFive, choiceDestroyed),
		Reshuffle:     chosen.Is(optionDeckOut, choiceReshuffle),
		freshAttack:   chosen.Is(optionFreshAttack, words.Yes),
	}
}

func costsOf(chosen options.Values) (costs [pack.King + 2]int) {
	low, mid, high := chosen.Number(optionCostLow), chosen.Number(optionCostMid), chosen.Number(optionCostHigh)
	midFrom, highFrom := chosen.Number(optionMidFrom), chosen.Number(optionHighFrom)
	for rank := range costs {
		switch {
		case rank >= highFrom:
			costs[rank] = high
		case rank >= midFrom:
			costs[rank] = mid
		default:
			costs[rank] = low
		}
	}
	return costs
}

// JokersIn is how many the pack has.
func JokersIn(setup *core.Setup) int { return setup.Options.Number(optionJokers) }

var (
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
	msgAskDeckOut      = text.Define(
		"If the deck runs out: 1 most shields wins, 2 reshuffle? [1]",
		"山札が尽きたら？ 1 シールドの多い方が勝ち、2 再シャッフル [1]")
	helpOptionDeckOut = text.Define(
		"Whether an empty deck ends the game on shields, or the graveyards are reshuffled.",
		"山札が尽きたらシールドの数で決着するか、墓地を再シャッフルするか。")

	helpOptionShields     = text.Define("Each player's shields at the start.", "最初に並べるシールドの枚数。")
	helpOptionHand        = text.Define("Cards in the opening hand.", "最初の手札の枚数。")
	helpOptionDraws       = text.Define("Cards in the turn's draw.", "ターンのドローで引く枚数。")
	helpOptionRights      = text.Define("Summon rights in each turn.", "1ターンの召喚権。")
	helpOptionCostLow     = text.Define("Rights that a low rank costs, usually A–6.", "下級（通常はA～6）の召喚に必要な召喚権。")
	helpOptionCostMid     = text.Define("Rights that a middle rank costs, usually 7–10.", "中級（通常は7～10）の召喚に必要な召喚権。")
	helpOptionCostHigh    = text.Define("Rights that a high rank costs, usually J–K.", "上級（通常はJ～K）の召喚に必要な召喚権。")
	helpOptionMidFrom     = text.Define("The rank at which cost-mid starts.", "中級になる最小の数字。")
	helpOptionHighFrom    = text.Define("The rank at which cost-high starts.", "上級になる最小の数字。")
	helpOptionFreshAttack = text.Define("Whether a card may attack in the turn it arrives.", "場に出たターンに攻撃できるか。")
	helpOptionAceDraw     = text.Define("Cards drawn for an Ace that goes to a graveyard.", "Aが墓地に送られた時に引く枚数。")
	helpOptionSevenDraw   = text.Define("Cards drawn for each 7 under a summoned 7.", "7のレイヤー召喚で、下の1枚につき引く枚数。")
	helpOptionJokerDraw   = text.Define("Cards that a joker draws.", "ジョーカーで引く枚数。")
	helpOptionJokerRights = text.Define("Summon rights that a joker gives.", "ジョーカーで増える召喚権。")
	helpOptionRevolution  = text.Define("How many 2s in a stack start a revolution.", "革命に必要な2の枚数。")
)
