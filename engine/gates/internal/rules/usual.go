package rules

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/words"
)

// usual is what designers write in their sheets for this game's keys and kinds.
var usual = cards.Usual{
	Headings: []cards.Heading{
		{Key: keySize, Also: words.NewTerm("mana", "mana-cost mp マナ マナコスト 消費マナ 必要マナ")},
		{Key: keyPower, Also: words.NewTerm("atk", "attack attack-power attack-points 攻撃")},
		{Key: keyToughness, Also: words.NewTerm("def", "defence defense hp health hit-points 防御 守備力 守備 耐久 ヘルス ヒットポイント")},
		{Key: keyColour, Also: words.NewTerm("colours", "colors カラー")},
	},
	Kinds: []cards.Kind{
		{Kind: KindCreature, Also: words.NewTerm("unit", "minion monster ユニット ミニオン モンスター")},
		{Kind: KindSpell, Also: words.NewTerm("magic", "sorcery マジック ソーサリー")},
		{Kind: KindAlter, Also: words.NewTerm("enchantment", "artifact エンチャント アーティファクト")},
	},
	EffectKeys: effectKeys, Costed: costed, Ability: keyAbility, Text: keyText, MayRead: language.MayRead,
}

// effectKeys gives effects with no moment to a spell's playing, or to a use whose cost is given. On any
// other card they could be meant for either.
func effectKeys(kind *words.Term, has func(*cards.Key) bool) []*cards.Key {
	if kind == KindSpell {
		return []*cards.Key{momentOf(onPlay).key, keyAbility}
	} else if slices.ContainsFunc([]*cards.Key{keyUseMana, keyUseTumble, keyUseQuick}, has) {
		return []*cards.Key{keyUse, keyAbility}
	}
	return []*cards.Key{keyAbility}
}

var costForms = sync.OnceValues(func() (mana, tumble *regexp.Regexp) {
	return regexp.MustCompile(`^(?:pay )?[({]?(\d{1,9})[)}]? ?(?:mana|マナ)?$`), regexp.MustCompile(`^(?:tap|tumble|\{t\}|タップ|タンブル)$`)
})

// costed reads "2 mana, tap: …" as a use.
func costed(kind *words.Term, cell string) (cost []cards.Value, key *cards.Key, rest string) {
	price, rest, found := strings.Cut(strings.ReplaceAll(cell, "：", ":"), ":")
	if !found || kind == KindSpell {
		return nil, nil, ""
	}
	mana, tumble := costForms()
	for part := range strings.FieldsFuncSeq(price, func(c rune) bool { return strings.ContainsRune(",、，", c) }) {
		part = strings.ToLower(strings.TrimSpace(norm.NFKC.String(part)))
		if amount := mana.FindStringSubmatch(part); amount != nil {
			cost = append(cost, cards.Value{Key: keyUseMana, Value: amount[1]})
		} else if tumble.MatchString(part) {
			cost = append(cost, cards.Value{Key: keyUseTumble, Value: words.Yes.Name})
		} else {
			return nil, nil, ""
		}
	}
	return cost, keyUse, rest
}
