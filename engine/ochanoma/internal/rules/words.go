package rules

import "example.com/tabletop/engine/internal/words"

var Vocabulary = words.NewVocabulary()

var (
	TermNiro    = Vocabulary.Term("niro", "ニロ にろ")
	TermNiroim  = Vocabulary.Term("niroim", "ニロイム にろいむ")
	TermPlant   = Vocabulary.Term("plant", "植物 しょくぶつ plants")
	TermMineral = Vocabulary.Term("mineral", "鉱物 こうぶつ minerals")
	TermAvatar  = Vocabulary.Term("avatar", "アバター あばたー")
	termSkill   = Vocabulary.Term("skill", "スキル すきる")

	termWith   = Vocabulary.Term("with", "使用 支払い 支払 材料 using")
	termAnd    = Vocabulary.Term("and", "および 及び")
	termGive   = Vocabulary.Term("give", "渡す わたす あげる")
	termFor    = Vocabulary.Term("for", "もらう 貰う 受け取る")
	termColour = Vocabulary.Term("colour", "色 いろ 属性 付与 color")

	termPhase    = Vocabulary.Term("phase", "フェイズ フェーズ")
	termMain     = Vocabulary.Term("main", "メイン メインフェイズ")
	termBattle   = Vocabulary.Term("battle", "バトル バトルフェイズ 戦闘")
	termSetup    = words.NewTerm("setup", "準備")
	TermDamage   = Vocabulary.Term("damage", "ダメージ")
	TermMana     = Vocabulary.Term("mana", "マナ")
	TermHas      = Vocabulary.Term("has", "所持 持ち物")
	TermEquipped = Vocabulary.Term("equipped", "装備 装備中")
	TermKnown    = Vocabulary.Term("known", "公開 公開済み")
)

var objectAndPayment = []words.Role{{Particles: "を に"}, {Particles: "で から", Marker: termWith}}
