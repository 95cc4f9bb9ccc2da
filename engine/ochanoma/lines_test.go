package ochanoma

import (
	"strings"
	"testing"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
)

// matchAfter is a game that has accepted these lines, which may hold several each.
func matchAfter(t testing.TB, lines ...string) *engine.Match {
	t.Helper()
	m := engine.NewMatch([]engine.Game{Game})
	for line := range strings.SplitSeq("game ochanoma\n"+strings.Join(lines, "\n"), "\n") {
		if v := m.Do(line); v.Refused() {
			t.Fatalf("%.80q: %s", line, v.Summary().In(text.English))
		}
	}
	return m
}

const (
	inMain = `players アキ Ben Cho
cards starter
all: avatar Pioneer
set アキ niro 6
set アキ niroim 6
set アキ plant 5
set アキ mineral 5
set アキ has Market Sword Shield Masonry Slash Surge
set アキ equipped Sword
set Ben has Market Guard
set Ben mineral 2`
	inBattle = inMain + "\nall: end"
	attacked = inBattle + "\nattack Ben niro Plain"
)

func TestEachWayOfTypingAMoveHasOneSpelling(t *testing.T) {
	for _, c := range []struct{ given, typed, spelled string }{
		{inMain, "アキ: gather plants with Plain, Drip x2, Plain", "アキ: gather plant with 2 Plain 2 Drip"},
		{inMain, "アキ: gather plant Drip 2 Plain", "アキ: gather plant with Drip 2 Plain"},
		{inMain, "アキ: mine with Plain and 2 x Drip + Ember", "アキ: gather mineral with Plain 2 Drip Ember"},
		{inMain, "アキ：植物を白ニロとしずくで採取", "アキ: gather plant with Plain Drip"},
		{inMain, "アキ：採掘　白ニロｘ２", "アキ: gather mineral with 2 Plain"},
		{inMain, "アキ：２枚の白ニロで採掘する。", "アキ: gather mineral with 2 Plain"},
		{inMain, "アキは鉄を２枚売る", "アキ: sell 2 Iron"},
		{inMain, "アキ：購入ニロイム金ニロ", "アキ: buy niroim with Coin"},
		{inMain, "アキ：金ニロで斬撃を購入", "アキ: craft Slash with Coin"},
		{inMain, "アキ：木、石から石ピッケルを作る", "アキ: craft Pick with Wood Stone"},
		{inMain, "アキ：木２枚を材料に木の盾を製造", "アキ: craft Shield with 2 Wood"},
		{inMain, "アキ：鉄の剣・木の盾を装備", "アキ: equip Sword Shield"},
		{inMain, "アキ：装備なし", "アキ: equip none"},
		{inMain, "アキ: trade with Ben give Wood and Berry for none", "アキ: trade Ben give Wood Berry for none"},
		{inMain, "アキ：木をBenの石と交換", "アキ: trade Ben give Wood for Stone"},
		{inMain, "アキ：木を石にBenと交換", "アキ: trade Ben give Wood for Stone"},
		{inMain, "アキターンエンド", "アキ: end"},
		{inMain, "みんなエンド", "all: end"},
		{inMain, "アキのダメージを５に設定", "set アキ damage 5"},
		{inBattle, "attack Ben niro Ember skill Slash", "アキ: attack Ben skill Slash niro Ember"},
		{inBattle, "attack Ben skill Slash Drip", "アキ: attack Ben skill Slash with Drip"},
		{inBattle, "attack Ben using Slash and Ember", "アキ: attack Ben skill Slash niro Ember"},
		{inBattle, "attack Ben Drip Slash Spark", "アキ: attack Ben skill Slash with Drip Spark"},
		{inBattle, "attack Ben niro Plain colour Plain Berry", "アキ: attack Ben niro Plain colour Plain with Berry"},
		{inBattle, "Benを大波としずく４枚で攻撃", "アキ: attack Ben skill Surge with 4 Drip"},
		{inBattle, "白ニロと木の実でBenを攻撃", "アキ: attack Ben niro Plain colour Plain with Berry"},
		{inBattle + "\nCho: concede", "attack 2 Drip Slash", "アキ: attack Ben skill Slash with 2 Drip"},
		{attacked, "防御　緑ニロ", "Ben: defend niro Moss"},
		{attacked, "防御しない", "Ben: defend"},
		{attacked, "Benは身構えで守る", "Ben: defend skill Guard"},
		{attacked, "アキ：木の実で白ニロを属性変更", "アキ: recolour Plain with Berry"},
		{inBattle + "\ncard ニロ niro atk=1", "攻撃 Ben ニロ", `アキ: attack Ben niro "ニロ"`},
		{inBattle + "\ncard Niro niro atk=1", "attack Ben niro Niro", `アキ: attack Ben niro "Niro"`},
	} {
		m, recorded := matchAfter(t, c.given), ""
		m.Record = func(lines []string) error { recorded = strings.Join(lines, "\n"); return nil }
		if v := m.Do(c.typed); recorded != c.spelled {
			t.Errorf("%q is recorded as %q, not %q: %s", c.typed, recorded, c.spelled, v.Summary().In(text.English))
		}
	}
}

func TestAnUnclearLineIsAnErrorThatNamesTheCause(t *testing.T) {
	for _, c := range []struct{ given, typed, code, says string }{
		{inMain, "gather plant with Plain", "ambiguous", "“アキ:”"},
		{inMain, "アキ: craft Shield with Wood 2", "incomplete", "write x2"},
		{inMain, "アキ: craft Shield with 2 Wood x2", "ambiguous", "two counts"},
		{inMain, "アキ: craft Shield with 0 Wood", "bad-number", "1 or more"},
		{inMain, "アキ: craft 2 Shield with 4 Wood", "unexpected-word", "one card a line"},
		{inMain, "アキ: craft Shield 2 Wood", "ambiguous", "craft Shield with 2 Wood"},
		{inMain, "アキ：鉄ピッケルと石ピッケルを作る", "ambiguous", "made, or paid"},
		{inMain, "アキ：白ニロで植物を採掘", "unexpected-word", "植物"},
		{inMain, "アキ：Benの石と木を交換", "incomplete", "other player"},
		{inMain, "アキ: trade Ben give none for none", "incomplete", "at least one side"},
		{inBattle, "attack Slash", "ambiguous", "“attack Cho”"},
		{inBattle, "attack Ben skil Slash", "unknown-card", "attack Ben skill Slash"},
		{inBattle, "attack Ben with", "incomplete", "a card's name"},
		{inBattle, "BenとChoを攻撃", "unknown-word", "Ben"},
		{inBattle, "attack Ben Slash Drip Plain Berry", "incomplete", "colour CARD with Berry"},
		{inBattle, "attack Ben Drip Slash Surge", "ambiguous", "which skill"},
	} {
		v := matchAfter(t, c.given).Do(c.typed)
		if said := v.Summary().In(text.English); v.Kind != engine.Error || v.Code != c.code || !strings.Contains(said, c.says) {
			t.Errorf("%q is %s %s: %s", c.typed, v.Kind, v.Code, said)
		}
	}
}
