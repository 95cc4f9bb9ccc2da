package rules

import (
	"example.com/tabletop/engine/internal/options"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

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

	Options = []*options.Option{optionTarget, optionGather, optionAttack, optionSkills, optionBerry, optionNeutral}
)

// rulings is what the players agreed before the first move.
type rulings struct {
	DamageLimit                                             int
	GatherOnce, MaySkip, ManySkills, BerryAll, neutralIsOne bool
}

func rulingsOf(chosen options.Values) *rulings {
	return &rulings{
		DamageLimit:  chosen.Number(optionTarget),
		GatherOnce:   chosen.Is(optionGather, choiceOnce),
		MaySkip:      chosen.Is(optionAttack, choiceMay),
		ManySkills:   chosen.Is(optionSkills, choiceMany),
		BerryAll:     chosen.Is(optionBerry, choiceAll),
		neutralIsOne: chosen.Is(optionNeutral, choiceOne),
	}
}

var (
	helpOptionTarget  = text.Define("The damage that puts a player out.", "脱落するダメージ量。")
	helpOptionGather  = text.Define("How often a player may pay one deck in a turn.", "1ターンに同じ山札へ支払える回数。")
	helpOptionAttack  = text.Define("Whether a player may skip their attack.", "攻撃を見送れるかどうか。")
	helpOptionSkills  = text.Define("How many skills a side may use in a battle.", "1回のバトルで使えるスキルの数。")
	helpOptionBerry   = text.Define("How many committed cards a berry changes.", "木の実1枚で色が変わるカードの数。")
	helpOptionNeutral = text.Define("The multiplier of a neutral side.", "無属性の側の倍率。")
)
