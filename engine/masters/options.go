package masters

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/options"
	"example.com/tabletop/engine/internal/words"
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
	optionDeckOut      = options.Choice("deck-out", "山札切れ", ruleDeckShields, helpOptionDeckOut, words.NewTerm("shields", "シールド"), choiceReshuffle)

	allOptions = []*options.Option{
		optionJokers, optionDraw, optionSacrifice, optionEndSacrifice, optionAceStack,
		optionFour, optionFourInBattle, optionJackFive, optionDeckOut,
	}
)

// house is the players and the rulings that they chose. Every copy of a table shares it.
type house struct {
	seats  words.Seats
	jokers int

	mustDraw, sacrificeAny, endSacrifice, aceStackOnce bool
	eachFour, fourInBattle, fiveKillsJack, reshuffle   bool
}

func newHouse(setup *core.Setup) *house {
	chosen := setup.Options
	return &house{
		seats:         setup.Seats,
		jokers:        chosen.Number(optionJokers),
		mustDraw:      chosen.Is(optionDraw, choiceMust),
		sacrificeAny:  chosen.Is(optionSacrifice, choiceAny),
		endSacrifice:  chosen.Is(optionEndSacrifice, words.Yes),
		aceStackOnce:  chosen.Is(optionAceStack, choiceOnce),
		eachFour:      chosen.Is(optionFour, choiceCard),
		fourInBattle:  chosen.Is(optionFourInBattle, words.Yes),
		fiveKillsJack: chosen.Is(optionJackFive, choiceDestroyed),
		reshuffle:     chosen.Is(optionDeckOut, choiceReshuffle),
	}
}
