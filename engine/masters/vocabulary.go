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
	termRevolt    = vocabulary.Term("revolution", "革命 かくめい")

	termRight   = vocabulary.Term("right", "召喚権 召喚権追加 召喚権を追加 召喚権を増やす 召喚権を1増やす 召喚権を1つ増やす 召喚権+1 しょうかんけん rights")
	termDraw    = vocabulary.Term("draw", drawForms)
	termDestroy = vocabulary.Term("destroy", "破壊 はかい 壊す")
	termTake    = vocabulary.Term("take", "回収 かいしゅう 手札に戻す 手札に加える")
	termNegate  = vocabulary.Term("negate", "無効 無効化 無効にする むこう")

	termMain   = vocabulary.Term("main", "メイン めいん")
	termBattle = vocabulary.Term("battle", "バトル ばとる 戦闘")
	termEnd    = vocabulary.Term("end", "エンド えんど")
)

var (
	summonFrame = []words.Role{{Particles: "を"}, {Particles: "で から", Marker: termFrom}}
	// The attacker goes last, behind a marker, so that the 5 of 9と5で攻撃 is never taken for a target.
	attackFrame = []words.Role{{Particles: "を に へ"}, {Particles: "で が から", Marker: termWith, Needed: true}}

	verbDraw = vocabulary.Verb("draw", drawForms, words.Verb{Bare: true, Usages: []words.Usage{
		words.NewUsage(formDraw, helpDraw, "end", "draw", "ドロー"),
	}})
	verbSkip = vocabulary.Verb("skip", "スキップ すきっぷ 引かない ドローしない 見送る", words.Verb{Bare: true, Usages: []words.Usage{
		words.NewUsage(formSkip, helpSkip, "end", "skip", "スキップ"),
	}})
	verbSummon    = vocabulary.Verb("summon", summonForms, words.Verb{Frame: summonFrame, Usages: summonUsages})
	verbSacrifice = vocabulary.Verb("sacrifice", "生け贄召喚 生贄召喚 いけにえ召喚 特殊召喚", words.Verb{Frame: summonFrame, Usages: []words.Usage{
		words.NewUsage(formSacrifice, helpSacrifice, "set Aki field 5H 7D", "sacrifice 5H 7D for QS", "♥5と♦7で♠Qを生け贄召喚"),
	}})
	verbRevive = vocabulary.Verb("revive", "蘇生 復活 そせい ふっかつ", words.Verb{Usages: []words.Usage{
		words.NewUsage(formRevive, helpRevive, "set Aki graveyard 4C", "revive 4C", "♣4を蘇生"),
	}})
	verbAttack = vocabulary.Verb("attack", "攻撃 アタック こうげき ブレイク 殴る", words.Verb{
		Frame: attackFrame,
		Usages: []words.Usage{
			words.NewUsage(formAttackCard, helpAttackCard, givenAttacker+"\nset Ben field 5H", "attack 9S 5H", "♠9で♥5を攻撃"),
			words.NewUsage(formAttack, helpAttack, givenAttacker, "attack 9S", "♠9で攻撃"),
		},
	})
	verbDirect = vocabulary.Verb("direct", "ダイレクトアタック 直接攻撃", words.Verb{Frame: attackFrame, Usages: []words.Usage{
		words.NewUsage(formDirect, helpDirect, givenAttacker+"\nset Ben shields 0", "direct 9S", "♠9でダイレクトアタック"),
	}})
	verbPeel = vocabulary.Verb("peel", "剥がす はがす 剥がし レイヤー剥がし レイヤーを剥がす 剝がす 取り除く 剥がします はがします", words.Verb{Usages: []words.Usage{
		words.NewUsage(formPeel, helpPeel, givenAttacker+"\nset Ben field 7H+7D\nattack 9S 7H", "peel 7D", "♦7を剥がす"),
	}})
	verbPass = vocabulary.Verb("pass", "パス ぱす 通す 通し 通します", words.Verb{Bare: true, Usages: []words.Usage{
		words.NewUsage(formPass, helpPass, givenAttack, "pass", "パス"),
	}})
	verbShield = vocabulary.Verb("shield", shieldForms, words.Verb{Opens: "を から は で", Usages: []words.Usage{
		words.NewUsage(formShieldHand, helpShieldHand, givenAttack, "shield hand", "シールドを手札に加える"),
		words.NewUsage(formShieldSummon, helpShieldSummon, givenAttack, "shield summon 7H", "シールドから♥7を召喚"),
		words.NewUsage(formShieldGrave, helpShieldGrave, givenAttack, "shield grave 7H", "シールドの♥7を墓地に送る"),
		words.NewUsage(formShieldJoker, helpShieldJoker, givenAttack, "shield joker draw", "シールドのジョーカーでドロー"),
	}})
	verbJoker = vocabulary.Verb("joker", "ジョーカー じょーかー ジョーカーを使って ジョーカーを使う ジョーカーを使い ジョーカーを使用 ジョーカーを発動 ジョーカー発動", words.Verb{Opens: "で を", Usages: []words.Usage{
		words.NewUsage(formJokerRight, helpJokerRight, "", "joker right", "ジョーカーで召喚権を増やす"),
		words.NewUsage(formJokerDraw, helpJokerDraw, "", "joker draw", "ジョーカーで2枚ドロー"),
		words.NewUsage(formJokerDestroy, helpJokerDestroy, "set Ben field 9S", "joker destroy 9S", "ジョーカーで♠9を破壊"),
		words.NewUsage(formJokerTake, helpJokerTake, "set Aki graveyard 4C", "joker take 4C", "ジョーカーで♣4を回収"),
		words.NewUsage(formJokerNegate, helpJokerNegate, givenAttack, "joker negate", "ジョーカーで攻撃を無効にする"),
	}})
	verbReveal = vocabulary.Verb("reveal", "見せる 公開 特殊勝利 みせる 見せます", words.Verb{Usages: []words.Usage{
		words.NewUsage(formReveal, helpReveal, "set Aki hand 13", "reveal S", "スペードを見せる"),
	}})
	verbPhase = vocabulary.Verb("phase", "フェイズ フェーズ ふぇいず フェイズに入る フェイズに進む フェイズに移行", words.Verb{Usages: []words.Usage{
		words.NewUsage(formPhase, helpPhase, "", "phase end", "エンドフェイズ"),
	}})
	verbEnd = vocabulary.Verb("end", "ターンエンド エンド ターン終了 ターンを終了 ターンを終える 終了 たーんえんど えんど", words.Verb{Bare: true, Usages: []words.Usage{
		words.NewUsage(formEnd, helpEnd, "", "end", "ターンエンド"),
	}})
)

const (
	givenAttacker = "set turn 3\nset Aki field 9S"
	givenAttack   = givenAttacker + "\nattack 9S"
)

var summonUsages = []words.Usage{
	words.NewUsage(formSummon, helpSummon, "", "summon 7H", "ハートの7を召喚"),
	words.NewUsage(formSummonStack, helpSummonStack, "", "summon 7H 7D 7C", "♥7と♦7と♣7を召喚"),
	words.NewUsage(formSummonFrom, helpSummonFrom, "set Aki field 5H 7D", "summon QS from 5H 7D", "♥5と♦7を生け贄に♠Qを召喚"),
}

var positionUsages = []words.Usage{
	words.NewUsage(formSetTurn, helpSetTurn, "", "set turn 3", "設定 ターン 3"),
	words.NewUsage(formSetCount, helpSetCount, "", "set Ben shields 2", "設定 Benのシールド 2"),
	words.NewUsage(formSetField, helpSetField, "", "set Aki field 9S 7H+7D", "設定 Akiの場 ♠9 ♥7+♦7"),
	words.NewUsage(formSetGraveyard, helpSetGraveyard, "", "set Aki graveyard 4C joker", "設定 Akiの墓地 ♣4 ジョーカー"),
	words.NewUsage(formSetRevolution, helpSetRevolution, "set Aki field 2S+2H", "set revolution 2S", "設定 革命 ♠2"),
}

// typed quotes a line for a message, in the reader's language.
func typed(line string) text.Text { return msgQuoted.With(vocabulary.Say(line)) }
