package lookup

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
)

func rules(ids ...engine.RuleID) []*features.Rule { return FindAll(ids) }

func inFull(found []*features.Rule, inForce []engine.Option) text.Text {
	return Finding{Rules: found, inForce: inForce}.Answer(true)
}

// expect looks for each part whatever the line breaks, and for the absence of one that starts with !.
func expect(t *testing.T, shown string, parts ...string) {
	t.Helper()
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), "") }
	for _, part := range parts {
		if part, absent := strings.CutPrefix(part, "!"); strings.Contains(squeeze(shown), squeeze(part)) == absent {
			t.Errorf("%q should be there: %t\n%s", part, !absent, shown)
		}
	}
}

func TestTheBestMatchIsShownInFull(t *testing.T) {
	found := rules("masters.four.limit", "masters.five")
	best := found[0]
	for lang, marks := range map[text.Lang][]string{
		text.English:  {"A ruling", "four=player by default", "player or card", best.Scenarios[0], "Given a game of masters"},
		text.Japanese: {"裁定", "既定はfour=player", "前提 Aki、Benでmastersのゲームを始める", "Akiは♣4を蘇生", "!" + best.Scenarios[0]},
	} {
		shown := inFull(found, nil).In(lang)
		expect(t, shown, marks...)
		expect(t, shown, string(best.ID), best.Title.In(lang), best.Text.In(lang), best.Reason.In(lang), best.Section,
			string(best.Related[0]),
			"masters.five", found[1].Title.In(lang), "!"+found[1].Text.In(lang))
	}
}

func TestTheOptionInForceIsShownForItsOwnGameOnly(t *testing.T) {
	match := engine.NewMatch(games.All())
	match.Do("game masters")
	inForce := match.Do("option draw=must").After.Options()
	expect(t, inFull(rules("masters.draw.optional"), inForce).In(text.English), "draw=must in this game", "Changed in this game by draw=must")
	expect(t, inFull(rules("masters.four.limit"), inForce).In(text.English), "four=player in this game", "!Changed")
	expect(t, inFull(rules("gates.setup.numbers"), inForce).In(text.English), "life=20 by default", "!in this game.")

	why := Why(rules("masters.draw.optional", "masters.four.limit"), inForce).In(text.English)
	expect(t, why, "masters.draw.optional (rule)", "draw=must in this game", "masters.four.limit (ruling)", "!Given a game")
	for _, rule := range rules("masters.draw.optional", "masters.four.limit") {
		expect(t, why, rule.Title.In(text.English), rule.Text.In(text.English), rule.Reason.In(text.English))
	}
}

func TestAFamilyOfRulesIsListedWhole(t *testing.T) {
	expect(t, inFull(search("masters.joker", ""), nil).In(text.English), "Example:", "masters.joker.banked A", "masters.joker.take A")
	expect(t, inFull(search("gates", ""), nil).In(text.English), "!Example:", "gates.concede", "gates.zones.kinds")
}

func TestAnExampleDeclaresOnlyTheCardsThatItUses(t *testing.T) {
	shown := showExample("", withoutUnusedCards([]features.Step{
		{Text: "Given these cards:", Lines: []string{"card Stone mineral", "card Wood plant", `card Pick item needs="Stone"`}},
		{Text: "And these too:", Lines: []string{"card Berry plant"}},
		{Text: "When Aki crafts Pick"},
	}), text.English)
	expect(t, shown, "card Pick", "card Stone", "!Wood", "!these too")
}

func TestEverythingFitsTheTerminal(t *testing.T) {
	all := features.Rules("")
	layouts := []text.Text{List(all), Rulings(all), Why(all, nil)}
	for i := range all {
		layouts = append(layouts, inFull(all[i:min(len(all), i+maxResults)], nil))
	}
	for _, layout := range layouts {
		for line := range strings.SplitSeq(layout.In(text.English)+"\n"+layout.In(text.Japanese), "\n") {
			if text.Width(line) > 80 {
				t.Errorf("too wide: %s", line)
			}
		}
	}
}

func TestABriefAnswerFitsAScreenWithItsWholeStatement(t *testing.T) {
	all := features.Rules("")
	told := engine.NewMatch(games.All()).Do("game masters").After.Suppose("10 attacks a stack of two 6s")
	for i, rule := range all {
		for _, lang := range []text.Lang{text.English, text.Japanese} {
			shown := Finding{Rules: all[i:min(len(all), i+maxResults)], Supposed: told}.Answer(false).In(lang)
			if lines := strings.Split(shown, "\n"); len(lines) > 22 || slices.ContainsFunc(lines, func(line string) bool { return text.Width(line) > 80 }) {
				t.Errorf("it does not fit:\n%s", shown)
			}
			expect(t, shown, told.Outcome.In(lang), rule.Text.In(lang), "--full")
		}
	}
}

func TestRecords(t *testing.T) {
	found := rules("masters.four.limit", "masters.five")
	ruling, _ := json.Marshal(Records(found[:1], nil, text.Japanese))
	expect(t, string(ruling), `"id":"masters.four.limit"`, `"game":"masters"`, `"ruling":true`, `"option":"four"`,
		`"values":["four=player"]`, `"title":"`+found[0].Title.In(text.Japanese), `"reason":"`, `"section":"4のカード`,
		`"related":["masters.`, `"scenarios":["`+found[0].Scenarios[0])
	plain, _ := json.Marshal(Records(found[1:], nil, text.English))
	expect(t, string(plain), `"ruling":false`, `"reason":null`, `"option":null`, `"text":"`+found[1].Text.In(text.English))
	if none, _ := json.Marshal(Records(nil, nil, text.English)); string(none) != "[]" {
		t.Errorf("no rules gave %s", none)
	}
}

func TestNoMatchQuotesTheQuestionSafely(t *testing.T) {
	said := noMatch("\x1b[2J" + strings.Repeat("x", 1000)).In(text.English)
	if strings.Contains(said, "\x1b") || len(said) > 160 {
		t.Errorf("got %q", said)
	}
}
