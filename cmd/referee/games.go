package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/urfave/cli/v2"

	"example.com/tabletop/engine/games"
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

// completeGames is the shell completion of a command whose first argument is a game.
func completeGames(ctx *cli.Context) {
	if typed := os.Args[max(0, len(os.Args)-2)]; strings.HasPrefix(typed, "-") {
		cli.DefaultCompleteWithFlags(ctx.Command)(ctx)
	} else if ctx.NArg() == 0 {
		for _, game := range games.All() {
			fmt.Fprintln(ctx.App.Writer, game.Name())
		}
	}
}

var msgGames = text.Define("List the games and their options", "ゲームとそのオプションを一覧する")
