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

	_            = Vocabulary.Term("phase", "フェイズ フェーズ")
	termMain     = Vocabulary.Term("main", "メイン メインフェイズ")
	termBattle   = Vocabulary.Term("battle", "バトル バトルフェイズ 戦闘")
	termSetup    = words.NewTerm("setup", "準備")
	TermDamage   = Vocabulary.Term("damage", "ダメージ")
	TermMana     = Vocabulary.Term("mana", "マナ")
	TermHas      = Vocabulary.Term("has", "所持 持ち物")
	TermEquipped = Vocabulary.Term("equipped", "装備 装備中")
	TermKnown    = Vocabulary.Term("known", "公開 公開済み")
)

// Phrases is the game's own lines of the thesaurus.
const Phrases = `
verb gather 採取: collect, forage, harvest, pick, draw, take, 採る, とる, 取る, 引く, ひく, ドロー, 集める, あつめる, 摘む, 収穫, 採集, grab, fetch, pluck, reap, scavenge, search, look, hunt, 拾う, 探す, 刈る
verb forage: harvest, 採取, さいしゅ, 採集, 収穫
verb mine 採掘: dig, quarry, go mine, 掘る, ほる, excavate, prospect, drill, 掘り出す, 発掘, 採石, dig up
verb sell 売却: cash [in|out], 売る, うる, 換金, 売り払う, flog, pawn, offload, unload, liquidate, trade in, 売り飛ばす, 処分, 売り に 出す
verb buy 購入: purchase, 買う, かう
verb craft 製造: forge, construct, create, produce, research, study, set up, put up, upgrade to, evolve into, level up to, become, 作成, 制作, 生産, クラフト, 建てる, たてる, 建築, 覚える, おぼえる, 学ぶ, 研究, 開発, 造る, weave, assemble, smith, fashion, manufacture, brew, erect, found, establish, open, unlock, acquire, obtain, pick up, whip up, knock together, put together, train, master, invent, develop, 編む, 組み立てる, 鍛える, 鍛造, 打つ, 仕上げる, こしらえる, 作り上げる, 建造, 開く, 取る, 取得, 獲得, 入手, 修得, 会得, 学習, 手 に 入れる, 立てる, 完成, 加工, 錬成, 生成, ゲット, unlock
verb steal 奪う: 盗む
verb discard 捨てる:
verb combine: turn, convert, make
verb feed: give, apply
verb sit:
verb つける: 着ける
word paid-by: fuelled, fueled, powered, paid
word bracket: (, here's
verb 進化: レベルアップ, なる, 変える
verb equip 装備: wear, wield, don, put on, 着ける, 付ける, つける, 装着, 持つ, 持ち替える, 付け替える, 身 に 付ける, gear up with, arm [{actor}] with, strap on, suit up with, hold, carry, slot [in], attach, 身 に つける, 構える, 着る, 持たせる, セット
verb unequip 外す: remove, take off, はずす, 解除
verb trade 交換: swap, exchange, barter, 取り替える, 取り換える, とりかえる, 換える, 物々交換, とりかえっこ, 取り替えっこ, 交換こ
verb change 変える: switch, かえる, 替える, 変更
verb recolour 色変更 変えて: colour, color, dye, paint, change, turn, make, 変える, かえる, 変更, 染める, 塗る, 付与, tint, shift, 色替え, 色付け, 塗り替える
verb colouring: (recolour)
verb adding: (add)
verb using: (use)
word paid: (pay)
verb start 始める: begin, スタート
verb want:
verb もらう: 貰う, 受け取る
word stat: attack, atk, price, 攻撃力, 価格
word in-payment: (as|for|in) [its] (stat|payment|cost|materials)
word defence: defense, guard
word equipment: gear, weapon
word everything: all
word niroim ニロイム: niroims
word niro ニロ: niros
word mineral 鉱物: ore, ores, 鉱石
word plant 植物: 草
word 材料: 素材, コスト, 支払い
`
