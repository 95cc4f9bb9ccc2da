package main

import (
	"strings"

	"github.com/urfave/cli/v2"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee"
)

func ruleCommand(console *referee.Console) *cli.Command {
	lang := console.Lang
	return &cli.Command{
		Name: "rule", ArgsUsage: msgRuleArgs.In(lang), Usage: msgRule.In(lang), Description: msgRuleMore.In(lang),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "game", Usage: msgFlagRuleGame.In(lang)},
			&cli.BoolFlag{Name: "rulings", Usage: msgFlagRulings.In(lang), DisableDefaultText: true},
			&cli.BoolFlag{Name: "full", Usage: msgFlagFull.In(lang), DisableDefaultText: true},
			filesFlag("house", msgFlagRuleHouse.In(lang)),
			encodingFlag(lang),
		},
		Action: func(ctx *cli.Context) error {
			if err := readHouse(ctx, console); err != nil {
				return err
			}
			collectLess()
			found, err := referee.Rule(*console, referee.RuleQuery{
				Words: strings.Join(ctx.Args().Slice(), " "), Game: ctx.String("game"), Rulings: ctx.Bool("rulings"), Full: ctx.Bool("full"),
			})
			if err == nil && !found {
				return errNegative
			}
			return err
		},
	}
}

var (
	msgFlagFull      = text.Define("the whole rule, with its source and an example", "該当箇所や例も含めて全文を表示")
	msgFlagRuleGame  = text.Define("only the rules of this `GAME`", "この `GAME` のルールだけ")
	msgFlagRuleHouse = text.Define("also the house rules in `FILE`, and only their game", "`FILE` のハウスルールも対象にし、そのゲームに絞る")
	msgFlagRulings   = text.Define("only rulings: our answers where a rulebook has none", "裁定（ルールブックにない点の判断）だけ")
	msgRule          = text.Define("Look a rule up, by its ID or in your own words", "IDや自分の言葉でルールを調べる")
	msgRuleArgs      = text.Define("[ID or WORDS]", "[ID または言葉]")
	msgRuleMore      = text.Define(
		"Ask in English or Japanese, such as: referee rule can the joker kill a jack\nL70 finds the rules for that line of the rulebook.\nWith no words, lists the rules. Exits 1 if none matches.",
		"日本語でも英語でも質問できます。例: referee rule 山札がなくなったら\nL70 のように書くと、ルールブックのその行に基づくルールを探します。\n言葉を省くと一覧を表示します。該当するルールがなければ終了コードは1です。")
)
