package gates

import "example.com/tabletop/engine/internal/words"

var vocabulary = words.NewVocabulary()

var (
	termFront     = vocabulary.Term("front", "前衛 前列 ぜんえい")
	termBack      = vocabulary.Term("back", "後衛 後列 こうえい")
	termAlters    = vocabulary.Term("alters", "オルター")
	termGraveyard = vocabulary.Term("graveyard", "墓地 ぼち")
	termGates     = vocabulary.Term("gates", "ゲート")
	termLife      = vocabulary.Term("life", "ライフ")
	termMana      = vocabulary.Term("mana", "マナ")
	termHand      = vocabulary.Term("hand", "手札 てふだ")
	termDeck      = vocabulary.Term("deck", "デッキ 山札")
	termTumbled   = vocabulary.Term("tumbled", "タンブル タンブル状態")
	termOn        = vocabulary.Term("on", "対象 たいしょう")
	termWith      = vocabulary.Term("with", "攻撃役")
	termDirect    = vocabulary.Term("direct", "直接 ダイレクト プレイヤー directly player")
	termEffect    = vocabulary.Term("effect", "効果 能力")

	termRise   = vocabulary.Term("rise", "ライズ アンタップ")
	termGain   = vocabulary.Term("gain", "ゲイン")
	termKeep   = vocabulary.Term("keep", "キープ")
	termDraw   = vocabulary.Term("draw", "ドロー 引く")
	termMain   = vocabulary.Term("main", "メイン")
	termBattle = vocabulary.Term("battle", "バトル 戦闘 バトル中 バトルフェイズ終了時まで")
	termEnd    = vocabulary.Term("end", "エンド")

	termDamage  = vocabulary.Term("damage", "ダメージ ダメージを与える")
	termDestroy = vocabulary.Term("destroy", "破壊 はかい")
	termTumble  = vocabulary.Term("tumble", "タンブル タップ")
	termBoost   = vocabulary.Term("boost", "強化 きょうか")
	termWin     = vocabulary.Term("win", "勝利 勝つ")
	termLose    = vocabulary.Term("lose", "敗北 負ける")

	termSelf     = vocabulary.Term("self", "自身 このカード")
	termTarget   = vocabulary.Term("target", "対象")
	termMe       = vocabulary.Term("me", "自分 あなた")
	termOpponent = vocabulary.Term("opponent", "相手 あいて 相手プレイヤー")
)

// English may add these where Japanese has a particle.
var (
	termAt = words.NewTerm("at", "")
	termTo = words.NewTerm("to", "in into")
)

// takeRow reads a row, as in "back" or "to back", or returns nil.
func takeRow(line *words.Line) *words.Term {
	if words.Find(line.Ahead(1), termFront, termBack) != nil {
		line.Take(termTo)
	}
	return line.TakeAny(termFront, termBack)
}

// These colours have a name in both languages. Any other word is a colour too.
var knownColours = []*words.Term{
	vocabulary.Term("red", "赤 あか 赤色 赤い レッド"),
	vocabulary.Term("blue", "青 あお 青色 青い ブルー"),
	vocabulary.Term("green", "緑 みどり 緑色 グリーン"),
	vocabulary.Term("white", "白 しろ 白色 白い ホワイト"),
	vocabulary.Term("black", "黒 くろ 黒色 黒い ブラック"),
	vocabulary.Term("yellow", "黄 きいろ 黄色 黄色い イエロー"),
	vocabulary.Term("purple", "紫 むらさき 紫色 パープル"),
}
