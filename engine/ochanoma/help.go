package ochanoma

import (
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// The tables on which the examples are typed.
const (
	givenCards  = "cards starter"
	givenMain   = givenCards + "\nall: avatar Pioneer"
	givenGoods  = givenMain + "\nset Aki plant 3\nset Aki mineral 2\nset Ben mineral 1\nset Aki has Sword Shield Market\nset Ben has Market"
	givenBattle = givenMain + "\nset Aki has Slash\nset Aki equipped Sword\nset Aki plant 1\nset Ben has Guard\nall: end"
	givenAttack = givenBattle + "\nattack Ben niro Plain"
)

func named(form text.Text) text.Text { return text.Join(": ", text.Text(msgAnyName), form) }

var (
	avatarUsages = []words.Usage{words.NewUsage(named(formAvatar), helpAvatar, givenCards, "Aki: avatar Pioneer", "Aki: アバター 開拓者")}
	gatherUsages = []words.Usage{words.NewUsage(named(formGather), helpGather, givenMain, "Aki: gather plant with Plain Drip", "Akiが白ニロとしずくで植物を採取")}
	mineUsages   = []words.Usage{words.NewUsage(named(formMine), helpMine, givenMain, "Aki: mine with 2 Plain", "Akiが白ニロ2枚で採掘")}
	sellUsages   = []words.Usage{words.NewUsage(named(formSell), helpSell, givenGoods, "Aki: sell Iron", "Akiが鉄を売却")}
	buyUsages    = []words.Usage{words.NewUsage(named(formBuy), helpBuy, givenMain, "Aki: buy niroim with Coin", "Akiが金ニロでニロイムを購入")}
	craftUsages  = []words.Usage{words.NewUsage(named(formCraft), helpCraft, givenGoods, "Aki: craft Campfire with 2 Wood Drip Plain", "Akiが木2枚としずくと白ニロで町の中心を製造")}
	equipUsages  = []words.Usage{words.NewUsage(named(formEquip), helpEquip, givenGoods, "Aki: equip Sword Shield", "Akiが鉄の剣と木の盾を装備")}
	tradeUsages  = []words.Usage{words.NewUsage(named(formTrade), helpTrade, givenGoods, "Aki: trade Ben give 2 Wood for Stone", "Akiが木2枚をBenの石と交換")}
	endUsages    = []words.Usage{
		words.NewUsage(named(formEnd), helpEnd, givenMain, "Aki: end", "Aki: ターンエンド"),
		words.NewUsage(formEndAll, helpEndAll, givenMain, "all: end", "全員ターンエンド"),
	}
	attackUsages = []words.Usage{
		words.NewUsage(formAttack, helpAttack, givenBattle,
			"attack Ben skill Slash with Drip niro Plain colour Plain with Berry", "攻撃 Ben スキル 斬撃 使用 しずく ニロ 白ニロ 色 白ニロ 使用 木の実"),
		words.NewUsage(formAttackWith, helpAttackWith, givenBattle, "attack Ben with Slash Drip Ember", "斬撃としずくと赤ニロでBenを攻撃"),
	}
	defendUsages   = []words.Usage{words.NewUsage(formDefend, helpDefend, givenAttack, "defend skill Guard niro Moss", "身構えと緑ニロで防御")}
	recolourUsages = []words.Usage{words.NewUsage(named(formRecolour), helpRecolour, givenAttack, "Aki: recolour Plain with Berry", "Akiが白ニロを木の実で色変更")}
	skipUsages     = []words.Usage{words.NewUsage(formSkip, helpSkip, "option attack=may\n"+givenBattle, "skip", "スキップ")}

	positionUsages = []words.Usage{
		words.NewUsage(formSetCount, helpSetCount, givenMain, "set Aki niro 5", "設定 Aki ニロ 5"),
		words.NewUsage(formSetDamage, helpSetDamage, givenMain, "set Ben damage += 3", "設定 Ben ダメージ += 3"),
		words.NewUsage(formSetHas, helpSetHas, givenMain, "set Aki has Pick Slash", "設定 Aki 所持 石ピッケル 斬撃"),
		words.NewUsage(formSetEquipped, helpSetEquipped, givenMain, "set Aki equipped Sword", "設定 Aki 装備 鉄の剣"),
		words.NewUsage(formSetKnown, helpSetKnown, givenMain, "set Aki known Gem", "設定 Aki 公開 宝石"),
		words.NewUsage(formSetAvatar, helpSetAvatar, givenMain, "set Aki avatar Chief", "設定 Aki アバター 族長"),
		words.NewUsage(formSetPhase, helpSetPhase, givenMain, "set phase battle", "設定 フェイズ バトル"),
		words.NewUsage(formSetTurn, helpSetTurn, givenMain, "set turn 3", "設定 ターン 3"),
	}
)

var (
	msgAnyName = text.Define("NAME", "名前")

	formAvatar     = text.Define("avatar CARD", "アバター カード")
	formGather     = text.Define("gather plant|mineral|niroim with CARDS", "採取 植物|鉱物|ニロイム 使用 カード…")
	formMine       = text.Define("mine with CARDS", "採掘 使用 カード…")
	formSell       = text.Define("sell CARDS", "売却 カード…")
	formBuy        = text.Define("buy niroim with CARDS", "購入 ニロイム 使用 カード…")
	formCraft      = text.Define("craft CARD with CARDS", "製造 カード 使用 カード…")
	formEquip      = text.Define("equip CARD [CARD]|none", "装備 カード [カード]|なし")
	formTrade      = text.Define("trade PLAYER give CARDS for CARDS", "交換 相手 渡す カード… もらう カード…")
	formEnd        = text.Define("end", "ターンエンド")
	formEndAll     = text.Define("all: end", "全員: ターンエンド")
	formAttack     = text.Define("attack [PLAYER] [skill CARD [with NIROIM…]] [niro CARD] [colour CARD with BERRY]", "攻撃 [相手] [スキル カード [使用 ニロイム…]] [ニロ カード] [色 カード 使用 木の実]")
	formAttackWith = text.Define("attack [PLAYER] [with] CARDS", "カード…で[相手を]攻撃")
	formDefend     = text.Define("defend [skill CARD [with NIROIM…]] [niro CARD] [colour CARD with BERRY]", "防御 [スキル カード [使用 ニロイム…]] [ニロ カード] [色 カード 使用 木の実]")
	formRecolour   = text.Define("recolour CARD with BERRY", "色変更 カード 使用 木の実")
	formSkip       = text.Define("skip", "スキップ")

	helpAvatar     = text.Define("Set out your avatar. Turn 1 starts when all have one.", "AVATARを出します。全員がそろうと第1ターンです。")
	helpGather     = text.Define("Pay ATK and draw: 1 for a plant or a Niroim, 2 for a mineral.", "ATKを支払って引きます。植物とニロイムは1、鉱物は2で1枚です。")
	helpMine       = text.Define("Short for gathering minerals.", "鉱物を引きます（ATK2で1枚）。")
	helpSell       = text.Define("Draw half a card's PRICE in Niro.", "PRICEの半分の枚数のニロを引きます。")
	helpBuy        = text.Define("Pay PRICE: one Niroim for each point.", "PRICE1につきニロイムを1枚引きます。")
	helpCraft      = text.Define("Buy, build, learn or make a card. Techs need not be named.", "材料を支払ってカードを得ます。技術は書かなくてかまいません。")
	helpEquip      = text.Define("Replace what is equipped.", "装備を付け替えます。")
	helpTrade      = text.Define("Swap cards; either side may be none.", "カードを交換します。片方は「なし」でもかまいません。")
	helpEnd        = text.Define("Be done with the main phase.", "メインフェイズを終えます。")
	helpEndAll     = text.Define("End it for everyone who has not.", "まだの人全員のメインフェイズを終えます。")
	helpAttack     = text.Define("Attack, in draw order.", "ドローした順に攻撃します。")
	helpAttackWith = text.Define("The same, with the skill, its Niroim and the Niro in one list.", "スキル、ニロイム、ニロをまとめて書く形です。")
	helpDefend     = text.Define("Answer an attack. The usual answer adds nothing.", "攻撃に応じます。通常の応答は「何も出さない」です。")
	helpRecolour   = text.Define("The last change of colour, attacker first.", "ダメージ計算前の最後の色変更です（攻撃側が先）。")
	helpSkip       = text.Define("Make no attack, under attack=may.", "攻撃を見送ります（attack=may のとき）。")

	formSetCount    = text.Define("set NAME niro|niroim|plant|mineral N", "設定 名前 ニロ|ニロイム|植物|鉱物 数")
	formSetDamage   = text.Define("set NAME damage|mana N", "設定 名前 ダメージ|マナ 数")
	formSetHas      = text.Define("set NAME has CARDS|none", "設定 名前 所持 カード…|なし")
	formSetEquipped = text.Define("set NAME equipped CARDS|none", "設定 名前 装備 カード…|なし")
	formSetKnown    = text.Define("set NAME known CARDS|none", "設定 名前 公開 カード…|なし")
	formSetAvatar   = text.Define("set NAME avatar CARD", "設定 名前 アバター カード")
	formSetPhase    = text.Define("set phase main|battle", "設定 フェイズ メイン|バトル")
	formSetTurn     = text.Define("set turn N|NAME", "設定 ターン 数|名前")

	helpSetCount    = text.Define("How many cards of a deck are in hand.", "手札の枚数を設定します。")
	helpSetDamage   = text.Define("Damage taken, or the avatar's MANA left.", "受けたダメージや、AVATARの残りMANAを設定します。")
	helpSetHas      = text.Define("Every tech, facility, item, skill and piece of equipment.", "技術・施設・アイテム・装備・スキルをまとめて設定します。")
	helpSetEquipped = text.Define("What is equipped, adding it to the player's cards if need be.", "装備中のカードを設定します。持っていなければ加えます。")
	helpSetKnown    = text.Define("The deck cards in hand that everyone has seen.", "手札のうち、全員に知られているカードを設定します。")
	helpSetAvatar   = text.Define("The avatar, at full MANA.", "AVATARを設定します（MANAは全快）。")
	helpSetPhase    = text.Define("Go to the start of a phase.", "フェイズの最初へ移ります。")
	helpSetTurn     = text.Define("Go to a turn's main phase, with no draw.", "そのターンのメインフェイズへ移ります（ドローなし）。")

	helpOptionTarget  = text.Define("The damage that puts a player out.", "脱落するダメージ量。")
	helpOptionGather  = text.Define("How often a player may pay one deck in a turn.", "1ターンに同じ山札へ支払える回数。")
	helpOptionAttack  = text.Define("Whether a player may skip their attack.", "攻撃を見送れるかどうか。")
	helpOptionSkills  = text.Define("How many skills a side may use in a battle.", "1回のバトルで使えるスキルの数。")
	helpOptionBerry   = text.Define("How many committed cards a berry changes.", "木の実1枚で色が変わるカードの数。")
	helpOptionNeutral = text.Define("The multiplier of a neutral side.", "無属性の側の倍率。")
)
