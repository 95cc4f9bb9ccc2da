package rules

import (
	"example.com/tabletop/engine/internal/options"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var (
	choiceMust      = words.NewTerm("must", "強制 必須")
	choiceAny       = words.NewTerm("any", "両方 どちらでも")
	choiceOnce      = words.NewTerm("once", "1回 一回 1枚")
	choiceCard      = words.NewTerm("card", "カード カードごと")
	choiceDestroyed = words.NewTerm("destroyed", "破壊 道連れ")
	choiceReshuffle = words.NewTerm("reshuffle", "再シャッフル シャッフル 続行")

	optionJokers       = options.Number("jokers", "ジョーカー ジョーカー枚数", ruleSetupPack, helpOptionJokers, 2).AtMost(2)
	optionDraw         = options.Choice("draw", "ドロー", ruleDrawOptional, helpOptionDraw, words.NewTerm("may", "任意"), choiceMust)
	optionSacrifice    = options.Choice("sacrifice", "生け贄 生贄", ruleSacrificeWhose, helpOptionSacrifice, words.NewTerm("own", "自分"), choiceAny)
	optionEndSacrifice = options.Choice("end-sacrifice", "エンド生け贄 エンド生贄", ruleSacrificeTiming, helpOptionEndSacrifice, words.No, words.Yes)
	optionAceStack     = options.Choice("ace-stack", "エース重ね エースレイヤー", ruleAceStack, helpOptionAceStack, words.NewTerm("each", "枚数分"), choiceOnce)
	optionFour         = options.Choice("four", "蘇生制限", ruleFourLimit, helpOptionFour, words.NewTerm("player", "プレイヤー プレイヤーごと"), choiceCard)
	optionFourInBattle = options.Choice("four-in-battle", "バトル中蘇生", ruleFourTiming, helpOptionFourInBattle, words.Yes, words.No)
	optionJackFive     = options.Choice("jack-five", "ジャック対5", ruleJackScope, helpOptionJackFive, words.NewTerm("immune", "耐性 無効"), choiceDestroyed)
	optionDeckOut      = options.Choice("deck-out", "山札切れ", ruleDeckShields, helpOptionDeckOut, words.NewTerm("shields", "シールド"), choiceReshuffle).Asked(msgAskDeckOut)

	Options = []*options.Option{
		optionJokers, optionDraw, optionSacrifice, optionEndSacrifice, optionAceStack,
		optionFour, optionFourInBattle, optionJackFive, optionDeckOut,
	}
)

// rulings is the options that the players chose. Every copy of a table shares it.
type rulings struct {
	Jokers int

	MustDraw, sacrificeAny, endSacrifice, aceStackOnce bool
	eachFour, fourInBattle, fiveKillsJack, Reshuffle   bool
}

func rulingsOf(chosen options.Values) *rulings {
	return &rulings{
		Jokers:        chosen.Number(optionJokers),
		MustDraw:      chosen.Is(optionDraw, choiceMust),
		sacrificeAny:  chosen.Is(optionSacrifice, choiceAny),
		endSacrifice:  chosen.Is(optionEndSacrifice, words.Yes),
		aceStackOnce:  chosen.Is(optionAceStack, choiceOnce),
		eachFour:      chosen.Is(optionFour, choiceCard),
		fourInBattle:  chosen.Is(optionFourInBattle, words.Yes),
		fiveKillsJack: chosen.Is(optionJackFive, choiceDestroyed),
		Reshuffle:     chosen.Is(optionDeckOut, choiceReshuffle),
	}
}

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
)
