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
	optionGather  = options.Choice("gather", "採取 採掘", RuleGatherRepeat, helpOptionGather, words.NewTerm("free", "自由 無制限"), choiceOnce)
	optionAttack  = options.Choice("attack", "攻撃", RuleMustAttack, helpOptionAttack, words.NewTerm("must", "必須 強制"), choiceMay)
	optionSkills  = options.Choice("skills", "スキル", RuleSkillCount, helpOptionSkills, choiceOne, choiceMany)
	optionBerry   = options.Choice("berry", "木の実", ruleBerry, helpOptionBerry, choiceOne, choiceAll)
	optionNeutral = options.Choice("neutral", "無属性", ruleNeutralMultiplier, helpOptionNeutral, words.NewTerm("formula", "計算式 式"), choiceOne)

	optionPlantCost    = options.Number("plant-cost", "植物コスト", RuleGatherCost, helpOptionPlantCost, 1).AtLeast(1)
	optionMineralCost  = options.Number("mineral-cost", "鉱物コスト", RuleGatherCost, helpOptionMineralCost, 2).AtLeast(1)
	optionNiroimCost   = options.Number("niroim-cost", "ニロイムコスト", RuleGatherCost, helpOptionNiroimCost, 1).AtLeast(1)
	optionNiroimPrice  = options.Number("niroim-price", "ニロイム価格", RuleBuy, helpOptionNiroimPrice, 1).AtLeast(1)
	optionPlantRare    = options.Number("plant-rare", "植物レア 植物RARE", RuleRarity, helpOptionPlantRare, 1)
	optionMineralRare  = options.Number("mineral-rare", "鉱物レア 鉱物RARE", RuleRarity, helpOptionMineralRare, 2)
	optionSellDivisor  = options.Number("sell-divisor", "売却除数", ruleSell, helpOptionSellDivisor, 2).AtLeast(1)
	optionSlots        = options.Number("slots", "装備枠 装備数", RuleEquip, helpOptionSlots, 2)
	optionFacilityDraw = options.Number("facility-draw", "施設ドロー 施設収益", ruleDrawFacility, helpOptionFacilityDraw, 1)
	optionNiroimDraw   = options.Number("niroim-draw", "ニロイムドロー", ruleDrawNiroim, helpOptionNiroimDraw, 1)
	optionCounterDraw  = options.Number("counter-draw", "カウンタードロー", ruleCounter, helpOptionCounterDraw, 1)
	optionBattleNiro   = options.Number("battle-niro", "追加ニロ", RuleBattleNiro, helpOptionBattleNiro, 1)
	optionRing         = options.Listing("ring", "属性の輪 輪 相性", ruleRing, helpOptionRing, options.List{
		Usual: colourTerms[:usualColours], Known: colourTerms, Reserved: []*words.Term{termColourless, words.None},
	}).AtLeast(smallestRing).AtMost(largestRing)

	Options = []*options.Option{
		optionTarget, optionGather, optionAttack, optionSkills, optionBerry, optionNeutral,
		optionPlantCost, optionMineralCost, optionNiroimCost, optionNiroimPrice, optionPlantRare, optionMineralRare,
		optionSellDivisor, optionSlots, optionFacilityDraw, optionNiroimDraw, optionCounterDraw, optionBattleNiro, optionRing,
	}
)

// rulings is what the players agreed before the first move.
type rulings struct {
	Ring       Ring
	GatherCost [DeckCount]int // the ATK for one card of each deck
	basicRare  [DeckCount]int // the highest RARE that may be kept, before any effect

	DamageLimit, NiroimPrice, sellDivisor, Slots      int
	facilityDraw, NiroimDraw, counterDraw, BattleNiro int

	GatherOnce, MaySkip, ManySkills, BerryAll, neutralIsOne bool
}

func rulingsOf(chosen options.Values) *rulings {
	return &rulings{
		Ring: ringOf(chosen.Items(optionRing)),
		GatherCost: [DeckCount]int{
			Plant: chosen.Number(optionPlantCost), Mineral: chosen.Number(optionMineralCost), Niroim: chosen.Number(optionNiroimCost),
		},
		basicRare: [DeckCount]int{Plant: chosen.Number(optionPlantRare), Mineral: chosen.Number(optionMineralRare)},

		DamageLimit:  chosen.Number(optionTarget),
		NiroimPrice:  chosen.Number(optionNiroimPrice),
		sellDivisor:  chosen.Number(optionSellDivisor),
		Slots:        chosen.Number(optionSlots),
		facilityDraw: chosen.Number(optionFacilityDraw),
		NiroimDraw:   chosen.Number(optionNiroimDraw),
		counterDraw:  chosen.Number(optionCounterDraw),
		BattleNiro:   chosen.Number(optionBattleNiro),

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

	helpOptionPlantCost    = text.Define("The ATK paid for a plant.", "植物1枚に支払うATK。")
	helpOptionMineralCost  = text.Define("The ATK paid for a mineral.", "鉱物1枚に支払うATK。")
	helpOptionNiroimCost   = text.Define("The ATK paid for a Niroim.", "ニロイム1枚に支払うATK。")
	helpOptionNiroimPrice  = text.Define("The PRICE paid for a Niroim.", "ニロイム1枚に支払うPRICE。")
	helpOptionPlantRare    = text.Define("The highest RARE of plant that may be kept.", "手札にできる植物のRAREの上限。")
	helpOptionMineralRare  = text.Define("The highest RARE of mineral that may be kept.", "手札にできる鉱物のRAREの上限。")
	helpOptionSellDivisor  = text.Define("The PRICE that sells for one Niro.", "売却でニロ1枚になるPRICE。")
	helpOptionSlots        = text.Define("Pieces of equipment that an avatar wears.", "AVATARが装備できる数。")
	helpOptionFacilityDraw = text.Define("Niro drawn each turn for each facility.", "施設1枚につき毎ターン引くニロの枚数。")
	helpOptionNiroimDraw   = text.Define("Niroim drawn each turn.", "毎ターン引くニロイムの枚数。")
	helpOptionCounterDraw  = text.Define("Niroim drawn for a counter.", "カウンター成功で引くニロイムの枚数。")
	helpOptionBattleNiro   = text.Define("Niro that a side may add in a battle.", "バトルで追加できるニロの枚数。")
	helpOptionRing         = text.Define("The colours, each of which beats the one before it.", "属性の並び。それぞれ1つ前の色に有利。")
)
