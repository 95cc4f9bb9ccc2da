package rules

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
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
		return isCard || isRank || isSuit || slices.Contains(pluralRanks, key)
	}
	v.Tokens = func() []string { return pack.Names(slices.Collect(pack.Whole(1).All())) }
	return v
}

const (
	drawForms   = "ドロー 引く どろー ひく"
	summonForms = "召喚 通常召喚 レイヤー召喚 ロイヤル召喚 召還 しょうかん 出す だす"
	shieldForms = "シールド しーるど 盾"
)

var (
	_           = Vocabulary.Term("from", "生け贄 生贄 生けにえ いけにえ リリース")
	_           = Vocabulary.Term("for", "代わりに")
	termDirect  = Vocabulary.Term("direct", "ダイレクト 直接 directly player")
	_           = Vocabulary.Term("opponent", "相手 あいて")
	termCards   = Vocabulary.Term("cards", "枚 まい つ 個 体 カード card")
	TermShields = Vocabulary.Term("shields", shieldForms+" shield")

	TermHand       = Vocabulary.Term("hand", "手札 てふだ")
	termSummon     = Vocabulary.Term("summon", summonForms+" 特殊召喚")
	termGrave      = Vocabulary.Term("grave", "墓地 ぼち 捨てる graveyard discard")
	termEffect     = Vocabulary.Term("effect", "効果")
	TermField      = Vocabulary.Term("field", "場 フィールド")
	TermGraveyard  = Vocabulary.Term("graveyard", "墓地 ぼち grave")
	TermRights     = Vocabulary.Term("rights", "召喚権 right")
	termRevolution = Vocabulary.Term("revolution", "革命 かくめい")

	TermRight   = Vocabulary.Term("right", "召喚権 しょうかんけん rights")
	TermDraw    = Vocabulary.Term("draw", drawForms)
	TermDestroy = Vocabulary.Term("destroy", "破壊 はかい 壊す")
	TermTake    = Vocabulary.Term("take", "回収 かいしゅう")
	TermNegate  = Vocabulary.Term("negate", "無効 無効化 むこう")

	termMain   = Vocabulary.Term("main", "メイン めいん")
	termBattle = Vocabulary.Term("battle", "バトル ばとる 戦闘")
	termEnd    = Vocabulary.Term("end", "エンド えんど")
)

// quoteLine quotes a line for a message, in the reader's language.
func quoteLine(line string) text.Text { return words.Quoted(Vocabulary.Say(line)) }

// offer is a hint that quotes lines, any one of which would do.
func offer(hint *text.Phrase, lines ...string) text.Text {
	quoted := make([]text.Text, len(lines))
	for i, line := range lines {
		quoted[i] = quoteLine(line)
	}
	return core.Offer{Text: hint.With(text.Or(quoted...)), Lines: lines}
}

// Phrases is the game's own lines of the thesaurus.
const Phrases = `
verb attack: break, crack, ブレイク, 割る, わる, 削る, chip, 剥ぐ
verb break 割る: crack, ブレイク
verb take: return, bring, fetch, recover, retrieve, salvage, reclaim, 戻す, もどす, 拾う, ひろう, サルベージ
word とどめ: トドメ, 止め, フィニッシュ, リーサル
verb 戻る: もどる, 帰る
word last: final, 最後 の
verb ぶつける:
verb use: play, cast, drop, プレイ, 出す
verb stack 重ねる: layer, かさねる, レイヤー
word stack: pile, レイヤー
verb sacrifice 生け贄: sac, tribute, release, offer [up], trade [in], give up, 生贄, 生けにえ, イケニエ, リリース, 捧げる, ささげる, 犠牲, 生け贄 に 捧げる, 墓地 に 送る, sack, ditch, cash in, use up, feed, サクる, サクリファイス, 供物, 素材, 材料, コスト, 墓地 に
verb 捧げる:
verb summon: (normal|special|=tribute|=sacrifice|advance|royal|=layer) =summon, 特殊召喚, アドバンス召喚, 生け贄召喚, 生贄召喚, いけにえ召喚
verb revive 蘇生: reanimate, resurrect, recur, raise, 生き返らせる, 蘇らせる, よみがえらせる, リアニメイト, bring back, call back, dig up, rise, 甦る, 蘇る, よみがえる, 生き返る, 復帰, 呼び戻す, 釣る, 吊る
verb peel 剥がす: strip, shed, detach, はがす, 剝がす, 取り除く, 外す, はずす, pull [off|out], take off, slide out, 抜く
verb shed: remove, discard, lose, drop, 捨てる, 墓地 に 送る, ditch, toss, pitch, sacrifice, give up, throw, dump, bin, 犠牲, 墓地 に, 身代わり, 使う
verb survive 耐える: save, protect, block, stop, negate, absorb, soak, tank, live, たえる, 守る, 防ぐ, 防御, 無効, 止める, しのぐ, 身代わり
verb reveal 見せる: show, lay down, 公開, オープン
verb complete 揃う: そろう, 揃える, そろえる, 完成
verb win 勝ち: 勝つ, 勝利, 特殊勝利
verb flip めくる: reveal, 公開
word right 召喚権: rights, summon right, summoning right, (copies|another|additional) summon, 権, 権利, 召喚 (権|回数)
word the-shield: [{my}] [broken|割れた|割られた|ブレイク された] shields [card|trigger|トリガー], 割れた (の|カード|やつ) [が]
word trigger トリガー: s-trigger, s・トリガー, sトリガー, シールド / トリガー
word top 上: on_top, 一番上
verb beat 倒す: defeat, take, eat, 取る, とる, 食う
word broken: 割れた, 割られた, めくれた
word was だった: is, be, 's, turns out [to be], でした, だ, が 出る, が 来る, was only, は, が
word free: for free, タダ で, ただ で, コスト ない で
word peeking: めくったら, めくると, めくって, 見たら, めくれたの, めくれたのは, 中身 が, flip, flipped, flips [over]
word under 下: beneath, below, bottom, underneath, lower, 一番下
word whole 全部: all, full, entire, complete, thirteen, すべて, 全て, a (to|through|から|-|~|〜) k [まで], ace (to|through) king
`
