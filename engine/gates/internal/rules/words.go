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
	termTumbled   = Vocabulary.Term("tumbled", "タンブル タンブル状態")
	termOn        = Vocabulary.Term("on", "対象 たいしょう")
	termWith      = Vocabulary.Term("with", "攻撃役")
	termDirect    = Vocabulary.Term("direct", "直接 ダイレクト プレイヤー directly player")
	termEffect    = Vocabulary.Term("effect", "効果 能力")

	TermRise   = Vocabulary.Term("rise", "ライズ アンタップ")
	termGain   = Vocabulary.Term("gain", "ゲイン")
	termKeep   = Vocabulary.Term("keep", "キープ")
	TermDraw   = Vocabulary.Term("draw", "ドロー 引く")
	termMain   = Vocabulary.Term("main", "メイン")
	termBattle = Vocabulary.Term("battle", "バトル 戦闘 バトル中 バトルフェイズ終了時まで")
	termEnd    = Vocabulary.Term("end", "エンド")

	TermDamage  = Vocabulary.Term("damage", "ダメージ ダメージを与える")
	TermDestroy = Vocabulary.Term("destroy", "破壊 はかい")
	termTumble  = Vocabulary.Term("tumble", "タンブル タップ")
	TermBoost   = Vocabulary.Term("boost", "強化 きょうか")
	TermWin     = Vocabulary.Term("win", "勝利 勝つ")
	TermLose    = Vocabulary.Term("lose", "敗北 負ける")

	termSelf     = Vocabulary.Term("self", "自身 このカード")
	termTarget   = Vocabulary.Term("target", "対象")
	termMe       = Vocabulary.Term("me", "自分 あなた")
	termOpponent = Vocabulary.Term("opponent", "相手 あいて 相手プレイヤー")
)

// English may add these where Japanese has a particle.
var (
	termAt = words.NewTerm("at", "")
	termTo = words.NewTerm("to", "in into")
)

// takeRow reads a row, as in "back" or "to back", or returns nil.
func takeRow(line *words.Line) *words.Term {
	if words.Find(line.Ahead(1), TermFront, TermBack) != nil {
		line.Take(termTo)
	}
	return line.TakeAny(TermFront, TermBack)
}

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
