package main

import (
	"github.com/urfave/cli/v2"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee"
)

func gamesCommand(console *referee.Console) *cli.Command {
	return &cli.Command{
		Name: "games", Usage: msgGames.In(console.Lang),
		Action: func(ctx *cli.Context) error {
			if ctx.NArg() > 0 {
				return misuse(ctx, msgExtraArgument.With(text.Raw(ctx.Args().First())))
			}
			return referee.Games(*console)
		},
	}
}

func isGame(name string) bool {
	_, err := referee.FindGame(name)
	return err == nil
}

var msgGames = text.Define("List the games and their options", "ゲームとそのオプションを一覧する")
