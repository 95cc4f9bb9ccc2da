package gates

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
)

const (
	givenGates  = "cards starter\nset Aki gates red red red\nset Ben front Sentry"
	givenField  = "cards starter\nset Aki front Lancer\nset Aki alters Ballista\nset Ben front Sentry"
	givenEnding = "cards starter\nset Aki alters Shrine Shrine\nphase end"
)

var cardAndTarget = []words.Role{{Particles: "を", Needed: true}, {Particles: "に へ"}, {Marker: termOn}}

var (
	verbGate = vocabulary.Verb("gate", "ゲート ゲートを置く ゲートを置きます ゲートをおく ゲート配置 ゲートを配置 ゲート設置 ゲートを設置 げーと", words.Verb{
		Usages: []words.Usage{words.NewUsage(formGate, helpGate, "", "gate red", "赤のゲートを置く")},
	})
	verbPlay = vocabulary.Verb("play", "プレイ 召喚 出す だす 唱える ぷれい cast summon", words.Verb{
		Singular: true,
		Frame:    cardAndTarget,
		Usages: []words.Usage{
			words.NewUsage(formPlay, helpPlay, givenGates, "play Lancer back", "槍兵を後衛にプレイ"),
			words.NewUsage(formPlayOn, helpPlayOn, givenGates, "Aki: play Spark on Sentry", "Akiが火花を番兵にプレイ"),
		},
	})
	verbMove = vocabulary.Verb("move", "移動 いどう 動かす 移動させる", words.Verb{
		Singular: true,
		Frame:    []words.Role{{Particles: "を が", Needed: true}, {Particles: "に へ"}},
		Usages:   []words.Usage{words.NewUsage(formMove, helpMove, givenField, "move Lancer", "槍兵を移動")},
	})
	verbUse = vocabulary.Verb("use", "使用 使う つかう 起動 発動 効果を使用 効果を使う activate", words.Verb{
		Singular: true,
		Frame:    []words.Role{{Particles: "を で"}, {Particles: "に へ"}, {Marker: termOn}},
		Usages:   []words.Usage{words.NewUsage(formUse, helpUse, givenField, "use Ballista on Ben", "弩砲をBenに使用")},
	})
	verbAttack = vocabulary.Verb("attack", "攻撃 こうげき アタック 殴る", words.Verb{
		Singular: true,
		Frame:    []words.Role{{Particles: "で が", Needed: true}, {Particles: "を に へ"}},
		Usages: []words.Usage{
			words.NewUsage(formAttack, helpAttack, givenField, "attack Lancer Sentry", "槍兵で番兵を攻撃"),
			words.NewUsage(formDeclare, helpDeclare, givenField, "attack Lancer", "槍兵で攻撃"),
		},
	})
	verbTarget = vocabulary.Verb("target", "攻撃対象 攻撃先 狙う ねらう ターゲット", words.Verb{
		Usages: []words.Usage{words.NewUsage(formTarget, helpTarget, givenField+"\nattack Lancer", "target Ben", "攻撃対象 Ben")},
	})
	verbOn = vocabulary.Verb("on", "対象 たいしょう 対象に取る 対象にとる", words.Verb{
		Usages: []words.Usage{words.NewUsage(formOn, helpOn, givenGates+"\nplay Slinger\nok", "on Sentry", "対象 番兵")},
	})
	verbOrder = vocabulary.Verb("order", "順番 順序 じゅんばん 積む", words.Verb{
		Usages: []words.Usage{words.NewUsage(formOrder, helpOrder, givenEnding, "order Shrine.2 Shrine", "順番 祠.2、祠")},
	})
	verbPass = vocabulary.Verb("pass", "パス ぱす 対応なし 優先権放棄", words.Verb{
		Bare: true, Usages: []words.Usage{words.NewUsage(formPass, helpPass, "", "pass", "パス")},
	})
	verbDiscard = vocabulary.Verb("discard", "捨てる すてる 捨て札 ディスカード 墓地へ送る 墓地に送る", words.Verb{
		Usages: []words.Usage{words.NewUsage(formDiscard, helpDiscard, "cards starter\nset Aki hand 9\nend", "discard Pup Spark", "子犬と火花を捨てる")},
	})
	verbPhase = vocabulary.Verb("phase", "フェイズ フェーズ フェイズに入る フェイズへ進む フェイズに進む", words.Verb{
		Usages: []words.Usage{words.NewUsage(formPhase, helpPhase, "", "phase battle", "バトルフェイズ")},
	})
	verbEnd = vocabulary.Verb("end", "ターンエンド ターン終了 エンド 終了 終わり おわり", words.Verb{
		Bare: true, Usages: []words.Usage{words.NewUsage(formEnd, helpEnd, "", "end", "ターンエンド")},
	})
)

var positions = []words.Usage{
	words.NewUsage(formSetTurn, helpSetTurn, "", "set turn 4", "設定 ターン 4"),
	words.NewUsage(formSetCount, helpSetCount, "", "set Ben life -= 3", "設定 Benのライフ -= 3"),
	words.NewUsage(formSetGates, helpSetGates, "", "set Ben gates red x2 blue", "設定 Ben ゲート 赤×2 青"),
	words.NewUsage(formSetZone, helpSetZone, "cards starter", "set Ben front Pup Bear=2/4", "設定 Ben 前衛 子犬 Bear=2/4"),
	words.NewUsage(formSetTumbled, helpSetTumbled, givenField, "set Ben tumbled Sentry", "設定 Ben タンブル 番兵"),
	words.NewUsage(formSetEdit, helpSetEdit, givenField, "set Ben front -= Sentry", "設定 Ben 前衛 -= 番兵"),
	words.NewUsage(formSetDamage, helpSetDamage, givenField, "set Ben damage Sentry 2", "設定 Ben ダメージ 番兵 2"),
	words.NewUsage(formSetBoost, helpSetBoost, givenField, "set Ben boost Sentry 1/2", "設定 Ben 強化 番兵 1/2"),
}

// Parse implements core.Table.
func (t *table) Parse(line *words.Line) (core.Move, error) {
	switch line.Verb {
	case verbGate:
		return t.parseGate(line)
	case verbPlay:
		return t.parsePlay(line)
	case verbMove:
		return t.parseRowChange(line)
	case verbUse:
		return t.parseUse(line)
	case verbAttack:
		return t.parseAttack(line)
	case verbTarget:
		return t.parseAttackTarget(line)
	case verbOn:
		return t.parseAim(line)
	case verbOrder:
		return t.parseOrder(line)
	case verbPass:
		return t.parsePass(line), nil
	case verbDiscard:
		return t.parseDiscard(line)
	case verbPhase:
		return t.parsePhase(line)
	}
	return t.parseEnd(line)
}
