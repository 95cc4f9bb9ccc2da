package ochanoma

import "example.com/tabletop/engine/internal/words"

var vocabulary = words.NewVocabulary()

var (
	termNiro    = vocabulary.Term("niro", "ニロ にろ")
	termNiroim  = vocabulary.Term("niroim", "ニロイム にろいむ")
	termPlant   = vocabulary.Term("plant", "植物 しょくぶつ plants")
	termMineral = vocabulary.Term("mineral", "鉱物 こうぶつ minerals")
	termAvatar  = vocabulary.Term("avatar", "アバター あばたー")
	termSkill   = vocabulary.Term("skill", "スキル すきる")

	termWith   = vocabulary.Term("with", "使用 支払い 支払 材料 using")
	termAnd    = vocabulary.Term("and", "および 及び")
	termGive   = vocabulary.Term("give", "渡す わたす あげる")
	termFor    = vocabulary.Term("for", "もらう 貰う 受け取る")
	termColour = vocabulary.Term("colour", "色 いろ 属性 付与 color")

	termPhase    = vocabulary.Term("phase", "フェイズ フェーズ")
	termMain     = vocabulary.Term("main", "メイン メインフェイズ")
	termBattle   = vocabulary.Term("battle", "バトル バトルフェイズ 戦闘")
	termSetup    = words.NewTerm("setup", "準備")
	termDamage   = vocabulary.Term("damage", "ダメージ")
	termMana     = vocabulary.Term("mana", "マナ")
	termHas      = vocabulary.Term("has", "所持 持ち物")
	termEquipped = vocabulary.Term("equipped", "装備 装備中")
	termKnown    = vocabulary.Term("known", "公開 公開済み")
)

var (
	objectAndPayment = []words.Role{{Particles: "を に"}, {Particles: "で から", Marker: termWith}}
)
