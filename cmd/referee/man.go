package main

import (
	"io"
	"strings"

	"github.com/urfave/cli/v2"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee"
)

func manCommand(console *referee.Console) *cli.Command {
	return &cli.Command{
		Name: "man", Usage: msgMan.In(console.Lang),
		Action: func(ctx *cli.Context) error {
			app := ctx.App
			app.UsageText, app.Description = "referee COMMAND [ARGUMENT...] [FLAG...]", msgManAbout.In(console.Lang)
			for _, c := range app.Commands {
				c.UsageText = strings.TrimSpace("referee " + c.Name + " " + c.ArgsUsage)
				c.Usage += msgFullStop.In(console.Lang) + strings.ReplaceAll(c.Description, "\n", " ")
			}
			page, err := app.ToManWithSection(1)
			if err == nil {
				_, err = io.WriteString(console.Out, page)
			}
			return err
		},
	}
}

var (
	msgFullStop = text.Define(". ", "。")
	msgMan      = text.Define("Print the man page", "manページを出力する")
	msgManAbout = text.Define(
		"The players keep their cards, and one of them types each move. The referee says at once whether it is legal, cites the rule and announces what follows. In a game, “help” lists the lines.\n\nExit status: 0 when done; 1 when check meets a refused line, verify fails or rule finds nothing; 2 when the command cannot run, or cards finds a fault.\n\nThe language comes from `LC_ALL`, `LC_MESSAGES` or `LANG`. `NO_COLOR` turns colour off. Games played at a terminal are saved under `XDG_STATE_HOME`.",
		"カードは手元に持ったまま、行動を1行ずつ入力します。認められるかどうか、根拠のルール、その結果をすぐに表示します。対戦中は「ヘルプ」で書き方を確認できます。\n\n終了コード: 正常なら0。check で認められない行があったとき、verify が失敗したとき、rule で見つからなかったときは1。実行できなかったとき、cards で誤りがあったときは2。\n\n表示言語は `LC_ALL`、`LC_MESSAGES`、`LANG` で決まります。`NO_COLOR` で色を消せます。端末で遊んだゲームは `XDG_STATE_HOME` の下に保存されます。")
)
