package rules

import (
	"slices"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

var Vocabulary = newVocabulary()

func newVocabulary() *words.Vocabulary {
	v := words.NewVocabulary()
	v.Token = func(key string) bool {
		_, isCard := pack.Parse(key)
		_, isRank := pack.ParseRank(key)
		_, isSuit := pack.ParseSuit(key)
		return isCard || isRank || isSuit
	}
	v.Tokens = func() []string { return pack.Names(slices.Collect(pack.Whole(1).All())) }
	return v
}

const (
	drawForms   = "ドロー 引く どろー ひく 引きます カードを引く"
	summonForms = "召喚 通常召喚 レイヤー召喚 ロイヤル召喚 重ねて召喚 召還 しょうかん 出す だす 出します 場に出す 場に召喚"
	shieldForms = "シールド しーるど 盾 割れたシールド"
)

var (
	termFrom     = Vocabulary.Term("from", "生け贄 生贄 生けにえ いけにえ リリース")
	termFor      = Vocabulary.Term("for", "代わりに をリリースして を墓地に送って を墓地に送り")
	termWith     = Vocabulary.Term("with", "使って")
	termDirect   = Vocabulary.Term("direct", "ダイレクト 直接 directly player")
	termOpponent = Vocabulary.Term("opponent", "相手 あいて")
	// As a term, a counter stays on the line. Without it, the 1 of 1枚破壊 would be an Ace.
	termCards   = Vocabulary.Term("cards", "枚 まい つ 個 体 カード card")
	TermShields = Vocabulary.Term("shields", shieldForms+" shield")

	TermHand       = Vocabulary.Term("hand", "手札 てふだ 手札に加える 手札に入れる")
	termSummon     = Vocabulary.Term("summon", summonForms+" 特殊召喚")
	termGrave      = Vocabulary.Term("grave", "墓地 ぼち 墓地に送る 墓地へ送る 墓地に置く 捨てる graveyard discard")
	termEffect     = Vocabulary.Term("effect", "効果 効果を使う 効果を使用 効果発動")
	TermField      = Vocabulary.Term("field", "場 フィールド")
	TermGraveyard  = Vocabulary.Term("graveyard", "墓地 ぼち grave")
	TermRights     = Vocabulary.Term("rights", "召喚権 right")
	termRevolution = Vocabulary.Term("revolution", "革命 かくめい")

	TermRight   = Vocabulary.Term("right", "召喚権 召喚権追加 召喚権を追加 召喚権を増やす 召喚権を1増やす 召喚権を1つ増やす 召喚権+1 しょうかんけん rights")
	TermDraw    = Vocabulary.Term("draw", drawForms)
	TermDestroy = Vocabulary.Term("destroy", "破壊 はかい 壊す")
	TermTake    = Vocabulary.Term("take", "回収 かいしゅう 手札に戻す 手札に加える")
	TermNegate  = Vocabulary.Term("negate", "無効 無効化 無効にする むこう")

	termMain   = Vocabulary.Term("main", "メイン めいん")
	termBattle = Vocabulary.Term("battle", "バトル ばとる 戦闘")
	termEnd    = Vocabulary.Term("end", "エンド えんど")
)

// quoteLine quotes a line for a message, in the reader's language.
func quoteLine(line string) text.Text { return words.Quoted(Vocabulary.Say(line)) }
