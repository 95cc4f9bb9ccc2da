package features

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
)

var update = flag.Bool("update", false, "rewrite docs/rulings")

const regenerate = "go test ./features -update"

func TestTheRulingsPagesAreCurrent(t *testing.T) {
	for _, game := range games.All() {
		for lang, suffix := range map[text.Lang]string{text.English: ".md", text.Japanese: ".ja.md"} {
			path, want := filepath.Join(root, "docs", "rulings", game.Name()+suffix), rulingsPage(game, lang)
			if *update {
				if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			if got, err := os.ReadFile(path); err != nil || string(got) != want {
				t.Errorf("%s is stale; run: %s", path, regenerate)
			}
		}
	}
}

var (
	pageOpening = wording{`# Rulings: %[1]s

[日本語](%[2]s.ja.md)

Where the rulebook is silent, unclear or wrong, the referee follows these rulings. Read them together
before you play. ` + "`referee rule ID`" + ` shows any of them with a worked example.
`, `# 裁定：%[1]s

[English](%[2]s.md)

ルールブックに記載がない点、曖昧な点、誤りのある点について、審判は以下の裁定に従います。
遊ぶ前に全員で確認してください。` + "`referee rule ID`" + ` で、それぞれの詳細と例を表示できます。
`}
	choicesOpening = wording{`
## Yours to choose

The value in bold is the default. To change one, start with ` + "`referee play %s --option NAME=VALUE`" + `.

| Rule | What holds | Why | Options |
|---|---|---|---|
`, `
## 選べるもの

太字が既定値です。変更するには ` + "`referee play %s --option 名前=値`" + ` で開始します。

| ルール | 内容 | 理由 | オプション |
|---|---|---|---|
`}
	fixedOpening = wording{`
## Fixed

| Ruling | What holds | Why |
|---|---|---|
`, `
## 固定の裁定

| 裁定 | 内容 | 理由 |
|---|---|---|
`}
	noReason = wording{"Not a ruling: the rulebook states this, and the options vary it.", "裁定ではなくルールブックの規定で、オプションで変更できます。"}
)

func rulingsPage(game engine.Game, lang text.Lang) string {
	var choices, fixed strings.Builder
	for _, rule := range Rules(game.Name()) {
		reason := rule.Reason
		if reason == (wording{}) {
			reason = noReason
		}
		row := fmt.Sprintf("| **%s**<br>`%s` | %s | %s |", cell(rule.Title.In(lang)), rule.ID, cell(rule.Text.In(lang)), cell(reason.In(lang)))
		if len(rule.Options) > 0 {
			fmt.Fprintf(&choices, "%s %s |\n", row, optionsCell(game, rule))
		} else if rule.Ruling {
			fmt.Fprintln(&fixed, row)
		}
	}
	return fmt.Sprintf("<!-- Generated from features/%s by: %s -->\n", game.Name(), regenerate) +
		fmt.Sprintf(pageOpening.In(lang), game.Title().In(lang), game.Name()) +
		fmt.Sprintf(choicesOpening.In(lang), game.Name()) + choices.String() +
		fixedOpening.In(lang) + fixed.String()
}

func optionsCell(game engine.Game, rule *Rule) string {
	var lines []string
	for _, option := range game.Options() {
		if !slices.Contains(rule.Options, option.Name) {
			continue
		}
		values := fmt.Sprintf("**%s** (%d–%d)", option.Value, option.Min, option.Max)
		if option.IsList {
			values = "**" + option.Value + "**"
		}
		if option.Choices != nil {
			choices := slices.Clone(option.Choices)
			choices[slices.Index(choices, option.Value)] = "**" + option.Value + "**"
			values = strings.Join(choices, ", ")
		}
		lines = append(lines, "`"+option.Name+"`: "+values)
	}
	return strings.Join(lines, "<br>")
}

var cell = strings.NewReplacer("|", `\|`, "*", `\*`, "<", "&lt;").Replace
