// Package ochanoma referees the Ochanoma Card Game: two to sixteen players who gather, craft and
// trade at the same time, and then fight with elemental multipliers.
package ochanoma

import (
	"example.com/tabletop/engine"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/options"
	"example.com/tabletop/engine/internal/words"
)

// Game is the Ochanoma Card Game.
var Game = engine.NewGame(&core.Definition{
	Name:       words.NewTerm("ochanoma", "お茶の間 おちゃのま お茶の間カードゲーム"),
	Title:      msgTitle,
	MinPlayers: 2,
	MaxPlayers: 16,
	Vocabulary: vocabulary.Leading(verbAvatar, verbGather, verbMine, verbSell, verbBuy, verbCraft, verbEquip, verbTrade,
		verbEnd, verbAttack, verbDefend, verbRecolour, verbSkip),
	Options:   allOptions,
	Cards:     schema,
	FirstMove: avatarUsages[0],
	Positions: positionUsages,
	SetupRule: ruleSetup,
	OverRule:  ruleWin,
	NewTable:  newTable,
	Deal:      newDealer,
})

var (
	choiceOnce = words.NewTerm("once", "1回 一回")
	choiceMay  = words.NewTerm("may", "任意")
	choiceMany = words.NewTerm("many", "複数")
	choiceOne  = words.NewTerm("one", "1つ 一つ ひとつ 1枚 1倍")
	choiceAll  = words.NewTerm("all", "全部 すべて")

	optionTarget  = options.Number("target", "目標ポイント 目標", ruleNumbers, helpOptionTarget, 20).AtLeast(1)
	optionGather  = options.Choice("gather", "採取 採掘", ruleGatherRepeat, helpOptionGather, words.NewTerm("free", "自由 無制限"), choiceOnce)
	optionAttack  = options.Choice("attack", "攻撃", ruleMustAttack, helpOptionAttack, words.NewTerm("must", "必須 強制"), choiceMay)
	optionSkills  = options.Choice("skills", "スキル", ruleSkillCount, helpOptionSkills, choiceOne, choiceMany)
	optionBerry   = options.Choice("berry", "木の実", ruleBerry, helpOptionBerry, choiceOne, choiceAll)
	optionNeutral = options.Choice("neutral", "無属性", ruleNeutralMultiplier, helpOptionNeutral, words.NewTerm("formula", "計算式 式"), choiceOne)

	allOptions = []*options.Option{optionTarget, optionGather, optionAttack, optionSkills, optionBerry, optionNeutral}
)

// settings is what the players agreed before the first move.
type settings struct {
	*core.Setup
	target                                                  int
	gatherOnce, maySkip, manySkills, berryAll, neutralIsOne bool
}

func settingsOf(setup *core.Setup) *settings {
	chosen := setup.Options
	return &settings{
		Setup:        setup,
		target:       chosen.Number(optionTarget),
		gatherOnce:   chosen.Is(optionGather, choiceOnce),
		maySkip:      chosen.Is(optionAttack, choiceMay),
		manySkills:   chosen.Is(optionSkills, choiceMany),
		berryAll:     chosen.Is(optionBerry, choiceAll),
		neutralIsOne: chosen.Is(optionNeutral, choiceOne),
	}
}
