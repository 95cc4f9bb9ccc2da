package book

import (
	"slices"
	"strings"

	"example.com/tabletop/engine/text"
)

var ochanomaGuide = guide{
	game: "ochanoma", summary: msgOchanoma, aid: ochanomaAid,
	chapters: []outline{
		{msgSettingUp, "setup"},
		{msgTheTurn, "turn draw.niro draw main.together main"},
		{msgGathering, "gather.cost gather.source pay gather.rarity gather gather.repeat sell buy trade"},
		{msgCrafting, "craft.materials craft.tech craft.one-stat craft"},
		{msgBattle, "battle.order battle.must skill skill.count skill.mana battle.niro battle.colour battle.berry battle.recolour battle"},
		{msgElementsAndDamage, "element multiplier affinity level damage.multiply damage"},
		{msgEffects, "effects item equip use"},
		{msgWinning, "win concede"},
		{msgAtTheTable, "hidden repair allow tie rematch join"},
		{msgAbilities, "house clause.limit clause.forbid clause.waive clause.when clause.always clause.effects clause"},
	},
}

func ochanomaAid(s settings) []topic {
	return []topic{
		{msgStartAndEnd, []reminder{
			remind("setup", msgAvatar),
			remind("win setup.numbers", msgOut.With(s.number("target"))),
		}},
		{msgTheTurn, []reminder{
			remind("draw.niro draw.facility draw.niroim", msgDrawNiro.With(s.number("facility-draw"), s.number("niroim-draw"))),
			remind("main.together main.order", msgOchanomaMain),
			remind("battle.order battle.must turn.rotate", s.when("attack", "must", msgMustAttack, msgMayAttack), msgRotate),
		}},
		{msgMainPhase, []reminder{
			remind("gather.cost gather.source gather.repeat",
				msgGather.With(s.number("plant-cost"), s.number("mineral-cost"), s.number("niroim-cost")), s.when("gather", "once", msgGatherOnce, nil)),
			remind("gather.rarity", msgRarity.With(s.number("plant-rare"), s.number("mineral-rare"))),
			remind("sell sell.rounding", msgSell.With(s.number("sell-divisor"))),
			remind("buy.niroim", msgBuy.With(s.number("niroim-price"))),
			remind("craft.materials craft.tech craft.one-stat pay.change", msgCraft),
			remind("equip equip.timing", msgEquip.With(s.number("slots"))),
			remind("trade trade.both", msgTrade),
		}},
		{msgBattle, []reminder{
			remind("skill skill.count skill.mana skill.refill", s.when("skills", "one", msgOneSkill, msgManySkills), msgPayMana),
			remind("battle.niro", s.when("battle-niro", "0", msgNoNiro, msgAddNiro.With(s.number("battle-niro")))),
			remind("battle.colour battle.berry battle.recolour", s.when("berry", "one", msgBerryOne, msgBerryAll), msgRecolour),
		}},
		{msgDamage, []reminder{
			remind("battle.sum", msgSum),
			remind("element.main element.mixed element.neutral", msgElement),
			remind("element.ring", msgRing.With(ring(s.value("ring")))),
			remind("multiplier multiplier.neutral", msgMultiplier, s.when("neutral", "one", msgNeutralIsOne, nil)),
			remind("affinity level", msgAdvantage),
			remind("damage.multiply", msgMultiply),
			remind("damage damage.counter", msgResult, s.when("counter-draw", "0", nil, msgCounter.With(s.number("counter-draw")))),
		}},
		refereeTopic,
	}
}

// ring goes once round, from each colour to the one that it beats.
func ring(listed string) text.Text {
	names := strings.Split(listed, ",")
	colours := []text.Text{colour(names[0])}
	for _, name := range slices.Backward(names) {
		colours = append(colours, colour(name))
	}
	return text.Join(" → ", colours...)
}

func colour(name string) text.Text {
	if at := slices.IndexFunc(knownColours, func(c text.Text) bool { return c.In(text.English) == name }); at >= 0 {
		return knownColours[at]
	}
	return text.Raw(name)
}

var knownColours = []text.Text{
	text.Define("red", "赤"), text.Define("blue", "青"), text.Define("yellow", "黄"), text.Define("green", "緑"),
	text.Define("sky", "空"), text.Define("light", "光"), text.Define("dark", "闇"),
}

var (
	msgOchanoma = text.Define(
		"Everyone plays each turn together. Draw Niro, spend them to gather and craft, then attack. The last player still in wins.",
		"全員が同じターンを一緒に進めます。ニロを引き、採取や製造で力をつけて攻撃し、最後まで残った人が勝ちです。")
	msgGathering         = text.Define("Gathering, selling and trading", "採取・売買・交換")
	msgCrafting          = text.Define("Crafting", "製造")
	msgElementsAndDamage = text.Define("Elements and damage", "属性とダメージ")
	msgStartAndEnd       = text.Define("Starting and winning", "準備と勝敗")

	msgAvatar = text.Define("Start: One avatar each, and no other card.", "開始時：各自AVATARを1枚。手札はなし。")
	msgOut    = text.Define("Win: At {0} damage you are out. The last player in wins.", "勝敗：ダメージが{0}に達したら脱落。最後の1人が勝ち。")

	msgDrawNiro = text.Define(
		"Draw: Niro equal to level + income + {0} for each facility. Then {1} Niroim.",
		"ドロー：ニロを「レベル＋施設の数×{0}＋収益」枚、続いてニロイムを{1}枚。")
	msgOchanomaMain = text.Define(
		"Main: All at once. Gather, then sell, then buy and craft, with no going back.",
		"メイン：全員同時。採取・採掘、売却、購入・製造の順で、前には戻れない。")
	msgMustAttack = text.Define("Battle: In draw order, everyone must attack once.", "バトル：ドローした順に、必ず1回ずつ攻撃する。")
	msgMayAttack  = text.Define("Battle: In draw order, everyone may attack once.", "バトル：ドローした順に1回ずつ攻撃する。しなくてもよい。")
	msgRotate     = text.Define("Next turn, the first player goes last.", "次のターンは先頭の人が最後に回る。")

	msgGather = text.Define(
		"Gather: Pay ATK from Niro and Niroim. A plant is {0}, a mineral {1}, a Niroim {2}.",
		"採取：ニロとニロイムのATKで払う。植物は{0}、鉱物は{1}、ニロイムは{2}で1枚。")
	msgGatherOnce = text.Define("Each deck once a turn.", "各山札1ターンに1回まで。")
	msgRarity     = text.Define(
		"RARE: Redraw a plant above {0} or a mineral above {1}, unless an effect raises the limit.",
		"RARE：植物は{0}、鉱物は{1}を超えたら引き直す。上限は効果で上がる。")
	msgSell  = text.Define("Sell: Draw PRICE ÷ {0} Niro, rounded down. Niro do not sell.", "売却：PRICE÷{0}（切り捨て）枚のニロを引く。ニロは売れない。")
	msgBuy   = text.Define("Buy: A Niroim for each {0} PRICE, paid in Niro.", "購入：ニロのPRICE{0}につきニロイム1枚。")
	msgCraft = text.Define(
		"Craft: Pay every material; techs stay. A card pays with one stat, and there is no change.",
		"製造：材料をすべて払う。技術は残る。1枚で払えるステータスは1つで、おつりはない。")
	msgEquip = text.Define("Equip: Wear up to {0}, and change only in this phase.", "装備：{0}つまで。付け替えはこのフェイズだけ。")
	msgTrade = text.Define("Trade: On any terms, if both hold a trading card.", "交換：双方に交換用のカードがあれば、条件は自由。")

	msgOneSkill   = text.Define("Skill: One a side, attacker first.", "スキル：攻撃側、防御側の順に各自1つ。")
	msgManySkills = text.Define("Skill: Any number, attacker first.", "スキル：攻撃側、防御側の順に、いくつでも。")
	msgPayMana    = text.Define(
		"Pay its MANA exactly, from Niroim and your avatar, which refills each turn.",
		"MANAはニロイムとAVATAR（毎ターン全快）でちょうど払う。")
	msgAddNiro  = text.Define("Niro: Each side may add {0}, for no MANA.", "ニロ：各自{0}枚まで、MANAなしで追加できる。")
	msgNoNiro   = text.Define("Niro: None may be added.", "ニロ：追加できない。")
	msgBerryOne = text.Define("Berry: Colours one Niro or Niroim that you put in.", "木の実：自分が出したニロかニロイム1枚の色を変える。")
	msgBerryAll = text.Define("Berry: Colours every Niro and Niroim that you put in.", "木の実：自分が出したニロとニロイムすべての色を変える。")
	msgRecolour = text.Define("Each side gets one last change, attacker first.", "最後に攻撃側から1回ずつ変え直せる。")

	msgSum = text.Define(
		"Total: Add ATK, or DEF, from avatar, equipment, skill, Niroim, Niro and effects.",
		"合計：AVATAR、装備、スキル、ニロイム、ニロ、効果のATK（防御側はDEF）を足す。")
	msgElement = text.Define(
		"Element: Your most played colour. Two tied, or three tied neighbours, all count. Otherwise neutral.",
		"属性：一番多く出した色。同数の2色や、同数で隣り合う3色は混合。それ以外は無属性。")
	msgRing         = text.Define("Beats: {0}", "相性：{0}（矢印の先に強い）")
	msgMultiplier   = text.Define("Multiplier: 1, plus 1 for each card after the first of its colour.", "倍率：1から始め、各色の2枚目以降1枚につき＋1。")
	msgNeutralIsOne = text.Define("A neutral side has just 1.", "無属性なら1のまま。")
	msgAdvantage    = text.Define(
		"Leads: Add your lead in winning pairs of elements, and your lead in level.",
		"加算：有利な属性の組が多い側はその差を、レベルの高い側はその差を倍率に足す。")
	msgMultiply = text.Define("Multiply: Only the higher side multiplies its total, by the difference + 1.", "掛ける：倍率の高い側だけ、合計を（倍率の差＋1）倍にする。")
	msgResult   = text.Define("Result: Attack less defence is the damage.", "結果：攻撃力−防御力がダメージ。")
	msgCounter  = text.Define("A higher defence draws the defender {0} Niroim.", "防御が上回れば、防御側がニロイムを{0}枚引く。")
)
