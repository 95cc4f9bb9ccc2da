package masters_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/masters"
	"example.com/tabletop/engine/text"
)

// after is a game between Aki and Ben once these lines, separated by ";", have been accepted.
func after(t testing.TB, lines string) *engine.Match {
	t.Helper()
	m := engine.NewMatch([]engine.Game{masters.Game})
	for line := range strings.SplitSeq("game masters; players Aki Ben;"+lines, ";") {
		if v := m.Do(line); v.Refused() {
			t.Fatalf("%q: %s", line, v.Summary().In(text.English))
		}
	}
	return m
}

const (
	fields  = "set turn 3; set Aki field 9S AS 5D 7C+7S; set Ben field 5H 6H+6D+6C; set Aki graveyard 4C KH"
	open    = "set turn 3; set Aki field 9S; set Ben graveyard 4C"
	waiting = fields + "; attack 9S 6H"
	broken  = open + "; attack 9S; ok"
)

func TestEveryWayToTypeAMoveHasOneSpelling(t *testing.T) {
	for _, c := range []struct{ given, want, ways string }{
		{"", "Aki: summon 7H", "summon h7|SUMMON 7♥|summon ♥️7|summon ♡7|summon 7 of hearts|summon 7 ♥|summon ♥ 7|召喚 ハートの 7|" +
			"召喚ハートの７|ハートの7を召喚する|ハート7召喚|ハートの七を出す|手札からハートの7を召喚|Akiが♥7を通常召喚。|しょうかん　７ｈ|summon 7H from hand|♥7を場に召喚|♥7を出します"},
		{"", "Aki: summon AS", "summon 1S|summon S1|召喚 あｓ|あｓを召喚|スペードのエースを召喚|召喚　スペードのあ|summon ace of spades"},
		{"", "Aki: summon 10D", "summon TD|summon d10|ダイヤの１０を召喚|summon ♦10"},
		{"set Aki rights 3", "Aki: summon KC", "summon 13C|クローバーのキングを召喚|クラブのKをロイヤル召喚|召喚 ｋｃ"},
		{"", "Aki: summon 7H 7D", "summon 7H+7D|summon 7H, 7D|summon 7H and 7D|召喚 7H・7D|♥7と♦7をレイヤー召喚|召喚♥7♦7|ハートの7とダイヤの7を重ねて召喚|summon 7h7d|召喚７ｈ７ｄ|7H7Dを召喚"},
		{fields, "Aki: summon QS from 5D 7C", "summon QS from 5 7|summon QS from 5D+7S|summon QS from 5D 7C+7S|sacrifice 5 7 for QS|" +
			"5と7を生け贄にスペードのQを召喚|5と7を生贄にしてQSを召喚|5と7でQSを生け贄召喚|QSを5と7から召喚|召喚 QS 生け贄 5D 7C|生け贄召喚 QS 生け贄 5 7|" +
			"5と7をリリースしてQSを召喚|場の5と7を墓地に送ってQSを召喚|5と7の代わりにQSを召喚"},
		{"set Aki field 6H 6D", "Aki: summon QS from 6H 6D", "summon QS from 6 6|summon QS from 6 6D|summon QS from 6H 6"},
		{fields, "Aki: revive 4C", "revive|revive 4|4を蘇生|墓地から4を復活|墓地の4を特殊召喚|4Cを墓地から召喚|summon 4 from graveyard|revive 4C from graveyard|1枚蘇生"},
		{fields, "Aki: attack 9S 5H", "attack 9 5|attack 5 with 9|attack 9 Ben/5|9で5を攻撃|5を9で攻撃|9が5に攻撃|攻撃 9 5|スペードの9でBenの5にアタック|９で５をこうげき|" +
			"攻撃９ｓ５ｈ|9で5攻撃|9で相手の5を攻撃|Akiの9でBenの5を攻撃|攻撃 5を9で"},
		{fields, "Aki: attack 7C 6H", "attack 7S 6C|attack 7C+7S 6H+6D+6C|attack 7 6"},
		{fields, "Aki: attack AS 5H", "attack A 5|attack 1 5|エースで5を攻撃|あで5を攻撃"},
		{open, "Aki: attack 9S", "attack 9|attack 9 shield|attack 9 Ben|attack with 9|attack shield with 9|9で攻撃|9でシールドを攻撃|シールドを9で攻撃|9でBenのシールドを攻撃|9でシールドブレイク|9で相手のシールドを攻撃|attack 9 Ben shield"},
		{open + "; set Ben shields 0", "Aki: attack 9S", "attack 9 direct|9でダイレクトアタック|9で直接攻撃|9でBenに直接攻撃|ダイレクトアタック 9S|9で相手に直接攻撃|9でBenを攻撃"},
		{waiting, "Ben: peel 6C", "peel|剥がす|はがす 6C|クラブの6を剥がす|Benがレイヤーを剥がす|1枚剥がす|peel 1 card"},
		{waiting, "Ben: pass", "pass|パス|Benは通す"},
		{waiting, "Ben: joker negate", "joker negate|ジョーカー 無効|ジョーカーで無効|ジョーカーで攻撃を無効化|ジョーカーで攻撃を無効にする|ジョーカーで無効にします"},
		{fields, "Aki: joker draw", "joker draw 2|ジョーカードロー|ジョーカーで2枚引く|ジョーカーを使ってドロー|ジョーカーの効果でドロー|じょけｒ　どろー|" +
			"joker draw 2 cards|ジョーカーでカードを2枚引く|ジョーカーを使い二枚ドロー|ジョーカーを使用してカードを2枚引く"},
		{fields, "Aki: joker right", "joker rights|ジョーカーで召喚権|ジョーカーで召喚権を1増やす|ジョーカーで召喚権を1つ増やす"},
		{fields, "Aki: joker destroy 5H", "joker destroy Ben/5|ジョーカーでハートの5を破壊|ジョーカーでBenの5を破壊|ジョーカー 破壊 5H"},
		{fields, "Aki: joker take KH", "joker take K|ジョーカーでキングを回収|ジョーカーで墓地のKを手札に加える"},
		{broken, "Ben: shield hand", "シールド 手札|シールドを手札に|シールドは手札へ|シールドを手札に加える|Benがシールドを手札に加える|割れたシールドを手札に"},
		{broken, "Ben: shield summon 7H", "シールド召喚7H|シールドの7Hを召喚|シールドから7Hを特殊召喚|7Hをシールドから召喚|summon 7H from shield"},
		{broken, "Ben: shield grave joker", "shield graveyard joker|shield discard joker|シールドのジョーカーを墓地へ|シールドのジョーカーを捨てる"},
		{broken, "Ben: shield joker destroy 9S", "shield joker destroy 9|シールドのジョーカーで9を破壊|シールドからジョーカーで9を破壊|シールド ジョーカー 破壊 9"},
		{broken, "Ben: shield joker take 4C", "shield joker take 4|シールドのジョーカーで4を回収|シールド 効果 ジョーカー 回収 4|" +
			"シールドのジョーカーで4を手札に加える|シールドのジョーカーで墓地の4を手札に戻す|シールドのジョーカーを使って4を回収"},
		{"set Ben hand 13", "Ben: reveal H", "Ben: reveal hearts|Ben: reveal ♥|Benがハートを見せる|Ben：特殊勝利　ハート"},
		{fields, "Aki: phase battle", "バトルフェイズ|フェイズ バトル|バトルフェイズへ"},
		{fields, "Aki: phase end", "エンドフェイズ|フェイズ エンド|エンドフェイズへ|エンドフェイズに入る"},
		{fields, "Aki: end", "end turn|ターンエンド|エンド|ターン終了|ターンを終了する|えんｄ|たーんえんど"},
		{"end", "Ben: draw", "ドロー|引く|1枚ドロー|カードを引く|カードを1枚引く|draw 1 card|ドローする|どろー"},
		{"end", "Ben: skip", "skip draw|スキップ|ドローをスキップ|ドローしない|引かない"},
		{"", "set Aki field 9S 7H+7D", "set aki field = s9, 7♥+7♦|設定 Akiの場 ♠9 ♥7＋♦7|Akiの場をスペードの9と♥7+♦7に設定"},
		{"", "set Ben hand 3", "set Ben hand -= 2|設定 Ben 手札 ３|Benの手札を3枚に設定"},
	} {
		for line := range strings.SplitSeq(c.ways, "|") {
			m := after(t, c.given)
			var logged []string
			m.Record = func(lines []string) error { logged = lines; return nil }
			if v := m.Do(line); !slices.Equal(logged, []string{c.want}) {
				t.Errorf("%s: logged %q, want %q: %s", line, logged, c.want, v.Summary().In(text.English))
			}
		}
	}
}

func TestLinesThatAreNotUnderstood(t *testing.T) {
	for _, c := range []struct{ given, code, lines string }{
		{"", "unknown-card", "summon 14S|summon 0H|summon 7X|summon hearts|summon 7H 7X|attack 9S foo|joker destroy foo"},
		{fields, "unknown-card", "ジョーカーで1枚破壊|ジョーカーで1枚回収|joker destroy 1 card|1体で攻撃|5枚を生け贄に5Sを召喚|summon aces|summon h7d7"},
		{waiting, "unexpected-word", "2枚剥がす"},
		{fields, "unexpected-word", "9と5で攻撃|9で5と6を攻撃|attack with 9 5"},
		{"", "incomplete", "summon|summon 7|summon QS from|sacrifice QS|attack|joker|joker destroy|reveal|phase|shield|" +
			"shield summon|shield grave 7|shield joker|shield draw|set Aki field|set Aki field 7H+|set Aki field 7"},
		{"", "unexpected-word", "draw 2|joker draw 3|joker right 7H|joker draw right|shield hand 7H|shield grave 7H 7D|pass 7H|attack 9S 5H 6H"},
		{"", "unknown-word", "joker lunch|reveal X|phase lunch|set deck 3|set Aki life 3"},
		{fields, "incomplete", "5を攻撃|attack the 5"},
		{"", "limit", "summon" + strings.Repeat(" 7H", 57)},
		{fields, "ambiguous", "9、5で攻撃|joker destroy 5|end phase|attack 9 ♥ 5|attack 9♠5|direct 9 5"},
		{"set Aki field 6H 6D 6C", "ambiguous", "summon QS from 6 6"},
		{"set Aki graveyard 4C 4D", "ambiguous", "revive|revive 4|joker take 4"},
		{waiting, "ambiguous", "joker draw|joker destroy 9S|peel 6"},
		{fields, "bad-position", "set Ben field 9S|set Ben graveyard 4C|set Ben field 2S 2S|set Ben field 2S+3S|set Ben field joker|" +
			"set Ben graveyard joker joker joker|set Aki hand 29|set Aki hand -= 6|set turn 0|set revolution 9S|set revolution 2S"},
		{"option jokers=1; set Aki graveyard joker", "bad-position", "set Ben graveyard joker"},
		{"set Aki field 2S+2H+2D+2C", "bad-position", "set revolution none"},
	} {
		for line := range strings.SplitSeq(c.lines, "|") {
			if v := after(t, c.given).Do(line); v.Kind != engine.Error || v.Code != c.code {
				t.Errorf("%.40s: %s %s, want %s: %s", line, v.Kind, v.Code, c.code, v.Summary().In(text.English))
			}
		}
	}
}

func TestPlayersNamedLikeCardsAndWords(t *testing.T) {
	m := after(t, "players A Turn; set turn Turn; set Turn hand 4; set Turn field 9S; set A field AS; Turn: attack 9 A; A: pass")
	if state, _ := m.Position().State(); !strings.Contains(string(state), `"graveyard":["AS"]`) {
		t.Errorf("the Ace was not attacked: %s", state)
	}
}
