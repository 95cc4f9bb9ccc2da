package masters

import (
	"slices"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

var vocabulary = newVocabulary()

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
	termFrom     = vocabulary.Term("from", "生け贄 生贄 生けにえ いけにえ リリース")
	termFor      = vocabulary.Term("for", "代わりに をリリースして を墓地に送って を墓地に送り")
	termWith     = vocabulary.Term("with", "使って")
	termDirect   = vocabulary.Term("direct", "ダイレクト 直接 directly player")
	termOpponent = vocabulary.Term("opponent", "相手 あいて")
	// As a term, a counter stays on the line. Without it, the 1 of 1枚破壊 would be an Ace.
	termCards   = vocabulary.Term("cards", "枚 まい つ 個 体 カード card")
	termShields = vocabulary.Term("shields", shieldForms+" shield")

	termHand      = vocabulary.Term("hand", "手札 てふだ 手札に加える 手札に入れる")
	termSummon    = vocabulary.Term("summon", summonForms+" 特殊召喚")
	termGrave     = vocabulary.Term("grave", "墓地 ぼち 墓地に送る 墓地へ送る 墓地に置く 捨てる graveyard discard")
	termEffect    = vocabulary.Term("effect", "効果 効果を使う 効果を使用 効果発動")
	termField     = vocabulary.Term("field", "場 フィールド")
	termGraveyard = vocabulary.Term("graveyard", "墓地 ぼち grave")
	termRights    = vocabulary.Term("rights", "召喚権 right")
	termRevolution    = vocabulary.Term("revolution", "革命 かくめい")

	termRight   = vocabulary.Term("right", "召喚権 召喚権追加 召喚権を追加 召喚権を増やす 召喚権を1増やす 召喚権を1つ増やす 召喚権+1 しょうかんけん rights")
	termDraw    = vocabulary.Term("draw", drawForms)
	termDestroy = vocabulary.Term("destroy", "破壊 はかい 壊す")
	termTake    = vocabulary.Term("take", "回収 かいしゅう 手札に戻す 手札に加える")
	termNegate  = vocabulary.Term("negate", "無効 無効化 無効にする むこう")

	termMain   = vocabulary.Term("main", "メイン めいん")
	termBattle = vocabulary.Term("battle", "バトル ばとる 戦闘")
	termEnd    = vocabulary.Term("end", "エンド えんど")
)

// quoteLine quotes a line for a message, in the reader's language.
func quoteLine(line string) text.Text { return words.Quoted(vocabulary.Say(line)) }
