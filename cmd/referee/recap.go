package main

import (
	"github.com/urfave/cli/v2"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee"
)

func recapCommand(console *referee.Console) *cli.Command {
	lang := console.Lang
	return &cli.Command{
		Name: "recap", ArgsUsage: msgRecapArgs.In(lang), Usage: msgRecap.In(lang),
		Flags: []cli.Flag{encodingFlag(lang)},
		Action: func(ctx *cli.Context) error {
			if ctx.NArg() == 0 {
				return misuse(ctx, msgRecapNeedsLog)
			} else if ctx.NArg() > 1 {
				return misuse(ctx, msgExtraArgument.With(text.Raw(ctx.Args().Get(1))))
			}
			return referee.Recap(*console, ctx.Args().First())
		},
	}
}

var (
	msgRecap         = text.Define("Tell a recorded game turn by turn", "記録された対戦をターンごとに振り返る")
	msgRecapArgs     = text.Define("LOG", "ログ")
	msgRecapNeedsLog = text.Define("Name a log. “referee saved” lists the saved ones.", "ログを指定してください。保存済みのものは「referee saved」で確認できます。")
)
