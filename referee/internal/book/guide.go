package book

import (
	"slices"
	"strings"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
)

// guide is how one game is taught.
type guide struct {
	game     string
	summary  text.Text
	chapters []outline
	aid      func(settings) []topic
}

var guides = []guide{mastersGuide, gatesGuide, ochanomaGuide}

// guideTo makes do for a game that has none, so that its rules are printed all the same.
func guideTo(game engine.Game) guide {
	if at := slices.IndexFunc(guides, func(g guide) bool { return g.game == game.Name() }); at >= 0 {
		return guides[at]
	}
	return guide{game: game.Name(), summary: text.Raw(""), aid: func(settings) []topic { return nil }}
}

// outline is a chapter's title, and its rules in reading order as IDs without the game. An ID also
// stands for those that go on from it, unless they are listed themselves: "joker" takes "joker.draw".
type outline struct {
	title text.Text
	ids   string
}

type part struct {
	title text.Text
	rules []*features.Rule
}

// arrange puts each rule in one chapter. Those that no outline takes make a last one.
func (g guide) arrange(rules []*features.Rule) (parts []part) {
	var listed []string
	for _, c := range g.chapters {
		listed = append(listed, strings.Fields(c.ids)...)
	}
	under := map[string][]*features.Rule{}
	for _, r := range rules {
		id := strings.TrimPrefix(string(r.ID), g.game+".")
		for id != "" && !slices.Contains(listed, id) {
			id = id[:max(0, strings.LastIndex(id, "."))]
		}
		under[id] = append(under[id], r)
	}
	for _, c := range g.chapters {
		p := part{title: c.title}
		for id := range strings.FieldsSeq(c.ids) {
			p.rules = append(p.rules, under[id]...)
		}
		parts = append(parts, p)
	}
	if unplaced := under[""]; unplaced != nil {
		parts = append(parts, part{msgOtherRules, unplaced})
	}
	return parts
}

// The titles that games share.
var (
	msgSettingUp  = text.Define("Setting up", "準備")
	msgTheTurn    = text.Define("The turn", "ターンの流れ")
	msgMainPhase  = text.Define("The main phase", "メインフェイズ")
	msgBattle     = text.Define("Battle", "バトル")
	msgDamage     = text.Define("Damage", "ダメージ")
	msgEffects    = text.Define("Cards' effects", "カードの効果")
	msgWinning    = text.Define("Winning", "勝敗")
	msgAtTheTable = text.Define("Table matters", "対戦の進め方")
	msgClauses    = text.Define("How house rules work", "ハウスルールの働き方")
	msgAbilities  = text.Define("How house rules and abilities work", "ハウスルールと能力の働き方")
	msgOtherRules = text.Define("Other rules", "その他のルール")
)
