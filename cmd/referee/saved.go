package main

import (
	"github.com/urfave/cli/v2"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee"
)

func savedCommand(console *referee.Console) *cli.Command {
	return &cli.Command{
		Name: "saved", Usage: msgSaved.In(console.Lang),
		Action: func(ctx *cli.Context) error {
			if ctx.NArg() > 0 {
				return misuse(ctx, msgExtraArgument.With(text.Raw(ctx.Args().First())))
			}
			return referee.Saved(*console)
		},
	}
}

var msgSaved = text.Define("List the games that were saved automatically", "自動保存されたゲームを一覧する")
