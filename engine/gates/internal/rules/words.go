package rules

import "example.com/tabletop/engine/internal/words"

var Vocabulary = words.NewVocabulary()

var (
	TermFront     = Vocabulary.Term("front", "前衛 前列 ぜんえい")
	TermBack      = Vocabulary.Term("back", "後衛 後列 こうえい")
	TermAlters    = Vocabulary.Term("alters", "オルター")
	TermGraveyard = Vocabulary.Term("graveyard", "墓地 ぼち")
	TermGates     = Vocabulary.Term("gates", "ゲート")
	TermLife      = Vocabulary.Term("life", "ライフ")
	TermMana      = Vocabulary.Term("mana", "マナ")
	TermHand      = Vocabulary.Term("hand", "手札 てふだ")
	TermDeck      = Vocabulary.Term("deck", "デッキ 山札")
	termStack     = Vocabulary.Term("stack", "スタック")
	termHost      = Vocabulary.Term("host", "装着先")
	termGrow      = Vocabulary.Term("grow", "永続強化 成長")
	termTumbled   = Vocabulary.Term("tumbled", "タンブル タンブル状態")
	_             = Vocabulary.Term("on", "対象 たいしょう")
	_             = Vocabulary.Term("with", "攻撃役")
	termDirect    = Vocabulary.Term("direct", "直接 ダイレクト プレイヤー directly player")
	_             = Vocabulary.Term("effect", "効果 能力")

	TermRise   = Vocabulary.Term("rise", "ライズ アンタップ")
	termGain   = Vocabulary.Term("gain", "ゲイン")
	termKeep   = Vocabulary.Term("keep", "キープ")
	TermDraw   = Vocabulary.Term("draw", "ドロー 引く")
	termMain   = Vocabulary.Term("main", "メイン")
	termBattle = Vocabulary.Term("battle", "バトル 戦闘 バトル中 バトルフェイズ終了時まで")
	termEnd    = Vocabulary.Term("end", "エンド")

	TermDamage = Vocabulary.Term("damage", "ダメージ ダメージを与える")
	_          = Vocabulary.Term("destroy", "破壊 はかい")
	_          = Vocabulary.Term("tumble", "タンブル タップ")
	TermBoost  = Vocabulary.Term("boost", "強化 きょうか")
	_          = Vocabulary.Term("win", "勝利 勝つ")
	_          = Vocabulary.Term("lose", "敗北 負ける")

	_            = Vocabulary.Term("self", "自身 このカード")
	_            = Vocabulary.Term("target", "対象")
	termMe       = Vocabulary.Term("me", "自分 あなた")
	termOpponent = Vocabulary.Term("opponent", "相手 あいて 相手プレイヤー")
)

// These colours have a name in both languages. Any other word is a colour too.
var knownColours = []*words.Term{
	Vocabulary.Term("red", "赤 あか 赤色 赤い レッド"),
	Vocabulary.Term("blue", "青 あお 青色 青い ブルー"),
	Vocabulary.Term("green", "緑 みどり 緑色 グリーン"),
	Vocabulary.Term("white", "白 しろ 白色 白い ホワイト"),
	Vocabulary.Term("black", "黒 くろ 黒色 黒い ブラック"),
	Vocabulary.Term("yellow", "黄 きいろ 黄色 黄色い イエロー"),
	Vocabulary.Term("purple", "紫 むらさき 紫色 パープル"),
}

// Phrases is the game's own lines of the thesaurus.
const Phrases = `
verb play プレイ: (summon)
verb place 置く: set, add, open, build, make, (summon), セット, 追加, 増やす, 開く, 張る, 建てる, 作る, チャージ, lay, 立てる, 出る, 追加 で
verb move 移動: shift, switch, swap, reposition, slide, step, いどう, 動く, 動かす, 移す, 移る, send, scoot, shuffle, walk, 寄せる, ずらす, 回る, 入れ替える, 配置換え, 送る
verb retreat 下げる: pull, withdraw, fall, さげる, 下がる, さがる, 後退, 退く, hide, 引っ込める, ひっこめる, 避難, 退避, 引く, 逃がす, 隠す
verb advance 上げる: push, あげる, 上がる, 前進
verb put 出す: place, bring, get, だす, 置く, おく
verb あふれる: 溢れる
verb 回す:
verb change 変える: switch, swap, かえる, 変更
verb tumble: tap, タップ, タンブル, 寝かせる
verb aim 狙う: point, direct, ねらう
verb deal 与える: do, あたえる, 飛ばす, put, send, throw, 当てる, 入れる, ぶつける
verb affect: hit, shoot, fire at, ping, burn, bolt, blast, snipe, (destroy), protect, save, shield, boost, buff, pump, tumble, tap [down], stop, untap, raise, ready, 撃つ, 守る, まもる, 強化, タンブル, タップ, 寝かせる, 止める, ライズ, アンタップ, 起こす, 狙撃, zap, fry, freeze, trap, shatter, cover, guard, defend, help, wake, stand, 倒す, 焼く, 当てる, 寝かす, 縛る, 固める, 起こす, 助ける, バフ, 止まる
verb order 積む: stack, put, スタック
word trigger 誘発: triggers, effect, ability, etb, トリガー, 登場時, プレイ時, 攻撃時
word limit-passed: [one] over [hand] limit, too_many card, hand be full
word priority 優先権: prio
word 順: 順番, 順序
verb mulligan マリガン: mull, redraw, 引き直す, ひきなおす, 引きなおす, 引き直し
word opening: starting, 最初 の, 初期
verb about-countering: counter, negate, 打ち消す, 打ち消し, カウンター, 無効
`
