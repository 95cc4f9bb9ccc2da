package main

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee"
	"example.com/tabletop/steps"
	"example.com/tabletop/steps/japanese"
)

func verifyCommand(console *referee.Console) *cli.Command {
	lang := console.Lang
	return &cli.Command{
		Name: "verify", ArgsUsage: msgVerifyArgs.In(lang), Usage: msgVerify.In(lang),
		Description: msgVerifyMore.In(lang) + "\n\n" + msgVerifyFormatMore.With(verifyFormats()).In(lang),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "game", Usage: msgVerifyGame.In(lang)},
			&cli.StringFlag{Name: "rule", Usage: msgVerifyRule.In(lang)},
			repeatable("tags", msgVerifyTags.In(lang)),
			repeatable("name", msgVerifyName.In(lang)),
			filesFlag("house", msgVerifyHouse.In(lang)),
			repeatable("format", msgVerifyFormat.In(lang)),
			&cli.StringFlag{Name: "junit", Usage: msgVerifyJUnit.In(lang)},
			&cli.BoolFlag{Name: "steps", Usage: msgVerifySteps.In(lang), DisableDefaultText: true},
			encodingFlag(lang),
		},
		Action: func(ctx *cli.Context) error {
			if err := checkVerifyFlags(ctx); err != nil {
				return err
			}
			if ctx.Bool("steps") {
				return listSteps(*console, ctx.String("game"))
			}
			if ctx.NArg() == 0 { // users' own files may be of any size
				collectLess()
			}
			return verify(ctx, *console)
		},
	}
}

func checkVerifyFlags(ctx *cli.Context) error {
	// An unset variable in a CI script must not turn into no filter, or no report.
	for _, name := range []string{"game", "rule", "junit"} {
		if ctx.IsSet(name) && strings.TrimSpace(ctx.String(name)) == "" {
			return misuse(ctx, msgFlagNeedsValue.With(text.Raw(name)))
		}
	}
	if slices.ContainsFunc(repeated(ctx, "name"), func(name string) bool { return strings.TrimSpace(name) == "" }) {
		return misuse(ctx, msgFlagNeedsValue.With(text.Raw("name")))
	}
	first := ctx.Args().First()
	game, name, dotted := strings.Cut(first, ".")
	switch _, err := os.Stat(first); {
	case err != nil && dotted && isGame(game) && !strings.HasSuffix(name, "feature") && !strings.Contains(name, ":"):
		return misuse(ctx, msgVerifyRuleAsPath.With(text.Raw(first)))
	case err != nil && isGame(first):
		return misuse(ctx, msgVerifyGameAsPath.With(text.Raw(first)))
	case ctx.Bool("steps") && (ctx.NArg() > 0 || slices.ContainsFunc([]string{"rule", "tags", "name", "house", "format", "junit"}, ctx.IsSet)):
		return misuse(ctx, msgVerifyStepsAlone)
	case ctx.String("junit") == standardOutput && ctx.Bool("json"):
		return misuse(ctx, msgVerifyTwoOutputs)
	case ctx.IsSet("junit") && !mayHoldJUnit(ctx.String("junit")):
		return misuse(ctx, msgVerifyJUnitOther.With(text.Raw(ctx.String("junit"))))
	}
	return checkVerifyFormat(ctx)
}

func verify(ctx *cli.Context, console referee.Console) error {
	house, err := filePaths(ctx, "house")
	if err != nil {
		return err
	}
	report, err := steps.Verify(steps.Request{
		Paths: ctx.Args().Slice(), Game: ctx.String("game"), Rule: ctx.String("rule"), House: house, ReadFile: console.TextReader(),
		ReadCards: console.CardReader(),
		Tags:      repeated(ctx, "tags"), Names: repeated(ctx, "name"),
	})
	if err != nil {
		return err
	}
	junit, reader := ctx.String("junit"), console
	if junit == standardOutput {
		reader.Out = console.Err
	}
	if format := repeated(ctx, "format"); len(format) > 0 {
		err = printFormatted(console, report, format[0])
	} else {
		err = printReport(reader, report)
	}
	if err != nil {
		return err
	}
	if junit != "" {
		if err := saveJUnit(console, junit, report); err != nil {
			return err
		}
	}
	if !report.Passed() {
		return errNegative
	}
	return nil
}

func printReport(console referee.Console, report *steps.Report) error {
	if !console.JSON {
		_, err := fmt.Fprintln(console.Out, report.In(console.Lang))
		return err
	}
	data, err := report.JSON(console.Lang)
	if err == nil {
		_, err = fmt.Fprintf(console.Out, "%s\n", data)
	}
	return err
}

func listSteps(console referee.Console, game string) error {
	phrases, err := steps.PhrasesIn(console.Lang, game)
	if err != nil {
		return err
	}
	if console.JSON {
		return json.NewEncoder(console.Out).Encode(phrases)
	}
	lines := text.Wrap(msgVerifyLegend.With(text.Raw("{player}"), text.Raw("{this|that}")).In(console.Lang), 80)
	for i, phrase := range phrases {
		switch {
		case i == 0:
			lines = append(lines, "", msgVerifyEveryGame.In(console.Lang))
		case phrase.Game != phrases[i-1].Game:
			lines = append(lines, "", phrase.Game+":")
		}
		keyword := fmt.Sprintf("%-5s", phrase.Keyword)
		if console.Lang == text.Japanese {
			keyword = japanese.Keyword(phrase.Keyword)
		}
		lines = append(lines, fmt.Sprintf("  %s %s", keyword, strings.Join(text.Wrap(phrase.Phrase, 72), "\n          ")))
	}
	_, err = fmt.Fprintln(console.Out, strings.Join(lines, "\n"))
	return err
}

var (
	msgVerify     = text.Define("Test the engine against the written rules, or your own scenarios", "ルールのシナリオや自作のシナリオで判定を検証する")
	msgVerifyArgs = text.Define("[PATH | FILE:LINE]...", "[パス | ファイル:行]...")
	msgVerifyMore = text.Define(
		"With no PATH, runs the built-in rules. A PATH is a feature file or a folder of\nthem. FILE:LINE runs the scenario at that line, such as the place of a failure.\nExits 1 if a scenario fails, a step is not understood, or nothing ran.\n\n"+
			"A scenario must pass every filter. --tags takes godog's syntax: \"~@wip\" for not,\n\"@a && @b\" for and, \"@a,@b\" for or.",
		"パスを省くと内蔵のルールを検証します。パスにはfeatureファイルかフォルダーを\n指定します。「ファイル:行」は、失敗した場所など、その行のシナリオを実行します。\n不合格・不明なステップ・シナリオなしの場合、終了コードは1です。\n\n"+
			"すべての絞り込みに合うシナリオを実行します。--tags はgodogの書き方で、\n否定は \"~@wip\"、両方は \"@a && @b\"、どちらかは \"@a,@b\" です。")
	msgVerifyEveryGame  = text.Define("Every game:", "全ゲーム共通:")
	msgVerifyGame       = text.Define("only the scenarios or steps of `GAME`", "`GAME` のシナリオやステップだけ")
	msgVerifyGameAsPath = text.Define("There is no file called {0}. For that game, write --game {0}.", "{0}というファイルはありません。ゲームで絞るには --game {0} と指定します。")
	msgVerifyHouse      = text.Define("run under the house rules in `FILE`, to see what they change", "`FILE` のハウスルールで実行し、食い違いを調べる")
	msgVerifyJUnit      = text.Define("also write JUnit XML to `FILE`, or - for standard output", "JUnit XMLも `FILE`（- は標準出力）に書き出す")
	msgVerifyJUnitOther = text.Define("--junit would write over {0}, which is no JUnit report. Give it the report's name, such as report.xml.", "--junit が、JUnitレポートではない{0}を上書きしてしまいます。report.xml のようなレポート名を指定してください。")
	msgVerifyTwoOutputs = text.Define("--json and --junit - cannot both use standard output.", "--json と --junit - は、どちらも標準出力を使うため併用できません。")
	msgVerifyLegend     = text.Define(
		"Fill in each name in braces, such as {0}. {1} and this/that are choices, and (this) may be left out. A step that ends in a colon takes lines between two lines of \"\"\". Any line that can be typed is a When step, in any tense and with its player's name.",
		"{0} のような波かっこには値を入れます。{1} と this/that はどちらかを選び、(this) は省略できます。コロンで終わるステップの下には、\"\"\" の行ではさんだ内容を書きます。入力できる行は、どれも「もし」のステップになります。")
	msgVerifyName       = text.Define("only the scenarios whose names match `REGEXP`", "名前が正規表現 `REGEXP` に合うシナリオだけ")
	msgVerifyTags       = text.Define("only the scenarios whose tags satisfy `EXPR`", "タグが式 `EXPR` に合うシナリオだけ")
	msgVerifyRule       = text.Define("only the scenarios of rule `ID` and the rules under it", "ルール `ID` とその下位のシナリオだけ")
	msgVerifyRuleAsPath = text.Define("There is no file called {0}. For that rule, write --rule {0}.", "{0}というファイルはありません。ルールで絞るには --rule {0} と指定します。")
	msgVerifySteps      = text.Define("list the steps that scenarios can use", "シナリオで使えるステップを一覧")
	msgVerifyStepsAlone = text.Define("--steps only lists the steps, and goes with no flag but --game.", "--steps はステップを一覧するだけです。併用できるのは --game だけです。")
)
